#pragma once

#include "core/base/ids.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

namespace rackwright {

enum class SourceKind : std::uint8_t {
    Ibnetdiscover,
    SlurmTopology,
    ClusterNodes,
    NameMap,
    NamePattern,
    Generated,
    SlurmConf,
    SlurmState,
    SlurmLive,
    TopographModel,
    TopographGraph,
    JobTable,
    Planned,
    Kubernetes,
    KubernetesLive,
    Aws,
    Gcp,
    Oci,
    Nebius,
    Nscale,
    Lambda,
    Crusoe,
    NetQ,
    Nmx,
    TopographService,
    Iblinkinfo,
    NvidiaSmi,
    Imex,
    Inventory,
    CablingPlan,
};

using Settings = QMap<QString, QString>;

struct Source {
    QString name;
    SourceKind kind = SourceKind::Ibnetdiscover;
    QDateTime time;         // when the facts were recorded; invalid if that is unknown or means nothing
    NodeList nodes;         // that it listed; empty if that was not recorded
    QString connector;      // that fetches it; empty for a file
    Settings settings;      // of its connection, or a table's columns; never a secret
    QStringList companions; // files that were read as one with it, such as further pages
    QString staleCause;     // why the last try to read it again failed

    /// Without the folder.
    [[nodiscard]] QString shortName() const;
    [[nodiscard]] QString kindName() const;
    /// Its kind and age, such as "ibnetdiscover dump, 3 days old".
    [[nodiscard]] QString describe() const;

    /// Whether it spells host names as Slurm does.
    [[nodiscard]] bool isFromSlurm() const
    {
        return kind == SourceKind::SlurmTopology || kind == SourceKind::SlurmConf || kind == SourceKind::SlurmState
               || kind == SourceKind::SlurmLive;
    }
    [[nodiscard]] bool isFromKubernetes() const
    {
        return kind == SourceKind::Kubernetes || kind == SourceKind::KubernetesLive;
    }
    [[nodiscard]] bool isFromCloud() const { return kind >= SourceKind::Aws && kind <= SourceKind::Crusoe; }
    [[nodiscard]] bool isLive() const
    {
        return kind == SourceKind::SlurmLive || kind == SourceKind::KubernetesLive || !connector.isEmpty();
    }
    /// It is live, or its file is still there.
    [[nodiscard]] bool canBeReadAgain() const;
    /// Whether reading it again replaces what it said before.
    [[nodiscard]] bool isRefreshable() const
    {
        return kind != SourceKind::ClusterNodes && kind != SourceKind::NamePattern && kind != SourceKind::Generated
               && kind != SourceKind::Planned;
    }
};

enum class Certainty : std::uint8_t { Inferred, Reported, Edited };

struct Origin {
    SourceId source{0}; // a reader's fragment has one source
    Certainty certainty = Certainty::Reported;

    bool operator==(const Origin&) const = default;
};

} // namespace rackwright
