rackwright_add_folder(
    SOURCES advice.cpp compaction.cpp fill.cpp floor.cpp measure.cpp packplacer.cpp placer.cpp reports.cpp run.cpp
        runformat.cpp settings.cpp simulator.cpp site.cpp study.cpp workload.cpp
    USES core/planning)
