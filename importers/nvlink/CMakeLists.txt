rackwright_add_folder(
    SOURCES gpureports.cpp nvlink.cpp
    USES core/merge importers/reading)
