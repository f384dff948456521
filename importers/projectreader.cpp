#include "core/kubernetes/syntax.h"
#include "core/model/hostlist.h"
#include "core/model/projectformat.h"
#include "core/slurm/slurmtopology.h"
#include "importers/importer.h"
#include "importers/jsonfields.h"
#include "importers/jsonparts.h"
#include "importers/text.h"

#include "core/simulation/runformat.h"
#include <charconv>

namespace rackwright {
namespace {

constexpr int tallestRack = 100;
constexpr int largestPortNumber = 65'535;

json::Members membersOf(std::string_view object)
{
    json::Members members = json::takeObject(object);
    if (!object.empty()) {
        throw json::Unbalanced(object);
    }
    return members;
}

std::string_view partOf(const json::Members& object, const char* key, std::string_view absent)
{
    return object.contains(key) ? object.at(key) : absent;
}

json::Value parsedPart(const json::Members& object, const char* key, std::string_view absent = "null")
{
    return json::Value::parse(partOf(object, key, absent));
}

/// A large snapshot would take gigabytes as one parsed value, so its records are parsed one at a time.
class ProjectReader {
public:
    /// The list being read, for messages.
    [[nodiscard]] QString place() const
    {
        return u"%1[%2]"_s.arg(QString::fromLatin1(m_list), QString::number(m_position));
    }

    Result<Fragment> run(const json::Members& root)
    {
        Fragment project{readSnapshot(partOf(root, "snapshot", "{}")), {}, true};
        std::vector<Topology> snapshots;
        json::forEachElement(partOf(root, "other_snapshots", "[]"),
                             [&](std::string_view snapshot) { snapshots.push_back(readSnapshot(snapshot)); });
        std::vector<TopologyPtr> sorted(snapshots.size() + 1);
        each(root, "other_scenarios", [&](const json::Value& record) {
            const int number = json::number(record, "snapshot", countOf(snapshots));
            Fragment variant{number == 0 ? project.topology : snapshots[number - 1]};
            readScenario(record, variant);
            if (number > 0 && sorted[number] == nullptr) {
                sorted[number] = std::make_shared<const Topology>(std::move(variant.topology));
            }
            project.variants.push_back({sorted[number], std::move(variant.scenario)});
        });
        if (!root.contains("scenario")) {
            json::reject(Tr::tr("there is no scenario"));
        }
        readScenario(parsedPart(root, "scenario"), project);
        readRecords(root, project.records);
        Findings findings;
        each(root, "findings", [&findings](const json::Value& record) {
            findings.push_back({json::choice<Severity>(record.at("severity"), projectformat::severities),
                                json::text(record, "code"), json::text(record, "message"), texts(record, "subjects"),
                                json::text(record, "file"), json::number(record, "line", INT_MAX)});
        });
        return {std::move(project), std::move(findings)};
    }

private:
    void each(const json::Value& object, const char* key, const std::function<void(const json::Value&)>& read)
    {
        m_list = key;
        m_position = 0;
        for (const json::Value& record : json::list(object, key)) {
            read(record);
            ++m_position;
        }
    }

    void each(const json::Members& object, const char* key, const std::function<void(const json::Value&)>& read)
    {
        m_list = key;
        m_position = 0;
        json::forEachElement(partOf(object, key, "[]"), [&](std::string_view record) {
            read(json::Value::parse(record));
            ++m_position;
        });
    }

    static QDateTime timeOf(const json::Value& record)
    {
        return QDateTime::fromString(json::text(record, "time"), Qt::ISODate);
    }

