#include "importers/slurm/topologies.h"

#include "core/base/names.h"
#include "core/slurm/yamlparser.h"

namespace rackwright {
namespace {

void addBlocks(FragmentBuilder& builder, const SlurmTopology& slurm, UniqueNames& names)
{
    Topology& topology = builder.topology();
    const bool isFirst = topology.domains.empty();
    for (const SlurmEntry& entry : slurm.entries) {
        NodeList members = builder.nodes(entry.nodeNames());
        std::erase_if(members, [&topology](NodeId node) { return static_cast<bool>(topology.nodes[node].domain); });
        if (isFirst || !members.empty()) {
            const DomainId domain = topology.domains.add({names.claim(entry.name)});
            for (const NodeId node : members) {
                topology.nodes[node].domain = domain;
            }
        }
    }
    topology.domainsAreBlocks = true;
    if (isFirst && blockSizesFault(slurm.blockSizes).isEmpty()) {
        topology.blockSizes = slurm.blockSizes;
    }
}

/// Per-partition trees are parts of one fabric, so switches of one name are one switch.
void addTree(FragmentBuilder& builder, const SlurmTopology& slurm, QSet<QString>& covered)
{
    const auto isNew = [&covered](const QString& name) { return !covered.contains(name); };
    if (!covered.isEmpty() && std::ranges::none_of(slurm.entries, [&](const SlurmEntry& entry) {
            return std::ranges::any_of(entry.nodeNames(), isNew);
        })) {
        return;
    }
    QHash<QString, LogicalSwitchId> defined;
    for (const SlurmEntry& entry : slurm.entries) {
        defined.insert(entry.name, builder.logicalSwitch(entry.name));
    }
    QStringList added;
    for (const SlurmEntry& entry : slurm.entries) {
        QStringList names = entry.nodeNames();
        names.removeIf(std::not_fn(isNew));
        added += names;
        LogicalSwitch& logical = builder.topology().logicalSwitches[defined.value(entry.name)];
        logical.linkSpeed = entry.linkSpeed;
        std::ranges::copy(builder.nodes(names), std::back_inserter(logical.nodes));
        for (const QString& name : entry.childNames()) {
            if (const LogicalSwitchId child = defined.value(name);
                child && logical.nodes.empty() && std::ranges::count(logical.children, child) == 0) {
                logical.children.push_back(child);
            }
        }
    }
    covered.unite({added.begin(), added.end()});
}

} // namespace

void addTopologies(FragmentBuilder& builder, std::vector<SlurmTopology> topologies)
{
    std::ranges::stable_partition(topologies, &SlurmTopology::isDefault);
    UniqueNames domainNames;
    QSet<QString> inATree;
    for (const SlurmTopology& slurm : topologies) {
        for (const SlurmEntry& entry : slurm.entries) {
            builder.nodes(entry.nodeNames());
        }
        if (slurm.plugin == Plugin::Block) {
            addBlocks(builder, slurm, domainNames);
        } else if (slurm.plugin == Plugin::Tree) {
            addTree(builder, slurm, inATree);
        }
    }
}

void addRunningTopologies(FragmentBuilder& builder, const std::vector<SlurmTopology>& topologies)
{
    addTopologies(builder, topologies);
    std::vector<SlurmTopology>& running = builder.topology().slurm.topologies;
    running = topologies;
    std::ranges::for_each(running, &SlurmTopology::keepOnlyMeaning);
}

} // namespace rackwright
