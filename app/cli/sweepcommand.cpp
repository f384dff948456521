#include "app/cli/commands.h"
#include "app/cli/simulationoptions.h"
#include "core/model/hostlist.h"
#include "core/model/tr.h"
#include "core/simulation/reports.h"
#include "core/simulation/runformat.h"
#include "core/transport/files.h"
#include "exporters/csv.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include "core/slurm/shellwords.h"
#include <mutex>

namespace rackwright::cli {
namespace {

/// Such as "1-5,9"; empty if it is faulty.
std::vector<int> numbersIn(const QString& ranges)
{
    constexpr int mostNumbers = 10'000;
    std::vector<int> numbers;
    for (const QString& name : expandHostList(u"n[%1]"_s.arg(ranges), mostNumbers).names.value_or(QStringList())) {
        numbers.push_back(name.mid(1).toInt());
    }
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

Parsed<sim::Study> studyOf(const Invocation& invocation, SimulationInput input)
{
    sim::Study study{input.cluster, input.down, std::move(input.recipe), input.settings};
    for (const QString& text : invocation.values(u"segments"_s)) {
        const Parsed<sim::SegmentRules> rules = sim::SegmentRules::parse(text);
        if (!rules.value) {
            return {std::nullopt, rules.error};
        }
        study.rules.push_back(*rules.value);
    }
    study.rules = study.rules.empty() ? sim::usualRules(sim::Site(study.cluster)) : study.rules;
    study.blockSizes.resize(invocation.has(u"block-sizes"_s) ? 0 : 1);
    for (const QString& text : invocation.values(u"block-sizes"_s)) {
        const Parsed<std::vector<int>> sizes = parseBlockSizes(text);
        if (!sizes.value) {
            return {std::nullopt, u"--block-sizes: "_s + sizes.error};
        }
        study.blockSizes.push_back(*sizes.value);
    }
    study.racks = invocation.has(u"racks"_s) ? numbersIn(invocation.value(u"racks"_s)) : study.racks;
    study.seeds = invocation.has(u"seeds"_s) ? numbersIn(invocation.value(u"seeds"_s)) : study.seeds;
    if (study.racks.empty() || study.seeds.empty()) {
        return {std::nullopt, Tr::tr("write --racks and --seeds as numbers and ranges, such as 1-5,9")};
    }
    study.seeds.resize(study.recipe.dependsOnSeed() ? study.seeds.size() : 1);
    const QString fault = study.fault();
    return {fault.isEmpty() ? std::optional(std::move(study)) : std::nullopt, fault};
}

/// A file for each case, written whole or not at all.
class CaseFolder {
public:
    explicit CaseFolder(QString path)
        : m_folder(std::move(path))
    {
    }

    [[nodiscard]] sim::CaseStore store()
    {
        return {
            [this](const QString& key) {
                const QJsonObject kept =
                    QJsonDocument::fromJson(readWholeFile(pathOf(key)).value.value_or(FileContents()).bytes).object();
                return kept.contains(u"occupancy_percent") ? std::optional(sim::totalsFrom(kept)) : std::nullopt;
            },
            [this](const QString& key, const sim::Totals& totals) {
                if (const std::optional<Finding> fault =
                        writeAtomically(pathOf(key), QJsonDocument(sim::toJson(totals)).toJson())) {
                    const std::scoped_lock lock(m_mutex);
                    m_faults = {*fault};
                }
            }};
    }
    [[nodiscard]] const Findings& faults() const { return m_faults; }

private:
    [[nodiscard]] QString pathOf(const QString& key) const { return m_folder + u'/' + key + u".json"_s; }

    QString m_folder;
    std::mutex m_mutex;
    Findings m_faults;
};

/// This very command, as tasks that each take a part. Without the options on what to print, or where.
ExitStatus writeJobArray(const Invocation& invocation, int tasks)
{
    const QStringList dropped{u"write-array"_s, u"tasks"_s, u"o"_s, u"output"_s, u"json"_s, u"csv"_s};
    QStringList words{QCoreApplication::applicationFilePath(), u"sweep"_s};
    for (const QString& option : invocation.optionNames()) {
        const QStringList values = dropped.contains(option) ? QStringList() : invocation.values(option);
        std::ranges::transform(values, std::back_inserter(words),
                               [&option](const QString& value) { return u"--%1=%2"_s.arg(option, value); });
        words += values.isEmpty() && !dropped.contains(option) ? QStringList{u"--"_s + option} : QStringList();
    }
    const QString command = joinShellWords(words);
    const QString sources = joinShellWords(QStringList{u"--"_s} + invocation.operands());
    const QString script =
        u"#!/bin/sh\n# Submit this with sbatch. Once the array has ended, run it with --merge for the result.\n"
        "#SBATCH --job-name=rackwright-sweep\n#SBATCH --array=1-%1\n"
        "cd %2 || exit\n"
        "[ $# -gt 0 ] || set -- --part=\"$SLURM_ARRAY_TASK_ID/%1\"\n"
        "exec %3 \"$@\" %4\n"_s.arg(QString::number(tasks), joinShellWords({QDir::currentPath()}), command, sources);
    const QString path = invocation.value(u"write-array"_s);
    report({{Severity::Note, u"job-array"_s,
             Tr::tr("submit it with sbatch %1, and afterwards run sh %1 --merge").arg(joinShellWords({path}))}});
    return deliver(script.toUtf8(), path);
}

ExitStatus deliverAdvice(const Invocation& invocation, const sim::Advice& advice)
{
    const Sheet sheet = sim::adviceSheet(advice);
    if (invocation.wantsJson()) {
        const QJsonObject root{{u"setups"_s, tableJson(sheet)},
                               {u"chosen"_s, advice.chosen},
                               {u"reasons"_s, QJsonArray::fromStringList(advice.reasons)},
                               {u"deploy"_s, QJsonArray::fromStringList(advice.lines)}};
        return deliver(QJsonDocument(root).toJson(), invocation.outputFile());
    }
    const QString text =
        QStringList{tableText(sheet), advice.reasons.join(u'\n'), sim::queueCaveat(), {}, advice.lines.join(u'\n'), {}}
            .join(u'\n');
    return deliver(invocation.has(u"csv"_s) ? writeCsv(sheet) : text.toUtf8(), invocation.outputFile());
}

/// Empty, and reported, if the options do not go together.
std::optional<sim::SweepControl> controlOf(const Invocation& invocation)
{
    const bool isShared = invocation.has(u"part"_s) || invocation.has(u"merge"_s) || invocation.has(u"write-array"_s);
    if (invocation.has(u"dir"_s) ? !QDir().mkpath(invocation.value(u"dir"_s)) : isShared) {
        reportUsage(
            Tr::tr("--dir must name a folder that can be made, and a job array needs one that all nodes reach"));
        return std::nullopt;
    }
    const int part = invocation.value(u"part"_s).section(u'/', 0, 0).toInt();
    const int parts = invocation.value(u"part"_s).section(u'/', 1).toInt();
    if (invocation.has(u"part"_s) && (part < 1 || part > parts)) {
        reportUsage(Tr::tr("write --part as 2/8, counting from 1"));
        return std::nullopt;
    }
    return sim::SweepControl{.shouldRun = [part, parts, merges = invocation.has(u"merge"_s)](int index) {
        return !merges && (parts == 0 || index % parts == part - 1);
    }};
}

} // namespace

ExitStatus runSweep(const Invocation& invocation)
{
    double tasks = 100;
    double tolerance = 1;
    std::optional<sim::SweepControl> control = readNumber(invocation, u"tasks"_s, 1, 100'000, tasks)
                                                       && readNumber(invocation, u"tolerance"_s, 0, 100, tolerance)
                                                   ? controlOf(invocation)
                                                   : std::nullopt;
    std::optional<SimulationInput> input = control ? readSimulationInput(invocation) : std::nullopt;
    if (!control || !input) {
        return ExitStatus::Unusable;
    }
    Parsed<sim::Study> study = studyOf(invocation, std::move(*input));
    if (!study.value) {
        return reportUsage(study.error);
    }
    study.value->tolerance = tolerance / 100;
    const int count = study.value->caseCount();
    if (invocation.has(u"write-array"_s)) {
        return writeJobArray(invocation, std::min(qRound(tasks), count));
    }
    CaseFolder folder(invocation.value(u"dir"_s));
    control->store = invocation.has(u"dir"_s) ? folder.store() : sim::CaseStore();
    if (hasTerminal()) {
        control->progress = [count](int done) {
            show(Tr::tr("%1 of %2 runs").arg(done).arg(count) + (done < count ? u'\r' : u'\n'), stderr);
        };
    }
    const std::vector<std::optional<sim::Totals>> cases = sim::runCases(*study.value, *control);
    report(folder.faults());
    if (invocation.has(u"part"_s)) {
        return folder.faults().empty() ? ExitStatus::Done : ExitStatus::Unusable;
    }
    if (const auto missing = std::ranges::count(cases, false, &std::optional<sim::Totals>::has_value); missing > 0) {
        invocation.reportUnreadable(
            {{Severity::Error,
              u"cases-missing"_s,
              Tr::tr(
                  "%1 of %2 runs are not there, or their input has changed; wait for the array, submit it again, or leave out --merge to run them here")
                  .arg(missing)
                  .arg(count),
              {},
              invocation.value(u"dir"_s)}});
        return ExitStatus::Faulty;
    }
    return deliverAdvice(invocation, sim::advise(*study.value, cases));
}

} // namespace rackwright::cli
