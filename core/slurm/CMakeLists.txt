rackwright_add_folder(
    SOURCES batchscript.cpp blocklayout.cpp conflines.cpp confparser.cpp constraint.cpp derive.cpp difference.cpp fabricblocks.cpp
        genericresources.cpp release.cpp rules.cpp siterules.cpp topographblocks.cpp torus.cpp treeedits.cpp treerules.cpp validator.cpp
        yamlfields.cpp yamlparser.cpp yamlscalars.cpp yamlwriter.cpp
    USES core/merge core/fabric)
