rackwright_add_folder(
    HEADERS widgets
    SOURCES domainview.cpp
    USES views/canvas)
