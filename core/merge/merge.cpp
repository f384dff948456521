#include "core/merge/merge.h"

#include "core/base/hostlist.h"
#include "core/base/names.h"
#include "core/base/quantity.h"
#include "core/base/regrouping.h"
#include "core/base/tr.h"
#include "core/merge/fabricmerge.h"
#include "core/merge/mergestep.h"
#include "core/merge/setupmerge.h"
#include "core/model/nodefacts.h"

#include <QFileInfo>

#include <algorithm>

namespace rackwright {
namespace {

/// Loose names of the nodes that the other side lacks; a name that two of them share maps to none.
QHash<QString, NodeId> unmatchedByLooseName(const Topology& topology, const Topology& other)
{
    QHash<QString, NodeId> nodes;
    for (const NodeId node : topology.nodes.ids()) {
        if (!other.findNode(topology.nodes[node].name)) {
            const QString key = looseName(topology.nodes[node].name);
            nodes.insert(key, nodes.contains(key) ? NodeId() : node);
        }
    }
    return nodes;
}

class Merger : MergeStep {
public:
    using MergeStep::MergeStep;

    void run()
    {
        mergeSources();
        matchNodes();
        for (const NodeId id : m_from.nodes.ids()) {
            takeOverFacts(m_into.nodes[m_merge.nodeIds[id]], m_from.nodes[id], m_merge.sourceIds);
        }
        mergeHardware();
        mergeGroups(m_merge);
        remapNodeReferences(m_merge.other, m_merge.nodeIds);
        mergeListings();
        mergeWiring();
        mergeLogicalSwitches();
        mergeSlurmSetup(m_into, m_from.slurm, m_merge.sourceIds);
        mergeKubernetes();
        mergeScenario(m_merge);
        sortNodes(m_merge.merged);
    }

private:
    void mergeSources()
    {
        for (const Source& source : m_from.sources) {
            const SourceId earlier = m_merge.other.isProject ? SourceId() : findRefreshed(m_into, source);
            m_merge.sourceIds.add(earlier ? earlier : m_into.sources.add(source));
            m_into.sources[m_merge.sourceIds[SourceId(m_merge.sourceIds.size() - 1)]] = source;
        }
    }

    void matchNodes()
    {
        const QHash<QString, NodeId> looseInto = unmatchedByLooseName(m_into, m_from);
        const QHash<QString, NodeId> looseFrom = unmatchedByLooseName(m_from, m_into);
        QHash<QString, NodeId> byInstanceId;
        for (const NodeId node : m_into.nodes.ids()) {
            byInstanceId.insert(m_into.nodes[node].instanceId, node);
        }
        byInstanceId.remove(QString());
        QStringList respelt;
        for (const Node& node : m_from.nodes) {
            NodeId match = byInstanceId.value(node.instanceId, m_into.findNode(node.name));
            if (!match && looseFrom.value(looseName(node.name))) {
                match = looseInto.value(looseName(node.name));
                if (match) {
                    respelt.push_back(node.name);
                }
            }
            m_merge.nodeIds.add(match);
        }
        for (const NodeId id : m_from.nodes.ids()) {
            const Node& node = m_from.nodes[id];
            if (!m_merge.nodeIds[id]) {
                m_merge.nodeIds[id] = m_into.nodes.add({.name = node.name,
                                                        .origin = shifted(node.origin),
                                                        .instanceId = node.instanceId,
                                                        .labels = node.labels});
                continue;
            }
            Node& known = m_into.nodes[m_merge.nodeIds[id]];
            // A cloud replaces an instance under the same name, and renames one that stays.
            const bool isCloudsOwn = m_from.sources[node.origin.source].has(Trait::Cloud) && m_into.slurm.nodes.empty()
                                     && !node.instanceId.isEmpty()
                                     && known.origin.source == shifted(node.origin.source);
            known.instanceId = known.instanceId.isEmpty() || isCloudsOwn ? node.instanceId : known.instanceId;
            if (m_from.sources[node.origin.source].has(Trait::FromGpus)) {
                known.labels.remove(noDomainLabel.toString());
            }
            known.labels.insert(node.labels);
            if (m_from.sources[node.origin.source].isFromSlurm()
                || ((known.name == known.instanceId || isCloudsOwn) && node.name != node.instanceId)) {
                known.name = node.name; // an export must use Slurm's spelling, and not an instance id
            }
        }
        if (!respelt.isEmpty()) {
            report(Severity::Note, u"names-joined"_s,
                   Tr::say("%1 matched to names that differ only in letter case or DNS suffix: %2")
                       .arg(counted::nodes(countOf(respelt)), briefHostList(respelt)),
                   respelt);
        }
        if (m_knownNodes > 0 && !m_from.nodes.empty() && m_into.nodes.size() == m_knownNodes + m_from.nodes.size()) {
            report(Severity::Warning, u"no-shared-hosts"_s,
                   Tr::say("no host is shared with the other sources (%1 here, %2 there); check that the names match")
                       .arg(excerpt(m_from.nodes[NodeId(0)].name), excerpt(m_into.nodes[NodeId(0)].name)));
        }
    }

