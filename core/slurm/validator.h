#pragma once

#include "core/model/topology.h"
#include "core/slurm/confparser.h"
#include "core/slurm/rules.h"

namespace rackwright {

enum class FileSyntax : std::uint8_t { Conf, Yaml };

/// By the file's suffix, else by its content.
[[nodiscard]] FileSyntax syntaxOf(QByteArrayView bytes, const QString& file);

/// The Slurm that a file is meant for.
struct SlurmTarget {
    Release release = latestRelease;
    std::optional<Plugin> plugin;     // for topology.conf; by default, told from its first key
    std::optional<QStringList> nodes; // by default, the file's own
    std::vector<Partition> partitions;
};

/// The release, plugin, nodes and partitions that a cluster's sources give.
[[nodiscard]] SlurmTarget targetOf(const Topology& topology);

/// The topologies of either kind of file, as far as it can be read, with the faults of its syntax.
[[nodiscard]] Result<std::vector<SlurmTopology>> parseTopologyFile(QByteArrayView bytes, const QString& file,
                                                                   const ConfOptions& options, Findings& advice);

/// slurmctld's verdict on the text of a topology.conf or topology.yaml, with our own advice on top.
[[nodiscard]] Judgement validateTopologyFile(QByteArrayView bytes, const QString& file, const SlurmTarget& target,
                                             const IncludeReader& readInclude = {});

} // namespace rackwright
