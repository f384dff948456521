#include "app/engine/format/projectwriter.h"

#include "app/engine/format/projectformat.h"
#include "core/model/fields.h"
#include "core/simulation/runformat.h"

#include <nlohmann/json.hpp>

#include <map>

namespace rackwright {
namespace {

using Json = nlohmann::ordered_json;

template <typename Enum>
std::string_view wordFor(Enum value, std::span<const std::string_view> words)
{
    return words[static_cast<std::size_t>(value)];
}

/// One object of the file. Fields that have their default are left out.
class Record {
public:
    Record& json(const char* key, Json value)
    {
        if (!value.empty()) {
            m_object[key] = std::move(value);
        }
        return *this;
    }
    Record& text(const char* key, const QString& value)
    {
        return value.isEmpty() ? *this : json(key, value.toStdString());
    }
    Record& texts(const char* key, const QStringList& values)
    {
        Json list = Json::array();
        std::ranges::transform(values, std::back_inserter(list), &QString::toStdString);
        return json(key, std::move(list));
    }

    Record& labels(const Labels& values, const char* name = "labels")
    {
        Json::object_t object;
        for (const auto& [key, value] : values.asKeyValueRange()) {
            object.emplace_back(key.toStdString(), value.toStdString()); // without a search for each key
        }
        return json(name, std::move(object));
    }
    Record& resources(const char* key, const Resources& value)
    {
        return json(key, Json::array({value.pods, value.gpus, value.milliCpus, value.mebibytes}));
    }
    Record& holdings(const std::vector<Holding>& values)
    {
        Json list = Json::array();
        for (const Holding& holding : values) {
            list.push_back(Record()
                               .id("node", holding.node)
                               .resources("takes", holding.resources)
                               .flag("ending", holding.isEnding)
                               .object());
        }
        return json("holdings", std::move(list));
    }
    Record& time(const QDateTime& value) { return text("time", value.toUTC().toString(Qt::ISODate)); }
    Record& flag(const char* key, bool value) { return value ? json(key, true) : *this; }
    Record& number(const char* key, int value) { return value == 0 ? *this : json(key, value); }

    template <typename Tag>
    Record& id(const char* key, Id<Tag> value)
    {
        return value ? json(key, value.index) : *this;
    }

    template <typename Tag>
    Record& ids(const char* key, const std::vector<Id<Tag>>& values)
    {
        Json list = Json::array();
        for (const Id<Tag> value : values) {
            list.push_back(value.index);
        }
        return json(key, std::move(list));
    }

    Record& origin(Origin value, const char* key = "origin")
    {
        const bool isDefault = value.source.index == 0 && value.certainty == Certainty::Reported;
        return isDefault
                   ? *this
                   : json(key, Json::array({value.source.index, wordFor(value.certainty, projectformat::certainties)}));
    }

