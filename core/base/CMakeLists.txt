rackwright_add_folder(
    SOURCES csvrows.cpp finding.cpp hostlist.cpp language.cpp linkrate.cpp message.cpp names.cpp nodeset.cpp
        quantity.cpp regrouping.cpp shellwords.cpp text.cpp yaml.cpp yamlevents.cpp yamljson.cpp
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::YAML rackwright_translations)
