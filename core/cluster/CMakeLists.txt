rackwright_add_folder(
    SOURCES census.cpp cluster.cpp ledger.cpp outages.cpp usage.cpp
    USES core/slurm core/placement)
