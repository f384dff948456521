rackwright_add_layer(importers
    SOURCES catalogue.cpp csvrows.cpp demo.cpp fattree.cpp fragmentbuilder.cpp generator.cpp ibdescription.cpp
        iblines.cpp ibnetdiscover.cpp jobtable.cpp jsonparts.cpp loader.cpp namemap.cpp projectreader.cpp registry.cpp
        text.cpp kubernetes/fragments.cpp kubernetes/mirror.cpp kubernetes/objects.cpp kubernetes/places.cpp
        kubernetes/records.cpp slurm/live.cpp slurm/records.cpp slurm/scontrol.cpp slurm/showntopology.cpp
        slurm/slurmconf.cpp slurm/state.cpp slurm/statejson.cpp slurm/tables.cpp slurm/topologies.cpp
        slurm/topologyfiles.cpp topograph/graph.cpp topograph/model.cpp topograph/paths.cpp
    PUBLIC rackwright::analysis rackwright::transport
    PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson rackwright_data)
