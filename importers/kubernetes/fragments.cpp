#include "importers/kubernetes/fragments.h"

#include "core/model/fields.h"
#include "core/model/labels.h"
#include "importers/kubernetes/nodes.h"
#include "importers/kubernetes/objects.h"
#include "importers/kubernetes/places.h"
#include "importers/kubernetes/workloadbook.h"

#include <QRegularExpression>

namespace rackwright::kube {
namespace {

/// Where KAI has several Topologies, the name that a pod gives decides its levels.
using LevelsByName = QHash<QString, QStringList>;

class FragmentMaker {
public:
    FragmentMaker(const InventorySource& source, GpuBook& gpus, const WorkloadBook& workloads,
                  const LevelsByName& levels)
        : m_inventory(source.inventory)
        , m_context{source.source.name, source.source.time}
        , m_kind(source.source.kind)
        , m_gpus(gpus)
        , m_workloads(workloads)
        , m_levels(levels)
    {
    }

    /// `seen` has the pods that earlier sources gave.
    void addPods(QSet<QString>& seen)
    {
        QSet<QString> spaces;
        for (const auto& [key, pod] : m_inventory.pods) {
            spaces.insert(pod.space);
            if (seen.contains(key) || (pod.node.isEmpty() ? pod.isEnding : !m_gpus.isListed(pod.node))) {
                continue;
            }
            seen.insert(key);
            if (!m_workloads.isAwaited(pod)) {
                addEqualPods(key, pod, 1, m_workloads.workloadOf(pod));
            }
            if (pod.slurmPod) {
                m_builder.topology().kubernetes.slurmPods.push_back(*pod.slurmPod);
            }
        }
        std::vector<QuotaUse> otherUses = addWorkloads();
        if (m_inventory.listsPods) {
            PodLoad& load = m_builder.scenario().podLoads.emplace_back();
            load.quotaUses = std::move(otherUses);
            for (const auto& [place, resources] : m_others) {
                load.holdings.push_back({place.first, resources, place.second});
            }
        }
        if (spaces.size() == 1 && m_kind == &savedKind) {
            m_builder.report(
                Severity::Note, u"one-namespace"_s,
                Tr::say(
                    "all pods are in the namespace %1; if other namespaces use GPUs, save their pods too with kubectl get pods -A")
                    .arg(excerpt(*spaces.constBegin())));
        }
    }

    /// Call it once all sources' pods have taken their claims.
    Result<Fragment> finish(const LabelKeys& keys)
    {
        for (const auto& [key, claim] : m_inventory.claims) {
            const QString node = m_gpus.nodeOf(claim);
            if (const GpuUse use = m_gpus.take(claim);
                use.whole + use.divided > 0 && !node.isEmpty() && m_gpus.isListed(node)) {
                addToGang({.space = key.section(u'/', 0, 0),
                           .node = node,
                           .gangName = claim.pods.value(0, key.section(u'/', 1))},
                          use);
            }
        }
        for (auto& [id, gang] : m_gangs) {
            addJob(id, gang);
        }
        addNodes(m_builder, m_inventory, m_gpus);
        addSchedulerObjects();
        placeByLabels(m_builder, keys);
        m_builder.topology().kubernetes.chosenKeys = keys;
        return m_builder.finish(m_kind);
    }

private:
    struct Gang {
        QString space;
        QString name;
        GangRequest request;
        std::map<std::pair<NodeId, bool>, Holding> holdings;
        std::vector<QuotaUse> quotaUses;
    };

    void addSchedulerObjects()
    {
        KubernetesSetup& setup = m_builder.topology().kubernetes;
        const auto addAll = [](auto& objects, const auto& records) {
            for (const auto& [key, record] : records) {
                objects.push_back(record);
            }
        };
        addAll(setup.levelLists, m_inventory.levelLists);
        addAll(setup.flavors, m_inventory.flavors);
        addAll(setup.localQueues, m_inventory.localQueues);
        for (const auto& [name, queue] : m_inventory.clusterQueues) {
            setup.clusterQueues.push_back(m_workloads.settled(queue, m_inventory));
        }
    }

