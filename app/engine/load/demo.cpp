#include "app/engine/load/demo.h"

#include "core/cluster/ledger.h"
#include "core/sizing/generator.h"
#include "importers/reading/jsonfields.h"

#include <QResource>

namespace rackwright {

Fragment makeDemo()
{
    const json::Value recipe = json::Value::parse(QResource(u":/demo.json"_s).uncompressedData().toStdString());
    Fragment demo =
        generateCluster(*findSystem(json::text(recipe, "system")), {recipe.at("racks")}).value.value_or(Fragment());
    demo.topology.sources[SourceId(0)].name = QString::fromLatin1(QT_TRANSLATE_NOOP("Tr", "Demo cluster"));
    const Cluster cluster(demo.topology);
    for (const json::Value& name : json::list(recipe, "down")) {
        demo.scenario.down.push_back(cluster.topology.findNode(json::text(name)));
    }
    Occupancy occupancy = occupancyOf(cluster, demo.scenario);
    for (const json::Value& record : json::list(recipe, "jobs")) {
        Job job{json::text(record, "name"), json::text(record, "user"), JobOptions::parse(json::text(record, "flags"))};
        job.isMovable = !record.value("unmovable", false);
        const QString state = json::text(record, "state");
        if (state != u"waiting") {
            job.nodes = cluster.scheduler->choose(*job.options.slurm(), occupancy);
            occupancy.busy.insert(job.nodes);
        }
        if (state != u"finished") {
            demo.scenario.jobs.add(std::move(job));
        }
    }
    return demo;
}

} // namespace rackwright
