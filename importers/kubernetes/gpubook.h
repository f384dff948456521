#pragma once

#include "importers/kubernetes/inventory.h"

#include <QHash>
#include <QSet>

namespace rackwright::kube {

/// What a pod or a claim asks for, and the GPUs that it keeps from others.
struct GpuUse {
    QString resource; // empty if it asks for none
    qint64 asked = 0; // of that resource
    qint64 whole = 0;
    qint64 divided = 0;
    std::vector<Taint> tolerations;
};

/// Each node's GPUs and who has them, from all sources together. The sources must outlive it.
class GpuBook {
public:
    explicit GpuBook(const std::vector<InventorySource>& sources);

    /// Without any list of nodes, each is taken to exist.
    [[nodiscard]] bool isListed(const QString& node) const { return m_offers.isEmpty() || m_offers.contains(node); }
    /// That of its device plug-ins, or of DRA if that has more. Null for a node that no source lists.
    [[nodiscard]] const GpuOffer* offerOn(const QString& node) const;
    /// Whether its GPUs may be held by claims that were not read.
    [[nodiscard]] bool lacksClaimsOn(const QString& node) const;
    [[nodiscard]] bool hasDevices() const { return !m_devices.empty(); }
    /// Whether nodes offer whole GPUs, but none as nvidia.com/gpu.
    [[nodiscard]] bool offersOnlyOtherKinds() const { return m_offersOnlyOtherKinds; }
    [[nodiscard]] QString nodeOf(const ClaimRecord& claim) const;

    /// Each gives only GPUs that were not taken before: several claims may share one, and several pods a claim.
    GpuUse take(const QString& key, const PodRecord& pod);
    GpuUse take(const ClaimRecord& claim);

private:
    void addDevices(const std::map<QString, const SliceRecord*>& slices, const std::vector<TaintRuleRecord>& rules);
    void offerDevices();
    void findMissingClaims(const std::vector<InventorySource>& sources);
    [[nodiscard]] DeviceName gpuOf(const DeviceName& device) const;
    [[nodiscard]] const ClaimRecord* claimOf(const PodRecord& pod, const QString& name) const;
    [[nodiscard]] GpuUse wishOf(const ClaimRecord& claim) const;
    [[nodiscard]] GpuUse resourcesOf(const PodRecord& pod) const;

    QHash<QString, GpuOffer> m_offers;
    std::map<DeviceName, DeviceRecord> m_devices;
    std::set<DeviceName> m_dividedGpus;
    std::map<QString, const ClaimRecord*> m_claims;
    QHash<QString, QString> m_backingClaims; // by pod
    bool m_offersOnlyOtherKinds = false;
    bool m_lacksAllClaims = false;
    QSet<QString> m_nodesLackingClaims;
    std::set<DeviceName> m_takenDevices;
    std::set<DeviceName> m_takenGpus;
    std::set<std::pair<QString, QString>> m_takenGroups;
    int m_mostDevices = 1; // on one node
};

} // namespace rackwright::kube
