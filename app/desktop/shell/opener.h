#pragma once

#include "app/desktop/shell/editqueue.h"
#include "app/engine/load/loader.h"

namespace rackwright {

/// Reads sources off the GUI thread: in place of the open project, or into it as an edit.
class Opener : public QObject {
    Q_OBJECT

public:
    using Progress = EditQueue::Progress;
    using Maker = std::function<Result<Project>(const std::stop_token& stop, const Progress& progress)>;

    Opener(Document& document, EditQueue& edits, QObject* parent = nullptr);

    /// Asked before a new cluster replaces edits that were made while it loaded.
    void setDiscardGuard(std::function<bool()> mayDiscard) { m_mayDiscard = std::move(mayDiscard); }

    /// In place of the open cluster. Of several, the latest wins.
    void open(const LoadRequest& request);
    void openDemo();
    void openMade(const QString& activity, const Maker& make, const std::function<void()>& then = {});
    /// Opens an autosaved copy as unsaved changes to the file that it came from.
    void recover(const QString& copy, const ProjectFile& origin, const std::function<void()>& then);
    /// On top of the open cluster, as one undo step.
    void add(const LoadRequest& request);
    void refresh(const LoadRequest& request, EditQueue::Kind kind = EditQueue::Kind::Edit);

    /// Runs the load that last failed again, with these columns for its tables.
    void retry(const QHash<QString, Settings>& columns = {});
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_task.isRunning() || m_edits.isBusy(); }

Q_SIGNALS:
    // These four are also those of the queue of edits.
    void started(const QString& activity);
    void progressed(double share);
    void ended();
    void failed(const rackwright::Findings& findings);

    void opened(const QStringList& sources);
    /// Of a refresh that the user asked for.
    void wentStale(const rackwright::Findings& findings);
    void described(const QString& detail);

private:
    /// With whole paths, so that a saved project finds its sources again from any folder.
    [[nodiscard]] LoadRequest prepared(LoadRequest request);
    void load(const QString& description, EditQueue::Kind kind, const LoadRequest& request);
    void tellIfEnded();

    Document& m_document;
    EditQueue& m_edits;
    std::function<bool()> m_mayDiscard;
    LoadRequest m_lastRequest;
    std::function<void(const LoadRequest&)> m_resubmit;
    LatestTask m_task;
};

} // namespace rackwright
