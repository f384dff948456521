#pragma once

#include "core/model/jobrequest.h"
#include "importers/reading/fragmentbuilder.h"
#include "importers/slurm/kinds.h"

/// What all of Slurm's ways of printing nodes and jobs come down to.
namespace rackwright {

/// Whether this is a node state in any of Slurm's spellings, such as "idle", "drng*" or "IDLE+DRAIN".
[[nodiscard]] bool isNodeState(const QString& text);

/// Marks the nodes busy or down as their state says, and keeps state and reason for the inspector.
void addNodeState(FragmentBuilder& builder, const NodeList& nodes, const QString& state, const QString& reason);

struct NodeFacts {
    QString gres;
    int sockets = 0;
    int coresPerSocket = 0;
    qint64 memoryMb = 0;
};

void addNodeHardware(FragmentBuilder& builder, const NodeList& nodes, const NodeFacts& facts);

/// Finds the partition, or adds it. A star after the name marks the default one.
Partition& partitionNamed(FragmentBuilder& builder, const QString& name);
/// A time limit; 0 for none, or if it cannot be read.
[[nodiscard]] int minutesOrZero(const QString& limit);
/// Takes "UP", "down", "inact" and so on.
void setPartitionState(Partition& partition, const QString& state);

struct ListedJob {
    QString id;
    QString name;
    QString user;
    QString state;
    QString hostList;
    JobRequest request;
    QString account;
    QDateTime submitted;
    QDateTime started;
    qint64 priority = 0;
};

/// What Slurm states of a job beyond its size and place. Each text is empty if it states nothing.
struct StatedOptions {
    QString timeLimit;
    QString features;
    QString reservation;
    QString qos;
    QString gresPerNode; // such as gres/gpu:h100:4
};

/// Adds them to the request, so that a copied line asks for the same.
void addStatedOptions(JobRequest& request, const StatedOptions& stated);

/// Keeps it if it is running or pending.
void addListedJob(FragmentBuilder& builder, const ListedJob& listed);

/// Warns of settings under which Slurm may pick other nodes than the preview. `setting` is empty if it is absent.
void checkSelection(FragmentBuilder& builder, const std::function<QString(QStringView key)>& setting);
void checkWeights(FragmentBuilder& builder, const QSet<QString>& weights);

// Each reads the output of `scontrol show`, with or without -o.
void readShownNodes(const QString& text, FragmentBuilder& builder);
void readShownPartitions(const QString& text, FragmentBuilder& builder);
void readShownJobs(const QString& text, FragmentBuilder& builder);

} // namespace rackwright
