#pragma once

#include "app/engine/publish/profile.h"
#include "core/model/records.h"

#include <map>

namespace rackwright::cli {

enum class RunResult : std::uint8_t {
    Unchanged,
    Published,
    SourceFailed,
    Refused,
    Shrunk,
    PublishFailed,
    CommandFailed
};

/// "unchanged", "published", "source-failed" and so on.
[[nodiscard]] QString resultKey(RunResult result);

struct RunReport {
    RunResult result = RunResult::Unchanged;
    QString detail;     // what changed, or why the last good output stays
    ClusterPtr cluster; // null if a source failed
    Scenario scenario;
    Findings findings; // without those that a project has accepted

    [[nodiscard]] bool isGood() const { return result == RunResult::Unchanged || result == RunResult::Published; }
};

/// Reads a profile's sources and, if that makes a real and plausible change, publishes it.
class Publisher {
public:
    /// The state file remembers, between programs, which nodes were placed and whether the command is still owed.
    Publisher(ExportProfile profile, QString statePath);

    [[nodiscard]] RunReport run(const std::stop_token& stop);

private:
    /// The nodes that have a leaf, and those that have a domain.
    using Placed = std::array<QSet<QString>, 2>;

    [[nodiscard]] static Placed placedIn(const Topology& topology);
    /// Several steps of a run look at the same two texts, which may be large, so each is read once.
    [[nodiscard]] const std::optional<Topology>& topologyIn(const QByteArray& text);
    void readState();
    void saveState() const;
    /// Why too much would go, or nothing.
    [[nodiscard]] QString judgeDrop(qsizetype dropped, qsizetype known, const QStringList& names) const;
    /// Each returns what changed, or nothing; a failure is thrown.
    [[nodiscard]] QString writeFile(const Artifact& artifact);
    [[nodiscard]] QString applyToCluster(const Artifact& artifact, const std::stop_token& stop);
    [[nodiscard]] QString publish(const Artifact& artifact, const Topology& topology, const std::stop_token& stop);
    void oweCommand();

    ExportProfile m_profile;
    QString m_statePath;
    std::map<QByteArray, std::optional<Topology>> m_readTexts; // of this run
    std::optional<Placed> m_published;
    bool m_owesCommand = false;
    bool m_hasBackup = false;
};

} // namespace rackwright::cli
