rackwright_add_folder(
    HEADERS widgets
    SOURCES canvas.cpp canvasdrawing.cpp canvasinput.cpp cardcanvas.cpp cardlayout.cpp legend.cpp lettering.cpp
        nodepainter.cpp patch.cpp raster.cpp shortlabels.cpp surface.cpp traydetail.cpp viewport.cpp
    USES views/state)
