rackwright_add_folder(
    HEADERS widgets
    SOURCES overviewpage.cpp sentences.cpp
    USES views/panels views/charts)
