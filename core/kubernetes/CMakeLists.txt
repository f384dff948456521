rackwright_add_folder(
    SOURCES families.cpp gangrequest.cpp leveltree.cpp nodelabels.cpp syntax.cpp
    USES core/fabric)
