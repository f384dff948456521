// Topograph's graph JSON and model YAML. Both give each node a path of switches, and only facts: no inferred domain.

#include "core/base/hostlist.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/model/labels.h"
#include "exporters/writing/exporter.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace rackwright {
namespace {

using TextMap = QMap<QString, QString>;

QStringList pathOf(const Cluster& cluster, NodeId node, const ExportOptions& options)
{
    const QStringList tiers = reportedTiersOf(cluster.topology, cluster.hierarchy, node);
    return tiers.mid(0, std::max<qsizetype>(1, tiers.size() - options.trimmedTiers));
}

TextMap domainOf(const Topology& topology, const Node& node, QStringView domainKey, QStringView subDomainKey)
{
    TextMap values;
    if (node.domain) {
        values.insert(domainKey.toString(), topology.domains[node.domain].name);
    }
    if (node.domain && !node.subDomain.isEmpty()) {
        values.insert(subDomainKey.toString(), node.subDomain);
    }
    return values;
}

Artifact writeGraph(const Cluster& cluster, const ExportOptions& options)
{
    const Topology& topology = cluster.topology;
    std::vector<std::pair<QString, std::string>> lines;
    for (const NodeId id : topology.nodes.ids()) {
        const Node& node = topology.nodes[id];
        const QString instance = node.instanceId.isEmpty() ? node.name : node.instanceId;
        const bool mimics = options.layout == Layout::Topograph;
        nlohmann::ordered_json record{{"id", instance.toStdString()}};
        if (instance != node.name && !mimics) {
            record["name"] = node.name.toStdString();
        }
        record["network_layers"] = nlohmann::ordered_json::array();
        for (const QString& tier : pathOf(cluster, id, options)) {
            record["network_layers"].push_back(tier.toStdString());
        }
        TextMap values = node.labels;
        if (mimics && topology.sources[node.origin.source].has(Trait::OwnLabels)) {
            // Topograph gives a model's nodes a region, and keeps their domains to itself.
            const QString region = u"topology.kubernetes.io/region"_s;
            values.insert(region, values.value(region, u"none"_s));
        } else {
            values.insert(domainOf(topology, node, labels::domain, labels::subDomain));
        }
        for (const auto& [key, value] : values.asKeyValueRange()) {
            record["labels"][key.toStdString()] = value.toStdString();
        }
        lines.emplace_back(mimics ? instance : QString(), record.dump());
    }
    std::ranges::stable_sort(lines, {}, &std::pair<QString, std::string>::first);
    QByteArray text = "{\"instances\": [";
    for (const auto& [order, line] : lines) {
        text.append(text.endsWith('[') ? "\n " : ",\n ").append(QByteArrayView(line));
    }
    return {text + "\n]}\n", Verdict::Ok};
}

yaml::Value stringList(const QStringList& texts)
{
    yaml::Value list = yaml::Value::list();
    std::ranges::transform(texts, std::back_inserter(list.items), yaml::Value::string);
    return list;
}

void addTextMap(yaml::Value& record, const QString& name, const TextMap& values)
{
    yaml::Value map = yaml::Value::map();
    for (const auto& [key, value] : values.asKeyValueRange()) {
        map.add(key, yaml::Value::string(value));
    }
    if (!values.isEmpty()) {
        record.add(name, std::move(map));
    }
}

struct ModelBlock {
    QString leaf;
    TextMap labels;
    TextMap annotations;
    QStringList nodes;
};

/// Topograph reads one bracket in each item of a list, so a host list is split at its outer commas.
yaml::Value toRecord(const ModelBlock& block)
{
    static const QRegularExpression outerComma(uR"(,(?![^\[]*\]))"_s);
    yaml::Value record = yaml::Value::map();
    if (!block.leaf.isEmpty()) {
        record.add(u"switch"_s, yaml::Value::string(block.leaf));
    }
    record.add(u"nodes"_s, stringList(foldHostList(block.nodes).split(outerComma)));
    addTextMap(record, u"labels"_s, block.labels);
    addTextMap(record, u"annotations"_s, block.annotations);
    return record;
}

Artifact writeModel(const Cluster& cluster, const ExportOptions& options)
{
    const Topology& topology = cluster.topology;
    std::vector<ModelBlock> blocks;
    QHash<QStringList, std::size_t> positions;
    QStringList parents;
    QHash<QString, QStringList> childrenOf;
    for (const NodeId id : topology.nodes.ids()) {
        const Node& node = topology.nodes[id];
        if (!isPlainName(node.name)) {
            return {.findings = {{Severity::Error,
                                  u"unsafe-name"_s,
                                  Tr::say("\"%1\" would be misread as a host list; correct it in its source")
                                      .arg(excerpt(node.name)),
                                  {node.name}}}};
        }
        const QStringList path = pathOf(cluster, id, options);
        const ModelBlock block{path.value(0), node.labels,
                               domainOf(topology, node, labels::modelDomain, labels::modelSubDomain)};
        const QStringList key = QStringList{block.leaf, QString::number(node.domain.index), node.subDomain}
                                + block.labels.keys() + block.labels.values();
        if (!positions.contains(key)) {
            positions.insert(key, blocks.size());
            blocks.push_back(block);
            for (qsizetype tier = path.size() - 1; tier >= std::min<qsizetype>(1, path.size() - 1) && tier >= 0;
                 --tier) {
                parents.push_back(path[tier]);
                childrenOf[path[tier]] += tier > 0 ? QStringList{path[tier - 1]} : QStringList();
            }
        }
        blocks[positions.value(key)].nodes.push_back(node.name);
    }
    yaml::Value switches = yaml::Value::map();
    parents.removeDuplicates();
    for (const QString& name : std::as_const(parents)) {
        yaml::Value record = yaml::Value::map();
        childrenOf[name].removeDuplicates();
        record.add(u"switches"_s, stringList(childrenOf.value(name)));
        switches.add(name, std::move(record));
    }
    yaml::Value records = yaml::Value::list();
    std::ranges::transform(blocks, std::back_inserter(records.items), toRecord);
    yaml::Value root = yaml::Value::map();
    root.add(u"switches"_s, std::move(switches));
    root.add(u"blocks"_s, std::move(records));
    return {yaml::write(root), Verdict::Ok};
}

} // namespace

extern const Exporter graphJsonExporter{u"graph-json",
                                        u"topology.json",
                                        {.layout = true, .tiers = true},
                                        [] { return Tr::tr("Topograph's graph JSON"); },
                                        writeGraph};
extern const Exporter modelYamlExporter{
    u"model-yaml", u"model.yaml", {.tiers = true}, [] { return Tr::tr("Topograph's model YAML"); }, writeModel};

} // namespace rackwright
