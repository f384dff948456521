rackwright_add_folder(
    HEADERS widgets
    SOURCES fabriclayout.cpp fabricview.cpp groupface.cpp neighbours.cpp
    USES views/canvas)
