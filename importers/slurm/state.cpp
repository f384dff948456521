#include "importers/slurm/state.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <ranges>

namespace rackwright {
namespace {

struct Availability {
    bool isKnown = false;
    bool isBusy = false;
    bool isDown = false;
};

/// A node that is powered down or planned for a later job can still be given to one.
Availability availabilityOf(const QString& state)
{
    static const QStringList free =
        u"idle planned plnd cloud dynamic dynamic_norm powered_down powering_up power_up pow_dn pow_up power_down external"_s
            .split(u' ');
    static const QStringList busy =
        u"alloc allocated mix mixed comp completing block blocked resv reserved npc perfctrs"_s.split(u' ');
    static const QStringList down =
        u"down drain drained drng draining fail failg failing futr future dynamic_future inval invalid invalid_reg maint maintenance unk unknown error not_responding no_respond powering_down boot reboot reboot_issued reboot_requested"_s
            .split(u' ');
    static const QRegularExpression suffix(uR"([*~#!%$@^+-]+$)"_s);
    static const QRegularExpression unavailable(uR"([*%$@^])"_s);
    Availability result{.isDown = state.contains(unavailable)};
    for (const QString& word : state.toLower().split(u'+', Qt::SkipEmptyParts)) {
        const QString bare = QString(word).remove(suffix);
        const bool isWorking = bare == u"drng" || bare == u"draining" || bare == u"failg" || bare == u"failing";
        result.isBusy = result.isBusy || busy.contains(bare) || isWorking;
        result.isDown = result.isDown || down.contains(bare);
        result.isKnown = result.isKnown || free.contains(bare) || busy.contains(bare) || down.contains(bare);
    }
    return result;
}

} // namespace

bool isNodeState(const QString& text)
{
    return availabilityOf(text).isKnown;
}

void addNodeState(FragmentBuilder& builder, const NodeList& nodes, const QString& state, const QString& reason)
{
    const Availability availability = availabilityOf(state);
    Scenario& scenario = builder.scenario();
    if (!availability.isKnown) {
        builder.report(Severity::Warning, u"unknown-state"_s,
                       Tr::say("the node state \"%1\" is not known, so it counts as down").arg(excerpt(state)),
                       builder.topology().namesOf(nodes));
    }

    const NodeReport report{{},
                            state.toLower(),
                            reason == u"none" || reason == u"(null)" ? QString() : reason,
                            availability.isBusy,
                            availability.isDown || !availability.isKnown};
    const auto same = std::ranges::find_if(std::views::reverse(scenario.reports), [&report](const NodeReport& each) {
        return each.state == report.state && each.reason == report.reason;
    });
    NodeList& members = same == scenario.reports.rend() ? scenario.reports.emplace_back(report).nodes : same->nodes;
    members.insert(members.end(), nodes.begin(), nodes.end());
}

void addNodeHardware(FragmentBuilder& builder, const NodeList& nodes, const NodeFacts& facts)
{
    constexpr qint64 mostParts = 64;
    constexpr qint64 largestFigure = 1'000'000;
    const auto limited = [](qint64 value, qint64 most) { return static_cast<int>(std::clamp<qint64>(value, 0, most)); };
    static const QRegularExpression gpu(
        uR"((?:^|,)gpu(?::([^:,(]*[^:,(\d][^:,(]*))?(?::no_consume)?(?::(\d+))?(?=[,(]|$))"_s);
    Hardware kind{.cpus = limited(facts.sockets, mostParts),
                  .cores = limited(qint64{facts.sockets} * facts.coresPerSocket, largestFigure),
                  .memoryGb = limited(facts.memoryMb / 1024, largestFigure)};
    for (const QRegularExpressionMatch& match : gpu.globalMatch(facts.gres)) {
        kind.name = match.captured(1);
        const double gpus = kind.gpus + (match.captured(2).isEmpty() ? 1 : match.captured(2).left(18).toDouble());
        if (gpus > limits::gpusInSlurmNode) {
            builder.report(Severity::Warning, u"too-large"_s,
                           Tr::say("%1 gives a node more than %2 GPUs, so only that many are counted")
                               .arg(excerpt(facts.gres), QString::number(limits::gpusInSlurmNode)));
        }
        kind.gpus = static_cast<int>(std::min<double>(gpus, limits::gpusInSlurmNode));
    }
    if (kind == Hardware()) {
        return;
    }
    const HardwareId id = builder.hardware(kind);
    for (const NodeId node : nodes) {
        builder.topology().nodes[node].hardware = id;
    }
}

Partition& partitionNamed(FragmentBuilder& builder, const QString& name)
{
    const bool isDefault = name.endsWith(u'*');
    const QString bare = name.chopped(isDefault ? 1 : 0);
    std::vector<Partition>& partitions = builder.topology().slurm.partitions;
    const auto found = std::ranges::find(partitions, bare, &Partition::name);
    Partition& partition = found == partitions.end() ? partitions.emplace_back(Partition{bare}) : *found;
    partition.isDefault = partition.isDefault || isDefault;
    return partition;
}

int minutesOrZero(const QString& limit)
{
    const int minutes = parseMinutes(limit).value_or(0);
    return minutes == unlimitedMinutes ? 0 : minutes;
}

void setPartitionState(Partition& partition, const QString& state)
{
    const bool isInactive = state.startsWith(u"inact", Qt::CaseInsensitive);
    partition.startsJobs = !isInactive && state.compare(u"down", Qt::CaseInsensitive) != 0;
    partition.acceptsJobs = !isInactive && state.compare(u"drain", Qt::CaseInsensitive) != 0;
}

void addStatedOptions(JobRequest& request, const StatedOptions& stated)
{
    static const QRegularExpression prefix(uR"((?<![^,])gres[/:])"_s);
    int namesLeft = 0;
    if (const std::optional<JobRequest> gres =
            stated.gresPerNode.isEmpty()
                ? std::nullopt
                : parseJobWords({u"--gres="_s + QString(stated.gresPerNode).remove(prefix).replace(u'=', u':')},
                                namesLeft)
                      .value) {
        request.gpusPerNode = gres->gpusPerNode;
        request.gpusPerNodeType = gres->gpusPerNodeType;
        request.usesGres = gres->usesGres;
        request.otherGres = gres->otherGres;
    }
    request.minutes = minutesOrZero(stated.timeLimit);
    if (request.minutes > 0) {
        request.otherWords.push_back(u"--time="_s + stated.timeLimit);
    }
    request.addUnmodelled(u"--constraint"_s, stated.features);
    request.addUnmodelled(u"--reservation"_s, stated.reservation);
    request.addUnmodelled(u"--qos"_s, stated.qos == u"normal" ? QString() : stated.qos);
}

void addListedJob(FragmentBuilder& builder, const ListedJob& listed)
{
    static const QStringList holding{u"R"_s,        u"RUNNING"_s, u"CF"_s,         u"CONFIGURING"_s,
                                     u"CONFIGUR"_s, u"CG"_s,      u"COMPLETING"_s, u"COMPLETI"_s};
    const bool isPending = listed.state == u"PD" || listed.state == u"PENDING";
    if (!isPending && !holding.contains(listed.state)) {
        return;
    }
    Job job{.name = listed.name.isEmpty() ? listed.id : listed.name,
            .user = listed.user,
            .id = listed.id,
            .source = SourceId(0),
            .account = listed.account,
            .submitted = listed.submitted,
            .started = isPending ? QDateTime() : listed.started,
            .priority = listed.priority};
    JobRequest request = listed.request;
    if (!isPending) {
        job.nodes = builder.nodesIn(listed.hostList);
        request.nodes = request.nodes > 0 ? request.nodes : countOf(job.nodes);
    }
    job.options = JobOptions(std::move(request));
    if (isPending || job.isPlaced()) {
        builder.scenario().jobs.add(std::move(job));
    }
}

void checkSelection(FragmentBuilder& builder, const std::function<QString(QStringView key)>& setting)
{
    QStringList settings;
    if (const QString select = setting(u"SelectType"); !select.isEmpty() && select != u"select/cons_tres") {
        settings.push_back(u"SelectType="_s + select);
    }
    if (const QString parameters = setting(u"SelectTypeParameters");
        parameters.contains(u"CR_LLN", Qt::CaseInsensitive)) {
        settings.push_back(u"CR_LLN"_s);
    }
    if (const QString parameters = setting(u"TopologyParam"); !parameters.isEmpty()) {
        settings.push_back(u"TopologyParam="_s + parameters);
    }
    if (const QString limits = setting(u"EnforcePartLimits");
        !limits.isEmpty() && limits.compare(u"no", Qt::CaseInsensitive) != 0) {
        settings.push_back(u"EnforcePartLimits="_s + limits);
    }
    if (!settings.isEmpty()) {
        builder.report(Severity::Warning, u"unmodelled-setting"_s,
                       Tr::say("the preview does not model %1, so Slurm may decide otherwise")
                           .arg(excerpt(settings.join(u", "), 200)));
    }
}

void checkWeights(FragmentBuilder& builder, const QSet<QString>& weights)
{
    if (weights.size() > 1) {
        builder.setPlace(0);
        builder.report(
            Severity::Warning, u"unmodelled-setting"_s,
            Tr::say(
                "the nodes differ in Weight, which the preview does not model; within a partition of equal weights it holds"));
    }
}

} // namespace rackwright
