rackwright_add_folder(
    SOURCES choice.cpp grouping.cpp groupnames.cpp hierarchy.cpp overlap.cpp servicehosts.cpp statedhierarchy.cpp subnets.cpp
        switchgraph.cpp tiers.cpp wiring.cpp
    USES core/model)
