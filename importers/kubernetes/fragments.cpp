#include "importers/kubernetes/fragments.h"

#include "core/model/kubesyntax.h"
#include "core/model/labels.h"
#include "importers/kubernetes/objects.h"
#include "importers/kubernetes/places.h"

#include <QRegularExpression>

#include <set>

namespace rackwright::kube {
namespace {

/// What all sources together say of GPUs that DRA hands out.
struct Devices {
    explicit Devices(const std::vector<InventorySource>& sources)
    {
        std::map<QString, SliceRecord> slices;
        for (const InventorySource& each : sources) {
            slices.insert(each.inventory.slices.begin(), each.inventory.slices.end());
            claims.insert(each.inventory.claims.begin(), each.inventory.claims.end());
            areClaimsUnknown = areClaimsUnknown || each.inventory.areClaimsForbidden;
        }
        QHash<QString, qint64> generations; // a pool's older slices linger while it is rewritten
        for (const auto& [name, slice] : slices) {
            generations[slice.pool] = std::max(generations[slice.pool], slice.generation);
        }
        for (const auto& [name, slice] : slices) {
            gpusOfNode[slice.node] += slice.generation == generations[slice.pool] ? slice.gpus : 0;
            nodeOfPool[slice.pool] = slice.node;
        }
        for (const InventorySource& each : sources) {
            areClaimsUnknown =
                areClaimsUnknown || (claims.empty() && std::ranges::any_of(each.inventory.pods, [](const auto& pod) {
                                         return !pod.second.claims.isEmpty();
                                     }));
        }
    }

    /// The claim's GPUs that were not taken before: several claims may share one, and several pods a claim.
    int take(const ClaimRecord& claim)
    {
        return static_cast<int>(std::ranges::count_if(
            claim.gpus, [&](const QString& gpu) { return taken.emplace(claim.pool, gpu).second; }));
    }

    QHash<QString, int> gpusOfNode;
    QHash<QString, QString> nodeOfPool;
    std::map<QString, ClaimRecord> claims;
    bool areClaimsUnknown = false;
    std::set<std::pair<QString, QString>> taken;
};

Hardware hardwareOf(const KubeNode& node)
{
    constexpr qint64 mostGpus = 64;
    constexpr qint64 largestFigure = 1'000'000;
    const auto figure = [](qint64 amount, qint64 unit) {
        return amount / unit < largestFigure ? static_cast<int>((amount + unit / 2) / unit) : 0;
    };
    return {.name =
                node.labels.value(labels::product.toString(), node.labels.value(u"node.kubernetes.io/instance-type"_s)),
            .gpus = static_cast<int>(std::min(node.allocatable.gpus, mostGpus)),
            .gpuMemoryGb = figure(node.labels.value(u"nvidia.com/gpu.memory"_s).toUInt(), 1024),
            .cores = figure(node.allocatable.milliCpus, 1000),
            .memoryGb = figure(node.allocatable.mebibytes, 1024)};
}

class FragmentMaker {
public:
    FragmentMaker(const InventorySource& source, Devices& devices, const QSet<QString>& listedNodes)
        : m_inventory(source.inventory)
        , m_context{source.source.name, source.source.time}
        , m_kind(source.source.kind)
        , m_devices(devices)
        , m_listedNodes(listedNodes)
    {
    }

    /// `seen` has the pods that earlier sources gave.
    void addPods(QSet<QString>& seen)
    {
        std::map<std::pair<NodeId, bool>, Resources> others;
        QSet<QString> spaces;
        for (const auto& [key, pod] : m_inventory.pods) {
            spaces.insert(pod.space);
            if (seen.contains(key) || !isListed(pod.node) || (pod.node.isEmpty() && pod.isEnding)) {
                continue;
            }
            seen.insert(key);
            Resources request = pod.request;
            request.gpus += claimedBy(pod);
            if (request.gpus > 0) {
                addToGang(pod.space, pod.gangName, *pod.gang, pod.node, {{}, request, pod.isEnding});
            } else if (!pod.node.isEmpty()) {
                others[{m_builder.node(pod.node), pod.isEnding}] += request;
            }
            if (pod.slurmPod) {
                m_builder.topology().kubernetes.slurmPods.push_back(*pod.slurmPod);
            }
        }
        if (m_inventory.listsPods) {
            PodLoad& load = m_builder.scenario().podLoads.emplace_back();
            for (const auto& [place, resources] : others) {
                load.holdings.push_back({place.first, resources, place.second});
            }
        }
        if (spaces.size() == 1 && m_kind == &savedKind && !spaces.contains(u"default"_s)) {
            m_builder.report(
                Severity::Note, u"one-namespace"_s,
                Tr::say("all pods are of the namespace %1; if others use GPUs, save them with kubectl get pods -A")
                    .arg(excerpt(*spaces.constBegin())));
        }
    }

    /// Call it once all sources' pods have taken their claims.
    Result<Fragment> finish(const LabelKeys& keys)
    {
        for (const auto& [key, claim] : m_inventory.claims) {
            const QString node = m_devices.nodeOfPool.value(claim.pool, claim.pool);
            if (const Resources held{.gpus = m_devices.take(claim)};
                held.gpus > 0 && !node.isEmpty() && isListed(node)) {
                addToGang(key.section(u'/', 0, 0), claim.pods.value(0, key.section(u'/', 1)), {}, node, {{}, held});
            }
        }
        for (auto& [id, gang] : m_gangs) {
            addJob(id, gang);
        }
        addNodes();
        for (const auto& [key, list] : m_inventory.levelLists) {
            m_builder.topology().kubernetes.levelLists.push_back(list);
        }
        placeByLabels(m_builder, keys);
        m_builder.topology().kubernetes.chosenKeys = keys;
        return m_builder.finish(m_kind);
    }

private:
    struct Gang {
        QString space;
        QString name;
        GangRequest request;
        std::map<std::pair<NodeId, bool>, Resources> holdings;
    };

