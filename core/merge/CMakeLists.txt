rackwright_add_folder(
    SOURCES additions.cpp cutnames.cpp fabricmerge.cpp forget.cpp hostnames.cpp merge.cpp namepattern.cpp nodeplaces.cpp
        rackedhosts.cpp removal.cpp setupmerge.cpp siteedits.cpp sourcemerge.cpp
    USES core/model
    PRIVATE PkgConfig::RE2)
