rackwright_add_folder(
    SOURCES accelerators.cpp families.cpp leveltree.cpp nodelabels.cpp
    USES core/fabric)
