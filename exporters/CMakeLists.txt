rackwright_add_layer(exporters
    SOURCES csv.cpp dot.cpp exporter.cpp params.cpp projectwriter.cpp replacement.cpp slurmdraft.cpp topograph.cpp
        topologyconf.cpp topologyyaml.cpp
    PUBLIC rackwright::analysis rackwright::transport
    PRIVATE nlohmann_json::nlohmann_json)
