#pragma once

#include "app/desktop/document.h"
#include "importers/loader.h"
#include "views/latesttask.h"

namespace rackwright {

/// Builds new contents off the GUI thread, and hands them to the document only once they are whole.
class Opener : public QObject {
    Q_OBJECT

public:
    using Progress = std::function<void(double)>;
    using Maker = std::function<Result<Fragment>(const std::stop_token& stop, const Progress& progress)>;

    /// News of a followed cluster is for every scenario, and is no edit of the user's.
    enum class Scope : std::uint8_t { OpenScenario, EveryScenario, News };

    explicit Opener(Document& document, QObject* parent = nullptr);

    /// Asked before a new cluster replaces edits that were made while it loaded.
    void setDiscardGuard(std::function<bool()> mayDiscard) { m_mayDiscard = std::move(mayDiscard); }

    /// In place of the open cluster.
    void open(const LoadRequest& request);
    void openDemo();
    void openMade(const QString& activity, const Maker& make);
    /// Opens an autosaved copy as unsaved changes to the project that it came from.
    void recover(const QString& copy, const QString& projectPath, const std::function<void()>& then);
    /// On top of the open cluster, as one undo step.
    void add(const LoadRequest& request);
    void refresh(const LoadRequest& request);
    void amend(const QString& description, Scope scope,
               const std::function<Result<Fragment>(Fragment, const std::stop_token&, const Progress&)>& change);

    /// Runs what last failed again.
    void retry();
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_task.isRunning(); }

Q_SIGNALS:
    void started(const QString& activity);
    void progressed(double share);
    void ended();
    void opened(const QStringList& sources);
    void failed(const rackwright::Findings& findings);

private:
    void replace(const QString& activity, const Maker& make, const QString& projectPath,
                 const std::function<void()>& then = {});
    void run(const QString& activity, const Maker& make, const std::function<void(Contents)>& deliver);

    Document& m_document;
    std::function<bool()> m_mayDiscard;
    std::function<void()> m_retry;
    LatestTask m_task;
};

} // namespace rackwright
