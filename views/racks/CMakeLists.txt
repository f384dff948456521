rackwright_add_folder(
    HEADERS widgets
    SOURCES rackview.cpp
    USES views/canvas)
