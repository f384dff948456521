#include "app/engine/format/snapshotreader.h"

#include "app/engine/format/projectformat.h"
#include "core/model/kubesyntax.h"
#include "core/model/fields.h"
#include "core/model/slurmtopology.h"

#include <charconv>

namespace rackwright {

std::string_view SnapshotReader::partOf(const json::Members& object, const char* key, std::string_view absent)
{
    return object.contains(key) ? object.at(key) : absent;
}

json::Value SnapshotReader::parsedPart(const json::Members& object, const char* key, std::string_view absent)
{
    return json::Value::parse(partOf(object, key, absent));
}

void SnapshotReader::each(const json::Value& object, const char* key,
                          const std::function<void(const json::Value&)>& read)
{
    m_list = key;
    m_position = 0;
    for (const json::Value& record : json::list(object, key)) {
        read(record);
        ++m_position;
    }
}

void SnapshotReader::each(const json::Members& object, const char* key,
                          const std::function<void(const json::Value&)>& read)
{
    m_list = key;
    m_position = 0;
    json::forEachElement(partOf(object, key, "[]"), [&](std::string_view record) {
        read(json::Value::parse(record));
        ++m_position;
    });
}

QDateTime SnapshotReader::timeOf(const json::Value& record)
{
    return QDateTime::fromString(json::text(record, "time"), Qt::ISODate);
}

quint64 SnapshotReader::guid(const json::Value& record)
{
    bool ok = false;
    const quint64 value = json::text(record, "guid").toULongLong(&ok, 16);
    if (!ok) {
        json::reject(Tr::tr("the GUID is not hexadecimal"));
    }
    return value;
}

Origin SnapshotReader::origin(const json::Value& record, const char* key) const
{
    if (!record.contains(key)) {
        return {};
    }
    return {SourceId(json::number(record.at(key).at(0), m_topology.sources.size() - 1)),
            json::choice<Certainty>(record.at(key).at(1), projectformat::certainties)};
}

NodeList SnapshotReader::nodeList(const json::Value& record, const char* key) const
{
    NodeList nodes;
    for (const json::Value& index : json::list(record, key)) {
        nodes.emplace_back(json::number(index, m_topology.nodes.size() - 1));
    }
    return nodes;
}

QStringList SnapshotReader::texts(const json::Value& record, const char* key)
{
    QStringList values;
    for (const json::Value& value : json::list(record, key)) {
        values.push_back(json::text(value));
    }
    return values;
}

qint64 SnapshotReader::amount(const json::Value& value)
{
    if (!value.is_number_unsigned() || value.get<quint64>() > 1000 * unlimitedResource) {
        json::reject(Tr::tr("an amount is out of range"));
    }
    return value.get<qint64>();
}

Resources SnapshotReader::resources(const json::Value& list)
{
    return {amount(list.at(0)), amount(list.at(1)), amount(list.at(2)), amount(list.at(3))};
}

std::shared_ptr<const KubeNode> SnapshotReader::kubeNode(const json::Value& node) const
{
    if (!node.contains("kubernetes")) {
        return nullptr;
    }
    const json::Value& record = node.at("kubernetes");
    KubeNode kube{json::name(record, "name"),
                  json::text(record, "uid"),
                  labels(record),
                  resources(record.at("allocatable")),
                  {},
                  record.value("claims_gpus", false),
                  origin(record)};
    std::ranges::transform(texts(record, "taints"), std::back_inserter(kube.taints), Taint::parse);
    return std::make_shared<const KubeNode>(std::move(kube));
}

void SnapshotReader::readKubernetes(const json::Members& snapshot)
{
    KubernetesSetup& setup = m_topology.kubernetes;
    const json::Value keys = parsedPart(snapshot, "label_keys", "{}");
    setup.chosenKeys = {texts(keys, "fabric"), json::text(keys, "domain")};
    each(snapshot, "slurm_pods", [&](const json::Value& pod) {
        setup.slurmPods.push_back({json::text(pod, "namespace"), json::name(pod, "node"), json::name(pod, "slurm_name"),
                                   labels(pod), origin(pod)});
    });
    each(snapshot, "level_lists", [&](const json::Value& list) {
        setup.levelLists.push_back({json::choice<GangPolicy>(list.at("scheduler"), projectformat::gangPolicies),
                                    json::text(list, "name"), texts(list, "keys"), origin(list)});
        if (const QString fault = kube::levelsFault(setup.levelLists.back().keys); !fault.isEmpty()) {
            json::reject(fault);
        }
    });
}

QMap<QString, QString> SnapshotReader::labels(const json::Value& record, const char* name)
{
    QMap<QString, QString> values;
    for (const auto& [key, value] : record.value(name, json::Value::object_t())) {
        values.insert(QString::fromStdString(key), json::text(value));
    }
    return values;
}

void SnapshotReader::readSlurm(const json::Value& record)
{
    m_list = "slurm";
    SlurmSetup& slurm = m_topology.slurm;
    slurm = {json::text(record, "release"),   json::text(record, "plugin"), nodeList(record, "nodes"), {}, {},
             record.value("set_aside", false)};
    each(record, "topologies", [&](const json::Value& text) {
        slurm.topologies.push_back({json::text(text, "yaml").toUtf8(), origin(text)});
    });
    each(record, "partitions", [&](const json::Value& partition) {
        slurm.partitions.push_back(
            {json::text(partition, "name"), nodeList(partition, "nodes"), json::text(partition, "topology"),
             partition.value("default", false), !partition.value("stopped", false), !partition.value("closed", false),
             json::number(partition, "min_nodes", INT_MAX), json::number(partition, "max_nodes", INT_MAX),
             origin(partition), json::number(partition, "max_minutes", INT_MAX),
             partition.value("exclusive_topo", false)});
    });
}

void SnapshotReader::readPlaces(const json::Members& snapshot)
{
    each(snapshot, "sources", [this](const json::Value& record) {
        m_topology.sources.add({json::text(record, "name"),
                                json::choice<SourceKind>(record.at("kind"), projectformat::sourceKinds),
                                timeOf(record),
                                {},
                                json::text(record, "connector"),
                                labels(record, "settings"),
                                texts(record, "companions"),
                                json::text(record, "stale")});
    });
    if (m_topology.sources.empty()) {
        json::reject(Tr::tr("there is no source"));
    }
    each(snapshot, "hardware", [this](const json::Value& record) {
        m_topology.hardware[m_topology.hardware.add(json::hardware(record))].origin = origin(record);
    });
    each(snapshot, "racks", [this](const json::Value& record) {
        Rack rack{json::name(record, "name"),
                  json::text(record, "row"),
                  {},
                  origin(record),
                  {json::number(record, "budget_watts", INT_MAX), json::number(record, "node_watts", INT_MAX),
                   origin(record, "power_origin")}};
        for (const json::Value& fitting : json::list(record, "fittings")) {
            rack.fittings.push_back({json::choice<FittingKind>(fitting.at(0), json::fittingKinds),
                                     json::number(fitting.at(1), tallestRack),
                                     fitting.size() > 2 ? json::number(fitting.at(2), tallestRack) : 1,
                                     fitting.size() > 2 ? json::text(fitting.at(3)) : QString()});
        }
        m_topology.racks.add(std::move(rack));
    });
    each(snapshot, "domains",
         [this](const json::Value& record) { m_topology.domains.add({json::text(record, "name"), origin(record)}); });
    each(snapshot, "nodes", [this](const json::Value& record) {
        m_topology.nodes.add({json::name(record, "name"), origin(record), json::text(record, "instance_id"),
                              reference(record, "hardware", m_topology.hardware),
                              reference(record, "rack", m_topology.racks), json::number(record, "unit", tallestRack),
                              origin(record, "rack_origin"), reference(record, "domain", m_topology.domains),
                              json::text(record, "sub_domain"), origin(record, "domain_origin"), labels(record),
                              kubeNode(record), json::number(record, "height_units", tallestRack)});
    });
    each(snapshot, "sources", [this](const json::Value& record) {
        m_topology.sources[SourceId(m_position)].nodes = nodeList(record, "nodes");
    });
    m_topology.domainsAreBlocks = parsedPart(snapshot, "domains_are_blocks", "false").get<bool>();
    each(snapshot, "block_sizes",
         [this](const json::Value& size) { m_topology.blockSizes.push_back(json::number(size, INT_MAX)); });
    if (const QString fault = blockSizesFault(m_topology.blockSizes); !fault.isEmpty()) {
        json::reject(fault);
    }
}

void SnapshotReader::readFabric(const json::Members& snapshot)
{
    each(snapshot, "switches", [this](const json::Value& record) {
        Switch chip{guid(record), json::name(record, "name"), json::text(record, "description"),
                    json::number(record, "ports", largestPort), origin(record)};
        const Labels portNames = labels(record, "port_names");
        for (const auto& [number, name] : portNames.asKeyValueRange()) {
            chip.portNames.insert(number.toUShort(), name);
        }
        m_topology.switches.add(std::move(chip));
    });
    each(snapshot, "adapters", [this](const json::Value& record) {
        const NodeId node = reference(record, "node", m_topology.nodes);
        const AdapterKind kind =
            node ? AdapterKind::Host : json::choice<AdapterKind>(record.at("kind"), projectformat::adapterKinds);
        m_topology.adapters.add({guid(record), json::text(record, "label"), node, kind, origin(record)});
    });
    each(snapshot, "cables", [this](const json::Value& record) {
        m_topology.cables.push_back(cable(record.get_ref<const std::string&>()));
    });
    const int statedCount = countOf(parsedPart(snapshot, "stated_switches"));
    each(snapshot, "stated_switches", [&](const json::Value& record) {
        LogicalSwitch logical{json::text(record, "name"),
                              nodeList(record, "nodes"),
                              {},
                              json::text(record, "link_speed"),
                              origin(record)};
        for (const json::Value& child : json::list(record, "children")) {
            logical.children.emplace_back(json::number(child, statedCount - 1));
        }
        m_topology.logicalSwitches.add(std::move(logical));
    });
}

SourceId SnapshotReader::sourceOf(const json::Value& record) const
{
    return SourceId(json::number(record, "source", m_topology.sources.size() - 1));
}

void SnapshotReader::readPlansAndNames(const json::Members& snapshot)
{
    each(snapshot, "planned_cables", [this](const json::Value& record) {
        const auto end = [&record](const char* key) {
            return PlannedCable::End{json::text(record.at(key).at(0)), json::text(record.at(key).at(1)),
                                     record.at(key).at(2).get<bool>()};
        };
        m_topology.plannedCables.push_back(
            {end("from"), end("to"), json::number(record, "line", INT_MAX), sourceOf(record)});
    });
    each(snapshot, "name_tables", [this](const json::Value& record) {
        NameTable table{{}, labels(record, "instances"), record.value("fallback", false), sourceOf(record)};
        const Labels guids = labels(record, "guids");
        for (const auto& [text, name] : guids.asKeyValueRange()) {
            table.byGuid.insert(text.toULongLong(nullptr, 16), name);
        }
        m_topology.nameTables.push_back(std::move(table));
    });
    m_topology.schedulingSwitch = json::text(parsedPart(snapshot, "scheduling_switch", "\"\""));
}

void SnapshotReader::rejectCable()
{
    json::reject(Tr::tr("a cable must join two known ports, as in \"s0/1 a7/1 4xNDR 0\""));
}

int SnapshotReader::takeIndex(std::string_view& rest, int count)
{
    int value = -1;
    const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr;
    if (value < 0 || value >= count) {
        rejectCable();
    }
    rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(end - rest.data()) + 1));
    return value;
}