    void mergeHardware()
    {
        const int first = m_into.hardware.size();
        for (const Hardware& hardware : m_from.hardware) {
            m_into.hardware.add(adopted(hardware));
        }
        // A slurm.conf may leave out GPUs that the nodes have, so "none" yields to a reported count.
        const auto worthOf = [](const Hardware& kind) {
            return std::tuple(kind.knowsGpus, kind.origin.certainty != Certainty::Inferred, kind.gpus > 0);
        };
        for (const NodeId id : m_from.nodes.ids()) {
            Node& node = m_into.nodes[m_merge.nodeIds[id]];
            if (const HardwareId stated = m_from.nodes[id].hardware;
                stated
                && (!node.hardware || worthOf(m_from.hardware[stated]) > worthOf(m_into.hardware[node.hardware]))) {
                node.hardware = HardwareId(first + stated.index);
            }
        }
    }

    void mergeWiring()
    {
        for (const Finding& finding : mergeFabric(m_into, m_from, m_merge.sourceIds)) {
            report(finding.severity, finding.code, finding.message, finding.subjects);
        }
        for (const PlannedCable& cable : m_from.plannedCables) {
            m_into.plannedCables.emplace_back(cable).source = shifted(cable.source);
        }
        m_into.schedulingSwitch = m_into.schedulingSwitch.isEmpty() ? m_from.schedulingSwitch : m_into.schedulingSwitch;
    }

    void mergeListings()
    {
        for (const SourceId id : m_from.sources.ids()) {
            m_into.sources[shifted(id)].nodes = m_from.sources[id].nodes;
        }
        for (const NameTable& table : m_from.nameTables) {
            m_into.nameTables.emplace_back(table).source = shifted(table.source);
        }
    }

    void reportOtherTree()
    {
        const auto leavesIn = [this](const Topology& topology) {
            Partitioning leaves(static_cast<std::size_t>(m_into.nodes.size()), -1);
            for (const LogicalSwitchId id : topology.logicalSwitches.ids()) {
                for (const NodeId node : topology.logicalSwitches[id].nodes) {
                    leaves[node.index] = leaves[node.index] < 0 ? id.index : leaves[node.index];
                }
            }
            return leaves;
        };
        QStringList disputed;
        for (const int node : strayMembers(leavesIn(m_into), leavesIn(m_from))) {
            disputed.push_back(m_into.nodes[NodeId(node)].name);
        }
        if (!disputed.isEmpty()) {
            report(
                Severity::Warning, u"tree-conflict"_s,
                Tr::say(
                    "this source puts %1 under different leaf switches than an earlier source does, so the earlier source is used: %2")
                    .arg(counted::nodes(countOf(disputed)), briefHostList(disputed)),
                disputed);
        } else if (m_from.slurm.topologies.empty()) { // else the preview has it from there
            report(
                Severity::Note, u"tree-conflict"_s,
                Tr::say(
                    "an earlier source has a switch tree with the same leaves, so this one is not used; open it alone to see it"));
        }
    }

