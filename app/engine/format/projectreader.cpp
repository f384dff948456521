#include "app/engine/format/projectformat.h"
#include "app/engine/format/snapshotreader.h"
#include "core/base/text.h"
#include "core/simulation/runformat.h"
#include "importers/reading/importer.h"

namespace rackwright {
namespace {

/// Reads what a project has besides its snapshots: scenarios, findings and history.
class ProjectReader : public SnapshotReader {
public:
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
            setPlace("simulations", countOf(records.runs));
            std::optional<sim::Run> run = sim::readRun(QByteArrayView(text).toByteArray());
            if (!run) {
                throw std::runtime_error("a run does not fit its own jobs or nodes");
            }
            records.runs.push_back(std::make_shared<const sim::Run>(std::move(*run)));
        });
        json::forEachElement(partOf(root, "history", "[]"), [&](std::string_view text) {
            const json::Members entry = json::membersOf(text);
            const json::Value about = parsedPart(entry, "about", "{}");
            Fragment earlier{readSnapshot(partOf(entry, "snapshot", "{}"))};
            sortNodes(earlier);
            records.snapshots.push_back({timeOf(about), json::text(about, "name"),
                                         std::make_shared<const Topology>(std::move(earlier.topology))});
        });
    }

    [[nodiscard]] std::vector<Holding> holdings(const json::Value& record) const
    {
        std::vector<Holding> all;
        for (const json::Value& each : json::list(record, "holdings")) {
            all.push_back({NodeId(json::number(each.at("node"), topology().nodes.size() - 1)),
                           resources(each.at("takes")), each.value("ending", false)});
        }
        return all;
    }

    /// Also sorts the fragment's nodes, to which the record refers by their place in the file.
    void readScenario(const json::Value& record, Fragment& fragment)
    {
        topology() = std::move(fragment.topology);
        Scenario& scenario = fragment.scenario;
        each(record, "jobs", [&](const json::Value& job) {
            scenario.jobs.add(
                {json::text(job, "name"), json::text(job, "user"), JobOptions::parse(json::text(job, "flags")),
                 nodeList(job, "nodes"), job.value("pinned", false), json::text(job, "id"),
                 reference(job, "source", topology().sources), !job.value("unmovable", false), holdings(job)});
        });
        each(record, "pod_loads",
             [&](const json::Value& load) { scenario.podLoads.push_back({sourceOf(load), holdings(load)}); });
        each(record, "reports", [&](const json::Value& report) {
            scenario.reports.push_back({nodeList(report, "nodes"), json::text(report, "state"),
                                        json::text(report, "reason"), report.value("busy", false),
                                        report.value("down", false), reference(report, "source", topology().sources)});
        });
        each(record, "outages", [&](const json::Value& outage) {
            scenario.outages.push_back({json::name(outage, "switch"), json::number(outage, "port", largestPort),
                                        outage.value("failed", false)});
        });
        each(record, "edits", [&](const json::Value& edit) {
            scenario.edits.push_back({json::choice<EditKind>(edit.at("kind"), projectformat::editKinds),
                                      texts(edit, "nodes"), json::text(edit, "name"), timeOf(edit),
                                      json::number(edit, "budget_watts", INT_MAX),
                                      json::number(edit, "node_watts", INT_MAX)});
        });
        setPlace("scenario", 0);
        scenario.down = nodeList(record, "down");
        scenario.busy = nodeList(record, "busy");
        scenario.name = json::text(record, "name");
        scenario.position = json::number(record, "position", INT_MAX / 2);
        fragment.topology = std::exchange(topology(), {});
        sortNodes(fragment);
    }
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
        const json::Members root = json::membersOf({text.data(), static_cast<std::size_t>(text.size())});
        if (const int version = json::number(SnapshotReader::parsedPart(root, "format_version"), INT_MAX);
            version > projectformat::version) {
            return fail(u"newer-project"_s,
                        Tr::tr("this project has format version %1, and this Rackwright reads up to %2; upgrade it")
                            .arg(version)
                            .arg(projectformat::version),
                        1);
        }
        return reader.run(root);
    } catch (const json::TooDeep& error) {
        return {std::nullopt, {json::tooDeep(error, text, context.name)}};
    } catch (const std::bad_alloc&) {
        throw;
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
