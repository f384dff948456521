rackwright_add_folder(
    SOURCES advice.cpp compaction.cpp fill.cpp measure.cpp nodepool.cpp packplacer.cpp placer.cpp reports.cpp run.cpp
        runformat.cpp settings.cpp simulator.cpp study.cpp tenancy.cpp workload.cpp
    USES core/planning)
