rackwright_add_folder(
    SOURCES inventory.cpp inventorycolumns.cpp jobtable.cpp namemap.cpp
    USES core/merge importers/reading)
