#pragma once

#include "core/model/origin.h"
#include "core/model/slurmtopology.h"

#include <QString>
#include <QStringList>

#include <algorithm>

namespace rackwright {

struct TypedGpus {
    QString type;
    int count = 0;

    bool operator==(const TypedGpus&) const = default;
};

/// A node as Slurm hands it out. Nodes that are alike may share one.
struct SlurmNode {
    int cpus = 0;    // that jobs can have, counting threads; 0 if unknown, like the memory
    int threads = 1; // of a core, which is given whole
    qint64 mebibytes = 0;
    qint64 weight = 1;
    QStringList features;
    std::vector<TypedGpus> gpus;
    bool bindsGpus = false; // to sockets
    QStringList otherGres;  // such as "nvme:2"

    bool operator==(const SlurmNode&) const = default;
};

struct Partition {
    QString name;
    NodeList nodes;
    QString topology; // empty for the default one
    bool isDefault = false;
    bool startsJobs = true;
    bool acceptsJobs = true;
    int minNodes = 0;
    int maxNodes = 0; // 0 for no limit
    Origin origin;
    int maxMinutes = 0;                 // 0 for no limit
    bool isExclusiveByTopology = false; // as if each job had --exclusive=topo
    bool knowsState = true;             // else `startsJobs` and `acceptsJobs` are only the usual case
    bool isNameCut = false;             // a column's width may have cut it short
    Settings settings;                  // those that bear on the queue, by Slurm's keys in lower case
};

/// What Topology= says of some nodes. It overrides the topology file.
struct NodePlaces {
    QString places; // such as "blocks:b1,tree:root:leaf1"
    NodeList nodes;
    Origin origin;
};

/// How a real Slurm is configured, as far as sources tell.
struct SlurmSetup {
    QString release; // such as "26.05.5"
    QString plugin;  // of slurm.conf, such as "topology/tree"
    NodeList nodes;  // all that it has; empty unless a source lists them all
    std::vector<Partition> partitions;
    std::vector<SlurmTopology> topologies; // that it runs with
    bool isSetAside = false;               // the user previews with the topology that would be exported instead
    std::vector<NodePlaces> nodePlaces;
    Settings settings; // as those of a partition

    /// Whether its configuration is known, and names no topology.
    [[nodiscard]] bool runsFlat() const
    {
        return pluginFromKey(plugin) == Plugin::Flat && topologies.empty() && nodePlaces.empty();
    }
    [[nodiscard]] QStringList partitionsOf(NodeId node) const
    {
        QStringList names;
        for (const Partition& partition : partitions) {
            if (std::ranges::binary_search(partition.nodes, node)) {
                names.push_back(partition.name);
            }
        }
        return names;
    }
};

} // namespace rackwright
