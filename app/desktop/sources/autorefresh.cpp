#include "app/desktop/sources/autorefresh.h"

#include <QAction>
#include <QFileInfo>
#include <QMenu>

namespace rackwright {

AutoRefresh::AutoRefresh(const CommandContext& context, const SourceCommands& sources)
    : m_context(context)
    , m_sources(sources)
{
    const Actions& a = context.actions;
    for (const QAction* action : a.refreshIntervals) {
        connect(action, &QAction::toggled, this, [this, action](bool isChosen) {
            if (isChosen) {
                setInterval(std::chrono::minutes(action->property("minutes").toInt()));
            }
        });
    }
    connect(a.refreshOnChange, &QAction::toggled, this, &AutoRefresh::watchFiles);
    connect(&context.state, &ViewState::clusterChanged, this, &AutoRefresh::watchFiles);
    connect(&context.document, &Document::replaced, this, [this, &a] {
        a.refreshOnChange->setChecked(false);
        a.refreshIntervals.front()->setChecked(true);
        m_isTimerDue = false;
    });
    connect(&m_timer, &QTimer::timeout, this, [this] { m_isTimerDue = true; });
    connect(&m_ticking, &QTimer::timeout, this, &AutoRefresh::tick);
    m_ticking.setInterval(std::chrono::milliseconds(400));
    watchFiles();
}

void AutoRefresh::setInterval(std::chrono::milliseconds interval)
{
    m_timer.stop();
    if (interval.count() > 0) {
        m_timer.start(interval);
    }
    watchFiles();
}

void AutoRefresh::watchFiles()
{
    const Actions& a = m_context.actions;
    QStringList paths;
    for (const Source& source : m_context.state.cluster().topology.sources) {
        paths += source.isRefreshable() && !source.isLive() && QFileInfo(source.name).isAbsolute()
                     ? QStringList{source.name} + source.companions
                     : QStringList();
    }
    a.keepCurrent->setEnabled(m_context.document.isOpen());
    enable({a.refreshOnChange}, !paths.isEmpty());
    paths = a.refreshOnChange->isChecked() ? paths : QStringList();
    if (paths != m_files.paths()) {
        m_files = FileStamps(paths);
        m_fileChanges.take();
    }
    if (paths.isEmpty() && !m_timer.isActive()) {
        m_ticking.stop();
    } else if (!m_ticking.isActive()) {
        m_ticking.start();
    }
}

void AutoRefresh::tick()
{
    if (m_files.haveChanged()) {
        m_fileChanges.trigger();
    }
    if ((!m_isTimerDue && !m_fileChanges.isDue()) || m_context.isUserAtWork()) {
        return;
    }
    LoadRequest request = m_sources.refreshRequest();
    if (!std::exchange(m_isTimerDue, false)) {
        request.connections.clear();
    }
    m_fileChanges.take();
    if (!request.isEmpty()) {
        m_context.opener.refresh(request, EditQueue::Kind::News);
    }
}

} // namespace rackwright
