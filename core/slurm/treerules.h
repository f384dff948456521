#pragma once

#include "core/model/slurmtopology.h"
#include "core/slurm/release.h"

#include <QHash>

/// The part of `judgeTopology` that is about topology/tree.
namespace rackwright {

/// A tree whose names have been looked up.
struct NumberedTree {
    const SlurmTopology& topology;
    Release release;
    const QHash<QString, int>& entryNumbers;
    const std::vector<std::vector<int>>& members; // the numbers of each entry's nodes
    int nodes;
    int placedNodes;
};

/// Adds what slurmctld would log or stop at to `slurm`, and what it passes in silence to `advice`.
void checkTree(const NumberedTree& tree, Findings& slurm, Findings& advice);

[[nodiscard]] inline Finding findingAt(const SlurmEntry& entry, Severity severity, const QString& code,
                                       const Message& message, const QStringList& subjects = {})
{
    return {severity, code, message, subjects.isEmpty() ? QStringList{entry.name} : subjects, entry.file, entry.line};
}

[[nodiscard]] inline Finding findingOn(const SlurmTopology& topology, Severity severity, const QString& code,
                                       const Message& message, const QStringList& subjects = {})
{
    const Message named = Message(QStringLiteral("%1: %2"), -1).arg(excerpt(topology.name), message);
    return {severity, code, topology.name.isEmpty() ? message : named, subjects, topology.file, topology.line};
}

} // namespace rackwright
