rackwright_add_folder(
    SOURCES families.cpp leveltree.cpp nodelabels.cpp
    USES core/fabric)
