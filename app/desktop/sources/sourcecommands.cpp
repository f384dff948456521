#include "app/desktop/sources/sourcecommands.h"

#include "app/desktop/shell/formdialog.h"
#include "app/desktop/shell/kubelogins.h"
#include "app/desktop/sources/columnsdialog.h"
#include "app/desktop/sources/connectdialog.h"
#include "core/base/tr.h"
#include "core/fabric/choice.h"
#include "core/merge/removal.h"
#include "importers/live/store.h"
#include "views/widgets/widgets.h"

#include <QButtonGroup>
#include <QFileInfo>
#include <QMenu>
#include <QRadioButton>

#include <algorithm>

namespace rackwright {
namespace {

/// The name of the fabric that schedules while the user has chosen none.
QString fastestFabricOf(const Cluster& cluster)
{
    Topology unchosen = cluster.topology;
    unchosen.schedulingSwitch.clear();
    const Hierarchy hierarchy = buildHierarchy(unchosen);
    QStringList names;
    for (const FabricSummary& fabric : hierarchy.fabrics) {
        if (!fabric.isSecondary) {
            names.push_back(hierarchy.groups[hierarchy.groupOfSwitch[fabric.top]].name);
        }
    }
    return names.join(u", ");
}

} // namespace

SourceCommands::SourceCommands(const CommandContext& context, FileCommands& files)
    : m_context(context)
    , m_files(files)
{
    const Actions& a = context.actions;
    connect(a.connect, &QAction::triggered, this, [this] { askToConnect(std::nullopt); });
    connect(a.refresh, &QAction::triggered, this, &SourceCommands::refreshAll);
    connect(a.removeSource, &QMenu::aboutToShow, this, &SourceCommands::listRemovable);
    connect(a.chooseFabric, &QAction::triggered, this, &SourceCommands::chooseFabric);
    connect(&context.state, &ViewState::clusterChanged, this, &SourceCommands::enableActions);
    enableActions();
}

void SourceCommands::enableActions()
{
    const Cluster& cluster = m_context.state.cluster();
    enable({m_context.actions.refresh}, std::ranges::any_of(cluster.topology.sources, &Source::canBeReadAgain));
    m_context.actions.removeSource->setEnabled(cluster.topology.sources.size() > 1);
    enable({m_context.actions.chooseFabric},
           std::ranges::any_of(cluster.hierarchy.fabrics, &FabricSummary::isSecondary));
}

void SourceCommands::trust(const std::vector<Connection>& connections)
{
    for (const Connection& connection : connections) {
        m_trusted.insert(connection.title(), connection);
    }
}

void SourceCommands::askToConnect(const std::optional<Connection>& first)
{
    auto* dialog = new ConnectDialog(m_context.document.isOpen(), m_context.state.theme(), first, &m_context.window);
    connect(dialog, &ConnectDialog::reported, this, [this](const QString& message) {
        showFailure(&m_context.window, Tr::tr("The connection is saved without its secret."),
                    {{Severity::Warning, {}, message}});
    });
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        trust({dialog->connection()});
        const LoadRequest request = dialog->request();
        if (dialog->merges()) {
            m_context.opener.add(request);
        } else if (m_files.mayDiscard()) {
            m_context.opener.open(request);
        }
    });
    dialog->open();
}

std::optional<Connection> SourceCommands::trusted(const Source& source) const
{
    std::optional<Connection> stated = connectionOf(source);
    if (!stated || source.connector.isEmpty()) {
        return stated; // Slurm and Kubernetes go by the user's own ssh settings and kubeconfig
    }
    if (m_trusted.contains(source.name) && m_trusted[source.name].isAlike(*stated)) {
        return m_trusted[source.name];
    }
    std::optional<Connection> saved = withSavedSecret(*stated);
    return saved && !saved->lacksSecret() ? saved : std::nullopt;
}

bool SourceCommands::addTo(LoadRequest& request, const Source& source) const
{
    request.keepsLastGood = true;
    if (!source.isLive()) {
        request.addFilesOf(source);
        return true;
    }
    const std::optional<Connection> connection = trusted(source);
    if (connection) {
        request.connections.push_back(*connection);
    }
    return connection.has_value();
}

LoadRequest SourceCommands::refreshRequest() const
{
    LoadRequest request{.patterns = namePatternsOf(m_context.state.cluster().topology)};
    for (const Source& source : m_context.state.cluster().topology.sources) {
        if (source.canBeReadAgain()) {
            addTo(request, source);
        }
    }
    return request;
}

void SourceCommands::refreshAll()
{
    const Table<SourceId, Source> sources = m_context.state.cluster().topology.sources;
    if (const LoadRequest request = refreshRequest(); !request.isEmpty()) {
        m_context.opener.refresh(request);
    }
    for (const SourceId id : sources.ids()) {
        if (sources[id].isLive() && !trusted(sources[id])) {
            refresh(id);
            return;
        }
    }
}

void SourceCommands::refresh(SourceId source)
{
    const Source wanted = m_context.state.cluster().topology.sources[source];
    if (LoadRequest request{.patterns = namePatternsOf(m_context.state.cluster().topology)}; addTo(request, wanted)) {
        m_context.opener.refresh(request);
    } else if (findConnector(wanted.connector) != nullptr) {
        askToConnect(connectionOf(wanted));
    } else {
        Q_EMIT reported(Tr::tr("%1 needs a newer Rackwright.").arg(wanted.shortName()));
    }
}

