rackwright_add_folder(
    SOURCES records.cpp scontrol.cpp showntopology.cpp slurmconf.cpp snapshot.cpp state.cpp statejson.cpp tables.cpp
        topologies.cpp topologyfiles.cpp cutdomains.cpp
    USES core/slurm importers/reading)
