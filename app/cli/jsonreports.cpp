#include "app/cli/jsonreports.h"

#include "core/model/projectformat.h"
#include "core/model/tr.h"

#include <nlohmann/json.hpp>

namespace rackwright::cli {
namespace {

using Json = nlohmann::ordered_json;

QByteArray toDocument(const Json& root)
{
    return QByteArray::fromStdString(root.dump(2)) + '\n';
}

Json textOrNull(const QString& text)
{
    return text.isEmpty() ? Json() : Json(text.toStdString());
}

Json toArray(const QStringList& texts)
{
    Json list = Json::array();
    for (const QString& text : texts) {
        list.push_back(text.toStdString());
    }
    return list;
}

Json toArray(const Findings& findings)
{
    Json list = Json::array();
    for (const Finding& finding : findings) {
        Json record{{"code", finding.code.toStdString()},
                    {"severity", severityKey(finding.severity).toStdString()},
                    {"message", finding.message.toStdString()},
                    {"subjects", toArray(finding.subjects)}};
        if (!finding.file.isEmpty()) {
            record["file"] = finding.file.toStdString();
        }
        if (finding.line > 0) {
            record["line"] = finding.line;
        }
        list.push_back(std::move(record));
    }
    return list;
}

} // namespace

QString stateKey(PlacementState state)
{
    if (state == PlacementState::Placed) {
        return u"placed"_s;
    }
    return state == PlacementState::Pending ? u"pending"_s : u"rejected"_s;
}

QByteArray findingsJson(const Findings& findings)
{
    return toDocument({{"findings", toArray(findings)}});
}

QByteArray judgementJson(const Judgement& judgement)
{
    return toDocument(
        {{"verdict", verdictKey(judgement.verdict).toStdString()}, {"findings", toArray(judgement.findings)}});
}

QByteArray inspectionJson(const Cluster& cluster, const Findings& findings)
{
    const Topology& topology = cluster.topology;
    const std::optional<int> gpus = topology.gpuCount();
    Json sources = Json::array();
    for (const Source& source : topology.sources) {
        sources.push_back({{"name", source.name.toStdString()},
                           {"kind", projectformat::sourceKinds[static_cast<std::size_t>(source.kind)]},
                           {"time", textOrNull(source.time.toUTC().toString(Qt::ISODate))}});
    }
    Json nodes = Json::array();
    for (const NodeId id : topology.nodes.ids()) {
        const Node& node = topology.nodes[id];
        nodes.push_back({{"name", node.name.toStdString()},
                         {"rack", textOrNull(node.rack ? topology.racks[node.rack].name : QString())},
                         {"domain", textOrNull(node.domain ? topology.domains[node.domain].name : QString())},
                         {"sub_domain", textOrNull(node.subDomain)},
                         {"tiers", toArray(cluster.hierarchy.tiersOf(id))}});
    }
    Json root{{"hosts", topology.nodes.size()},
              {"switches", topology.switchCount()},
              {"links", topology.linkCount()},
              {"racks", topology.racks.size()},
              {"domains", topology.domains.size()},
              {"gpus", gpus ? Json(*gpus) : Json()},
              {"unnamed_adapters", topology.unnamedAdapterCount()},
              {"sources", sources},
              {"findings", toArray(findings)}};
    root["nodes"] = std::move(nodes);
    return toDocument(root);
}

QByteArray placementJson(const Cluster& cluster, const JobRequest& request, const Placement& placement)
{
    return toDocument({{"state", stateKey(placement.state).toStdString()},
                       {"nodes", cluster.topology.hostList(placement.nodes).toStdString()},
                       {"reason", placement.reason.toStdString()},
                       {"plugin", pluginKey(cluster.scheduling.plugin).toStdString()},
                       {"unmodelled", toArray(request.unmodelled)}});
}

} // namespace rackwright::cli
