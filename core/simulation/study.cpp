#include "core/simulation/study.h"

#include "core/model/tr.h"
#include "core/simulation/runformat.h"
#include "core/simulation/simulator.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <bit>
#include <thread>

namespace rackwright::sim {
namespace {

/// Raise it when the same input gives another result, so that kept cases are run again.
constexpr int simulatorVersion = 1;

QString keyOf(const Site& site, const Workload& workload, const RunSettings& settings)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << simulatorVersion << QJsonDocument(toJson(settings)).toJson() << pluginKey(site.slurm().plugin)
           << joinSizes(site.slurm().blockSizes);
    for (const SlurmEntry& entry : site.slurm().entries) {
        stream << entry.nodeNames() << entry.childNames();
    }
    for (const NodeList* nodes : {&site.members, &site.lost}) {
        stream << site.cluster->topology.namesOf(*nodes);
    }
    for (const Task& task : workload.tasks) {
        stream << task.submit << task.duration << task.limit << task.nodes << task.segment;
    }
    for (const Failure& failure : workload.failures) {
        stream << failure.node.index << failure.down << failure.up;
    }
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(32));
}

std::optional<Totals> runCase(const Study& study, const Setup& setup, int index, const SweepControl& control)
{
    const bool isOwn = setup.racks == 0;
    const Site site(isOwn ? study.cluster : withUnitCount(Site(study.cluster), setup.racks),
                    isOwn ? study.down : NodeList(), setup.blockSizes);
    RunSettings settings = study.settings;
    settings.segments = setup.segments;
    Workload workload = study.recipe.make(
        site.nodeCount(), static_cast<quint64>(study.seeds[index % countOf(study.seeds)]), settings.until);
    const QString key = control.store.find ? keyOf(site, workload, settings) : QString();
    if (const std::optional<Totals> kept = control.store.find ? control.store.find(key) : std::nullopt) {
        return kept;
    }
    const std::optional<Run> run = !control.shouldRun || control.shouldRun(index)
                                       ? simulate(site, std::move(workload), settings, control.stop).value
                                       : std::nullopt;
    if (!run) {
        return std::nullopt;
    }
    const Totals totals = totalsFrom(toJson(run->totals)); // rounded as a kept one is, so that both give one advice
    if (control.store.keep) {
        control.store.keep(key, totals);
    }
    return totals;
}

} // namespace

std::vector<Setup> Study::setups() const
{
    std::vector<Setup> all;
    for (const int count : racks) {
        for (const std::vector<int>& sizes : blockSizes) {
            for (const SegmentRules& segments : rules) {
                all.push_back({segments, sizes, count});
            }
        }
    }
    return all;
}

QString Study::fault() const
{
    constexpr int mostRacks = 10'000;
    const Site site(cluster);
    if (site.members.empty() || site.slurm().plugin != Plugin::Block) {
        return Tr::tr(
            "segments and block sizes need NVLink domains, and the default partition has none; add a block file");
    }
    if (std::ranges::any_of(racks, [](int count) { return count < 0 || count > mostRacks; })) {
        return Tr::tr("a rack count must be from 1 to %1").arg(mostRacks);
    }
    if (std::ranges::any_of(blockSizes, [&site](const std::vector<int>& sizes) {
            return !sizes.empty() && sizes.front() > site.largestUnit;
        })) {
        return Tr::tr("the first block size must be at most %1, as no block has more nodes").arg(site.largestUnit);
    }
    if (settings.policy == SimPolicy::None) {
        return Tr::tr("the policy none ignores segments; choose another");
    }
    if (const QString fault = settingsFault(site, settings); !fault.isEmpty()) {
        return fault;
    }
    if (blockSizes.size() > 1 && settings.policy != SimPolicy::Slurm) {
        return Tr::tr("block sizes matter only under the policy slurm");
    }
    return caseCount() == 0 ? Tr::tr("there is nothing to try") : QString();
}

std::vector<SegmentRules> usualRules(const Site& site)
{
    const auto slot = static_cast<int>(std::bit_floor(static_cast<unsigned>(site.usualUnit)));
    std::vector<SegmentRules> rules;
    for (int size = slot; size >= std::max(1, slot / 4); size /= 2) {
        rules.push_back({false, {{1, size}}});
    }
    if (slot >= 8) { // half of the job, up to a slot
        rules.push_back({false, {{2, 2}}});
        for (int size = 4; size <= slot; size *= 2) {
            rules.back().steps.emplace_back(2 * size, size);
        }
    }
    rules.push_back({false});
    return rules;
}

std::vector<std::optional<Totals>> runCases(const Study& study, const SweepControl& control)
{
    const std::vector<Setup> setups = study.setups();
    std::vector<std::optional<Totals>> cases(static_cast<std::size_t>(study.caseCount()));
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    std::vector<std::jthread> workers(static_cast<std::size_t>(std::max(1, QThread::idealThreadCount())));
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            for (int index = next++; index < countOf(cases) && !control.stop.stop_requested(); index = next++) {
                cases[index] = runCase(study, setups[index / countOf(study.seeds)], index, control);
                if (control.progress) {
                    control.progress(++done);
                }
            }
        });
    }
    workers.clear();
    return cases;
}

} // namespace rackwright::sim
