#include "core/base/ids.h"
#include "core/slurm/derive.h"

#include <algorithm>

namespace rackwright {
namespace {

QSet<QString> childrenIn(const SlurmTopology& tree)
{
    QSet<QString> children;
    for (const SlurmEntry& entry : tree.entries) {
        for (const QString& child : entry.childNames()) {
            children.insert(child);
        }
    }
    return children;
}

} // namespace

void pruneTree(SlurmTopology& tree, const QSet<QString>& nodes)
{
    const auto isOutside = [&nodes](const QString& name) { return !nodes.contains(name); };
    for (SlurmEntry& entry : tree.entries) {
        if (entry.nodes) {
            entry.nodes->removeIf(isOutside);
        }
    }
    tree.leftOut.removeIf(isOutside);
    dropEmptySwitches(tree);
}

void dropEmptySwitches(SlurmTopology& tree)
{
    for (bool changed = true; changed;) {
        QSet<QString> dropped;
        std::erase_if(tree.entries, [&dropped](const SlurmEntry& entry) {
            const bool isEmpty = entry.nodeNames().isEmpty() && entry.childNames().isEmpty();
            if (isEmpty) {
                dropped.insert(entry.name);
            }
            return isEmpty;
        });
        for (SlurmEntry& entry : tree.entries) {
            if (entry.children) {
                entry.children->removeIf([&dropped](const QString& name) { return dropped.contains(name); });
            }
        }
        changed = !dropped.isEmpty();
    }
}

void trimTiers(SlurmTopology& tree, int tiers)
{
    for (std::size_t removed = 1; tiers > 0 && removed > 0; --tiers) {
        const QSet<QString> children = childrenIn(tree);
        removed = std::erase_if(tree.entries, [&children](const SlurmEntry& entry) {
            return entry.children && !children.contains(entry.name);
        });
    }
}

void orderBreadthFirst(SlurmTopology& tree)
{
    const QSet<QString> children = childrenIn(tree);
    QHash<QString, SlurmEntry> waiting;
    QStringList queue;
    for (const SlurmEntry& entry : std::exchange(tree.entries, {})) {
        if (!children.contains(entry.name)) {
            queue.push_back(entry.name);
        }
        waiting.insert(entry.name, entry);
    }
    queue.sort();
    for (qsizetype next = 0; next < queue.size(); ++next) {
        if (waiting.contains(queue[next])) {
            QStringList below = tree.entries.emplace_back(waiting.take(queue[next])).childNames();
            below.sort();
            queue += below;
        }
    }
}

} // namespace rackwright
