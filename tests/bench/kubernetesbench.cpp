#include "app/engine/load/loader.h"
#include "core/cluster/ledger.h"
#include "core/model/labels.h"
#include "core/planning/gangs.h"
#include "exporters/kubernetes/fields.h"
#include "exporters/writing/kubeobjects.h"
#include "tests/bench/bench.h"
#include "tests/support/kubeobjects.h"

#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace rackwright::bench {
namespace {

constexpr int benchedNodes = 5000;

/// The first of the objects that a real API server gave, whose name starts so.
QJsonObject recordedObject(const QString& file, const QString& name)
{
    QFile saved(QStringLiteral(RACKWRIGHT_TEST_DATA "/kubernetes/") + file);
    for (const auto& item :
         QJsonDocument::fromJson(saved.open(QIODevice::ReadOnly) ? saved.readAll() : QByteArray())[u"items"]
             .toArray()) {
        if (kube::metadataOf(item.toObject(), u"name"_s) == name) {
            return item.toObject();
        }
    }
    qFatal("the recorded objects are missing");
}

/// Ten pods a node, of which one uses from none to all of its GPUs. It is written as it is made, so that this program
/// stays small.
void writeCluster(const QString& path, bool asYaml)
{
    const QJsonObject node = recordedObject(u"nodes.json"_s, u"r1-n01"_s);
    const QJsonObject pod = recordedObject(u"pods.json"_s, u"pretrain-0"_s);
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(asYaml ? "apiVersion: v1\nitems:\n" : "{\n    \"apiVersion\": \"v1\",\n    \"items\": [");
    QByteArray separator;
    const auto write = [&](const QJsonObject& object) {
        file.write(asYaml ? "- " + kube::toYaml({object}).trimmed().replace("\n", "\n  ") + '\n'
                          : std::exchange(separator, ",")
                                + QJsonDocument(object).toJson().trimmed().prepend('\n').replace("\n", "\n        "));
    };
    for (int index = 0; index < benchedNodes; ++index) {
        const QString name = u"gpu-%1"_s.arg(index);
        Labels place = test::placeLabels(u"nvl-%1"_s.arg(index / 18), u"leaf-%1"_s.arg(index / 36),
                                         u"spine-%1"_s.arg(index / 288));
        place.insert(labels::hostname.toString(), name);
        write(test::with(kube::overlaid(node, kube::makeObject({}, {}, name, {}, place)), u"metadata|name"_s, name));
        for (int slot = 0; slot < 10; ++slot) {
            QJsonObject container = pod[u"spec"][u"containers"][0].toObject();
            container[u"resources"] = test::json(
                u"{'limits': {'nvidia.com/gpu': '%1'}, 'requests': {'cpu': '2', 'memory': '8Gi', 'nvidia.com/gpu': '%1'}}"_s
                    .arg(slot > 0 ? 0 : index * 7 / 31 % 5));
            const QJsonObject named =
                test::with(test::with(pod, u"metadata|name"_s, u"pod-%1-%2"_s.arg(index).arg(slot)),
                           u"metadata|labels|batch.kubernetes.io/job-name"_s, u"job-%1"_s.arg(index / 4));
            write(test::with(test::with(named, u"spec|nodeName"_s, name), u"spec|containers"_s, QJsonArray{container}));
        }
    }
    file.write(asYaml ? "kind: List\n" : "\n    ],\n    \"kind\": \"List\"\n}\n");
}

void benchGangs(const Fragment& fragment)
{
    const Cluster cluster(fragment.topology);
    const QString domain = labels::domain.toString();
    const QList<std::pair<QString, GangRequest>> requests{
        {u"Kueue, required"_s, {GangPolicy::Kueue, 16, {1, 2}, {}, domain}},
        {u"Kueue, slices"_s, {GangPolicy::Kueue, 256, {1, 4}, {}, {}, {}, 4, domain}},
        {u"KAI, preferred"_s, {GangPolicy::Kai, 256, {1, 4}, {}, {}, domain}},
        {u"KAI, slices"_s, {GangPolicy::Kai, 256, {1, 4}, {}, {}, {}, 4, domain}}};
    for (const std::pair<QString, GangRequest>& each : requests) {
        const auto preview = [&] {
            if (cluster.gangs().place(each.second, Ledger(cluster, fragment.scenario).podRoom()).nodes.empty()) {
                qFatal("the gang was not placed");
            }
        };
        std::vector<double> times(200);
        std::ranges::generate(times, [&preview] { return millisecondsOf(preview); });
        report(u"Gang preview, 5000 nodes, %1, 95th percentile"_s.arg(each.first), percentile(times, 0.95), u"ms"_s, 5);
    }
}

} // namespace

void benchKubernetes()
{
    const QTemporaryDir scratch;
    for (const QString& format : {u"YAML"_s, u"JSON"_s}) {
        const QString path = scratch.filePath(format);
        writeCluster(path, format == u"YAML");
        Cost cost;
        std::vector<double> times(3);
        std::ranges::generate(times, [&] {
            return millisecondsOf([&] {
                       cost =
                           costOf({QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s, u"inspect"_s, path});
                   })
                   / 1000;
        });
        const QString name =
            u"5000 nodes and 50000 pods, %1 MB of %2, "_s.arg(QFile(path).size() / 1'000'000).arg(format);
        report(name + u"median time"_s, percentile(times, 0.5), u"s"_s, 3);
        report(name + u"peak memory"_s, cost.mebibytes, u"MiB"_s, 500);
    }
    const Project project = loadProject({{scratch.filePath(u"JSON"_s)}}).value.value_or(Project());
    benchGangs({project.cluster()->topology, project.scenario()});
}

} // namespace rackwright::bench
