#include "app/desktop/shell/document.h"

#include "app/engine/format/projectwriter.h"
#include "core/base/tr.h"
#include "core/faults/checks.h"
#include "core/transport/files.h"

#include "core/faults/faults.h"
#include "views/widgets/widgets.h"
#include <QFileInfo>
#include <QTextBoundaryFinder>

namespace rackwright {

namespace {

/// The note on several fabrics ends with a remedy that names a flag, and the window has a menu for that.
Findings withWindowRemedies(Findings findings)
{
    for (Finding& finding : findings) {
        if (finding.code == u"several-fabrics" && finding.message.contains(u"--fabric")) {
            QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, finding.message);
            sentences.setPosition(finding.message.lastIndexOf(u"--fabric"));
            finding.message.truncate(sentences.toPreviousBoundary());
            finding.message += Tr::tr("To choose yourself, use Cluster > Choose the fabric");
        }
    }
    return findings;
}

} // namespace

Contents Contents::from(Fragment fragment, Findings sourceFindings)
{
    const auto derive = [](Topology topology) {
        const auto cluster = std::make_shared<const Cluster>(std::move(topology));
        return Plan{cluster, {}, withWindowRemedies(checkTopology(cluster->topology, cluster->hierarchy))};
    };
    Contents contents{derive(std::move(fragment.topology)), std::move(sourceFindings)};
    std::map<TopologyPtr, Plan> derived{{nullptr, static_cast<const Plan&>(contents)}};
    contents.scenario = std::move(fragment.scenario);
    contents.records = std::move(fragment.records);
    for (Variant& variant : fragment.variants) {
        if (!derived.contains(variant.topology)) {
            derived.emplace(variant.topology, derive(*variant.topology));
        }
        contents.others.emplace_back(derived.at(variant.topology)).scenario = std::move(variant.scenario);
    }
    return contents;
}

std::vector<const Plan*> Contents::plans() const
{
    std::vector<const Plan*> all{this};
    for (const Plan& other : others) {
        all.push_back(&other);
    }
    std::ranges::stable_sort(all, {}, [](const Plan* plan) { return plan->scenario.position; });
    return all;
}

bool Contents::hasScenario(const QString& title) const
{
    return std::ranges::any_of(plans(), [&title](const Plan* plan) { return plan->scenario.title() == title; });
}

std::vector<Variant> Contents::variants() const
{
    std::vector<Variant> all;
    all.reserve(others.size());
    for (const Plan& other : others) {
        all.push_back({other.cluster == cluster ? nullptr : TopologyPtr(other.cluster, &other.cluster->topology),
                       other.scenario});
    }
    return all;
}

QByteArray Contents::toProjectFile() const
{
    return writeProject(cluster->topology, scenario, sourceFindings, variants(), records);
}

Findings Contents::allFindings() const
{
    Findings findings = sourceFindings;
    append(findings, checks);
    append(findings, faults::findOldSources(cluster->topology, QDateTime::currentDateTimeUtc()));
    sortBySeverity(findings);
    return findings;
}

Findings Contents::openFindings() const
{
    return faults::openFindings(allFindings(), records);
}

namespace {

QString followingText()
{
    return Tr::tr("Follow the cluster");
}

} // namespace

/// Holds whichever contents are not in the document now.
class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Contents contents)
        : QUndoCommand(description)
        , m_document(document)
        , m_other(std::move(contents))
    {
    }

    [[nodiscard]] int id() const override { return text() == followingText() ? 1 : -1; }
    bool mergeWith(const QUndoCommand* /*next*/) override { return true; } // it already holds what came before both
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
    connect(this, &Document::contentsChanged, this, [this] { ++m_revision; });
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
    Q_EMIT replaced();
    m_history.clear();
    m_contents = std::move(contents);
    m_path = projectPath;
    Q_EMIT contentsChanged();
    Q_EMIT titleChanged();
}

void Document::edit(const QString& description, Contents contents)
{
    m_history.push(new Edit(*this, asMenuText(description), std::move(contents)));
}

void Document::update(Contents contents)
{
    if (m_history.count() > 0) {
        edit(followingText(), std::move(contents));
        return;
    }
    m_contents = std::move(contents);
    if (!m_path.isEmpty()) { // its history has grown
        m_history.resetClean();
    }
    Q_EMIT contentsChanged();
}

void Document::editRecords(const QString& description, const std::function<void(Records&)>& change)
{
    Contents edited = m_contents;
    change(edited.records);
    edit(description, std::move(edited));
}

void Document::editScenario(const QString& description, const std::function<void(Scenario&)>& change)
{
    Contents edited = m_contents;
    change(edited.scenario);
    if (edited.scenario != m_contents.scenario) {
        edit(description, std::move(edited));
    }
}

void Document::duplicateScenario(const QString& name)
{
    Contents edited = m_contents;
    edited.others.push_back(static_cast<const Plan&>(m_contents));
    edited.scenario.name = name;
    edited.scenario.position = m_contents.plans().back()->scenario.position + 1;
    edit(Tr::tr("Duplicate the scenario"), std::move(edited));
}

void Document::removeScenario()
{
    Contents edited = m_contents;
    static_cast<Plan&>(edited) = m_contents.others.back();
    edited.others.pop_back();
    edit(Tr::tr("Delete %1").arg(m_contents.scenario.title()), std::move(edited));
}

void Document::switchTo(int position)
{
    const auto wanted =
        std::ranges::find(m_contents.others, position, [](const Plan& plan) { return plan.scenario.position; });
    if (wanted != m_contents.others.end()) {
        std::swap(static_cast<Plan&>(m_contents), *wanted);
        Q_EMIT contentsChanged();
    }
}

std::optional<Finding> Document::save(const QString& path)
{
    std::optional<Finding> fault = writeAtomically(path, m_contents.toProjectFile());
    if (!fault) {
        m_path = path;
        m_history.setClean();
        Q_EMIT titleChanged();
    }
    return fault;
}

DocumentState Document::release()
{
    const QSignalBlocker quiet(this);
    const QSignalBlocker quietHistory(m_history);
    DocumentState state{{}, {}, m_history.index(), m_history.cleanIndex(), m_contents, m_path};
    m_history.setIndex(0);
    state.first = m_contents;
    state.steps.reserve(static_cast<std::size_t>(m_history.count()));
    for (int step = 0; step < m_history.count(); ++step) {
        m_history.redo();
        state.steps.push_back({m_history.text(step), m_contents});
    }
    return state;
}

void Document::restore(DocumentState state)
{
    {
        const QSignalBlocker quiet(this);
        m_contents = std::move(state.first);
        if (state.cleanIndex != 0) {
            m_history.resetClean();
        }
        for (DocumentState::Step& step : state.steps) {
            m_history.push(new Edit(*this, step.text, std::move(step.after)));
            if (m_history.index() == state.cleanIndex) {
                m_history.setClean();
            }
        }
        m_history.setIndex(state.index);
    }
    // Derived anew, so that the checks and the inferred groups speak the present language.
    const Contents& present = state.present;
    m_contents =
        Contents::from({present.cluster->topology, present.scenario, false, present.variants(), present.records},
                       present.sourceFindings);
    m_path = state.path;
    Q_EMIT contentsChanged();
    Q_EMIT titleChanged();
}

} // namespace rackwright
