#pragma once

#include "app/desktop/shell/document.h"
#include "app/engine/load/loader.h"
#include "views/widgets/latesttask.h"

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
    void refresh(const LoadRequest& request, Scope scope = Scope::EveryScenario);
    void amend(const QString& description, Scope scope,
               const std::function<Result<Fragment>(Fragment, const std::stop_token&, const Progress&)>& change,
               const std::function<void()>& then = {});

    /// Runs the load that last failed again, with these columns for its tables.
    void retry(const QHash<QString, Settings>& columns = {});
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_task.isRunning(); }

Q_SIGNALS:
    void started(const QString& activity);
    void progressed(double share);
    void ended();
    void opened(const QStringList& sources);
    void failed(const rackwright::Findings& findings);
    /// Of a refresh that the user asked for.
    void wentStale(const rackwright::Findings& findings);
    void described(const QString& detail);

private:
    void replace(const QString& activity, const Maker& make, const QString& projectPath,
                 const std::function<void()>& then = {});
    /// With whole paths, so that a saved project finds its sources again from any folder.
    [[nodiscard]] LoadRequest prepared(LoadRequest request);
    void load(const QString& description, Scope scope, const LoadRequest& request);
    /// `finish` runs off the GUI thread too.
    void run(const QString& activity, const Maker& make, const std::function<void(Contents&)>& finish,
             const std::function<void(Contents)>& deliver);

    Document& m_document;
    std::function<bool()> m_mayDiscard;
    LoadRequest m_lastRequest;
    std::function<void(const LoadRequest&)> m_resubmit;
    LatestTask m_task;
};

} // namespace rackwright
