#pragma once

#include "core/analysis/cluster.h"
#include "core/model/fragment.h"

#include <QObject>
#include <QUndoStack>

namespace rackwright {

/// All that a project holds. Copies are cheap, as the cluster is shared.
struct Contents {
    ClusterPtr cluster;
    Scenario scenario;
    Findings sourceFindings;
    Findings checks;

    /// Derives everything from a fragment. It takes a moment for a large one, so call it off the GUI thread.
    [[nodiscard]] static Contents from(Fragment fragment, Findings sourceFindings);
    [[nodiscard]] Findings allFindings() const;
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

    /// Starts a new history.
    void open(Contents contents, const QString& projectPath);
    void edit(const QString& description, Contents contents);
    void editScenario(const QString& description, const std::function<void(Scenario&)>& change);
    [[nodiscard]] std::optional<Finding> save(const QString& path);

Q_SIGNALS:
    void contentsChanged();
    void titleChanged();

private:
    class Edit;

    Contents m_contents;
    QString m_path;
    QUndoStack m_history;
};

} // namespace rackwright
