#include "app/engine/format/projectformat.h"
#include "app/engine/format/recordwriter.h"
#include "app/engine/format/snapshots.h"
#include "core/base/language.h"

namespace rackwright {
namespace {

/// Takes out of `list` the stretches that `real` has too, and notes them.
template <typename List>
void shareWith(const List& real, List& list, std::string_view key, std::vector<SharedRun>& runs)
{
    constexpr int shortestRun = 2;
    QHash<QByteArray, int> places;
    for (int index = countOf(real) - 1; index >= 0; --index) {
        places.insert(RecordWriter::textOf(real.begin()[index]), index);
    }
    const List all = std::exchange(list, {});
    for (int at = 0; at < countOf(all);) {
        const auto item = all.begin() + at;
        const int from = places.value(RecordWriter::textOf(*item), countOf(real));
        if (const auto count =
                static_cast<int>(std::mismatch(item, all.end(), real.begin() + from, real.end()).first - item);
            count >= shortestRun) {
            runs.push_back({QString::fromUtf8(key), at, from, count});
            at += count;
        } else {
            addTo(list, *item);
            ++at;
        }
    }
}

StoredScenario asStored(const Project& project, ScenarioId id)
{
    StoredScenario stored{project.scenario(id)};
    forEachField<Scenario>([&]<typename Value>(const Field<Scenario, Value>& field) {
        if constexpr (isList<Value>) {
            shareWith(project.scenario(realScenario).*field.member, stored.scenario.*field.member, field.key,
                      stored.shared);
        }
    });
    stored.ownFacts = project.facts(id) == project.facts() ? QByteArray() : packTopology(*project.facts(id));
    return stored;
}

std::vector<StoredFinding> storedFindings(const Topology& facts)
{
    const EnglishScope english;
    std::vector<StoredFinding> all;
    for (const SourceId id : facts.sources.ids()) {
        for (const Finding& finding : facts.sources[id].findings) {
            all.push_back({finding.severity,
                           finding.code,
                           finding.text(),
                           {finding.message},
                           finding.subjects,
                           finding.file,
                           finding.line,
                           id});
        }
    }
    return all;
}

} // namespace

QByteArray writeProject(const Project& project)
{
    const std::vector<ScenarioId> ids = project.scenarioIds();
    std::vector<StoredScenario> others;
    for (const ScenarioId id : std::span(ids).subspan(1)) {
        others.push_back(asStored(project, id));
    }
    RecordWriter writer;
    writer.out = "{\"format_version\": " + QByteArray::number(projectFormatVersion);
    const auto write = [&writer](std::string_view key, const auto& value) {
        writer.out += '\n';
        writer.writeIf(true, key, value);
    };
    write("snapshot", *project.facts());
    write("scenario", project.scenario(realScenario));
    write("other_scenarios", others);
    write("open_scenario", static_cast<int>(std::ranges::find(ids, project.open()) - ids.begin()));
    write("findings", storedFindings(*project.facts()));
    writer.writeFields(project.records);
    return std::move(writer.out += "}\n");
}

} // namespace rackwright
