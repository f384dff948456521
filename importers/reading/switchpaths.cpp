#include "importers/reading/switchpaths.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

namespace rackwright {

QStringList TreeBuilder::pathFrom(const QString& name) const
{
    QStringList path{name};
    while (m_parents.contains(path.back()) && path.size() <= limits::switchTiers) {
        path.push_back(m_parents.value(path.back()));
    }
    return path;
}

void TreeBuilder::link(const QString& parent, const QString& child)
{
    const QString known = m_parents.value(child);
    if (known == parent) {
        return;
    }
    if (!known.isEmpty()) {
        m_builder.report(Severity::Error, u"two-parents"_s,
                         Tr::say("switch %1 is under both %2 and %3, but this format holds a tree; remove one link")
                             .arg(excerpt(child), excerpt(known), excerpt(parent)),
                         {child});
    } else if (pathFrom(parent).contains(child)) {
        m_builder.report(Severity::Error, u"cycle"_s,
                         Tr::say("switch %1 lies below itself, a cycle; remove one link").arg(excerpt(child)), {child});
    } else {
        m_parents.insert(child, parent);
        const LogicalSwitchId upper = m_builder.logicalSwitch(parent);
        const LogicalSwitchId lower = m_builder.logicalSwitch(child);
        m_builder.topology().logicalSwitches[upper].children.push_back(lower);
    }
}

void TreeBuilder::attach(const QString& leaf, NodeId node)
{
    const LogicalSwitchId id = m_builder.logicalSwitch(leaf);
    m_builder.topology().logicalSwitches[id].nodes.push_back(node);
}

LogicalSwitchId TreeBuilder::addInferred(const QString& name)
{
    return m_builder.topology().logicalSwitches.add(
        {.name = m_names.claim(name), .origin = {.certainty = Certainty::Inferred}});
}

/// Returns the switch's height, or -1 if no node is below it.
int TreeBuilder::evenOutBelow(LogicalSwitchId id)
{
    Table<LogicalSwitchId, LogicalSwitch>& switches = m_builder.topology().logicalSwitches;
    if (switches[id].children.empty()) {
        return switches[id].nodes.empty() ? -1 : 0;
    }
    if (!switches[id].nodes.empty()) {
        const LogicalSwitchId leaf = addInferred(switches[id].name + u"-hosts"_s);
        switches[leaf].nodes = std::exchange(switches[id].nodes, {});
        switches[id].children.push_back(leaf);
    }
    std::vector<LogicalSwitchId> children = switches[id].children;
    std::vector<int> heights(children.size());
    std::ranges::transform(children, heights.begin(), [this](LogicalSwitchId child) { return evenOutBelow(child); });
    const int tallest = std::ranges::max(heights);
    for (std::size_t index = 0; index < children.size(); ++index) {
        const QString name = switches[children[index]].name;
        for (int height = heights[index]; height >= 0 && height < tallest; ++height) {
            const LogicalSwitchId above = addInferred(u"%1-tier%2"_s.arg(name, QString::number(height + 1)));
            switches[above].children = {std::exchange(children[index], above)};
        }
    }
    switches[id].children = children;
    return tallest < 0 ? -1 : tallest + 1;
}

void TreeBuilder::evenOut()
{
    const Table<LogicalSwitchId, LogicalSwitch>& switches = m_builder.topology().logicalSwitches;
    std::vector<LogicalSwitchId> roots;
    for (const LogicalSwitchId id : switches.ids()) {
        const qsizetype depth = pathFrom(m_names.claim(switches[id].name)).size();
        if (depth > limits::switchTiers) {
            m_builder.report(Severity::Error, u"tree-too-deep"_s,
                             Tr::say("switch %1 has more than 32 tiers above it, or lies in a cycle; check its parents")
                                 .arg(excerpt(switches[id].name)));
            return;
        }
        if (depth == 1) {
            roots.push_back(id);
        }
    }
    for (const LogicalSwitchId root : roots) {
        evenOutBelow(root);
    }
}

} // namespace rackwright
