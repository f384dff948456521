rackwright_add_folder(
    SOURCES checks.cpp coverage.cpp faults.cpp hostcables.cpp linkrates.cpp places.cpp plan.cpp survey.cpp uplinks.cpp
    USES core/slurm)
