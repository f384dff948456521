rackwright_add_folder(
    SOURCES dot.cpp topograph.cpp
    USES exporters/writing)
