#pragma once

#include "core/base/names.h"
#include "importers/reading/fragmentbuilder.h"

namespace rackwright {

/// Builds a strict tree from sources that give each switch one parent, and reports where they do not.
class TreeBuilder {
public:
    explicit TreeBuilder(FragmentBuilder& builder)
        : m_builder(builder)
    {
    }

    void link(const QString& parent, const QString& child);
    void attach(const QString& leaf, NodeId node);
    /// The switch and those above it, closest first.
    [[nodiscard]] QStringList pathFrom(const QString& name) const;
    /// Adds inferred switches until nodes hang only on leaves and all leaves lie equally deep: Slurm refuses a switch
    /// with both nodes and switches, and can crash on an uneven tree.
    void evenOut();

private:
    int evenOutBelow(LogicalSwitchId id);
    LogicalSwitchId addInferred(const QString& name);

    FragmentBuilder& m_builder;
    QHash<QString, QString> m_parents;
    UniqueNames m_names;
};

} // namespace rackwright
