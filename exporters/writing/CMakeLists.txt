rackwright_add_folder(
    SOURCES kubeobjects.cpp publication.cpp
    USES core/cluster)