    /// Returns the quota in use by those that have no job.
    std::vector<QuotaUse> addWorkloads()
    {
        std::vector<QuotaUse> otherUses;
        for (const auto& [key, entry] : m_workloads.entries()) {
            if (entry.home != &m_inventory) {
                continue;
            }
            for (const AwaitedPods& awaited : entry.awaited) {
                addEqualPods({}, awaited.pod, awaited.count, entry.workload);
            }
            auto gang = m_gangs.find(jobIdOf(entry.workload->space, entry.gangName, false));
            gang = gang != m_gangs.end() ? gang : m_gangs.find(jobIdOf(entry.workload->space, entry.gangName, true));
            std::ranges::copy(entry.workload->quotaUses,
                              std::back_inserter(gang != m_gangs.end() ? gang->second.quotaUses : otherUses));
        }
        return otherUses;
    }

    static QString jobIdOf(const QString& space, const QString& gangName, bool waits)
    {
        return space + u'/' + gangName + (waits ? u"/waiting"_s : QString());
    }

    void addEqualPods(const QString& key, const PodRecord& pod, int count, const WorkloadRecord* workload)
    {
        if (const GpuUse use = pod.gang ? m_gpus.take(key, pod) : GpuUse(); use.asked > 0) {
            addToGang(pod, use, count, workload);
        } else if (!pod.node.isEmpty()) {
            m_others[{m_builder.node(pod.node), pod.isEnding}] += pod.request.times(count);
        }
    }

    /// A gang's pods that run and those that wait are two jobs. The largest pod stands for all.
    void addToGang(const PodRecord& pod, const GpuUse& use, int count = 1, const WorkloadRecord* workload = nullptr)
    {
        GangRequest request = pod.gang.value_or(GangRequest());
        request.each.gpus = std::min<qint64>(use.asked, maxHostNames);
        request.gpuResource = use.resource == labels::gpu && !m_gpus.offersOnlyOtherKinds() ? QString() : use.resource;
        request.gpuTolerations = use.tolerations;
        request.levels = m_levels.value(pod.topologyName);
        if (workload != nullptr && !request.isKai()) {
            request.policy = GangPolicy::Kueue;
            request.queue = workload->queue;
        }
        request.pods = 0;
        Gang& gang = m_gangs
                         .try_emplace(jobIdOf(pod.space, pod.gangName, pod.node.isEmpty()),
                                      Gang{pod.space, pod.gangName, request})
                         .first->second;
        gang.request.pods = std::min(gang.request.pods + count, maxHostNames);
        gang.request.each = gang.request.each.atLeast(request.each);
        gang.request.selector.removeIf(
            [&request](Labels::iterator term) { return request.selector.value(term.key()) != term.value(); });
        if (pod.node.isEmpty()) {
            return;
        }
        // A GPU that others may share does not come free when this pod ends.
        const bool isEnding = pod.isEnding && pod.gpuGroup.isEmpty();
        const NodeId node = m_builder.node(pod.node);
        Holding& holding = gang.holdings.try_emplace({node, isEnding}, Holding{node, {}, isEnding}).first->second;
        holding.resources += pod.request.times(count);
        holding.resources.gpus += use.whole * count;
        if (const GpuOffer* offer = m_gpus.offerOn(pod.node);
            offer != nullptr && offer->offersShares && use.resource == offer->resource) {
            holding.shares = static_cast<int>(std::min<qint64>(holding.shares + use.asked * count, largestFigure));
        }
        holding.dividedGpus = static_cast<int>(std::min<qint64>(holding.dividedGpus + use.divided * count, mostParts));
    }

    void addJob(const QString& id, const Gang& gang)
    {
        Job job{.name = gang.name,
                .user = gang.space,
                .options = JobOptions(gang.request),
                .id = id,
                .source = SourceId(0),
                .quotaUses = gang.quotaUses};
        for (const auto& [place, holding] : gang.holdings) {
            if (job.nodes.empty() || job.nodes.back() != holding.node) {
                job.nodes.push_back(holding.node);
            }
            job.holdings.push_back(holding);
        }
        m_builder.scenario().jobs.add(std::move(job));
    }

