rackwright_add_folder(
    HEADERS widgets
    SOURCES description.cpp descriptionhtml.cpp jobdrag.cpp jobpreview.cpp kubefacts.cpp measurefacts.cpp nodelooks.cpp
        overlay.cpp search.cpp subject.cpp viewstate.cpp
    USES views/widgets)
