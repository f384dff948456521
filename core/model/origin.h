#pragma once

#include "core/model/ids.h"
#include "core/model/tr.h"

#include <QDateTime>
#include <QString>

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
};

struct Source {
    QString name;
    SourceKind kind = SourceKind::Ibnetdiscover;
    QDateTime time; // when the facts were recorded; invalid if that is unknown or means nothing

    /// Without the folder.
    [[nodiscard]] QString shortName() const
    {
        if (kind == SourceKind::SlurmLive && name.endsWith(u'/')) {
            return Tr::tr("Slurm on this machine");
        }
        if (kind == SourceKind::KubernetesLive) {
            return name.section(u"://"_s, 1).section(u'?', 0, 0);
        }
        return kind == SourceKind::NamePattern || kind == SourceKind::SlurmLive ? name : name.section(u'/', -1);
    }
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
    [[nodiscard]] bool isLive() const { return kind == SourceKind::SlurmLive || kind == SourceKind::KubernetesLive; }
    /// Whether reading it again replaces what it said before.
    [[nodiscard]] bool isRefreshable() const
    {
        return isFromSlurm() || isFromKubernetes() || kind == SourceKind::JobTable;
    }
};

enum class Certainty : std::uint8_t { Inferred, Reported, Edited };

struct Origin {
    SourceId source{0}; // a reader's fragment has one source
    Certainty certainty = Certainty::Reported;

    bool operator==(const Origin&) const = default;
};

} // namespace rackwright
