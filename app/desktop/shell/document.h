#pragma once

#include "app/engine/project.h"

#include <QObject>
#include <QUndoStack>

namespace rackwright {

/// The open project and its undo history. Every edit is one undo step.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] bool isOpen() const { return !m_project.isEmpty(); }
    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] QString title() const;
    /// Its path is empty until the project is saved, unless it was opened from a project file.
    [[nodiscard]] const ProjectFile& file() const { return m_file; }
    [[nodiscard]] QString path() const { return m_file.path; }
    [[nodiscard]] QUndoStack& history() { return m_history; }
    /// Grows with every change of the project, but not when another scenario is opened.
    [[nodiscard]] int revision() const { return m_revision; }

    /// Starts a new history.
    void open(Project project);
    void edit(const QString& description, Project project);
    /// News of the real cluster. Without edits, it takes the place of the project; else it joins any news just before
    /// it as one undo step.
    void update(Project project);
    /// Of the open scenario's jobs and marks, or its name.
    void editScenario(const QString& description, const std::function<void(Scenario&)>& change);
    void editRecords(const QString& description, const std::function<void(Records&)>& change);
    /// This is no edit; undo returns to the scenario in which an edit was made.
    void switchTo(ScenarioId id);
    /// The project as it was at that revision is now in this file.
    void noteSaved(const ProjectFile& file, int revision);

Q_SIGNALS:
    /// Just before another cluster is opened.
    void replaced();
    void contentsChanged();
    void titleChanged();

private:
    class Edit;

    Project m_project;
    ProjectFile m_file;
    int m_revision = 0;
    QUndoStack m_history;
};

} // namespace rackwright
