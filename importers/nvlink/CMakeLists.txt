rackwright_add_folder(
    SOURCES nvlink.cpp
    USES core/merge importers/reading)
