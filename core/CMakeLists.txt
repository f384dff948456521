rackwright_add_layer(model
    SOURCES model/absorb.cpp model/fabricmerge.cpp model/naming.cpp model/origin.cpp model/finding.cpp model/forget.cpp model/fragment.cpp model/hostlist.cpp model/kubernetes.cpp
        model/language.cpp model/linkrate.cpp model/merge.cpp model/namepattern.cpp model/names.cpp model/nodeset.cpp
        model/partition.cpp model/quantity.cpp model/removal.cpp model/scenario.cpp model/siteedits.cpp model/topology.cpp model/variants.cpp model/yaml.cpp
        model/yamljson.cpp
    PUBLIC Qt6::Core
    PRIVATE PkgConfig::RE2 PkgConfig::YAML rackwright_translations)

rackwright_add_layer(fabric
    SOURCES fabric/choice.cpp fabric/grouping.cpp fabric/groupnames.cpp fabric/hierarchy.cpp fabric/overlap.cpp
        fabric/statedhierarchy.cpp fabric/subnets.cpp fabric/switchgraph.cpp fabric/tiers.cpp fabric/wiring.cpp
    PUBLIC rackwright::model)

rackwright_add_layer(faults
    SOURCES faults/faults.cpp faults/hostcables.cpp faults/linkrates.cpp faults/places.cpp faults/plan.cpp
            faults/survey.cpp faults/uplinks.cpp
    PUBLIC rackwright::fabric)

rackwright_add_layer(slurm
    SOURCES slurm/blocklayout.cpp slurm/conflines.cpp slurm/confparser.cpp slurm/derive.cpp slurm/difference.cpp
        slurm/fabricblocks.cpp slurm/jobrequest.cpp slurm/release.cpp slurm/rules.cpp slurm/shellwords.cpp
        slurm/slurmtopology.cpp
        slurm/topographblocks.cpp slurm/torus.cpp slurm/treeedits.cpp slurm/validator.cpp slurm/yamlfields.cpp
        slurm/yamlparser.cpp slurm/yamlwriter.cpp
    PUBLIC rackwright::fabric)

rackwright_add_layer(kubernetes
    SOURCES kubernetes/families.cpp kubernetes/gangrequest.cpp kubernetes/leveltree.cpp kubernetes/nodelabels.cpp
        kubernetes/syntax.cpp
    PUBLIC rackwright::fabric)

rackwright_add_layer(placement
    SOURCES placement/blockcount.cpp placement/blockpolicy.cpp placement/blocksearch.cpp placement/flatpolicy.cpp
        placement/gangreasons.cpp placement/gangscheduler.cpp placement/kaisearch.cpp placement/kueuesearch.cpp
        placement/packpolicy.cpp placement/scheduler.cpp placement/slurmpolicy.cpp placement/treepolicy.cpp
        placement/treesearch.cpp
    PUBLIC rackwright::slurm rackwright::kubernetes)

rackwright_add_layer(analysis
    SOURCES analysis/alternatives.cpp analysis/cablediff.cpp analysis/capacity.cpp analysis/drift.cpp analysis/history.cpp analysis/checks.cpp analysis/cluster.cpp analysis/coverage.cpp analysis/defrag.cpp
        analysis/defraglift.cpp analysis/defragscene.cpp analysis/defragsearch.cpp analysis/gangs.cpp
        analysis/measures.cpp analysis/outages.cpp analysis/planning.cpp analysis/preview.cpp analysis/resilience.cpp
        analysis/sheets.cpp analysis/usage.cpp
    PUBLIC rackwright::placement rackwright::faults)

rackwright_add_layer(simulation
    SOURCES simulation/advice.cpp simulation/compaction.cpp simulation/fill.cpp simulation/floor.cpp
        simulation/measure.cpp simulation/packplacer.cpp simulation/placer.cpp simulation/reports.cpp simulation/run.cpp
        simulation/runformat.cpp simulation/settings.cpp simulation/simulator.cpp simulation/site.cpp
        simulation/study.cpp simulation/workload.cpp
    PUBLIC rackwright::analysis)

rackwright_add_layer(transport
    SOURCES transport/exhaustion.cpp transport/files.cpp transport/graphvizclient.cpp transport/http.cpp transport/keychain.cpp transport/process.cpp transport/signing.cpp transport/kubeclient.cpp
        transport/kubeconfig.cpp transport/kubelogin.cpp transport/shell.cpp transport/triggers.cpp
    PUBLIC rackwright::slurm
    PRIVATE Qt6::Network OpenSSL::Crypto)
target_compile_definitions(rackwright_transport PRIVATE RACKWRIGHT_WAY_TO_HELPERS="${RACKWRIGHT_WAY_TO_HELPERS}")
