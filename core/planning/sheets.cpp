#include "core/planning/sheets.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/planning/planning.h"
#include "core/planning/resilience.h"

#include <cmath>

namespace rackwright {
namespace {

template <typename IdType>
class SheetBuilder {
public:
    void add(const QString& key, const QString& title, std::function<QVariant(IdType)> value,
             const QString& definition = {})
    {
        m_columns.push_back({key, title, definition});
        m_values.push_back(std::move(value));
    }

    Sheet finish(int rows)
    {
        return {std::move(m_columns), rows,
                [values = std::move(m_values)](int row, int column) { return values[column](IdType(row)); }};
    }

private:
    std::vector<Column> m_columns;
    std::vector<std::function<QVariant(IdType)>> m_values;
};

template <typename Number>
QVariant cellOf(std::optional<Number> value)
{
    return value ? QVariant(*value) : QVariant();
}

QVariant kilowattsOf(double watts, bool isKnown)
{
    return isKnown ? QVariant(quantity::toTenths(watts / 1000)) : QVariant();
}

/// The same word in English, which a file has, and translated on screen.
QString stateWordFor(const QString& key)
{
    static const QHash<QString, const char*> words{
        {u"free"_s, QT_TRANSLATE_NOOP("Tr", "free")},
        {u"stranded"_s, QT_TRANSLATE_NOOP("Tr", "stranded")},
        {u"busy"_s, QT_TRANSLATE_NOOP("Tr", "busy")},
        {u"reserved"_s, QT_TRANSLATE_NOOP("Tr", "reserved")},
        {u"unknown"_s, QT_TRANSLATE_NOOP("Tr", "unknown")},
        {u"failed"_s, QT_TRANSLATE_NOOP("Tr", "failed")},
        {u"drained"_s, QT_TRANSLATE_NOOP("Tr", "drained")},
        {u"blocked"_s, QT_TRANSLATE_NOOP("Tr", "blocked")},
        {u"down"_s, QT_TRANSLATE_NOOP("Tr", "down")},
        {u"assumed free"_s, QT_TRANSLATE_NOOP("Tr", "assumed free")},
        {u"stranded if idle"_s, QT_TRANSLATE_NOOP("Tr", "stranded if idle")}};
    return Tr::tr(words.value(key));
}

/// A cloud or an inventory also lists machines that are stopped or only planned, and those have not failed.
QString stateCellOf(SheetSource source, NodeId node)
{
    const QString state = source.usage.stateKeyOf(node);
    if (source.usage.isAssumedFree(node)) {
        return state == u"free" ? u"assumed free"_s : u"stranded if idle"_s;
    }
    const int report = source.usage.report[node];
    const SourceId reporter = report >= 0 && state == u"failed" ? source.scenario.reports[report].source : SourceId();
    const Table<SourceId, Source>& sources = source.cluster.topology.sources;
    return reporter && !sources[reporter].isFromSlurm() && !sources[reporter].isFromKubernetes() ? u"down"_s : state;
}

} // namespace

Sheet nodeSheet(SheetSource source)
{
    const Topology& topology = source.cluster.topology;
    const Hierarchy& hierarchy = source.cluster.hierarchy;
    const Scenario& scenario = source.scenario;
    const Usage& usage = source.usage;
    SheetBuilder<NodeId> sheet;
    sheet.add(u"node"_s, Tr::tr("Node"), [&](NodeId id) { return topology.nodes[id].name; });
    sheet.add(
        u"state"_s, Tr::tr("State"), [source](NodeId id) { return stateWordFor(stateCellOf(source, id)); },
        definitionOf(Measure::Stranded));
    sheet.add(u"job"_s, Tr::tr("Job"),
              [&](NodeId id) { return usage.job[id] ? scenario.jobs[usage.job[id]].name : QString(); });
    sheet.add(u"user"_s, Tr::tr("User"),
              [&](NodeId id) { return usage.job[id] ? scenario.jobs[usage.job[id]].user : QString(); });
    sheet.add(u"rack"_s, Tr::tr("Rack"), [&](NodeId id) {
        return topology.nodes[id].rack ? topology.racks[topology.nodes[id].rack].name : QString();
    });
    sheet.add(u"domain"_s, Tr::tr("Domain"), [&](NodeId id) {
        return topology.nodes[id].domain ? topology.domains[topology.nodes[id].domain].name : QString();
    });
    sheet.add(u"leaf"_s, Tr::tr("Leaf"), [&](NodeId id) {
        return hierarchy.leafOfNode[id] ? hierarchy.groups[hierarchy.leafOfNode[id]].name : QString();
    });
    sheet.add(u"gpus"_s, Tr::tr("GPUs"),
              [&](NodeId id) { return topology.gpusOf(id) ? QVariant(topology.gpusOf(id).value_or(0)) : QVariant(); });
    sheet.add(u"gpus_in_use"_s, Tr::tr("In use"), [&](NodeId id) {
        return topology.gpusOf(id) && !usage.unknown.contains(id) && !usage.isAssumedFree(id)
                   ? QVariant(int{usage.busyGpus[id]})
                   : QVariant();
    });
    sheet.add(u"partitions"_s, Tr::tr("Partitions"),
              [&](NodeId id) { return topology.slurm.partitionsOf(id).join(u' '); });
    sheet.add(u"reason"_s, Tr::tr("Reason"),
              [&](NodeId id) { return usage.report[id] >= 0 ? scenario.reports[usage.report[id]].reason : QString(); });
    sheet.add(u"source"_s, Tr::tr("Source"),
              [&](NodeId id) { return topology.sources[topology.nodes[id].origin.source].shortName(); });
    return sheet.finish(topology.nodes.size());
}

Sheet jobSheet(SheetSource source)
{
    const Table<JobId, Job>& jobs = source.scenario.jobs;
    const auto reach = [source, known = std::make_shared<std::map<JobId, JobReach>>()](JobId id) -> const JobReach& {
        const auto [entry, isNew] = known->try_emplace(id);
        if (isNew) {
            entry->second = reachOf(source.cluster, source.usage.damage, source.scenario.jobs[id].nodes);
        }
        return entry->second;
    };
    SheetBuilder<JobId> sheet;
    sheet.add(u"job"_s, Tr::tr("Job"), [&jobs](JobId id) { return jobs[id].name; });
    sheet.add(u"user"_s, Tr::tr("User"), [&jobs](JobId id) { return jobs[id].user; });
    sheet.add(u"state"_s, Tr::tr("State"),
              [&jobs](JobId id) { return jobs[id].isPlaced() ? Tr::tr("running") : Tr::tr("waiting"); });
    sheet.add(u"size"_s, Tr::tr("Nodes"),
              [source](JobId id) { return sizeOf(source.cluster, source.scenario.jobs[id]); });
    sheet.add(u"segment"_s, Tr::tr("Segment"), [&jobs](JobId id) {
        const JobRequest* request = jobs[id].options.slurm();
        return request != nullptr && request->segment > 0 ? QVariant(request->segment) : QVariant();
    });
    sheet.add(
        u"domains"_s, Tr::tr("Domains"), [reach](JobId id) { return cellOf(reach(id).domains); },
        definitionOf(Measure::Span));
    sheet.add(
        u"leaves"_s, Tr::tr("Leaves"), [reach](JobId id) { return cellOf(reach(id).leaves); },
        definitionOf(Measure::Span));
    sheet.add(
        u"switches"_s, Tr::tr("Switches"), [reach](JobId id) { return cellOf(reach(id).switches); },
        definitionOf(Measure::Span));
    sheet.add(
        u"hops"_s, Tr::tr("Hops"), [reach](JobId id) { return cellOf(reach(id).hops); }, definitionOf(Measure::Hops));
    sheet.add(
        u"narrowest_gbps"_s, Tr::tr("Gb/s"),
        [reach](JobId id) { return reach(id).gigabits ? QVariant(qRound(*reach(id).gigabits)) : QVariant(); },
        definitionOf(Measure::Bandwidth));
    sheet.add(u"movable"_s, Tr::tr("Movable"),
              [&jobs](JobId id) { return jobs[id].isMovable ? Tr::tr("yes") : Tr::tr("no"); });
    sheet.add(u"nodes"_s, Tr::tr("Hosts"),
              [source](JobId id) { return source.cluster.topology.hostList(source.scenario.jobs[id].nodes); });
    return sheet.finish(jobs.size());
}

Sheet rackSheet(SheetSource source)
{
    const Table<NodeGroupId, NodeGroup>& racks = source.cluster.racks.groups;
    const auto power = [source](NodeGroupId id) {
        return powerOf(source.cluster, source.usage, source.cluster.racks.groups[id]);
    };
    const auto count = [source](int Tally::* field) {
        return [source, field](NodeGroupId id) {
            return source.usage.tally(source.cluster.racks.groups[id].nodes).*field;
        };
    };
    SheetBuilder<NodeGroupId> sheet;
    sheet.add(u"rack"_s, Tr::tr("Rack"), [&racks](NodeGroupId id) {
        return racks[id].basis == Basis::Nothing ? Tr::tr("No topology") : racks[id].name; // anew, for an EnglishScope
    });
    sheet.add(u"basis"_s, Tr::tr("Basis"),
              [&racks](NodeGroupId id) { return racks[id].isFact() ? u"known"_s : u"inferred"_s; });
    sheet.add(u"size"_s, Tr::tr("Nodes"), [&racks](NodeGroupId id) { return countOf(racks[id].nodes); });
    sheet.add(u"free"_s, Tr::tr("Idle nodes"), count(&Tally::free),
              Tr::tr("The free nodes and the stranded ones together"));
    sheet.add(u"stranded"_s, Tr::tr("Of them stranded"), count(&Tally::stranded), definitionOf(Measure::Stranded));
    sheet.add(u"busy"_s, Tr::tr("Busy nodes"), count(&Tally::busy));
    sheet.add(u"down"_s, Tr::tr("Nodes down"), count(&Tally::down));
    sheet.add(
        u"estimated_kw"_s, Tr::tr("kW, estimated"),
        [power](NodeGroupId id) { return kilowattsOf(power(id).watts, power(id).budgetWatts > 0); },
        definitionOf(Measure::Power));
    sheet.add(u"budget_kw"_s, Tr::tr("Budget, kW"),
              [power](NodeGroupId id) { return kilowattsOf(power(id).budgetWatts, power(id).budgetWatts > 0); });
    return sheet.finish(racks.size());
}

Sheet sheetOf(std::vector<Column> columns, std::vector<QVariantList> rows)
{
    const int count = countOf(rows);
    return {std::move(columns), count, [cells = std::move(rows)](int row, int column) { return cells[row][column]; }};
}

Sheet moveSheet(const Cluster& cluster, const Scenario& scenario, const DefragPlan& plan)
{
    std::vector<QVariantList> rows;
    for (const Move& move : plan.moves) {
        const Job& job = scenario.jobs[move.job];
        rows.push_back({job.name, job.id, job.user, countOf(move.to), cluster.topology.hostList(job.nodes),
                        cluster.topology.hostList(move.to)});
    }
    return sheetOf({{u"job"_s, Tr::tr("Job")},
                    {u"id"_s, Tr::tr("Job id")},
                    {u"user"_s, Tr::tr("User")},
                    {u"size"_s, Tr::tr("Nodes")},
                    {u"from"_s, Tr::tr("From")},
                    {u"to"_s, Tr::tr("To")}},
                   std::move(rows));
}

Sheet resilienceSheet(const Cluster& cluster, const std::vector<int>& segments, double highestRate)
{
    constexpr int steps = 100;
    std::vector<Column> columns{{u"percent_down"_s, Tr::tr("Nodes down, %")}};
    std::vector<QVariantList> rows;
    for (int step = 0; step <= steps; ++step) {
        rows.push_back({std::round(highestRate * step / steps * 1e6) / 1e4});
    }
    for (const int segment : segments) {
        columns.push_back(
            {u"segment_%1"_s.arg(segment), Tr::tr("Segments of %1").arg(segment), definitionOf(Measure::Usable)});
        const SegmentCapacity capacity(cluster, segment);
        for (QVariantList& row : rows) {
            row.push_back(quantity::toTenths(capacity.expected(row.front().toDouble() / 100)));
        }
    }
    return sheetOf(std::move(columns), std::move(rows));
}

QString Figure::text() const
{
    return value ? quantity::number(*value) : Tr::tr("unknown");
}

std::vector<Figure> figuresOf(const Summary& summary)
{
    std::vector<Figure> figures;
    const auto add = [&figures](const QString& label, std::optional<int> value, int preference = 0,
                                std::optional<Measure> measure = {}) {
        figures.push_back({label, value, measure ? definitionOf(*measure) : QString(), preference, measure});
    };
    const auto known = [](bool isKnown, int value) { return isKnown ? std::optional(value) : std::nullopt; };
    const bool hasBudget = summary.power.budgetWatts > 0;
    add(Tr::tr("Racks"), known(summary.racks > 0, summary.racks));
    add(Tr::tr("Nodes"), summary.nodes.total());
    add(Tr::tr("GPUs"), known(summary.gpus > 0, summary.gpus));
    const Census& census = summary.census;
    add(Tr::tr("Nodes in use"), census.nodes(Use::InUse));
    add(summary.assumesFree ? Tr::tr("Nodes assumed free") : Tr::tr("Free nodes"), census.nodes(Use::Free), 1);
    add(Tr::tr("Blocked or reserved nodes"), census.nodes(Use::Blocked) + census.nodes(Use::Reserved), -1);
    add(Tr::tr("Nodes down"), census.nodes(Use::Down), -1);
    add(Tr::tr("Nodes of unknown use"), census.nodes(Use::Unknown));
    if (summary.segment > 0) {
        add(Tr::tr("Stranded nodes, for segments of %1").arg(summary.segment), census.nodes(Use::Stranded), -1,
            Measure::Stranded);
        add(Tr::tr("Stranded GPUs"), known(summary.gpus > 0, census.gpus(Use::Stranded)), -1, Measure::Stranded);
        add(Tr::tr("Largest job, in segments of %1").arg(summary.segment), summary.largestInSegments, 1,
            Measure::LargestJob);
    }
    add(Tr::tr("Largest job, without segments"), summary.largestPlain, 1, Measure::LargestJob);
    add(Tr::tr("Waiting jobs that would start"), countOf(summary.wouldStart), 1);
    add(Tr::tr("Jobs that would go on waiting"), countOf(summary.wouldWait), -1);
    for (int index = 0; index < countOf(summary.fits); ++index) {
        add(Tr::tr("Jobs of %1 that fit").arg(quantity::nodes(summary.sizes[index])), summary.fits[index], 1,
            Measure::Fits);
    }
    add(Tr::tr("Draw with today's jobs, kW (estimate)"), known(hasBudget, qRound(summary.power.watts / 1000)), 0,
        Measure::Power);
    add(Tr::tr("Peak power of the nodes, kW"), known(hasBudget, qRound(summary.power.peakWatts / 1000)));
    add(Tr::tr("Sum of the racks' budgets, kW"), known(hasBudget, qRound(summary.power.budgetWatts / 1000)));
    add(Tr::tr("Racks over their own budget at peak"), known(hasBudget, summary.racksOverBudget), -1);
    return figures;
}

Sheet comparisonSheet(const std::array<Summary, 2>& summaries, const std::array<QString, 2>& titles)
{
    const std::vector<Figure> left = figuresOf(summaries[0]);
    const std::vector<Figure> right = figuresOf(summaries[1]);
    std::vector<QVariantList> rows;
    rows.reserve(left.size());
    for (int row = 0; row < countOf(left); ++row) {
        const std::optional<int> from = left[row].value;
        const std::optional<int> to = right[row].value;
        rows.push_back({left[row].label, cellOf(from), cellOf(to), from && to ? QVariant(*to - *from) : QVariant()});
    }
    return sheetOf({{u"figure"_s}, {titles[0]}, {titles[1]}, {u"change"_s}}, std::move(rows));
}

} // namespace rackwright
