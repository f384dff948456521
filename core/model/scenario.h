#pragma once

#include "core/base/nodeset.h"
#include "core/model/job.h"
#include "core/model/siteplan.h"
#include "core/model/topology.h"

#include <QDateTime>
#include <QString>
#include <QStringList>

#include <optional>

namespace rackwright {

/// What a scheduler says of some nodes, in its own words, or a mark that the user put on them.
struct NodeReport {
    NodeList nodes;
    QString state;
    QString reason;
    bool isBusy = false;
    bool isDown = false;
    SourceId source{0}; // none for a mark, which overrides every source

    /// Something runs on the nodes, whether or not a job is listed.
    [[nodiscard]] bool hasWork() const;
    /// The nodes are idle, beside a job with --exclusive=topo.
    [[nodiscard]] bool isOnlyBlocked() const
    {
        return state == u"idle+blocked" || state == u"blocked" || state == u"block";
    }
    bool operator==(const NodeReport&) const = default;
};

/// The state of nodes whose pods could not be listed. They count as busy, as they must not pass for free.
constexpr QStringView unknownUseState = u"use unknown";

/// What the user can make of nodes.
enum class NodeMark : std::uint8_t { Drained, Failed, Reserved, Free };

[[nodiscard]] NodeReport reportFor(NodeMark mark);

/// A switch, or the cable in one of its ports, that is out of service.
struct Outage {
    QString device;
    int port = 0;         // 0 for the whole switch
    bool isFailed = true; // else drained, which lets running jobs finish

    bool operator==(const Outage&) const = default;
};

enum class EditKind : std::uint8_t { Added, Removed, Rack, Domain, Power, LeftOut, BlockSizes };

/// A change to the topology. It names its nodes, so that it can be made again when a source is refreshed.
struct SiteEdit {
    EditKind kind = EditKind::Added;
    QStringList nodes;
    QString name; // of the system, rack or domain; or the block sizes, such as "18,144"
    QDateTime time;
    int budgetWatts = 0;
    int nodeWatts = 0;
    /// What was added, with the switches that it is cabled to, so that a later catalogue does not change it. Null if
    /// the scenario's own snapshot has it already.
    TopologyPtr addition;
    QStringList replacedSwitches; // designed ones, whose tiers the addition has anew
    int movedCables = 0;          // that were in place between those

    /// Hosts that are only left out are still there, so the real cluster may do that.
    [[nodiscard]] bool isWhatIf() const
    {
        return kind == EditKind::Added || kind == EditKind::Removed || kind == EditKind::BlockSizes;
    }
    [[nodiscard]] bool changesNodes() const
    {
        return kind == EditKind::Added || kind == EditKind::Removed || kind == EditKind::LeftOut;
    }
    bool operator==(const SiteEdit&) const = default;
};

/// Nodes that Slurm sets aside for a time.
struct Reservation {
    QString name;
    NodeList nodes;
    QDateTime start;
    QDateTime end;
    QStringList flags; // such as MAINT
    QString partition;
    QString owners;         // its users, accounts and groups, for showing
    SourceId source;        // none for one of the plan
    bool isOfCores = false; // and not of whole nodes
    QString zone;           // by whose clock it repeats, such as Europe/Berlin; empty for UTC

    /// Those of its times that are not over by `now`, up to `most`. It has one unless it repeats.
    [[nodiscard]] std::vector<Reservation> occurrencesFrom(const QDateTime& now, int most) const;
    [[nodiscard]] bool isActiveAt(const QDateTime& time) const;
    [[nodiscard]] bool repeats() const;
    [[nodiscard]] bool isMaintenance() const { return flags.contains(u"MAINT"); }
    bool operator==(const Reservation&) const = default;
};

/// With each one that repeats given once for every time that a plan from `now` can reach.
[[nodiscard]] std::vector<Reservation> withRepeats(const std::vector<Reservation>& reservations, const QDateTime& now);

/// Which nodes a new job cannot have. A node may be both busy and down.
struct Occupancy {
    NodeSet busy;
    NodeSet down;
};

/// Jobs and node states laid over a topology.
struct Scenario {
    Table<JobId, Job> jobs;
    NodeList down;
    NodeList busy;                   // held by work that is not listed as a job
    std::vector<NodeReport> reports; // the grounds for `down` and `busy`
    std::vector<Outage> outages;
    std::vector<SiteEdit> edits;     // its node ids count in the topology that these give
    QString name;                    // empty for a project's first
    bool previewsAsExported = false; // and not with the topology that Slurm runs with
    std::vector<PodLoad> podLoads;   // one for each source that lists pods
    /// Slurm's listings that tell the use of only some nodes. With one of them, a node is not free unless a source says
    /// so.
    std::vector<SourceId> stateListings;
    std::vector<Reservation> reservations;
    std::vector<PodLoad> slurmLoads;     // what each of Slurm's listings says is in use on its nodes
    std::vector<Holding> unlistedShares; // the part of that which no listed job holds
    QDateTime now;                       // in place of the sources' own time; it is not stored
    SitePlan site;

    /// The moment that it shows: `now`, else that of Slurm's latest listing, else the present.
    [[nodiscard]] QDateTime moment(const Topology& topology) const;
    [[nodiscard]] QString title() const;
    /// Whether it adds or removes nodes.
    [[nodiscard]] bool changesNodes() const { return std::ranges::any_of(edits, &SiteEdit::changesNodes); }

    /// Those whose pods could not be listed, without those that the user has marked.
    [[nodiscard]] NodeSet nodesOfUnknownUse(int nodeCount) const;
    /// Those whose use is unknown because Slurm's listings leave them out, as sinfo does with hidden partitions.
    [[nodiscard]] NodeSet unlistedNodes(const Topology& topology) const;
    /// Makes `down` and `busy` follow the reports, for every node that has one.
    void followReports(int nodeCount);
    /// Divides `slurmLoads` between the listed jobs whose shares no source gives, and `unlistedShares`.
    void followLoads(int nodeCount);
    /// Takes the user's marks off these nodes, and puts on `mark` if there is one.
    void markNodes(const NodeList& nodes, std::optional<NodeReport> mark, int nodeCount);
    bool operator==(const Scenario&) const = default;
};

} // namespace rackwright
