rackwright_add_folder(
    SOURCES graph.cpp model.cpp
    USES importers/reading)
