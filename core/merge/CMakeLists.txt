rackwright_add_folder(
    SOURCES additions.cpp cutnames.cpp fabricmerge.cpp forget.cpp groupmerge.cpp hostnames.cpp merge.cpp namepattern.cpp
        nodeplaces.cpp rackedhosts.cpp removal.cpp scenariomerge.cpp setupmerge.cpp siteedits.cpp sourcemerge.cpp
    USES core/model
    PRIVATE PkgConfig::RE2)
