#pragma once

#include "core/model/origin.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace rackwright {

using Labels = QMap<QString, QString>;

/// What a node offers to pods, or what pods take.
struct Resources {
    qint64 pods = 0;
    qint64 gpus = 0;
    qint64 milliCpus = 0;
    double mebibytes = 0; // exact to the byte, and unlike a count of bytes it has room for any sum

    Resources& operator+=(const Resources& other);
    /// Nothing falls below zero.
    Resources& operator-=(const Resources& other);
    [[nodiscard]] Resources times(qint64 count) const;
    /// The larger of each.
    [[nodiscard]] Resources atLeast(const Resources& other) const;
    /// How many pods with this request it holds.
    [[nodiscard]] int roomFor(const Resources& request) const;
    bool operator==(const Resources&) const = default;
};

/// For what no source limits. Sums of it over any cluster stay in range.
constexpr qint64 unlimitedResource = qint64{1} << 40;

/// What some pods take of one node.
struct Holding {
    NodeId node;
    Resources resources;
    bool isEnding = false; // they are being deleted
    int dividedGpus = 0;   // the most that their parts of GPUs can lie on
    int shares = 0;        // the replicas or parts that they take, where the node offers those as GPUs

    bool operator==(const Holding&) const = default;
};

/// What an admitted workload takes of a ClusterQueue's quota, in the resource's own unit: GPUs, CPUs or bytes.
struct QuotaUse {
    QString queue;
    QString flavor;
    QString resource;
    double amount = 0;

    bool operator==(const QuotaUse&) const = default;
};

/// A source's pods that belong to no listed job, as they use no GPU.
struct PodLoad {
    SourceId source{0};
    std::vector<Holding> holdings;
    std::vector<QuotaUse> quotaUses; // of workloads that belong to no listed job

    bool operator==(const PodLoad&) const = default;
};

/// One that keeps pods off a node or a GPU. As a toleration, an empty part matches anything.
struct Taint {
    QString key;
    QString value;
    QString effect;
    bool needsNoValue = false; // the toleration "key=", whose empty value matches only an empty one

    /// Reads "key=value:effect", of which only the key is needed. "*" stands for any taint.
    [[nodiscard]] static Taint parse(const QString& text);
    [[nodiscard]] QString toString() const;
    [[nodiscard]] bool tolerates(const Taint& taint) const;
    bool operator==(const Taint&) const = default;
};

/// A node as Kubernetes has it.
struct KubeNode {
    QString name;
    QString uid;
    Labels labels;
    Resources allocatable;
    std::vector<Taint> taints;
    bool claimsGpus = false; // they are DRA devices, and not an allocatable resource
    Origin origin;
    QString gpuResource;       // by which pods ask for its GPUs; empty for nvidia.com/gpu
    int dividedGpus = 0;       // handed out only in parts, such as MIG instances, and so not among the allocatable
    bool offersShares = false; // the scheduler counts replicas or parts under that name, and not GPUs
    std::vector<std::vector<Taint>> taintedGpus; // the taints of each allocatable GPU that is idle and has some
    int shares = 0;                              // that are allocatable, with `offersShares`

    bool operator==(const KubeNode&) const = default;
};

/// The labels that carry a topology.
struct LabelKeys {
    QStringList fabric; // closest first
    QString domain;

    [[nodiscard]] bool isEmpty() const { return fabric.isEmpty() && domain.isEmpty(); }
    bool operator==(const LabelKeys&) const = default;
};

/// A Ready pod in which Slinky runs slurmd.
struct SlurmPod {
    QString space; // its namespace
    QString node;
    QString slurmName;
    Labels labels;
    Origin origin;
    QString nodeSet; // as Slurm knows it, which is also the name of its partition

    bool operator==(const SlurmPod&) const = default;
};

enum class GangPolicy : std::uint8_t { Kueue, Kai };

/// A Topology object of Kueue or KAI.
struct LevelList {
    GangPolicy policy = GangPolicy::Kueue;
    QString name;
    QStringList keys; // outermost first
    Origin origin;
    Labels aliases; // KAI's other names for levels, each with its key

    [[nodiscard]] QString keyOf(const QString& level) const { return aliases.value(level, level); }
    bool operator==(const LevelList&) const = default;
};

/// A ResourceFlavor of Kueue.
struct Flavor {
    QString name;
    Labels nodeLabels;
    std::vector<Taint> taints;      // a job must tolerate them to get the flavor
    std::vector<Taint> tolerations; // Kueue adds them to the pods
    QString topology;               // empty if Kueue leaves the choice of nodes to kube-scheduler
    Origin origin;

    bool operator==(const Flavor&) const = default;
};

/// A ClusterQueue's nominal quota of one resource in one flavor, in the unit of a QuotaUse.
struct Quota {
    int group = 0; // a pod gets all the resources of one group from one flavor
    QString flavor;
    QString resource;
    double nominal = 0;
    double unlistedUse = 0; // what is in use beyond the uses of jobs and pod loads
    double unlent = 0;      // what its lending limit keeps from the cohort
    bool limitsBorrowing = false;
    double borrowingLimit = 0;

    bool operator==(const Quota&) const = default;
};

/// A ClusterQueue of Kueue.
struct ClusterQueue {
    QString name;
    std::vector<Quota> quotas; // flavors are tried in this order
    QString cohort;
    bool isStopped = false;
    bool preempts = false;
    bool isStrictFifo = false;
    bool selectsNamespaces = false; // it does not take workloads from all of them
    bool namesNamespaces = false;   // its selector needs no label but their names
    QStringList namespaces;
    QStringList checks; // its AdmissionChecks
    Origin origin;

    bool operator==(const ClusterQueue&) const = default;
};

/// A LocalQueue of Kueue.
struct LocalQueue {
    QString space; // its namespace
    QString name;
    QString clusterQueue;
    bool isStopped = false;
    Origin origin;

    bool operator==(const LocalQueue&) const = default;
};

/// How a real Kubernetes is set up, as far as sources tell.
struct KubernetesSetup {
    LabelKeys chosenKeys; // by the user; empty to recognise them
    std::vector<SlurmPod> slurmPods;
    std::vector<LevelList> levelLists;
    std::vector<Flavor> flavors;
    std::vector<ClusterQueue> clusterQueues;
    std::vector<LocalQueue> localQueues;
};

} // namespace rackwright