    void readRecords(const json::Members& root, Records& records)
    {
        each(root, "accepted", [&records](const json::Value& record) {
            records.accepted.push_back({json::name(record, "key"), json::text(record, "note"), timeOf(record)});
        });
        each(root, "usage_samples", [&records](const json::Value& record) {
            const auto count = [&record](const char* key) { return json::number(record, key, INT_MAX); };
            records.samples.push_back({timeOf(record), count("nodes"), count("busy_nodes"), count("down_nodes"),
                                       count("stranded_nodes"), count("gpus"), count("busy_gpus"),
                                       count("stranded_gpus"), count("segment")});
        });
        json::forEachElement(partOf(root, "simulations", "[]"), [&](std::string_view text) {
            m_list = "simulations";
            m_position = countOf(records.runs);
            std::optional<sim::Run> run = sim::readRun(QByteArrayView(text).toByteArray());
            if (!run) {
                throw std::runtime_error("a run does not fit its own jobs or nodes");
            }
            records.runs.push_back(std::make_shared<const sim::Run>(std::move(*run)));
        });
        json::forEachElement(partOf(root, "history", "[]"), [&](std::string_view text) {
            const json::Members entry = membersOf(text);
            const json::Value about = parsedPart(entry, "about", "{}");
            Fragment earlier{readSnapshot(partOf(entry, "snapshot", "{}"))};
            sortNodes(earlier);
            records.snapshots.push_back({timeOf(about), json::text(about, "name"),
                                         std::make_shared<const Topology>(std::move(earlier.topology))});
        });
    }

    template <typename IdType, typename Item>
    static IdType reference(const json::Value& record, const char* key, const Table<IdType, Item>& table)
    {
        return record.contains(key) ? IdType(json::number(record.at(key), table.size() - 1)) : IdType();
    }

    static quint64 guid(const json::Value& record)
    {
        bool ok = false;
        const quint64 value = json::text(record, "guid").toULongLong(&ok, 16);
        if (!ok) {
            json::reject(Tr::tr("the GUID is not hexadecimal"));
        }
        return value;
    }

    [[nodiscard]] Origin origin(const json::Value& record, const char* key = "origin") const
    {
        if (!record.contains(key)) {
            return {};
        }
        return {SourceId(json::number(record.at(key).at(0), m_topology.sources.size() - 1)),
                json::choice<Certainty>(record.at(key).at(1), projectformat::certainties)};
    }

    [[nodiscard]] NodeList nodeList(const json::Value& record, const char* key) const
    {
        NodeList nodes;
        for (const json::Value& index : json::list(record, key)) {
            nodes.emplace_back(json::number(index, m_topology.nodes.size() - 1));
        }
        return nodes;
    }

    static QStringList texts(const json::Value& record, const char* key)
    {
        QStringList values;
        for (const json::Value& value : json::list(record, key)) {
            values.push_back(json::text(value));
        }
        return values;
    }

    static qint64 amount(const json::Value& value)
    {
        if (!value.is_number_unsigned() || value.get<quint64>() > 1000 * unlimitedResource) {
            json::reject(Tr::tr("an amount is out of range"));
        }
        return value.get<qint64>();
    }

    static Resources resources(const json::Value& list)
    {
        return {amount(list.at(0)), amount(list.at(1)), amount(list.at(2)), amount(list.at(3))};
    }

    [[nodiscard]] std::vector<Holding> holdings(const json::Value& record) const
    {
        std::vector<Holding> all;
        for (const json::Value& each : json::list(record, "holdings")) {
            all.push_back({NodeId(json::number(each.at("node"), m_topology.nodes.size() - 1)),
                           resources(each.at("takes")), each.value("ending", false)});
        }
        return all;
    }

    [[nodiscard]] std::shared_ptr<const KubeNode> kubeNode(const json::Value& node) const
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

    void readKubernetes(const json::Members& snapshot)
    {
        KubernetesSetup& setup = m_topology.kubernetes;
        const json::Value keys = parsedPart(snapshot, "label_keys", "{}");
        setup.chosenKeys = {texts(keys, "fabric"), json::text(keys, "domain")};
        each(snapshot, "slurm_pods", [&](const json::Value& pod) {
            setup.slurmPods.push_back({json::text(pod, "namespace"), json::name(pod, "node"),
                                       json::name(pod, "slurm_name"), labels(pod), origin(pod)});
        });
        each(snapshot, "level_lists", [&](const json::Value& list) {
            setup.levelLists.push_back({json::choice<GangPolicy>(list.at("scheduler"), projectformat::gangPolicies),
                                        json::text(list, "name"), texts(list, "keys"), origin(list)});
            if (const QString fault = kube::levelsFault(setup.levelLists.back().keys); !fault.isEmpty()) {
                json::reject(fault);
            }
        });
    }

