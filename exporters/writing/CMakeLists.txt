rackwright_add_folder(
    SOURCES exporter.cpp kubeobjects.cpp publication.cpp
    USES core/cluster)
