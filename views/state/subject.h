#pragma once

#include "core/cluster/cluster.h"

#include "core/fabric/wiring.h"
#include <variant>

namespace rackwright {

struct RackRef {
    NodeGroupId group; // in Cluster::racks
    bool operator==(const RackRef&) const = default;
};

struct DomainRef {
    NodeGroupId group; // in Cluster::domains
    bool operator==(const DomainRef&) const = default;
};

/// Anything that can be pointed at, selected or inspected. The default is nothing.
using Subject = std::variant<std::monostate, NodeId, RackRef, DomainRef, GroupId, SwitchId, Plug, JobId, NodeList>;

[[nodiscard]] inline bool isNothing(const Subject& subject)
{
    return std::holds_alternative<std::monostate>(subject);
}

[[nodiscard]] inline bool isOfFabric(const Subject& subject)
{
    return std::holds_alternative<GroupId>(subject) || std::holds_alternative<SwitchId>(subject)
           || std::holds_alternative<Plug>(subject);
}

/// Nothing, the one node, or the list.
[[nodiscard]] Subject subjectFor(NodeList nodes);
[[nodiscard]] NodeList nodesOf(const Cluster& cluster, const Scenario& scenario, const Subject& subject);
[[nodiscard]] QString nameOf(const Cluster& cluster, const Scenario& scenario, const Subject& subject);

struct SubjectScene {
    const Cluster& cluster;
    const Scenario& scenario;
};

/// The same thing after an edit or a refresh, found by its name; else those of its nodes that remain.
[[nodiscard]] Subject carriedOver(const Subject& subject, SubjectScene before, SubjectScene after);

/// Joins lambdas into one visitor.
template <typename... Cases>
struct Visitor : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Visitor(Cases...) -> Visitor<Cases...>;

} // namespace rackwright