void SourceCommands::remove(SourceId source)
{
    const Source unwanted = m_context.state.cluster().topology.sources[source];
    m_context.edits.submit(Tr::tr("Remove %1").arg(unwanted.shortName()), EditQueue::Kind::Edit,
                           [unwanted](Project project, const std::stop_token& stop, const EditQueue::Progress&) {
                               return withoutSource(std::move(project), unwanted, stop);
                           });
}

void SourceCommands::listRemovable()
{
    const Topology& topology = m_context.state.cluster().topology;
    QMenu* menu = m_context.actions.removeSource;
    menu->clear();
    for (const SourceId id : topology.sources.ids()) {
        QAction* action =
            menu->addAction(asMenuText(topology.sources[id].shortName()), this, [this, id] { remove(id); });
        action->setEnabled(canRemoveSource(topology, id));
        // The id means nothing in contents that arrive while the menu is open.
        connect(&m_context.state, &ViewState::clusterChanged, action, [action] { action->setEnabled(false); });
    }
}

void SourceCommands::showMenu(SourceId source, QPoint globalPosition)
{
    const Source shown = m_context.state.cluster().topology.sources[source];
    auto* menu = new QMenu(&m_context.window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (shown.canBeReadAgain()) {
        menu->addAction(Tr::tr("&Refresh"), this, [this, source] { refresh(source); });
    }
    if (const std::optional<Connection> stated = connectionOf(shown);
        stated && findConnector(stated->connector) != nullptr) {
        menu->addAction(Tr::tr("&Edit, test or save its replies..."), this,
                        [this, shown, stated] { askToConnect(trusted(shown).value_or(*stated)); });
    } else if (shown.has(Trait::WholeSite) && shown.canBeReadAgain()) {
        menu->addAction(Tr::tr("Choose &columns..."), this, [this, shown] { chooseColumns(shown); });
    }
    menu->addAction(Tr::tr("Remove it &from the project"), this, [this, source] { remove(source); })
        ->setEnabled(canRemoveSource(m_context.state.cluster().topology, source));
    menu->addSeparator();
    connect(&m_context.state, &ViewState::clusterChanged, menu, &QMenu::close);
    menu->addActions({m_context.actions.addSource, m_context.actions.chooseFabric});
    menu->popup(globalPosition);
}

void SourceCommands::chooseColumns(const Source& source)
{
    auto* dialog = new ColumnsDialog(source.name, source.settings, m_context.state.sharedCluster(), &m_context.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path = source.name] {
        m_context.opener.refresh({.sources = {path}, .columns = {{path, dialog->columns()}}});
    });
    dialog->open();
}

bool SourceCommands::mend(const Findings& findings)
{
    if (const auto login = std::ranges::find(findings, u"exec-not-allowed"_s, &Finding::code);
        login != findings.end()) {
        if (confirmKubeLogin(&m_context.window, KubeAddress::parse(login->file).value_or(KubeAddress()))) {
            m_context.opener.retry();
        }
        return true;
    }
    const auto table = std::ranges::find(findings, u"columns-unclear"_s, &Finding::code);
    if (table == findings.end() || !QFileInfo(table->file).isFile()) {
        return false;
    }
    auto* dialog = new ColumnsDialog(table->file, {}, m_context.state.sharedCluster(), &m_context.window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, path = table->file] { m_context.opener.retry({{path, dialog->columns()}}); });
    dialog->open();
    return true;
}

void SourceCommands::chooseFabric()
{
    const Cluster& cluster = m_context.state.cluster();
    auto* dialog = new FormDialog(Tr::tr("The fabric that schedules"), Tr::tr("Apply"), &m_context.window);
    dialog->setManualPage(u"docs/sources.md#fabrics"_s);
    auto* choices = new QButtonGroup(dialog);
    const auto offer = [&](const QString& text, const QString& topSwitch) {
        auto* row = new QRadioButton(asMenuText(text, 110));
        row->setProperty("switch", topSwitch);
        choices->addButton(dialog->addRow(row, u"fabric%1"_s.arg(choices->buttons().size())));
        return row;
    };
    offer(Tr::tr("Whichever gives each host most bandwidth: now %1").arg(fastestFabricOf(cluster)), {})
        ->setChecked(true);
    for (const FabricSummary& fabric : cluster.hierarchy.fabrics) {
        QRadioButton* row = offer(describeFabric(cluster.topology, cluster.hierarchy, fabric),
                                  cluster.topology.switches[fabric.top].name);
        if (!fabric.isSecondary && !cluster.topology.schedulingSwitch.isEmpty()
            && choices->buttons().front()->isChecked()) {
            row->setChecked(true);
        }
    }
    choices->checkedButton()->setFocus();
    dialog->setOutcome(
        Tr::tr("Job previews and exports use this fabric. A host that is only on another fabric stays on that one."),
        true);
    connect(dialog, &QDialog::accepted, this, [this, choices] {
        m_context.edits.edit(Tr::tr("Choose the fabric"),
                             [name = choices->checkedButton()->property("switch").toString()](Project& project) {
                                 project.changeFacts([&name](Fragment& each) {
                                     each.topology.schedulingSwitch = name;
                                     return Findings();
                                 });
                             });
    });
    dialog->open();
}

} // namespace rackwright
