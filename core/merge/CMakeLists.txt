rackwright_add_folder(
    SOURCES additions.cpp fabricmerge.cpp forget.cpp hostnames.cpp merge.cpp namepattern.cpp rackedhosts.cpp removal.cpp siteedits.cpp
        sourcemerge.cpp
    USES core/model
    PRIVATE PkgConfig::RE2)
