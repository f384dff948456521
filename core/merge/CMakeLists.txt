rackwright_add_folder(
    SOURCES absorb.cpp additions.cpp fabricmerge.cpp forget.cpp hostnames.cpp merge.cpp namepattern.cpp removal.cpp
        siteedits.cpp
    USES core/model
    PRIVATE PkgConfig::RE2)
