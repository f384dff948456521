#include "app/desktop/shell/document.h"

#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QFileInfo>

namespace rackwright {
namespace {

QString followingText()
{
    return Tr::tr("Follow the cluster");
}

} // namespace

/// Holds whichever project is not in the document now.
class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Project project)
        : QUndoCommand(description)
        , m_document(document)
        , m_other(std::move(project))
    {
    }

    [[nodiscard]] int id() const override { return text() == followingText() ? 1 : -1; }
    bool mergeWith(const QUndoCommand* /*next*/) override { return true; } // it already holds what came before both
    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_document.m_project, m_other);
        ++m_document.m_revision;
        Q_EMIT m_document.contentsChanged();
    }

private:
    Document& m_document;
    Project m_other;
};

Document::Document(QObject* parent)
    : QObject(parent)
{
    m_history.setUndoLimit(200);
}

QString Document::title() const
{
    if (!path().isEmpty()) {
        return QFileInfo(path()).fileName();
    }
    return isOpen() ? m_project.facts()->sources.begin()->shortName() : QString();
}

void Document::open(Project project)
{
    Q_EMIT replaced();
    m_history.clear();
    m_project = std::move(project);
    m_file = m_project.openedFrom;
    ++m_revision;
    Q_EMIT contentsChanged();
    Q_EMIT titleChanged();
}

void Document::edit(const QString& description, Project project)
{
    m_history.push(new Edit(*this, asMenuText(description), std::move(project)));
}

void Document::update(Project project)
{
    if (m_history.count() > 0) {
        edit(followingText(), std::move(project));
        return;
    }
    m_project = std::move(project);
    ++m_revision;
    if (!path().isEmpty()) { // its history has grown
        m_history.resetClean();
    }
    Q_EMIT contentsChanged();
}

void Document::editRecords(const QString& description, const std::function<void(Records&)>& change)
{
    Project edited = m_project;
    change(edited.records);
    edit(description, std::move(edited));
}

void Document::editScenario(const QString& description, const std::function<void(Scenario&)>& change)
{
    Project edited = m_project;
    edited.changeScenario({}, change);
    if (edited.scenario() != m_project.scenario()) {
        edit(description, std::move(edited));
    }
}

void Document::switchTo(ScenarioId id)
{
    if (m_project.has(id) && id != m_project.open()) {
        m_project.setOpen(id);
        Q_EMIT contentsChanged();
    }
}

void Document::noteSaved(const ProjectFile& file, int revision)
{
    m_file = file;
    if (revision == m_revision) {
        m_history.setClean();
    } else {
        m_history.resetClean();
    }
    Q_EMIT titleChanged();
}

} // namespace rackwright
