rackwright_add_folder(
    SOURCES absorb.cpp fabricmerge.cpp forget.cpp hostnames.cpp merge.cpp namepattern.cpp removal.cpp siteedits.cpp
        variants.cpp
    USES core/model
    PRIVATE PkgConfig::RE2)
