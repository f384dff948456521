rackwright_add_folder(
    SOURCES pods.cpp rows.cpp traces.cpp
    USES core/simulation importers/reading)
