#pragma once

#include "core/slurm/blocklayout.h"

/// What the two block layouts share.
namespace rackwright {

/// A sub-domain, or a whole domain that has none.
struct DomainPart {
    QString name;
    QStringList nodes;
};

struct BlockDomain {
    QString name;
    std::vector<DomainPart> parts; // nodes without a sub-domain form one named after the domain
    int nodeCount = 0;
    bool hasSubDomains = false;
    bool isInferred = false;
    GroupId leaf; // of its first node that has one
};

[[nodiscard]] BlockPlan layOutByFabric(const std::vector<BlockDomain>& domains, const Topology& topology,
                                       const Hierarchy& hierarchy, const BlockRequest& request);
[[nodiscard]] BlockPlan layOutAsTopograph(std::vector<BlockDomain> domains, const Topology& topology,
                                          const Hierarchy& hierarchy, const BlockRequest& request);

} // namespace rackwright
