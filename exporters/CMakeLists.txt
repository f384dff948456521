rackwright_add_layer(exporters
    SOURCES csv.cpp dot.cpp exporter.cpp params.cpp projectwriter.cpp replacement.cpp slurmdraft.cpp topograph.cpp
        topologyconf.cpp topologyyaml.cpp kubernetes/applyplan.cpp kubernetes/applysteps.cpp kubernetes/draft.cpp
        kubernetes/fields.cpp kubernetes/levelexports.cpp kubernetes/liveobjects.cpp kubernetes/manifest.cpp
        kubernetes/nodeexports.cpp kubernetes/objects.cpp kubernetes/owners.cpp kubernetes/publication.cpp kubernetes/slinky.cpp
    PUBLIC rackwright::simulation rackwright::transport
    PRIVATE nlohmann_json::nlohmann_json)
