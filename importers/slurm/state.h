#pragma once

#include "core/model/jobrequest.h"
#include "importers/reading/fragmentbuilder.h"
#include "importers/slurm/kinds.h"

/// What all of Slurm's ways of printing nodes and jobs come down to.
namespace rackwright {

/// Marks the nodes busy or down as their state says, and keeps state and reason for the inspector. A state that cannot
/// be read leaves their use unknown.
void addNodeState(FragmentBuilder& builder, const NodeList& nodes, const QString& state, const QString& reason);

/// Records that the source tells the use of only some nodes, so that the others must not pass for free.
void doubtUnlistedNodes(FragmentBuilder& builder);

/// The clusters that a listing speaks of, as with -M. Their nodes, partitions and jobs may have the same names.
class ClusterNames {
public:
    explicit ClusterNames(FragmentBuilder& builder)
        : m_builder(builder)
    {
    }

    /// Ignores an empty name.
    void add(const QString& name);
    /// Refuses the listing if there are several.
    void finish(const QString& program);

private:
    FragmentBuilder& m_builder;
    QStringList m_names;
    int m_secondLine = 0;
};

/// Finds the partition, or adds it. A star after the name marks the default one.
Partition& partitionNamed(FragmentBuilder& builder, const QString& name);
/// A time limit; 0 for none, or if it cannot be read.
[[nodiscard]] int minutesOrZero(const QString& limit);
/// Takes "UP", "down", "inact" and so on, or nothing if the state is not given.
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
    bool isPartitionCut = false;
    QString reason;
    QDateTime ends;
    QString allocatedTres;
    std::vector<Holding> holdings; // as scontrol's details give them
    bool omitsGpus = false;        // those details count its GPUs as 0
    QString arrayTasks;            // that still wait
};

/// Keeps it if it holds nodes or waits for them.
void addListedJob(FragmentBuilder& builder, const ListedJob& listed);

/// Notes that scontrol of this release does not show --segment, if a waiting job may have it.
void checkSegmentsShown(FragmentBuilder& builder, const QString& release);

// Each reads the output of `scontrol show`, with or without -o.
void readShownNodes(const QString& text, FragmentBuilder& builder);
void readShownPartitions(const QString& text, FragmentBuilder& builder);
void readShownJobs(const QString& text, FragmentBuilder& builder);
void readShownReservations(const QString& text, FragmentBuilder& builder);

/// Its times must be valid.
void addReservation(FragmentBuilder& builder, Reservation reservation, const QString& hostList,
                    const QDateTime& statedStart = {});

} // namespace rackwright
