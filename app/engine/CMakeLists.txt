rackwright_add_folder(
    SOURCES simulationorder.cpp format/projectreader.cpp format/projectwriter.cpp format/snapshotreader.cpp
        load/demo.cpp load/gatherer.cpp load/loader.cpp load/recognition.cpp load/registry.cpp publish/applyplan.cpp
        publish/applysteps.cpp publish/liveobjects.cpp publish/owners.cpp publish/params.cpp publish/profile.cpp
        publish/replacement.cpp
    USES core/compare core/sizing importers/tables importers/nvlink importers/topograph importers/workloads
        importers/live exporters/slurm exporters/kubernetes exporters/tables exporters/graphs
    PRIVATE rackwright_data)
