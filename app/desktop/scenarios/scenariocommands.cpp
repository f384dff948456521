#include "app/desktop/scenarios/scenariocommands.h"

#include "app/desktop/scenarios/comparedialog.h"
#include "app/desktop/scenarios/movesdialog.h"
#include "app/desktop/scenarios/resiliencedialog.h"
#include "app/desktop/shell/formdialog.h"
#include "app/desktop/shell/workspace.h"
#include "core/base/tr.h"

#include <QLineEdit>

namespace rackwright {

ScenarioCommands::ScenarioCommands(const CommandContext& context, Workspace& workspace)
    : m_context(context)
    , m_document(context.document)
{
    const Actions& a = context.actions;
    QWidget* window = &context.window;
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(a.duplicateScenario, &ScenarioCommands::duplicate);
    on(a.renameScenario, [this] {
        askForName(Tr::tr("Rename the scenario"), m_document.project().scenario().title(), [this](const QString& name) {
            m_document.editScenario(Tr::tr("Rename the scenario"),
                                    [&name](Scenario& scenario) { scenario.name = name; });
        });
    });
    on(a.removeScenario, [this] {
        m_context.edits.edit(Tr::tr("Delete %1").arg(m_document.project().scenario().title()),
                             [](Project& project) { project.remove({}); });
    });
    on(a.nextScenario, [this] {
        const std::vector<ScenarioId> ids = m_document.project().scenarioIds();
        const auto next = std::ranges::find(ids, m_document.project().open()) + 1;
        m_context.edits.switchTo(next == ids.end() ? ids.front() : *next);
    });
    on(a.compare, [this, window] { (new CompareDialog(m_document.project(), m_context.state, window))->open(); });
    on(a.resilience, [this, window] { (new ResilienceDialog(m_context.state, window))->open(); });
    connect(&workspace.pane(), &ClusterPane::movesRequested, this, &ScenarioCommands::listMoves);
    connect(&m_document, &Document::contentsChanged, this, &ScenarioCommands::enableActions);
    enableActions();
}

void ScenarioCommands::enableActions()
{
    const Actions& a = m_context.actions;
    enable({a.duplicateScenario, a.renameScenario}, m_document.isOpen());
    enable({a.nextScenario, a.compare}, m_document.project().scenarioIds().size() > 1);
    enable({a.removeScenario}, m_document.project().open() != realScenario);
    enable({a.resilience}, m_document.isOpen() && m_document.project().cluster()->blocks() != nullptr);
}

void ScenarioCommands::askForName(const QString& title, const QString& suggestion,
                                  const std::function<void(const QString&)>& use)
{
    auto* dialog = new FormDialog(title, Tr::tr("OK"), &m_context.window);
    dialog->setManualPage(u"docs/planning.md#scenarios"_s);
    auto* name = dialog->addField(Tr::tr("&Name"), new QLineEdit(suggestion), u"scenarioName"_s);
    name->selectAll();
    connect(name, &QLineEdit::textChanged, dialog, [this, dialog, suggestion](const QString& text) {
        const bool isTaken = text.trimmed() != suggestion && m_document.project().findScenario(text.trimmed());
        dialog->setOutcome(isTaken ? Tr::tr("A scenario already has that name.") : QString(),
                           !isTaken && !text.trimmed().isEmpty());
    });
    connect(dialog, &QDialog::accepted, this, [name, use] { use(name->text().trimmed()); });
    dialog->open();
}

void ScenarioCommands::duplicate()
{
    int number = 2;
    while (m_document.project().findScenario(Tr::tr("Scenario %1").arg(number))) {
        ++number;
    }
    askForName(Tr::tr("Duplicate the scenario"), Tr::tr("Scenario %1").arg(number), [this](const QString& name) {
        m_context.edits.edit(Tr::tr("Duplicate the scenario"),
                             [name](Project& project) { project.duplicate({}, name); });
    });
}

void ScenarioCommands::listMoves()
{
    auto* dialog = new MovesDialog(m_context.state, &m_context.window);
    connect(dialog, &QDialog::accepted, &m_context.state, &ViewState::commitPreview);
    connect(&m_context.state, &ViewState::clusterChanged, dialog, &QDialog::reject);
    dialog->open();
}

} // namespace rackwright
