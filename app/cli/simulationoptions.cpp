#include "app/cli/simulationoptions.h"

#include "core/model/tr.h"
#include "importers/workloads/traces.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>
#include <cmath>

namespace rackwright::cli {
namespace {

/// Seconds, or a number with s, m, h or d.
bool readTime(const Invocation& invocation, const QString& option, sim::Seconds& time)
{
    if (!invocation.has(option)) {
        return true;
    }
    const QString text = invocation.value(option);
    const QMap<QString, double> units{{u"s"_s, 1}, {u"m"_s, 60}, {u"h"_s, sim::hour}, {u"d"_s, sim::day}};
    bool isNumber = false;
    const double seconds =
        (units.contains(text.right(1)) ? text.chopped(1) : text).toDouble(&isNumber) * units.value(text.right(1), 1);
    if (!isNumber || std::isnan(seconds) || seconds < 0 || seconds > sim::longestTime) {
        reportUsage(Tr::tr("--%1 must be a time such as 86400, 90m, 12h or 7d").arg(option));
        return false;
    }
    time = qRound64(seconds);
    return true;
}

std::optional<sim::RunSettings> settingsIn(const Invocation& invocation)
{
    if (invocation.has(u"busy"_s)) {
        reportUsage(Tr::tr("a run starts on the empty cluster; to leave nodes out, give them as --down"));
        return std::nullopt;
    }
    sim::RunSettings settings;
    const qsizetype policy =
        sim::policyKeys().indexOf(invocation.has(u"policy"_s) ? invocation.value(u"policy"_s) : u"slurm"_s);
    if (policy < 0) {
        reportUsage(Tr::tr("--policy must be one of: %1").arg(sim::policyKeys().join(u", ")));
        return std::nullopt;
    }
    double depth = settings.backfillDepth;
    double spares = settings.spares;
    settings.until = invocation.has(u"workload"_s) ? 0 : 7 * sim::day;
    if (!readTime(invocation, u"until"_s, settings.until)) {
        return std::nullopt;
    }
    settings.from = invocation.has(u"workload"_s) ? 0 : std::min(sim::day, settings.until / 7);
    if (!readTime(invocation, u"from"_s, settings.from)
        || !readTime(invocation, u"restart-cost"_s, settings.restartCost)
        || !readNumber(invocation, u"backfill-depth"_s, 0, 1e7, depth)
        || !readNumber(invocation, u"spares"_s, 0, 1000, spares)) {
        return std::nullopt;
    }
    if ((invocation.has(u"until"_s) || settings.until > 0) && settings.until <= settings.from) {
        reportUsage(Tr::tr("--until must come after --from"));
        return std::nullopt;
    }
    settings.policy = static_cast<sim::SimPolicy>(policy);
    settings.backfillDepth = qRound(depth);
    settings.spares = qRound(spares);
    settings.defragments = invocation.has(u"defragment"_s);
    return settings;
}

bool readRecipe(const Invocation& invocation, SimulationInput& input)
{
    sim::Recipe& recipe = input.recipe;
    double cores = 0;
    if (!readNumber(invocation, u"down-rate"_s, 0, 0.5, recipe.failures.downShare)
        || !readNumber(invocation, u"failure-rate"_s, 0, 1000, recipe.failures.perThousandNodeDays)
        || !readNumber(invocation, u"cores-per-node"_s, 1, 1e6, cores)) {
        return false;
    }
    if ((invocation.has(u"workload"_s) && invocation.has(u"mix"_s))
        || (invocation.has(u"failure-rate"_s) && !invocation.has(u"down-rate"_s))) {
        reportUsage(Tr::tr("give --workload or --mix, not both; and --failure-rate only with --down-rate"));
        return false;
    }
    if (invocation.has(u"workload"_s)) {
        Result<sim::Workload> read = sim::readWorkload(invocation.value(u"workload"_s), qRound(cores));
        append(input.findings, read.findings);
        recipe.given = std::move(read.value).value_or(sim::Workload());
    } else {
        const sim::Site site(input.cluster);
        sim::Mix mix = sim::usualMix(countOf(site.members), site.usualUnit, input.settings.until);
        const Parsed<std::vector<sim::JobClass>> classes = invocation.has(u"mix"_s)
                                                               ? sim::Mix::parseClasses(invocation.value(u"mix"_s))
                                                               : Parsed<std::vector<sim::JobClass>>{mix.classes};
        if (!classes.value) {
            reportUsage(classes.error);
            return false;
        }
        mix.classes = *classes.value;
        recipe.mix = mix;
    }
    if (invocation.has(u"failures"_s)) {
        const Result<std::vector<sim::Failure>> read =
            sim::readFailures(invocation.value(u"failures"_s), input.cluster->topology);
        append(input.findings, read.findings);
        recipe.given.failures = read.value.value_or(std::vector<sim::Failure>());
    }
    if (hasError(input.findings)) {
        invocation.reportUnreadable(input.findings);
        return false;
    }
    report(input.findings);
    return true;
}

} // namespace

QList<QCommandLineOption> simulationOptions()
{
    return {
        {u"workload"_s, Tr::tr("Jobs as CSV, SWF or sacct's output; by default a generated week."), u"FILE"_s},
        {u"mix"_s, Tr::tr("The generator's jobs, as NODES:SEGMENT:JOBS,..."), u"CLASSES"_s},
        {u"cores-per-node"_s, Tr::tr("For SWF; by default as its header says."), u"N"_s},
        {u"failures"_s, Tr::tr("CSV with node_index (or node), down_s and up_s."), u"FILE"_s},
        {u"down-rate"_s, Tr::tr("Generate failures that keep this share of nodes down, such as 0.02."), u"SHARE"_s},
        {u"failure-rate"_s, Tr::tr("Of those, for 1,000 node-days; by default 4.2."), u"N"_s},
        {u"policy"_s, Tr::tr("slurm (the default), or the what-ifs none, best-fit and pack."), u"POLICY"_s},
        {u"from"_s, Tr::tr("Where measuring starts, such as 86400 or 1d; by default 0, or 1d of a generated week."),
         u"TIME"_s},
        {u"until"_s, Tr::tr("Where the run ends; by default with the last job, or after a generated week."), u"TIME"_s},
        {u"backfill-depth"_s, Tr::tr("The jobs behind the first that each pass examines; by default 500."), u"N"_s},
        {u"spares"_s, Tr::tr("A what-if: swap a failed node within its block, and keep this many idle in each for it."),
         u"N"_s},
        {u"defragment"_s, Tr::tr("A what-if: restart small jobs elsewhere if the first in the queue can then start.")},
        {u"restart-cost"_s, Tr::tr("The time that a job loses with each restart; by default 0."), u"TIME"_s}};
}

std::optional<SimulationInput> readSimulationInput(const Invocation& invocation)
{
    const std::optional<sim::RunSettings> settings = settingsIn(invocation);
    const std::optional<OpenedCluster> opened = settings ? invocation.openSources() : std::nullopt;
    if (!settings || !opened || !invocation.reportSources(*opened)) {
        return std::nullopt;
    }
    SimulationInput input{opened->cluster, opened->cluster->occupancyOf(opened->scenario).down.toList(), {}, *settings};
    return readRecipe(invocation, input) ? std::optional(std::move(input)) : std::nullopt;
}

QString tableText(const Sheet& sheet)
{
    QStringList lines(sheet.rows + 1);
    for (int column = 0; column < countOf(sheet.columns); ++column) {
        QStringList cells{sheet.columns[column].title};
        for (int row = 0; row < sheet.rows; ++row) {
            const QVariant cell = sheet.cell(row, column);
            cells.push_back(cell.typeId() == QMetaType::Double ? QString::number(cell.toDouble(), 'f', 2)
                                                               : excerpt(cell.toString()));
        }
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (int row = 0; row <= sheet.rows; ++row) {
            lines[row] += column == 0 ? cells[row].leftJustified(width) : cells[row].rightJustified(width + 2);
        }
    }
    return lines.join(u'\n') + u'\n';
}

QJsonArray tableJson(const Sheet& sheet)
{
    QJsonArray rows;
    for (int row = 0; row < sheet.rows; ++row) {
        QJsonObject object;
        for (int column = 0; column < countOf(sheet.columns); ++column) {
            object.insert(sheet.columns[column].key, QJsonValue::fromVariant(sheet.cell(row, column)));
        }
        rows.push_back(object);
    }
    return rows;
}

} // namespace rackwright::cli
