#pragma once

#include "app/desktop/opener.h"
#include "core/model/namepattern.h"
#include "views/viewstate.h"

namespace rackwright {

/// What the Plan menu does to jobs and to the selected nodes. Each command is one undo step.
class PlanCommands : public QObject {
    Q_OBJECT

public:
    PlanCommands(QWidget& window, Document& document, Opener& opener, ViewState& state);

    /// The job being tried, the selected job, or the one on the selected node.
    [[nodiscard]] JobId currentJob() const;

    void place(const Candidate& placed);
    void addJob();
    void editJob();
    void requeueJob();
    void removeJob();
    /// Without a status, takes the marks off.
    void markNodes(std::optional<NodeStatus> status);
    void copyHostList() const;
    void groupByName(PatternTarget target);
    void setPreviewAsExported(bool isAsExported);

Q_SIGNALS:
    void jobEdited(rackwright::JobId job);

private:
    void openJobDialog(const Candidate& candidate);
    JobId store(const QString& description, const Candidate& candidate);

    QWidget& m_window;
    Document& m_document;
    Opener& m_opener;
    ViewState& m_state;
};

} // namespace rackwright
