rackwright_add_folder(
    HEADERS widgets
    SOURCES canvas.cpp canvasdrawing.cpp canvasinput.cpp cardcanvas.cpp cardlayout.cpp legend.cpp lettering.cpp
        nodepainter.cpp surface.cpp viewport.cpp
    USES views/state)
