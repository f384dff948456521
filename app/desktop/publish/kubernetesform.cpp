#include "app/desktop/publish/kubernetesform.h"

#include "core/model/kubesyntax.h"
#include "core/model/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace rackwright {

KubernetesForm::KubernetesForm(QFormLayout& left, QFormLayout& right, QObject* parent)
    : QObject(parent)
    , m_left(left)
    , m_right(right)
    , m_file(addChoice(left, Tr::tr("Slur&m's file"), u"slinkyFile"_s,
                       {Tr::tr("Blocks if domains are known"), Tr::tr("Blocks"), Tr::tr("Tree"),
                        Tr::tr("A topology for each partition")}))
    , m_contents(addChoice(left, Tr::tr("&ConfigMap"), u"slinkyContents"_s,
                           {Tr::tr("With node lists"), Tr::tr("Skeleton only"), Tr::tr("Leave it alone")}))
    , m_kueueVersion(addChoice(left, Tr::tr("API &version"), u"kueueVersion"_s, {u"v1beta2"_s, u"v1beta1"_s}))
    , m_name(addText(left, Tr::tr("&Object name"), u"objectName"_s, {}))
    , m_space(addText(left, Tr::tr("Name&space"), u"namespace"_s, {}))
    , m_fabricKeys(addText(right, Tr::tr("Switch &keys"), u"fabricKeys"_s,
                           Tr::tr("closest first; by default %1N").arg(labels::tierPrefix)))
    , m_domainKey(addText(right, Tr::tr("&Domain key"), u"domainKey"_s, labels::domain.toString()))
    , m_sourceLabel(addText(right, Tr::tr("Domain from label"), u"sourceLabel"_s,
                            Tr::tr("none; or such as %1").arg(labels::clique)))
    , m_nodeSelector(addText(right, Tr::tr("Onl&y nodes with"), u"nodeSelector"_s, u"KEY=VALUE"_s))
    , m_podSelector(addText(right, Tr::tr("Only pods &with"), u"podSelector"_s, u"KEY=VALUE"_s))
    , m_annotates(new QCheckBox(Tr::tr("Annotate dynamic nodes")))
{
    m_annotates->setObjectName(u"dynamicNodes"_s);
    right.addRow(m_annotates);
    connect(m_annotates, &QCheckBox::toggled, this, &KubernetesForm::edited);
}

QLineEdit* KubernetesForm::addText(QFormLayout& form, const QString& label, const QString& name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    form.addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, &KubernetesForm::edited);
    return field;
}

QComboBox* KubernetesForm::addChoice(QFormLayout& form, const QString& label, const QString& name,
                                     const QStringList& choices)
{
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->addItems(choices);
    form.addRow(label, field);
    connect(field, &QComboBox::currentIndexChanged, this, &KubernetesForm::edited);
    return field;
}

OptionUse KubernetesForm::showFor(const Exporter& exporter)
{
    OptionUse uses = exporter.uses;
    const bool isSlinky = exporter.uses.kubernetes && exporter.uses.slurm;
    m_left.setRowVisible(m_file, isSlinky);
    m_left.setRowVisible(m_contents, isSlinky);
    m_left.setRowVisible(m_kueueVersion, exporter.id == u"kueue");
    m_left.setRowVisible(m_name, uses.name);
    m_left.setRowVisible(m_space, uses.space);
    m_right.setRowVisible(m_fabricKeys, uses.kubernetes && !isSlinky);
    m_right.setRowVisible(m_domainKey, uses.kubernetes && !isSlinky);
    m_right.setRowVisible(m_sourceLabel, uses.kubernetes);
    m_right.setRowVisible(m_nodeSelector, uses.kubernetes);
    m_right.setRowVisible(m_podSelector, isSlinky);
    m_right.setRowVisible(m_annotates, isSlinky);
    m_name->setPlaceholderText(isSlinky ? u"slurm-topology"_s : usualTopologyName.toString());
    m_space->setPlaceholderText(isSlinky ? Tr::tr("that of the slurmd pods") : u"node-feature-discovery"_s);
    if (const auto file = static_cast<SlinkyFile>(m_file->currentIndex()); isSlinky) {
        uses.topologies = file == SlinkyFile::Partitions;
        uses.blocks = file != SlinkyFile::Tree;
    }
    return uses;
}

Parsed<KubernetesOptions> KubernetesForm::options() const
{
    const auto textOf = [](const QLineEdit* field) { return field->isHidden() ? QString() : field->text().trimmed(); };
    const Parsed<Labels> nodes = kube::parseSelector(textOf(m_nodeSelector));
    const Parsed<Labels> pods = kube::parseSelector(textOf(m_podSelector));
    if (!nodes.value || !pods.value) {
        return {std::nullopt, nodes.value ? pods.error : nodes.error};
    }
    const std::array<std::optional<Plugin>, 4> plugins{std::nullopt, Plugin::Block, Plugin::Tree,
                                                       std::nullopt}; // by SlinkyFile
    return {KubernetesOptions{
        .labels = {{kube::splitKeys(textOf(m_fabricKeys)), textOf(m_domainKey)}, textOf(m_sourceLabel)},
        .nodeSelector = *nodes.value,
        .name = textOf(m_name),
        .space = textOf(m_space),
        .cleansUp = m_loaded.cleansUp,
        .kueueVersion = m_kueueVersion->currentText(),
        .plugin = plugins.at(m_file->currentIndex()),
        .podSelector = *pods.value,
        .fileName = m_loaded.fileName,
        .contents = static_cast<SlinkyContents>(m_contents->currentIndex()),
        .annotatesNodes = m_annotates->isChecked()}};
}

void KubernetesForm::setParameters(const KubernetesOptions& options, bool hasTopologies)
{
    m_loaded = options;
    m_fabricKeys->setText(options.labels.keys.fabric.join(u','));
    m_domainKey->setText(options.labels.keys.domain);
    m_sourceLabel->setText(options.labels.sourceLabel);
    m_nodeSelector->setText(kube::selectorText(options.nodeSelector));
    m_podSelector->setText(kube::selectorText(options.podSelector));
    m_name->setText(options.name);
    m_space->setText(options.space);
    m_contents->setCurrentIndex(static_cast<int>(options.contents));
    m_annotates->setChecked(options.annotatesNodes);
    const SlinkyFile named = options.plugin == Plugin::Tree ? SlinkyFile::Tree : SlinkyFile::Blocks;
    const SlinkyFile single = options.plugin ? named : SlinkyFile::Automatic;
    m_file->setCurrentIndex(static_cast<int>(hasTopologies ? SlinkyFile::Partitions : single));
}

} // namespace rackwright
