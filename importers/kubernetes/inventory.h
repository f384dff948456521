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

struct NodeRecord {
    KubeNode node;
    QString instanceId;
    bool isReady = false;
    bool isCordoned = false;
    QString reason; // why it is not Ready

    bool operator==(const NodeRecord&) const = default;
};

/// A pod that has not finished.
struct PodRecord {
    QString space;
    QString node; // empty while it waits
    Resources request;
    bool isEnding = false;
    QStringList claims;
    QString gangName;
    std::optional<GangRequest> gang; // of one that may use a GPU, as if it were alone
    std::optional<SlurmPod> slurmPod;

    bool operator==(const PodRecord&) const = default;
};

/// The GPUs that a DRA driver offers on a node.
struct SliceRecord {
    QString node;
    QString pool;
    qint64 generation = 0;
    int gpus = 0;

    bool operator==(const SliceRecord&) const = default;
};

struct ClaimRecord {
    int wantedGpus = 0;
    QString pool;     // of its GPUs, once it has them
    QStringList gpus; // whole or in part
    QStringList pods; // that it is reserved for

    bool operator==(const ClaimRecord&) const = default;
};

/// What matters of a cluster's objects, each under "namespace/name" or its name.
struct Inventory {
    std::map<QString, NodeRecord> nodes;
    std::map<QString, PodRecord> pods;
    std::map<QString, SliceRecord> slices;
    std::map<QString, ClaimRecord> claims;
    std::map<QString, LevelList> levelLists;
    std::set<QString> otherKinds; // of the objects that were passed over
    bool listsPods = false;       // if only finished ones, or none
    bool arePodsForbidden = false;
    bool areClaimsForbidden = false;
};

/// A source's objects, before they are joined with those of others.
struct InventorySource {
    Source source;
    Inventory inventory;
};

} // namespace rackwright::kube
