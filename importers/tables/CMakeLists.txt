rackwright_add_folder(
    SOURCES inventory.cpp inventorycolumns.cpp inventorywords.cpp jobtable.cpp namemap.cpp
    USES core/merge importers/reading)
