rackwright_add_folder(
    HEADERS widgets
    SOURCES capacityreport.cpp pageflow.cpp
    USES views/racks views/charts)
