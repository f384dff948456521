rackwright_add_folder(
    SOURCES choice.cpp entangled.cpp grouping.cpp grouplabels.cpp groupnames.cpp hierarchy.cpp leaves.cpp overlap.cpp
        servicehosts.cpp statedhierarchy.cpp subnets.cpp sums.cpp switchgraph.cpp tiers.cpp wiring.cpp
    USES core/model)