    [[nodiscard]] const Json& object() const { return m_object; }
    [[nodiscard]] std::string dump() const { return m_object.dump(); }

private:
    Json m_object = Json::object();
};

std::string toLine(const Source& source)
{
    return Record()
        .text("name", source.name)
        .json("kind", wordFor(source.kind, projectformat::sourceKinds))
        .time(source.time)
        .text("connector", source.connector)
        .labels(source.settings, "settings")
        .texts("companions", source.companions)
        .text("stale", source.staleCause)
        .ids("nodes", source.nodes)
        .dump();
}

std::string toLine(const Hardware& hardware)
{
    return Record()
        .text("name", hardware.name)
        .number("gpus", hardware.gpus)
        .number("gpu_memory_gb", hardware.gpuMemoryGb)
        .number("cpus", hardware.cpus)
        .number("cores", hardware.cores)
        .number("memory_gb", hardware.memoryGb)
        .number("nics", hardware.nics)
        .number("nic_gigabits", hardware.nicGigabits)
        .number("nvlink_gigabytes", hardware.nvlinkGigabytes)
        .number("nodes_per_domain", hardware.nodesPerDomain)
        .number("nvswitches_per_domain", hardware.nvSwitchesPerDomain)
        .number("height_units", hardware.heightUnits)
        .text("doubts", hardware.doubts)
        .origin(hardware.origin)
        .dump();
}

std::string toLine(const Rack& rack)
{
    Json fittings = Json::array();
    for (const Fitting& fitting : rack.fittings) {
        fittings.push_back(Json::array({wordFor(fitting.kind, json::fittingKinds), fitting.unit}));
        if (!fitting.name.isEmpty()) {
            fittings.back().insert(fittings.back().end(), {fitting.heightUnits, fitting.name.toStdString()});
        }
    }
    return Record()
        .text("name", rack.name)
        .text("row", rack.row)
        .json("fittings", std::move(fittings))
        .origin(rack.origin)
        .number("budget_watts", rack.power.budgetWatts)
        .number("node_watts", rack.power.nodeWatts)
        .origin(rack.power.origin, "power_origin")
        .dump();
}

std::string toLine(const Domain& domain)
{
    return Record().text("name", domain.name).origin(domain.origin).dump();
}

Json recordOf(const KubeNode& node)
{
    QStringList taints;
    std::ranges::transform(node.taints, std::back_inserter(taints), &Taint::toString);
    return Record()
        .text("name", node.name)
        .text("uid", node.uid)
        .labels(node.labels)
        .resources("allocatable", node.allocatable)
        .texts("taints", taints)
        .flag("claims_gpus", node.claimsGpus)
        .origin(node.origin)
        .object();
}

std::string toLine(const SlurmPod& pod)
{
    return Record()
        .text("namespace", pod.space)
        .text("node", pod.node)
        .text("slurm_name", pod.slurmName)
        .labels(pod.labels)
        .origin(pod.origin)
        .dump();
}

std::string toLine(const LevelList& list)
{
    return Record()
        .json("scheduler", wordFor(list.policy, projectformat::gangPolicies))
        .text("name", list.name)
        .texts("keys", list.keys)
        .origin(list.origin)
        .dump();
}

std::string toLine(const PodLoad& load)
{
    return Record().id("source", load.source).holdings(load.holdings).dump();
}

std::string toLine(const Node& node)
{
    return Record()
        .text("name", node.name)
        .origin(node.origin)
        .text("instance_id", node.instanceId)
        .id("hardware", node.hardware)
        .id("rack", node.rack)
        .number("unit", node.rackUnit)
        .number("height_units", node.heightUnits)
        .origin(node.rackOrigin, "rack_origin")
        .id("domain", node.domain)
        .text("sub_domain", node.subDomain)
        .origin(node.domainOrigin, "domain_origin")
        .labels(node.labels)
        .json("kubernetes", node.kube != nullptr ? recordOf(*node.kube) : Json())
        .dump();
}

std::string toLine(const PlannedCable& cable)
{
    const auto end = [](const PlannedCable::End& each) {
        return Json::array({each.device.toStdString(), each.port.toStdString(), each.isHost});
    };
    return Record()
        .json("from", end(cable.from))
        .json("to", end(cable.to))
        .number("line", cable.line)
        .id("source", cable.source)
        .dump();
}

std::string toLine(const NameTable& table)
{
    Labels guids;
    for (const auto& [guid, name] : table.byGuid.asKeyValueRange()) {
        guids.insert(guidText(guid), name);
    }
    return Record()
        .id("source", table.source)
        .flag("fallback", table.isFallback)
        .labels(guids, "guids")
        .labels(table.byInstanceId, "instances")
        .dump();
}

std::string toLine(const Switch& chip)
{
    Labels portNames;
    for (const auto& [number, name] : chip.portNames.asKeyValueRange()) {
        portNames.insert(QString::number(number), name);
    }
    return Record()
        .text("guid", guidText(chip.guid))
        .text("name", chip.name)
        .text("description", chip.description)
        .number("ports", chip.ports)
        .labels(portNames, "port_names")
        .origin(chip.origin)
        .dump();
}

std::string toLine(const Adapter& adapter)
{
    return Record()
        .text("guid", guidText(adapter.guid))
        .text("label", adapter.label)
        .id("node", adapter.node)
        .json("kind", adapter.node ? Json() : Json(wordFor(adapter.kind, projectformat::adapterKinds)))
        .origin(adapter.origin)
        .dump();
}

std::string portText(Port port)
{
    return (port.switchId() ? "s" : "a") + std::to_string(std::max(port.switchId().index, port.adapterId().index)) + '/'
           + std::to_string(port.number());
}

/// A string, since a large cluster has a million of them.
std::string toLine(const Cable& cable)
{
    return '"' + portText(cable.from) + ' ' + portText(cable.to) + ' ' + cable.rate.toString().toStdString() + ' '
           + std::to_string(cable.source.index) + '"';
}

std::string toLine(const LogicalSwitch& logical)
{
    return Record()
        .text("name", logical.name)
        .ids("nodes", logical.nodes)
        .ids("children", logical.children)
        .text("link_speed", logical.linkSpeed)
        .origin(logical.origin)
        .dump();
}

std::string toLine(const Job& job)
{
    return Record()
        .text("name", job.name)
        .text("user", job.user)
        .text("flags", job.options.text())
        .ids("nodes", job.nodes)
        .flag("pinned", job.pinned)
        .text("id", job.id)
        .id("source", job.source)
        .flag("unmovable", !job.isMovable)
        .holdings(job.holdings)
        .dump();
}

std::string toLine(const NodeReport& report)
{
    return Record()
        .text("state", report.state)
        .text("reason", report.reason)
        .flag("busy", report.isBusy)
        .flag("down", report.isDown)
        .id("source", report.source)
        .ids("nodes", report.nodes)
        .dump();
}

std::string toLine(const Outage& outage)
{
    return Record().text("switch", outage.device).number("port", outage.port).flag("failed", outage.isFailed).dump();
}

std::string toLine(const SiteEdit& edit)
{
    return Record()
        .json("kind", wordFor(edit.kind, projectformat::editKinds))
        .text("name", edit.name)
        .time(edit.time)
        .number("budget_watts", edit.budgetWatts)
        .number("node_watts", edit.nodeWatts)
        .texts("nodes", edit.nodes)
        .dump();
}

std::string toLine(const SlurmSetup& slurm)
{
    Json topologies = Json::array();
    for (const TopologyText& text : slurm.topologies) {
        topologies.push_back(Record().text("yaml", QString::fromUtf8(text.yaml)).origin(text.origin).object());
    }
    Json partitions = Json::array();
    for (const Partition& partition : slurm.partitions) {
        partitions.push_back(Record()
                                 .text("name", partition.name)
                                 .text("topology", partition.topology)
                                 .flag("default", partition.isDefault)
                                 .flag("stopped", !partition.startsJobs)
                                 .flag("closed", !partition.acceptsJobs)
                                 .number("min_nodes", partition.minNodes)
                                 .number("max_nodes", partition.maxNodes)
                                 .number("max_minutes", partition.maxMinutes)
                                 .flag("exclusive_topo", partition.isExclusiveByTopology)
                                 .origin(partition.origin)
                                 .ids("nodes", partition.nodes)
                                 .object());
    }
    return Record()
        .text("release", slurm.release)
        .text("plugin", slurm.plugin)
        .json("topologies", std::move(topologies))
        .flag("set_aside", slurm.isSetAside)
        .json("partitions", std::move(partitions))
        .ids("nodes", slurm.nodes)
        .dump();
}

std::string toLine(const Finding& finding)
{
    return Record()
        .json("severity", wordFor(finding.severity, projectformat::severities))
        .text("code", finding.code)
        .text("message", finding.message)
        .texts("subjects", finding.subjects)
        .text("file", finding.file)
        .number("line", finding.line)
        .dump();
}

std::string toLine(const Acceptance& acceptance)
{
    return Record().text("key", acceptance.key).text("note", acceptance.note).time(acceptance.time).dump();
}

std::string toLine(const sim::RunPtr& run)
{
    return sim::writeRun(*run).toStdString();
}

std::string toLine(const UsageSample& sample)
{
    return Record()
        .time(sample.time)
        .number("nodes", sample.nodes)
        .number("busy_nodes", sample.busyNodes)
        .number("down_nodes", sample.downNodes)
        .number("stranded_nodes", sample.strandedNodes)
        .number("gpus", sample.gpus)
        .number("busy_gpus", sample.busyGpus)
        .number("stranded_gpus", sample.strandedGpus)
        .number("segment", sample.segment)
        .dump();
}

std::string toLine(NodeId node)
{
    return std::to_string(node.index);
}

template <typename Items>
void appendList(QByteArray& out, const char* key, const Items& items, const char* after = ",\n")
{
    out += '"' + QByteArray(key) + "\": [";
    const char* separator = "\n ";
    for (const auto& item : items) {
        out += std::exchange(separator, ",\n ");
        out += QByteArrayView(toLine(item));
    }
    out += ']';
    out += after;
}

void appendSnapshot(QByteArray& out, const Topology& topology)
{
    out += "{\n";
    appendList(out, "sources", topology.sources);
    appendList(out, "hardware", topology.hardware);
    appendList(out, "racks", topology.racks);
    appendList(out, "domains", topology.domains);
    out += "\"domains_are_blocks\": " + QByteArray(topology.domainsAreBlocks ? "true" : "false");
    out += ",\n\"block_sizes\": " + QByteArray::fromStdString(Json(topology.blockSizes).dump()) + ",\n";
    out += "\"slurm\": " + QByteArray::fromStdString(toLine(topology.slurm)) + ",\n";
    const LabelKeys& keys = topology.kubernetes.chosenKeys;
    out += "\"label_keys\": "
           + QByteArray::fromStdString(Record().texts("fabric", keys.fabric).text("domain", keys.domain).dump())
           + ",\n";
    appendList(out, "slurm_pods", topology.kubernetes.slurmPods);
    appendList(out, "level_lists", topology.kubernetes.levelLists);
    appendList(out, "nodes", topology.nodes);
    appendList(out, "switches", topology.switches);
    appendList(out, "adapters", topology.adapters);
    appendList(out, "cables", topology.cables);
    appendList(out, "planned_cables", topology.plannedCables);
    appendList(out, "name_tables", topology.nameTables);
    out += "\"scheduling_switch\": " + QByteArray::fromStdString(Json(topology.schedulingSwitch.toStdString()).dump())
           + ",\n";
    appendList(out, "stated_switches", topology.logicalSwitches, "}");
}

/// `snapshot` counts from 1 among the other snapshots; 0 is the first.
void appendScenario(QByteArray& out, const Scenario& scenario, int snapshot)
{
    out += "{\"name\": " + QByteArray::fromStdString(Json(scenario.name.toStdString()).dump()) + ", \"position\": "
           + QByteArray::number(scenario.position) + ", \"snapshot\": " + QByteArray::number(snapshot) + ",\n";
    appendList(out, "jobs", scenario.jobs);
    appendList(out, "pod_loads", scenario.podLoads);
    appendList(out, "reports", scenario.reports);
    appendList(out, "outages", scenario.outages);
    appendList(out, "edits", scenario.edits);
    appendList(out, "down", scenario.down);
    appendList(out, "busy", scenario.busy, "}");
}

} // namespace

QByteArray writeProject(const Topology& topology, const Scenario& scenario, const Findings& sourceFindings,
                        const std::vector<Variant>& variants, const Records& records)
{
    QByteArray out = "{\"format_version\": " + QByteArray::number(projectformat::version) + ",\n\"snapshot\": ";
    appendSnapshot(out, topology);
    out += ",\n\"scenario\": ";
    appendScenario(out, scenario, 0);
    out += ",\n\"other_snapshots\": [";
    std::map<TopologyPtr, int> numbers{{nullptr, 0}};
    for (const Variant& variant : variants) {
        if (numbers.emplace(variant.topology, countOf(numbers)).second) {
            out += numbers.size() > 2 ? ",\n" : "";
            appendSnapshot(out, *variant.topology);
        }
    }
    out += "],\n\"other_scenarios\": [";
    for (const Variant& variant : variants) {
        out += &variant == variants.data() ? "" : ",\n";
        appendScenario(out, variant.scenario, numbers.at(variant.topology));
    }
    out += "],\n";
    appendList(out, "accepted", records.accepted);
    appendList(out, "usage_samples", records.samples);
    appendList(out, "simulations", records.runs);
    out += "\"history\": [";
    for (const Snapshot& snapshot : records.snapshots) {
        out += &snapshot == records.snapshots.data() ? "" : ",\n";
        out +=
            "{\"about\": " + QByteArray::fromStdString(Record().time(snapshot.time).text("name", snapshot.name).dump())
            + ", \"snapshot\": ";
        appendSnapshot(out, *snapshot.topology);
        out += '}';
    }
    out += "],\n";
    appendList(out, "findings", sourceFindings, "}\n");
    return out;
}

} // namespace rackwright
