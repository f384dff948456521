#pragma once

#include "app/desktop/sources/sourcecommands.h"
#include "core/transport/triggers.h"

#include <QTimer>

namespace rackwright {

/// Reads the sources again on a timer, or when their files change. It is off whenever a cluster is opened.
class AutoRefresh : public QObject {
public:
    AutoRefresh(const CommandContext& context, const SourceCommands& sources);

    /// 0 for never.
    void setInterval(std::chrono::milliseconds interval);

private:
    void watchFiles();
    void tick();

    CommandContext m_context;
    const SourceCommands& m_sources;
    QTimer m_ticking;
    QTimer m_timer;
    FileStamps m_files;
    Coalescer m_fileChanges{std::chrono::seconds(1), std::chrono::seconds(30)};
    bool m_isTimerDue = false;
};

} // namespace rackwright
