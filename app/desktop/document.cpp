#include "app/desktop/document.h"

#include "core/analysis/checks.h"
#include "core/transport/files.h"
#include "exporters/projectwriter.h"

#include "core/model/tr.h"
#include <QFileInfo>

namespace rackwright {

Contents Contents::from(Fragment fragment, Findings sourceFindings)
{
    const auto cluster = std::make_shared<const Cluster>(std::move(fragment.topology));
    return {cluster, std::move(fragment.scenario), std::move(sourceFindings),
            checkTopology(cluster->topology, cluster->hierarchy)};
}

Findings Contents::allFindings() const
{
    Findings findings = sourceFindings;
    append(findings, checks);
    sortBySeverity(findings);
    return findings;
}

/// Holds whichever contents are not in the document now.
class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Contents contents)
        : QUndoCommand(description)
        , m_document(document)
        , m_other(std::move(contents))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_document.m_contents, m_other);
        Q_EMIT m_document.contentsChanged();
    }

private:
    Document& m_document;
    Contents m_other;
};

Document::Document(QObject* parent)
    : QObject(parent)
{
    m_history.setUndoLimit(200);
}

QString Document::title() const
{
    if (!m_path.isEmpty()) {
        return QFileInfo(m_path).fileName();
    }
    return isOpen() ? m_contents.cluster->topology.sources[SourceId(0)].shortName() : QString();
}

void Document::open(Contents contents, const QString& projectPath)
{
    m_history.clear();
    m_contents = std::move(contents);
    m_path = projectPath;
    Q_EMIT contentsChanged();
    Q_EMIT titleChanged();
}

void Document::edit(const QString& description, Contents contents)
{
    // The description goes into a menu, where an ampersand would mark a shortcut.
    m_history.push(new Edit(*this, excerpt(description).replace(u'&', u"&&"_s), std::move(contents)));
}

void Document::editScenario(const QString& description, const std::function<void(Scenario&)>& change)
{
    Contents edited = m_contents;
    change(edited.scenario);
    if (edited.scenario != m_contents.scenario) {
        edit(description, std::move(edited));
    }
}

std::optional<Finding> Document::save(const QString& path)
{
    std::optional<Finding> fault = writeAtomically(
        path, writeProject(m_contents.cluster->topology, m_contents.scenario, m_contents.sourceFindings));
    if (!fault) {
        m_path = path;
        m_history.setClean();
        Q_EMIT titleChanged();
    }
    return fault;
}

} // namespace rackwright
