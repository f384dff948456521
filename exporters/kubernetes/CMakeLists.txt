rackwright_add_folder(
    SOURCES draft.cpp fields.cpp levelexports.cpp manifest.cpp nodeexports.cpp slinky.cpp
    USES exporters/slurm)
