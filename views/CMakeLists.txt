rackwright_add_layer(views
    HEADERS widgets
    SOURCES clusterpane.cpp drawing.cpp jobdrag.cpp jobpreview.cpp nodelooks.cpp overlay.cpp search.cpp subject.cpp theme.cpp
        viewstate.cpp
        canvas/canvas.cpp canvas/canvasdrawing.cpp canvas/canvasinput.cpp canvas/lettering.cpp canvas/nodepainter.cpp
        canvas/surface.cpp canvas/viewport.cpp
        cards/cardcanvas.cpp cards/cardlayout.cpp cards/domainview.cpp cards/rackview.cpp
        fabric/fabriclayout.cpp fabric/fabricview.cpp fabric/neighbours.cpp
        panels/description.cpp panels/descriptionhtml.cpp panels/faultpanel.cpp panels/findinglist.cpp panels/linechart.cpp panels/fitchart.cpp
        panels/inspector.cpp panels/joblist.cpp panels/joblistmodel.cpp panels/kubefacts.cpp
        panels/legend.cpp panels/markedtext.cpp
        panels/measurefacts.cpp panels/previewbar.cpp panels/resiliencechart.cpp panels/sheetmodel.cpp
        panels/sourcelist.cpp panels/sparenotice.cpp panels/tablepanel.cpp panels/widgets.cpp
        report/capacityreport.cpp report/pageflow.cpp simulation/replayview.cpp simulation/runcharts.cpp
    PUBLIC rackwright::simulation rackwright::transport Qt6::Widgets
    PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 rackwright_icons)

# qcustomplot.h needs the keywords that QT_NO_KEYWORDS hides.
set_source_files_properties(panels/fitchart.cpp panels/linechart.cpp panels/resiliencechart.cpp PROPERTIES
    COMPILE_OPTIONS -UQT_NO_KEYWORDS SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
