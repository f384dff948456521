rackwright_add_folder(
    SOURCES checks.cpp coverage.cpp faults.cpp gpucounts.cpp hostcables.cpp hostmoves.cpp linkrates.cpp linkstates.cpp
        oversubscription.cpp places.cpp plan.cpp survey.cpp uplinkpeers.cpp uplinks.cpp
    USES core/slurm)