    const Inventory& m_inventory;
    ImportContext m_context;
    const SourceKind* m_kind;
    GpuBook& m_gpus;
    const WorkloadBook& m_workloads;
    const LevelsByName& m_levels;
    FragmentBuilder m_builder{m_context};
    std::map<QString, Gang> m_gangs;
    std::map<std::pair<NodeId, bool>, Resources> m_others; // of pods without GPUs
};

bool recognisesObjects(QByteArrayView text)
{
    static const QRegularExpression start(uR"re(\A\s*\{[^\[]{0,400}"apiVersion"\s*:|^apiVersion:)re"_s,
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression reordered(uR"re(\A\s*\{\s*"(items|kind|metadata|spec|status)"\s*:)re"_s);
    const QString head = headOf(text);
    return head.contains(start) || (head.contains(reordered) && text.contains("\"apiVersion\""));
}

} // namespace

Result<InventorySource> readSaved(QByteArrayView text, const ImportContext& context)
{
    InventorySource saved{{context.name, &savedKind, context.modified}};
    const Result<PageInfo> page = readObjects(text, context, saved.inventory);
    const Inventory& inventory = saved.inventory;
    const auto fail = [&context](const QString& code, const Message& message) {
        return Result<InventorySource>{std::nullopt, {{Severity::Error, code, message, {}, context.name, 1}}};
    };
    if (!page.value) {
        return {std::nullopt, page.findings};
    }
    if (inventory.nodes.empty() && !inventory.listsPods && headOf(text).contains(u"\nkind: Config\n")) {
        return fail(
            u"kubeconfig-as-source"_s,
            Tr::say(
                "this is a kubeconfig; to read its cluster, use Connect, or the source kubernetes:// with --kubeconfig"));
    }
    // kubectl names the kind last, and YAML has no closing bracket to miss.
    if (text.startsWith("apiVersion: v1\nitems:") && text.lastIndexOf("\nkind: ") < 0) {
        return fail(
            u"partial-list"_s,
            Tr::say(
                "the list is cut short, because it does not end with its \"kind\" field; save the whole list again"));
    }
    if (!page.value->continuation.isEmpty()) {
        return fail(u"partial-list"_s,
                    Tr::say("this is only the first page of a list; save all of it with kubectl get"));
    }
    // kubectl writes an empty List for pods or claims that there are none of.
    if (inventory.nodes.empty() && !inventory.listsPods && inventory.slices.empty() && inventory.claims.empty()
        && inventory.taintRules.empty() && inventory.levelLists.empty() && !inventory.hasQueueing()) {
        return {std::move(saved),
                {{Severity::Warning,
                  u"no-objects"_s,
                  Tr::say("this holds no nodes, pods or GPU devices; save them with kubectl get nodes,pods -A -o json"),
                  {},
                  context.name}}};
    }
    const QStringList kinds(inventory.otherKinds.begin(), inventory.otherKinds.end());
    const Finding passedOver{
        Severity::Warning,
        u"other-kinds"_s,
        Tr::say("objects of these kinds are not read: %1").arg(excerpt(u'"' + kinds.join(u"\", \"") + u'"', 200)),
        {},
        context.name};
    return {std::move(saved), kinds.isEmpty() ? Findings() : Findings{passedOver}};
}

std::vector<Result<Fragment>> fragmentsOf(const std::vector<InventorySource>& sources, const LabelKeys& keys)
{
    GpuBook gpus(sources);
    const WorkloadBook workloads(sources, gpus);
    LevelsByName levels;
    for (const InventorySource& source : sources) {
        for (const auto& [key, list] : source.inventory.levelLists) {
            if (list.policy == GangPolicy::Kai) {
                levels.insert(list.name, list.keys);
            }
        }
    }
    levels = levels.size() > 1 ? levels : LevelsByName();
    QSet<QString> seenPods;
    std::vector<std::unique_ptr<FragmentMaker>> makers;
    for (const InventorySource& source : sources) {
        makers.emplace_back(std::make_unique<FragmentMaker>(source, gpus, workloads, levels))->addPods(seenPods);
    }
    std::vector<Result<Fragment>> fragments;
    std::ranges::transform(makers, std::back_inserter(fragments),
                           [&keys](const auto& maker) { return maker->finish(keys); });
    return fragments;
}

} // namespace rackwright::kube

namespace rackwright {

extern const Importer kubernetesImporter{u"kubernetes", &kube::savedKind, Medium::Terminal, kube::recognisesObjects,
                                         [](QByteArrayView text, const ImportContext& context) -> Result<Fragment> {
                                             Result<kube::InventorySource> saved = kube::readSaved(text, context);
                                             if (!saved.value) {
                                                 return {std::nullopt, saved.findings};
                                             }
                                             Result<Fragment> result =
                                                 std::move(kube::fragmentsOf({std::move(*saved.value)}, {}).front());
                                             append(result.findings, saved.findings);
                                             return result;
                                         }};

} // namespace rackwright
