#include "app/desktop/sources/kubecommands.h"

#include "app/desktop/publish/applydialog.h"
#include "app/desktop/shell/formdialog.h"
#include "app/desktop/shell/kubelogins.h"
#include "core/base/quantity.h"
#include "core/kubernetes/families.h"
#include "core/model/kubesyntax.h"
#include "core/transport/files.h"
#include "importers/kubernetes/places.h"
#include "importers/live/kubemirror.h"
#include "views/widgets/widgets.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTimer>

#include <set>

namespace rackwright {
namespace {

/// Labels that group nodes: each has fewer values than there are nodes.
QStringList groupingKeysOf(const Topology& topology)
{
    std::map<QString, std::set<QString>> values;
    for (const Node& node : topology.nodes) {
        for (const auto& [key, value] : node.allLabels().asKeyValueRange()) {
            values[key].insert(value);
        }
    }
    QStringList keys;
    for (const auto& [key, distinct] : values) {
        keys += countOf(distinct) < topology.nodes.size() ? QStringList{key} : QStringList();
    }
    return keys;
}

QString describeKeys(const Topology& topology, const LabelKeys& keys)
{
    const kube::LabelFamily family = kube::familyOf(topology, keys);
    const auto count = [&topology](const std::function<bool(const Labels&)>& has) {
        return quantity::nodes(static_cast<int>(std::ranges::count_if(topology.nodes, has, &Node::allLabels)));
    };
    return Tr::tr("These labels give %1 a switch, and %2 an NVLink domain. An empty field uses the detected keys.")
        .arg(count([&family](const Labels& labels) { return !labels.value(family.fabric.value(0)).isEmpty(); }),
             count([&family](const Labels& labels) { return !family.domainOf(labels).isEmpty(); }));
}

} // namespace

KubeCommands::KubeCommands(const CommandContext& context)
    : m_context(context)
{
    const Actions& a = context.actions;
    connect(a.follow, &QAction::toggled, this, &KubeCommands::follow);
    connect(a.labelKeys, &QAction::triggered, this, &KubeCommands::chooseLabelKeys);
    connect(a.undoApply, &QAction::triggered, this, [this] {
        undoApplyFrom(QFileDialog::getOpenFileName(&m_context.window, Tr::tr("Choose the file that an apply saved"),
                                                   ApplyDialog::undoFolder()));
    });
    connect(&context.state, &ViewState::clusterChanged, this, &KubeCommands::enableActions);
    m_waiting.setSingleShot(true);
    m_waiting.setInterval(std::chrono::milliseconds(500));
    connect(&m_waiting, &QTimer::timeout, this, &KubeCommands::takeSnapshot);
    enableActions();
}

QString KubeCommands::liveSource() const
{
    const Table<SourceId, Source>& sources = m_context.state.cluster().topology.sources;
    const auto live = std::ranges::find_if(sources, &Source::isLiveKubernetes);
    return live == sources.end() ? QString() : live->name;
}

void KubeCommands::enableActions()
{
    const Actions& a = m_context.actions;
    enable({a.labelKeys}, m_context.state.cluster().topology.hasKubernetes());
    enable({a.follow}, !liveSource().isEmpty());
    a.follow->setChecked(a.follow->isChecked() && liveSource() == m_followed);
}

void KubeCommands::follow(bool isFollowing)
{
    m_follower = {};
    m_snapshot.reset();
    m_followed = isFollowing ? liveSource() : QString();
    const std::optional<KubeAddress> address = KubeAddress::parse(m_followed);
    if (!address || !confirmKubeLogin(&m_context.window, *address)) {
        m_context.actions.follow->setChecked(false);
        return;
    }
    Q_EMIT reported(Tr::tr("Following %1.").arg(excerpt(address->context)));
    m_follower = std::jthread([this, address](const std::stop_token& stop) {
        const auto post = [this, stop](const std::function<void()>& work) {
            QMetaObject::invokeMethod(
                this,
                [stop, work] {
                    if (!stop.stop_requested()) {
                        work();
                    }
                },
                Qt::QueuedConnection);
        };
        Result<std::unique_ptr<KubeClient>> client = KubeClient::open(*address, allowedKubeAccess(), stop);
        if (client.value) {
            kube::Mirror mirror(**client.value);
            append(client.findings, mirror.read());
            const auto changed = [&] {
                post([this, snapshot = std::make_shared<const kube::InventorySource>(mirror.snapshot())] {
                    m_snapshot = snapshot;
                    takeSnapshot();
                });
            };
            if (!hasError(client.findings)) {
                changed();
                mirror.follow(changed, [&](const QString& cause) {
                    post([this, cause] {
                        Q_EMIT reported(Tr::tr("Lost the cluster, and trying again: %1").arg(cause));
                    });
                });
            }
        }
        post([this, findings = client.findings] {
            m_context.actions.follow->setChecked(false);
            showFailure(&m_context.window, Tr::tr("The cluster cannot be followed."), findings);
        });
    });
}

void KubeCommands::takeSnapshot()
{
    if (m_snapshot != nullptr && m_context.isUserAtWork()) {
        m_waiting.start();
    } else if (m_snapshot != nullptr) {
        m_context.opener.refresh({.sources = {m_followed}, .mirrored = std::exchange(m_snapshot, nullptr)},
                                 EditQueue::Kind::News);
    }
}

void KubeCommands::chooseLabelKeys()
{
    const ClusterPtr cluster = m_context.state.sharedCluster();
    const LabelKeys chosen = cluster->topology.kubernetes.chosenKeys;
    const kube::LabelFamily recognised = kube::familyOf(cluster->topology, {});
    const QStringList known = groupingKeysOf(cluster->topology);
    auto* dialog = new FormDialog(Tr::tr("Labels that give the topology"), Tr::tr("Apply"), &m_context.window);
    dialog->setManualPage(u"docs/kubernetes.md#reading-a-cluster"_s);
    const auto addKey = [&](const QString& label, const QString& name, const QString& key, const QString& usual) {
        auto* field = dialog->addField(label, nameBox(), name);
        field->setEditable(true);
        field->addItems(QStringList{QString()} + known);
        field->setEditText(key);
        field->lineEdit()->setPlaceholderText(usual);
        field->setMinimumWidth(400);
        return field;
    };
    const QStringList tiers{Tr::tr("&Leaf"), Tr::tr("&Spine"), Tr::tr("&Core"), Tr::tr("&Above that")};
    QList<QComboBox*> fields{
        addKey(Tr::tr("NVLink &domain"), u"domainKey"_s, chosen.domain, recognised.domainKeys.value(0))};
    for (int tier = 0; tier < tiers.size(); ++tier) {
        const auto keyIn = [&](const QStringList& keys) {
            return keys.mid(tier, tier + 1 < tiers.size() ? 1 : -1).join(u',');
        };
        fields.push_back(addKey(tiers[tier], u"tierKey%1"_s.arg(tier), keyIn(chosen.fabric), keyIn(recognised.fabric)));
    }
    const auto typed = [fields] {
        LabelKeys keys{{}, fields.front()->currentText().trimmed()};
        for (const QComboBox* field : fields.sliced(1)) {
            keys.fabric += kube::splitKeys(field->currentText());
        }
        return keys;
    };
    const auto judge = [dialog, typed, cluster] {
        const QString fault = kube::keysFault(typed().fabric);
        dialog->setOutcome(fault.isEmpty() ? describeKeys(cluster->topology, typed()) : fault, fault.isEmpty());
    };
    for (const QComboBox* field : std::as_const(fields)) {
        connect(field, &QComboBox::currentTextChanged, dialog, judge);
    }
    connect(dialog, &QDialog::accepted, this, [this, typed] {
        m_context.edits.edit(Tr::tr("Choose label keys"), [keys = typed()](Project& project) {
            project.changeFacts([&keys](Fragment& each) { return kube::chooseLabelKeys(each, keys); });
        });
    });
    judge();
    dialog->open();
}

void KubeCommands::undoApplyFrom(const QString& path)
{
    if (path.isEmpty()) {
        return;
    }
    const Result<QByteArray> text = readTextFile(path);
    const Result<kube::Publication> undo =
        text.value ? kube::readUndoFile(*text.value, path) : Result<kube::Publication>{std::nullopt, text.findings};
    if (undo.value) {
        (new ApplyDialog(*undo.value, m_context.state.cluster().topology, m_context.state.theme(), &m_context.window))
            ->open();
    } else {
        showFailure(&m_context.window, Tr::tr("Nothing was undone."), undo.findings);
    }
}

} // namespace rackwright
