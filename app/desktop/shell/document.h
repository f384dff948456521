#pragma once

#include "core/cluster/cluster.h"
#include "core/model/fragment.h"

#include <QObject>
#include <QUndoStack>

namespace rackwright {

/// A scenario with the cluster that it is laid over. Copies are cheap, as the cluster is shared.
struct Plan {
    ClusterPtr cluster;
    Scenario scenario;
    Findings checks;
};

/// All that a project holds: the open scenario, and the others.
struct Contents : Plan {
    Findings sourceFindings;
    std::vector<Plan> others;
    Records records;

    /// Derives everything from a fragment. It takes a moment for a large one, so call it off the GUI thread.
    [[nodiscard]] static Contents from(Fragment fragment, Findings sourceFindings);
    [[nodiscard]] Findings allFindings() const;
    /// Without those that are accepted.
    [[nodiscard]] Findings openFindings() const;
    /// All of them, in the order of their list.
    [[nodiscard]] std::vector<const Plan*> plans() const;
    [[nodiscard]] bool hasScenario(const QString& title) const;
    [[nodiscard]] std::vector<Variant> variants() const;
    [[nodiscard]] QByteArray toProjectFile() const;
};

/// A document with all its undo steps, apart from any window.
struct DocumentState {
    struct Step {
        QString text;
        Contents after;
    };

    Contents first;
    std::vector<Step> steps;
    int index = 0;      // the steps that are done
    int cleanIndex = 0; // those that were done when it was saved; -1 if no step leads there
    Contents present;
    QString path;
};

/// The open project and its history. Every edit is one undo step.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] bool isOpen() const { return m_contents.cluster != nullptr; }
    [[nodiscard]] const Contents& contents() const { return m_contents; }
    [[nodiscard]] QString title() const;
    /// Empty until it is saved as a project, unless it was opened from one.
    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// Grows with every change of the contents.
    [[nodiscard]] int revision() const { return m_revision; }

    /// Starts a new history.
    void open(Contents contents, const QString& projectPath);
    void edit(const QString& description, Contents contents);
    /// News of the real cluster. Without edits, it takes the place of the contents; else it joins any news just before
    /// it as one undo step.
    void update(Contents contents);
    void editScenario(const QString& description, const std::function<void(Scenario&)>& change);
    void editRecords(const QString& description, const std::function<void(Records&)>& change);
    /// Opens the copy.
    void duplicateScenario(const QString& name);
    /// The open one, of which there must be others.
    void removeScenario();
    /// This is no edit; undo returns to the scenario in which an edit was made.
    void switchTo(int position);
    [[nodiscard]] std::optional<Finding> save(const QString& path);

    /// For a window that is about to go: this one is of no further use.
    [[nodiscard]] DocumentState release();
    void restore(DocumentState state);

Q_SIGNALS:
    /// Just before another cluster is opened.
    void replaced();
    void contentsChanged();
    void titleChanged();

private:
    class Edit;

    Contents m_contents;
    QString m_path;
    int m_revision = 0;
    QUndoStack m_history;
};

} // namespace rackwright
