rackwright_add_layer(exporters
    SOURCES exporter.cpp projectwriter.cpp replacement.cpp topologyconf.cpp
    PUBLIC rackwright::analysis rackwright::transport
    PRIVATE nlohmann_json::nlohmann_json)
