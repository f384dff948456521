rackwright_add_folder(
    HEADERS widgets
    SOURCES replayview.cpp
    USES core/simulation views/racks views/domains)
