#pragma once

#include "core/model/gangrequest.h"
#include "core/model/origin.h"

#include <map>
#include <set>

namespace rackwright::kube {

inline constexpr SourceKind liveKind{u"kubernetes-live", "Kubernetes",
                                     traitsOf(Trait::Kubernetes, Trait::Places, Trait::Service, Trait::Live)};

inline constexpr SourceKind savedKind{u"kubernetes", QT_TRANSLATE_NOOP("Tr", "saved objects"),
                                      traitsOf(Trait::Kubernetes, Trait::Places)};

enum class GpuCount : std::uint8_t { Known, Estimated, Unknown };

/// A node's physical GPUs.
struct GpuOffer {
    QString resource;  // the name that most are offered under; empty if none is
    int whole = 0;     // that are healthy, like the next
    int divided = 0;   // handed out in parts, or under another name
    int installed = 0; // healthy or not
    int stated = 0;    // by a label; 0 if none does
    GpuCount count = GpuCount::Known;
    bool offersShares = false;
    int shares = 0;                          // that are healthy
    bool hasFailed = false;                  // some are advertised, and none is healthy
    bool isClaimed = false;                  // through DRA
    std::vector<std::vector<Taint>> tainted; // of each whole one that is idle and has some

    bool operator==(const GpuOffer&) const = default;
};

struct NodeRecord {
    KubeNode node; // without its GPUs
    GpuOffer gpus;
    QString instanceId;
    bool isReady = false;
    bool isCordoned = false; // or on its way out of the cluster
    QString reason;          // why it takes no pods

    bool operator==(const NodeRecord&) const = default;
};

/// A pod that has not finished.
struct PodRecord {
    QString space;
    QString node;      // empty while it waits
    Resources request; // without GPUs
    bool isEnding = false;
    std::map<QString, qint64> accelerators; // by resource
    QStringList claims;
    QString backingClaim; // by which DRA gives it those resources
    QString gpuGroup;     // KAI's name for a GPU that pods have fractions of
    QString gangName;
    QString topologyName;            // KAI's
    std::optional<GangRequest> gang; // of one that may use a GPU, as if it were alone
    std::optional<SlurmPod> slurmPod;
    QString workload; // Kueue's, if the pod names it, like the next
    QString podSet;

    bool operator==(const PodRecord&) const = default;
};

/// A domain of the last level, with the pods that Kueue has assigned to it.
struct AssignedDomain {
    QStringList values;
    int pods = 0;

    bool operator==(const AssignedDomain&) const = default;
};

/// The equal pods of a Workload.
struct PodSetRecord {
    QString name;
    PodRecord pod;
    int pods = 0;
    QStringList levels;                  // whose values name the domains
    std::vector<AssignedDomain> domains; // none until Kueue assigns topology

    bool operator==(const PodSetRecord&) const = default;
};

/// A Workload of Kueue that waits or is admitted.
struct WorkloadRecord {
    QString space;
    QString name;
    QString gangName;
    QString queue; // as a gang names it
    std::vector<PodSetRecord> podSets;
    std::vector<QuotaUse> quotaUses; // none while it waits

    bool operator==(const WorkloadRecord&) const = default;
};

struct DevicePool {
    QString driver;
    QString name;

    bool operator==(const DevicePool&) const = default;
    bool operator<(const DevicePool& other) const
    {
        return std::tie(name, driver) < std::tie(other.name, other.driver);
    }
};

struct DeviceName {
    DevicePool pool;
    QString name;

    bool operator==(const DeviceName&) const = default;
    bool operator<(const DeviceName& other) const { return pool == other.pool ? name < other.name : pool < other.pool; }
};

enum class DeviceKind : std::uint8_t {
    Whole,
    FixedPart,
    PartOnDemand, // its GPU can be had whole until it is claimed
    Other,        // such as a GPU's twin for virtual machines
};

struct DeviceRecord {
    QString name;
    QString gpu; // the same for all devices of one GPU in the pool
    QString node;
    DeviceKind kind = DeviceKind::Whole;
    std::vector<Taint> taints;

    bool operator==(const DeviceRecord&) const = default;
};

/// What a DRA driver of GPUs offers.
struct SliceRecord {
    DevicePool pool;
    qint64 generation = 0;
    std::vector<DeviceRecord> devices;

    bool operator==(const SliceRecord&) const = default;
};

/// An empty name selects any.
struct TaintRuleRecord {
    DevicePool pool;
    QString device;
    Taint taint;

    bool operator==(const TaintRuleRecord&) const = default;
};

struct ClaimRecord {
    QString resource; // that its devices stand for
    qint64 wanted = 0;
    bool wantsAll = false; // of a node
    bool backsResource = false;
    std::vector<Taint> tolerations;
    std::vector<DeviceName> devices; // of GPUs, once it has them
    QStringList pods;                // that it is reserved for, or made for

    bool operator==(const ClaimRecord&) const = default;
};

/// What matters of a cluster's objects, each under "namespace/name" or its name.
struct Inventory {
    std::map<QString, NodeRecord> nodes;
    std::map<QString, PodRecord> pods;
    std::map<QString, SliceRecord> slices;
    std::map<QString, ClaimRecord> claims;
    std::map<QString, TaintRuleRecord> taintRules;
    std::map<QString, LevelList> levelLists;
    std::map<QString, Flavor> flavors;
    std::map<QString, ClusterQueue> clusterQueues; // all use that their status reports is still unlisted
    std::map<QString, LocalQueue> localQueues;
    std::map<QString, WorkloadRecord> workloads;
    std::set<QString> otherKinds; // of the objects that were passed over
    bool listsPods = false;       // if only finished ones, or none
    bool arePodsForbidden = false;
    bool areClaimsForbidden = false;
    bool areTaintRulesForbidden = false;
    bool hasAllWorkloads = false; // of all namespaces, which a file cannot tell

    [[nodiscard]] bool hasQueueing() const
    {
        return !flavors.empty() || !clusterQueues.empty() || !localQueues.empty() || !workloads.empty();
    }
};

/// A source's objects, before they are joined with those of others.
struct InventorySource {
    Source source;
    Inventory inventory;
};

} // namespace rackwright::kube
