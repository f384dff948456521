rackwright_add_folder(
    HEADERS widgets
    SOURCES fabriclayout.cpp fabricview.cpp neighbours.cpp
    USES views/canvas)
