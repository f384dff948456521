#pragma once

#include "app/desktop/shell/document.h"
#include "app/engine/saving.h"
#include "views/widgets/latesttask.h"

#include <deque>

namespace rackwright {

/// Makes the edits that take a moment off the GUI thread, one after another and in the order in which they were asked
/// for. Each belongs to the scenario that was open then.
class EditQueue : public QObject {
    Q_OBJECT

public:
    using Progress = std::function<void(double)>;
    /// Gets the project with that scenario open.
    using Change =
        std::function<Result<Project>(Project project, const std::stop_token& stop, const Progress& progress)>;

    /// News of a followed cluster is no edit of the user's.
    enum class Kind : std::uint8_t { Edit, News };

    explicit EditQueue(Document& document, QObject* parent = nullptr);

    void submit(const QString& description, Kind kind, Change change, std::function<void()> then = {});
    /// For an edit that cannot fail.
    void edit(const QString& description, const std::function<void(Project&)>& change, std::function<void()> then = {});
    /// At once, if its cluster is made already.
    void switchTo(ScenarioId id);
    /// With all edits that were asked for before.
    void save(const QString& path, std::function<void(const Result<SavedProject>&)> then);

    /// Once the edits that were asked for before it are made; at once, if there are none.
    void afterEdits(std::function<void()> act);

    /// Stops the step that is under way, unless it is a save. Those that wait go on.
    void cancel();
    [[nodiscard]] bool isBusy() const { return !m_steps.empty(); }
    [[nodiscard]] bool hasPendingEdits() const;
    [[nodiscard]] bool isSaving() const { return std::ranges::any_of(m_steps, &Step::isSave); }

Q_SIGNALS:
    void started(const QString& activity);
    void progressed(double share);
    void ended();
    void failed(const rackwright::Findings& findings);

private:
    struct Step {
        std::function<void()> start;
        bool isEdit = false;
        bool isSave = false;
    };

    void enqueue(Step step);
    void finishStep();
    void startChange(const QString& description, Kind kind, ScenarioId scenario, const Change& change,
                     const std::function<void()>& then);

    Document& m_document;
    std::deque<Step> m_steps; // the first is under way
    int m_opened = 0;         // counts the projects, so that a save does not name the next one
    LatestTask m_task;
};

} // namespace rackwright
