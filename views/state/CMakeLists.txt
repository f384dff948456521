rackwright_add_folder(
    HEADERS widgets
    SOURCES description.cpp hovercard.cpp health.cpp jobdrag.cpp jobpreview.cpp kubefacts.cpp measurefacts.cpp nodelooks.cpp
        outlook.cpp overlay.cpp queuefacts.cpp search.cpp subject.cpp trafficfacts.cpp trafficstate.cpp
        usefigures.cpp viewforecast.cpp viewpreview.cpp viewstate.cpp
    USES views/widgets)