    [[nodiscard]] bool isListed(const QString& node) const
    {
        return node.isEmpty() || m_listedNodes.isEmpty() || m_listedNodes.contains(node);
    }

    int claimedBy(const PodRecord& pod)
    {
        int gpus = 0;
        for (const QString& name : QSet<QString>(pod.claims.begin(), pod.claims.end())) {
            if (const auto claim = m_devices.claims.find(pod.space + u'/' + name); claim != m_devices.claims.end()) {
                gpus += pod.node.isEmpty() ? claim->second.wantedGpus : m_devices.take(claim->second);
            }
        }
        return gpus;
    }

    /// A gang's pods that run and those that wait are two jobs. The largest pod stands for all.
    void addToGang(const QString& space, const QString& name, const GangRequest& request, const QString& node,
                   const Holding& holding)
    {
        const auto [place, isNew] = m_gangs.try_emplace(
            space + u'/' + name + (node.isEmpty() ? u"/waiting"_s : QString()), Gang{space, name, request});
        Gang& gang = place->second;
        gang.request.pods += isNew ? 0 : 1;
        gang.request.each = gang.request.each.atLeast(holding.resources);
        gang.request.selector.removeIf(
            [&request](Labels::iterator term) { return request.selector.value(term.key()) != term.value(); });
        if (!node.isEmpty()) {
            gang.holdings[{m_builder.node(node), holding.isEnding}] += holding.resources;
        }
    }

    void addJob(const QString& id, const Gang& gang)
    {
        Job job{.name = gang.name,
                .user = gang.space,
                .options = JobOptions(gang.request),
                .id = id,
                .source = SourceId(0)};
        for (const auto& [place, resources] : gang.holdings) {
            job.nodes.push_back(place.first);
            job.holdings.push_back({place.first, resources, place.second});
        }
        m_builder.scenario().jobs.add(std::move(job));
    }

    void addNodes()
    {
        std::map<std::pair<QString, QString>, NodeList> down;
        NodeList unknown;
        for (const auto& [name, record] : m_inventory.nodes) {
            KubeNode kube = record.node;
            kube.claimsGpus = m_devices.gpusOfNode.value(name) > kube.allocatable.gpus;
            kube.allocatable.gpus = kube.claimsGpus ? m_devices.gpusOfNode.value(name) : kube.allocatable.gpus;
            const NodeId id = m_builder.node(name);
            Node& node = m_builder.topology().nodes[id];
            node.instanceId = record.instanceId == name ? QString() : record.instanceId;
            node.hardware = m_builder.hardware(hardwareOf(kube));
            node.kube = std::make_shared<const KubeNode>(std::move(kube));
            if (m_inventory.arePodsForbidden || (node.kube->claimsGpus && m_devices.areClaimsUnknown)) {
                unknown.push_back(id);
            }
            if (!record.isReady || record.isCordoned) {
                down[{record.isReady ? u"cordoned"_s : u"not ready"_s, record.reason}].push_back(id);
            }
        }
        std::vector<NodeReport>& reports = m_builder.scenario().reports;
        if (!unknown.empty()) {
            reports.push_back({unknown, unknownUseState.toString(), {}, true});
            m_builder.report(
                Severity::Warning, u"use-unknown"_s,
                m_inventory.arePodsForbidden
                    ? Tr::say(
                          "you may not list the pods of all namespaces, so what is free is unknown; ask for that right")
                    : Tr::say(
                          "the ResourceClaims were not read, so the use of DRA GPUs is unknown; add them, or ask for the right to list them"));
        }
        for (const auto& [cause, nodes] : down) {
            reports.push_back({nodes, cause.first, cause.second, false, true});
        }
    }

    const Inventory& m_inventory;
    ImportContext m_context;
    const SourceKind* m_kind;
    Devices& m_devices;
    const QSet<QString>& m_listedNodes;
    FragmentBuilder m_builder{m_context};
    std::map<QString, Gang> m_gangs;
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
        return fail(u"partial-list"_s,
                    Tr::say("the list is cut short, as it does not end with its kind; save it again, whole"));
    }
    if (!page.value->continuation.isEmpty()) {
        return fail(u"partial-list"_s,
                    Tr::say("this is only the first page of a list; save all of it with kubectl get"));
    }
    // kubectl writes an empty List for pods or claims that there are none of.
    if (inventory.nodes.empty() && !inventory.listsPods && inventory.slices.empty() && inventory.claims.empty()
        && inventory.levelLists.empty()) {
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
    Devices devices(sources);
    QSet<QString> listedNodes;
    for (const InventorySource& source : sources) {
        for (const auto& [name, record] : source.inventory.nodes) {
            listedNodes.insert(name);
        }
    }
    QSet<QString> seenPods;
    std::vector<std::unique_ptr<FragmentMaker>> makers;
    for (const InventorySource& source : sources) {
        makers.emplace_back(std::make_unique<FragmentMaker>(source, devices, listedNodes))->addPods(seenPods);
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
