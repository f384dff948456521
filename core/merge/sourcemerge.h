#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// An inventory or a table of jobs, which people type. It is merged after the sources that say which hosts there are.
[[nodiscard]] bool describesKnownHostsOnly(const Source& source);

/// Merges one source's fragment, with all that a plain merge leaves out:
/// - known names and those of `names` are applied to it first;
/// - it replaces its own earlier reading;
/// - Topology= on nodes, and names that a column cut short, are settled against all that is known;
/// - a cabling plan stands for the fabric only while no source has the real one;
/// - an inventory or a table of jobs adds no host to a cluster whose hosts are known.
Findings mergeSource(Fragment& merged, Fragment fragment, const std::vector<NameTable>& names = {});

/// A fact has one origin, so it goes when that source stops stating it, even if another source states it too. And
/// when a host is renamed, what sources said of its old name goes with it. This tells which sources must then be
/// read again.
class RefreshWatch {
public:
    explicit RefreshWatch(const Topology& before);

    /// Those that speak of hosts which have lost a place, or changed their name.
    [[nodiscard]] std::vector<SourceId> sourcesInDoubt(const Topology& after) const;
    /// Whether a host has come that an inventory may have left out.
    [[nodiscard]] bool hasUnplacedNewcomer(const Topology& after) const;

private:
    struct Host {
        QString name;
        QStringList places; // rack and unit, domain, and stated leaf; each empty if unknown
    };

    [[nodiscard]] static Table<NodeId, Host> hostsOf(const Topology& topology);
    [[nodiscard]] NodeId earlierSelf(const Node& node) const;

    Table<NodeId, Host> m_hosts;
    QHash<QString, NodeId> m_byName;
    QHash<QString, NodeId> m_byInstanceId;
};

} // namespace rackwright
