rackwright_add_folder(
    SOURCES cablediff.cpp drift.cpp history.cpp
    USES core/planning core/faults)
