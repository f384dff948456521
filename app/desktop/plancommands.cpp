#include "app/desktop/plancommands.h"

#include "app/desktop/dialogs/jobdialog.h"
#include "app/desktop/dialogs/patterndialog.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rackwright {

PlanCommands::PlanCommands(QWidget& window, Document& document, Opener& opener, ViewState& state)
    : m_window(window)
    , m_document(document)
    , m_opener(opener)
    , m_state(state)
{
    connect(&state, &ViewState::placementRequested, this, &PlanCommands::place);
}

JobId PlanCommands::currentJob() const
{
    if (m_state.preview() != nullptr) {
        return m_state.preview()->candidate().id;
    }
    if (const NodeId* node = std::get_if<NodeId>(&m_state.selection())) {
        return m_state.usage().job[*node];
    }
    const JobId* job = std::get_if<JobId>(&m_state.selection());
    return job != nullptr ? *job : JobId();
}

JobId PlanCommands::store(const QString& description, const Candidate& candidate)
{
    JobId id = candidate.id;
    m_document.editScenario(description, [&](Scenario& scenario) {
        id = id ? id : scenario.jobs.add({});
        Job& job = scenario.jobs[id];
        const bool isAsReported = job.flags == candidate.job.flags && job.nodes == candidate.job.nodes;
        job = candidate.job;
        job.source = isAsReported ? job.source : SourceId();
    });
    return id;
}

void PlanCommands::place(const Candidate& placed)
{
    const JobId id = store(Tr::tr("Place %1").arg(placed.job.name), placed);
    m_state.endPreview();
    m_state.select(id);
}

void PlanCommands::openJobDialog(const Candidate& candidate)
{
    auto* dialog = new JobDialog(m_state, candidate, &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, id = candidate.id] {
        const Job job = dialog->job();
        Q_EMIT jobEdited(store((id ? Tr::tr("Edit %1") : Tr::tr("Add %1")).arg(job.name), {id, job}));
    });
    // The job's id means nothing in contents that arrive while the dialog is open.
    connect(&m_state, &ViewState::clusterChanged, dialog, &QDialog::reject);
    dialog->open();
}

void PlanCommands::addJob()
{
    openJobDialog({{}, {Tr::tr("job-%1").arg(m_state.scenario().jobs.size() + 1), {}, u"-N 8"_s}});
}

void PlanCommands::editJob()
{
    if (const JobId id = currentJob()) {
        openJobDialog({id, m_state.scenario().jobs[id]});
    }
}

void PlanCommands::requeueJob()
{
    if (const JobId id = currentJob()) {
        m_document.editScenario(Tr::tr("Requeue %1").arg(m_state.scenario().jobs[id].name), [id](Scenario& scenario) {
            scenario.jobs[id].nodes.clear();
            scenario.jobs[id].pinned = false;
            scenario.jobs[id].source = {};
        });
    }
}

void PlanCommands::removeJob()
{
    if (const JobId id = currentJob()) {
        m_document.editScenario(Tr::tr("Remove %1").arg(m_state.scenario().jobs[id].name),
                                [id](Scenario& scenario) { scenario.jobs.remove(id); });
    }
}

void PlanCommands::markNodes(std::optional<NodeStatus> status)
{
    const NodeList nodes = m_state.selectedNodes().toList();
    const NodeReport mark{.isBusy = status == NodeStatus::Busy, .isDown = status == NodeStatus::Down};
    m_document.editScenario(Tr::tr("Mark %1").arg(quantity::nodes(countOf(nodes))), [&](Scenario& scenario) {
        scenario.markNodes(nodes, status ? std::optional(mark) : std::nullopt, m_state.cluster().topology.nodes.size());
    });
}

void PlanCommands::copyHostList() const
{
    QGuiApplication::clipboard()->setText(m_state.cluster().topology.hostList(m_state.selectedNodes().toList()));
}

void PlanCommands::groupByName(PatternTarget target)
{
    auto* dialog = new PatternDialog(m_state.sharedCluster(), target, &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_opener.amend(
            Tr::tr("Group by host name"), [pattern = dialog->pattern(), targets = dialog->targets()](
                                              Fragment fragment, const std::stop_token&, const Opener::Progress&) {
                const PatternMatch match = matchNamePattern(fragment.topology, pattern).value.value_or(PatternMatch());
                for (const PatternTarget each : targets) {
                    applyNamePattern(fragment.topology, each, pattern, match, QDateTime::currentDateTimeUtc());
                }
                return Result<Fragment>{std::move(fragment)};
            });
    });
    dialog->open();
}

void PlanCommands::setPreviewAsExported(bool isAsExported)
{
    m_opener.amend(Tr::tr("Change the preview's topology"),
                   [isAsExported](Fragment fragment, const std::stop_token&, const Opener::Progress&) {
                       fragment.topology.slurm.isSetAside = isAsExported;
                       return Result<Fragment>{std::move(fragment)};
                   });
}

} // namespace rackwright
