rackwright_add_folder(
    SOURCES fragments.cpp objects.cpp places.cpp records.cpp
    USES core/merge core/kubernetes importers/reading
    PRIVATE simdjson::simdjson)