    /// Trees over different nodes stand side by side. Two over the same nodes cannot both be right.
    void mergeLogicalSwitches()
    {
        NodeSet covered(m_into.nodes.size());
        UniqueNames names;
        for (LogicalSwitch& logical : m_into.logicalSwitches) {
            covered.insert(logical.nodes);
            logical.name = names.claim(logical.name);
        }
        const auto overlaps = [&covered](const LogicalSwitch& logical) {
            return covered.countAmong(logical.nodes) > 0;
        };
        if (std::ranges::any_of(m_from.logicalSwitches, overlaps)) {
            reportOtherTree();
            return;
        }
        const int first = m_into.logicalSwitches.size();
        for (const LogicalSwitch& stated : m_from.logicalSwitches) {
            LogicalSwitch logical = adopted(stated);
            logical.name = names.claim(logical.name);
            for (LogicalSwitchId& child : logical.children) {
                child.index += first;
            }
            m_into.logicalSwitches.add(std::move(logical));
        }
    }

    void mergeKubernetes()
    {
        for (const NodeId id : m_from.nodes.ids()) {
            if (Node& node = m_into.nodes[m_merge.nodeIds[id]];
                node.kube == nullptr && m_from.nodes[id].kube != nullptr) {
                node.kube = std::make_shared<const KubeNode>(adopted(*m_from.nodes[id].kube));
            }
        }
        KubernetesSetup& known = m_into.kubernetes;
        const KubernetesSetup& stated = m_from.kubernetes;
        known.chosenKeys = stated.chosenKeys.isEmpty() ? known.chosenKeys : stated.chosenKeys;
        for (const SlurmPod& pod : stated.slurmPods) {
            known.slurmPods.push_back(adopted(pod));
        }
        const auto adoptAll = [this](auto& into, const auto& from) {
            for (const auto& object : from) {
                into.push_back(this->adopted(object));
            }
        };
        adoptAll(known.levelLists, stated.levelLists);
        adoptAll(known.flavors, stated.flavors);
        adoptAll(known.clusterQueues, stated.clusterQueues);
        adoptAll(known.localQueues, stated.localQueues);
        for (const PodLoad& load : m_merge.other.scenario.podLoads) {
            m_merge.merged.scenario.podLoads.push_back({shifted(load.source), load.holdings, load.quotaUses});
        }
    }

    int m_knownNodes = m_into.nodes.size();
};

} // namespace

bool isSameSourceName(const QString& left, const QString& right)
{
    if (left == right) {
        return true;
    }
    const QString path = QFileInfo(left).canonicalFilePath();
    return !path.isEmpty() && path == QFileInfo(right).canonicalFilePath();
}

SourceId findRefreshed(const Topology& topology, const Source& source)
{
    for (const SourceId id : topology.sources.ids()) {
        if (source.isRefreshable() && topology.sources[id].kind == source.kind
            && isSameSourceName(topology.sources[id].name, source.name)) {
            return id;
        }
    }
    return {};
}

Findings mergeInto(Fragment& merged, Fragment other)
{
    // A project's state is already settled, and may hold edits.
    const bool bringsState = !other.isProject && (!other.scenario.reports.empty() || !other.scenario.jobs.empty());
    Findings findings;
    if (merged.topology.sources.empty()) {
        merged = std::move(other);
    } else {
        Merge merge{merged, std::move(other)};
        Merger(merge).run();
        findings = std::move(merge.findings);
    }
    if (bringsState) {
        merged.scenario.followReports(merged.topology.nodes.size());
    }
    return findings;
}

} // namespace rackwright
