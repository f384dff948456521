#pragma once

#include "app/engine/publish/exportjob.h"
#include "app/engine/publish/profile.h"

namespace rackwright {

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

struct WatchRun {
    RunResult result = RunResult::Unchanged;
    QString detail;  // what changed, or why the last good output stays
    Project project; // with the published scenario open; empty if a source failed

    [[nodiscard]] bool isGood() const { return result == RunResult::Unchanged || result == RunResult::Published; }
};

/// Reads a profile's sources and, if that makes a real and plausible change, publishes it and runs the command.
class Watch {
public:
    /// `order` adds what a profile does not hold. The state file may be empty.
    Watch(ExportProfile profile, ExportOrder order, QString statePath);

    [[nodiscard]] WatchRun run(const std::stop_token& stop);

private:
    // Each returns what changed, or nothing; a failure is thrown.
    [[nodiscard]] QString publish(const ExportJob& job, const std::stop_token& stop);
    [[nodiscard]] QString writeFile(const ExportJob& job);
    [[nodiscard]] QString applyToCluster(const ExportJob& job, const std::stop_token& stop);
    void saveRecord() const;
    void oweCommand();

    ExportProfile m_profile;
    ExportOrder m_order;
    QString m_statePath;
    PublishRecord m_record;
};

} // namespace rackwright
