rackwright_add_folder(
    SOURCES cluster.cpp ledger.cpp outages.cpp usage.cpp
    USES core/slurm core/placement)