Port SnapshotReader::takePort(std::string_view& rest) const
{
    const bool onSwitch = rest.starts_with('s');
    if (!onSwitch && !rest.starts_with('a')) {
        rejectCable();
    }
    rest.remove_prefix(1);
    const int device = takeIndex(rest, onSwitch ? m_topology.switches.size() : m_topology.adapters.size());
    const int number = takeIndex(rest, largestPort + 1);
    return onSwitch ? Port(SwitchId(device), number) : Port(AdapterId(device), number);
}

Cable SnapshotReader::cable(std::string_view rest) const
{
    Cable result{takePort(rest), takePort(rest)};
    const std::size_t blank = rest.find(' ');
    const std::optional<LinkRate> rate = LinkRate::parse(rest.substr(0, blank));
    if (!rate || blank == std::string_view::npos || (result.to.switchId() && !result.from.switchId())) {
        rejectCable();
    }
    rest.remove_prefix(blank + 1);
    result.rate = *rate;
    result.source = SourceId(takeIndex(rest, m_topology.sources.size()));
    return result;
}

Topology SnapshotReader::readSnapshot(std::string_view text)
{
    const json::Members snapshot = json::membersOf(text);
    readPlaces(snapshot);
    readFabric(snapshot);
    readPlansAndNames(snapshot);
    readKubernetes(snapshot);
    readSlurm(parsedPart(snapshot, "slurm", "{}"));
    return std::exchange(m_topology, {});
}

} // namespace rackwright
