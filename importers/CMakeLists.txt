rackwright_add_layer(importers
    SOURCES catalogue.cpp demo.cpp generator.cpp ibdescription.cpp iblines.cpp ibnetdiscover.cpp loader.cpp namemap.cpp
        projectreader.cpp registry.cpp text.cpp topologyconf.cpp
    PUBLIC rackwright::analysis rackwright::transport
    PRIVATE nlohmann_json::nlohmann_json rackwright_data)
