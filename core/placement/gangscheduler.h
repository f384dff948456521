#pragma once

#include "core/kubernetes/nodelabels.h"
#include "core/placement/gangsearch.h"
#include "core/placement/placement.h"

#include <mutex>

namespace rackwright {

/// What pods could still take of each node.
struct PodRoom {
    Table<NodeId, Resources> free;
    Table<NodeId, Resources> ending; // held by pods that are being deleted, which KAI counts as free
    NodeSet down;
    int unknownNodes = 0; // whose pods could not be listed; they have no room
    std::vector<QuotaUse> quotaUses;
};

/// Kueue and KAI over a cluster's node labels. Where Kubernetes gives none, it uses those that would be exported.
class GangScheduler {
public:
    /// Both must outlive it.
    GangScheduler(const Topology& topology, const Hierarchy& hierarchy);

    /// With `within`, what it picks when it may use only those nodes.
    [[nodiscard]] Placement place(const GangRequest& given, const PodRoom& room, const NodeList& within = {}) const;
    /// The same without the reason.
    [[nodiscard]] bool starts(const GangRequest& given, const PodRoom& room) const;
    /// Sentences on where the preview of this request rests on an assumption.
    [[nodiscard]] QStringList caveatsOf(const GangRequest& given) const;

    /// What a gang with these holdings would take of each flavor that it could have; kube::chargeQuota picks one.
    [[nodiscard]] std::vector<QuotaUse> quotaUsesOf(const GangRequest& given,
                                                    const std::vector<Holding>& holdings) const;

    /// With label keys for KAI's aliases, and with the cluster's GPU resource if it names none.
    [[nodiscard]] GangRequest resolve(GangRequest request) const;
    /// The GPUs that the node offers, if they are of the kind that a resolved request asks for.
    [[nodiscard]] qint64 gpusFor(const GangRequest& request, NodeId node) const;

    /// The request's own, else those of the scheduler's Topology object, else all that the labels give.
    [[nodiscard]] QStringList levelsOf(const GangRequest& request) const;
    /// Of that object; null if no source has one.
    [[nodiscard]] const LevelList* levelListOf(const GangRequest& request) const;
    [[nodiscard]] const QStringList& labelLevels() const { return m_levels; }
    /// The level of NVLink domains; empty if there is none.
    [[nodiscard]] QString domainLevel() const { return m_levels.contains(m_domainKey) ? m_domainKey : QString(); }
    [[nodiscard]] const Table<NodeId, Labels>& labels() const { return m_labels; }

private:
    class FlavorSearch;

    [[nodiscard]] const kube::LevelTree& treeOf(const QStringList& levels) const;
    [[nodiscard]] GangScene sceneOf(const GangRequest& request, const PodRoom& room, const NodeList& within,
                                    const Flavor* flavor = nullptr) const;
    [[nodiscard]] const Taint* obstacleOn(NodeId node, const GangRequest& request) const;
    /// Why the scheduler refuses the request whatever is free, or nothing.
    [[nodiscard]] QString faultOf(const GangRequest& request) const;
    /// `bound` counts the pods that find a node, if the scheduler chose domains for all.
    [[nodiscard]] QString explain(const GangScene& scene, const PodRoom& room, std::optional<int> bound) const;
    [[nodiscard]] QStringList describeLeftOut(const GangScene& scene, const PodRoom& room) const;
    [[nodiscard]] QStringList describeGpusLeftOut(const GangRequest& request) const;

    const Topology& m_topology;
    Table<NodeId, Labels> m_labels;
    bool m_assumesLabels = false;
    bool m_mixesProducts = false;
    QString m_gpuResource; // empty for nvidia.com/gpu
    QString m_domainKey;
    QStringList m_levels;
    NodeSet m_members; // without hosts that other sources know and Kubernetes lacks
    NodeList m_byName;
    Table<NodeId, int> m_nameOrder;
    mutable std::mutex m_treesMutex;
    mutable std::map<QStringList, kube::LevelTree> m_trees;
};

/// What a node offers to pods. Without Kubernetes's word, that is its hardware.
[[nodiscard]] Resources allocatableOf(const Topology& topology, NodeId node);
/// The same as its schedulers count it, which is by replicas or parts if it offers those as GPUs.
[[nodiscard]] Resources schedulableOf(const Topology& topology, NodeId node);

} // namespace rackwright
