rackwright_add_layer(model
    SOURCES model/finding.cpp model/fragment.cpp model/hostlist.cpp model/language.cpp model/linkrate.cpp
        model/merge.cpp model/namepattern.cpp model/names.cpp model/nodeset.cpp model/quantity.cpp model/topology.cpp
    PUBLIC Qt6::Core
    PRIVATE PkgConfig::RE2 rackwright_translations)

rackwright_add_layer(fabric
    SOURCES fabric/grouping.cpp fabric/groupnames.cpp fabric/hierarchy.cpp fabric/overlap.cpp
        fabric/statedhierarchy.cpp fabric/subnets.cpp fabric/switchgraph.cpp fabric/tiers.cpp fabric/wiring.cpp
    PUBLIC rackwright::model)

rackwright_add_layer(slurm
    SOURCES slurm/confparser.cpp slurm/derive.cpp slurm/difference.cpp slurm/jobrequest.cpp
 slurm/rules.cpp slurm/slurmtopology.cpp
    PUBLIC rackwright::fabric)

rackwright_add_layer(placement
    SOURCES placement/blockpolicy.cpp placement/blocksearch.cpp placement/slurmpolicy.cpp placement/treepolicy.cpp
        placement/treesearch.cpp
    PUBLIC rackwright::slurm)

rackwright_add_layer(analysis
    SOURCES analysis/capacity.cpp analysis/checks.cpp analysis/cluster.cpp analysis/preview.cpp analysis/usage.cpp
    PUBLIC rackwright::placement)

rackwright_add_layer(transport
    SOURCES transport/files.cpp transport/graphvizclient.cpp transport/http.cpp
    PUBLIC rackwright::slurm
    PRIVATE Qt6::Network)