    static QMap<QString, QString> labels(const json::Value& record, const char* name = "labels")
    {
        QMap<QString, QString> values;
        for (const auto& [key, value] : record.value(name, json::Value::object_t())) {
            values.insert(QString::fromStdString(key), json::text(value));
        }
        return values;
    }

    void readSlurm(const json::Value& record)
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
                 partition.value("default", false), !partition.value("stopped", false),
                 !partition.value("closed", false), json::number(partition, "min_nodes", INT_MAX),
                 json::number(partition, "max_nodes", INT_MAX), origin(partition),
                 json::number(partition, "max_minutes", INT_MAX), partition.value("exclusive_topo", false)});
        });
    }

    void readPlaces(const json::Members& snapshot)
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
                rack.fittings.push_back({json::choice<FittingKind>(fitting.at(0), projectformat::fittingKinds),
                                         json::number(fitting.at(1), tallestRack),
                                         fitting.size() > 2 ? json::number(fitting.at(2), tallestRack) : 1,
                                         fitting.size() > 2 ? json::text(fitting.at(3)) : QString()});
            }
            m_topology.racks.add(std::move(rack));
        });
        each(snapshot, "domains", [this](const json::Value& record) {
            m_topology.domains.add({json::text(record, "name"), origin(record)});
        });
        each(snapshot, "nodes", [this](const json::Value& record) {
            m_topology.nodes.add({json::name(record, "name"), origin(record), json::text(record, "instance_id"),
                                  reference(record, "hardware", m_topology.hardware),
                                  reference(record, "rack", m_topology.racks),
                                  json::number(record, "unit", tallestRack), origin(record, "rack_origin"),
                                  reference(record, "domain", m_topology.domains), json::text(record, "sub_domain"),
                                  origin(record, "domain_origin"), labels(record), kubeNode(record),
                                  json::number(record, "height_units", tallestRack)});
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

    void readFabric(const json::Members& snapshot)
    {
        each(snapshot, "switches", [this](const json::Value& record) {
            Switch chip{guid(record), json::name(record, "name"), json::text(record, "description"),
                        json::number(record, "ports", largestPortNumber), origin(record)};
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

    [[nodiscard]] SourceId sourceOf(const json::Value& record) const
    {
        return SourceId(json::number(record, "source", m_topology.sources.size() - 1));
    }

    void readPlansAndNames(const json::Members& snapshot)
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

    [[noreturn]] static void rejectCable()
    {
        json::reject(Tr::tr("a cable must join two known ports, as in \"s0/1 a7/1 4xNDR 0\""));
    }

    static int takeIndex(std::string_view& rest, int count)
    {
        int value = -1;
        const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr;
        if (value < 0 || value >= count) {
            rejectCable();
        }
        rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(end - rest.data()) + 1));
        return value;
    }

    [[nodiscard]] Port takePort(std::string_view& rest) const
    {
        const bool onSwitch = rest.starts_with('s');
        if (!onSwitch && !rest.starts_with('a')) {
            rejectCable();
        }
        rest.remove_prefix(1);
        const int device = takeIndex(rest, onSwitch ? m_topology.switches.size() : m_topology.adapters.size());
        const int number = takeIndex(rest, largestPortNumber + 1);
        return onSwitch ? Port(SwitchId(device), number) : Port(AdapterId(device), number);
    }

    [[nodiscard]] Cable cable(std::string_view rest) const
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

    Topology readSnapshot(std::string_view text)
    {
        const json::Members snapshot = membersOf(text);
        readPlaces(snapshot);
        readFabric(snapshot);
        readPlansAndNames(snapshot);
        readKubernetes(snapshot);
        readSlurm(parsedPart(snapshot, "slurm", "{}"));
        return std::exchange(m_topology, {});
    }

    /// Also sorts the fragment's nodes, to which the record refers by their place in the file.
    void readScenario(const json::Value& record, Fragment& fragment)
    {
        m_topology = std::move(fragment.topology);
        Scenario& scenario = fragment.scenario;
        each(record, "jobs", [&](const json::Value& job) {
            scenario.jobs.add({json::text(job, "name"), json::text(job, "user"), json::text(job, "flags"),
                               nodeList(job, "nodes"), job.value("pinned", false), json::text(job, "id"),
                               reference(job, "source", m_topology.sources), !job.value("unmovable", false),
                               holdings(job)});
        });
        each(record, "pod_loads",
             [&](const json::Value& load) { scenario.podLoads.push_back({sourceOf(load), holdings(load)}); });
        each(record, "reports", [&](const json::Value& report) {
            scenario.reports.push_back({nodeList(report, "nodes"), json::text(report, "state"),
                                        json::text(report, "reason"), report.value("busy", false),
                                        report.value("down", false), reference(report, "source", m_topology.sources)});
        });
        each(record, "outages", [&](const json::Value& outage) {
            scenario.outages.push_back({json::name(outage, "switch"), json::number(outage, "port", largestPortNumber),
                                        outage.value("failed", false)});
        });
        each(record, "edits", [&](const json::Value& edit) {
            scenario.edits.push_back({json::choice<EditKind>(edit.at("kind"), projectformat::editKinds),
                                      texts(edit, "nodes"), json::text(edit, "name"), timeOf(edit),
                                      json::number(edit, "budget_watts", INT_MAX),
                                      json::number(edit, "node_watts", INT_MAX)});
        });
        m_list = "scenario";
        scenario.down = nodeList(record, "down");
        scenario.busy = nodeList(record, "busy");
        scenario.name = json::text(record, "name");
        scenario.position = json::number(record, "position", INT_MAX / 2);
        fragment.topology = std::exchange(m_topology, {});
        sortNodes(fragment);
    }

    Topology m_topology; // the one being read, or referred to
    const char* m_list = "snapshot";
    int m_position = 0;
};

std::optional<Finding> syntaxFaultOf(QByteArrayView text, const QString& file)
{
    try {
        std::ignore = json::Value::parse(text.begin(), text.end(),
                                         [](int, json::Value::parse_event_t, json::Value&) { return false; });
    } catch (const json::Value::parse_error& error) {
        return Finding{Severity::Error,
                       u"damaged-project"_s,
                       Tr::tr("the project is damaged or cut short (%1); restore it from a copy")
                           .arg(json::causeOf(error).section(u": "_s, 1)),
                       {},
                       file,
                       lineAt(text, static_cast<qsizetype>(error.byte) - 1)};
    } catch (const json::Value::out_of_range&) {
        return std::nullopt; // a number too large, which the reader reports with its place
    }
    return std::nullopt;
}

Result<Fragment> readProject(QByteArrayView text, const ImportContext& context)
{
    const auto fail = [&context](const QString& code, const QString& message, int line) {
        return Result<Fragment>{std::nullopt, {{Severity::Error, code, message, {}, context.name, line}}};
    };
    ProjectReader reader;
    try {
        const json::Members root = membersOf({text.data(), static_cast<std::size_t>(text.size())});
        if (const int version = json::number(parsedPart(root, "format_version"), INT_MAX);
            version > projectformat::version) {
            return fail(u"newer-project"_s,
                        Tr::tr("this project has format version %1, and this Rackwright reads up to %2; upgrade it")
                            .arg(version)
                            .arg(projectformat::version),
                        1);
        }
        return reader.run(root);
    } catch (const std::exception& error) {
        if (const std::optional<Finding> fault = syntaxFaultOf(text, context.name)) {
            return {std::nullopt, {*fault}};
        }
        return fail(u"damaged-project"_s,
                    Tr::tr("the project is damaged at %1 (%2); restore it from a copy")
                        .arg(reader.place(), json::causeOf(error)),
                    0);
    }
}

} // namespace

const Importer projectImporter{
    [](QByteArrayView text) { return text.trimmed().startsWith('{') && text.contains("\"format_version\""); },
    readProject,
};

} // namespace rackwright
