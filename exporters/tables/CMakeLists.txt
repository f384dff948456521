rackwright_add_folder(
    SOURCES csv.cpp
    USES core/planning exporters/writing)
