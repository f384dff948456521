#include "app/desktop/publish/exportform.h"

#include "app/desktop/publish/kubernetesform.h"
#include "app/desktop/publish/topologytable.h"
#include "app/engine/publish/formats.h"
#include "core/base/tr.h"
#include "exporters/slurm/formats.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace rackwright {
namespace {

const Exporter& usualExporter(const Cluster& cluster)
{
    if (cluster.runsPods()) {
        return *findExporter(u"k8s-labels");
    }
    if (cluster.topologies.size() > 1) {
        return slurmYamlExporter;
    }
    return cluster.blocks() != nullptr ? slurmBlockExporter : slurmTreeExporter;
}

} // namespace

ExportForm::ExportForm(const ClusterPtr& cluster)
    : m_hasInferredDomains(cluster->domains.inferredNodeCount() > 0)
    , m_left(new QFormLayout)
    , m_right(new QFormLayout)
    , m_format(new QComboBox)
    , m_release(new QComboBox)
    , m_layout(new QComboBox)
    , m_trimmedTiers(new QSpinBox)
    , m_blockSizes(new QLineEdit)
    , m_namePattern(new QLineEdit)
    , m_nameFormat(new QLineEdit)
    , m_pads(new QCheckBox(Tr::tr("&Pad with empty blocks, to follow the fabric")))
    , m_acceptsInferred(new QCheckBox(Tr::tr("Export &inferred groups as NVLink domains")))
    , m_topologies(new TopologyTable(cluster))
{
    for (const Exporter* each : exporters()) {
        m_format->addItem(each->title());
    }
    m_format->setCurrentText(usualExporter(*cluster).title());
    m_release->addItems(releaseNames());
    m_release->setCurrentIndex(
        static_cast<int>(releaseFromName(cluster->topology.slurm.release).value_or(latestRelease)));
    m_layout->addItems({Tr::tr("Follow the fabric"), Tr::tr("Match Topograph")}); // in Layout's order
    m_trimmedTiers->setRange(0, 9);
    m_trimmedTiers->setSpecialValueText(Tr::tr("none"));
    m_pads->setChecked(true);
    arrangeFields();

    const auto changed = [this] {
        showRelevantFields();
        Q_EMIT edited();
    };
    for (const QComboBox* box : {m_format, m_release, m_layout}) {
        connect(box, &QComboBox::currentIndexChanged, this, changed);
    }
    for (const QLineEdit* edit : {m_blockSizes, m_namePattern, m_nameFormat}) {
        connect(edit, &QLineEdit::textChanged, this, changed);
    }
    for (const QCheckBox* box : {m_pads, m_acceptsInferred}) {
        connect(box, &QCheckBox::toggled, this, changed);
    }
    connect(m_trimmedTiers, &QSpinBox::valueChanged, this, changed);
    connect(m_topologies, &TopologyTable::edited, this, [this, changed] {
        m_hasOwnTopologies = true;
        changed();
    });
    connect(m_kubernetes, &KubernetesForm::edited, this, changed);
    showRelevantFields();
    setFocusProxy(m_format);
}

void ExportForm::arrangeFields()
{
    m_format->setObjectName(u"format"_s);
    m_release->setObjectName(u"release"_s);
    m_blockSizes->setObjectName(u"blockSizes"_s);
    m_blockSizes->setPlaceholderText(Tr::tr("kept or inferred; or such as 18,36"));
    m_namePattern->setPlaceholderText(Tr::tr("the domains' names; or such as -r(\\d+)-"));
    m_namePattern->setToolTip(Tr::tr("A regular expression that is searched for in each node's name"));
    m_nameFormat->setPlaceholderText(Tr::tr("such as rack${1}"));
    m_left->addRow(Tr::tr("&Format"), m_format);
    m_left->addRow(Tr::tr("Slurm &release"), m_release);
    m_left->addRow(Tr::tr("&Layout"), m_layout);
    m_left->addRow(Tr::tr("Top &tiers left out"), m_trimmedTiers);
    m_right->addRow(Tr::tr("&Block sizes"), m_blockSizes);
    m_right->addRow(Tr::tr("&Name blocks by"), m_namePattern);
    m_right->addRow(Tr::tr("Name them &as"), m_nameFormat);
    m_right->addRow(m_pads);
    m_right->addRow(m_acceptsInferred);
    m_kubernetes = new KubernetesForm(*m_left, *m_right, this);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(28);
    m_left->setSpacing(8);
    m_right->setSpacing(8);
    grid->addLayout(m_left, 0, 0);
    grid->addLayout(m_right, 0, 1);
    grid->addWidget(m_topologies, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void ExportForm::prependRow(const QString& label, QWidget* field)
{
    m_left->insertRow(0, label, field);
}

void ExportForm::showRelevantFields()
{
    m_uses = m_kubernetes->showFor(exporter());
    const OptionUse uses = m_uses;
    m_left->setRowVisible(m_release, uses.slurm);
    m_left->setRowVisible(m_layout, uses.layout);
    m_left->setRowVisible(m_trimmedTiers, uses.tiers);
    m_right->setRowVisible(m_blockSizes, uses.blocks && !uses.topologies);
    m_right->setRowVisible(m_namePattern, uses.blocks);
    m_right->setRowVisible(m_nameFormat, uses.blocks);
    m_right->setRowVisible(m_pads, uses.blocks);
    m_right->setRowVisible(m_acceptsInferred, uses.blocks && m_hasInferredDomains);
    m_nameFormat->setEnabled(!m_namePattern->text().isEmpty());
    m_pads->setEnabled(m_layout->currentIndex() == static_cast<int>(Layout::Fabric) && release() >= Release::Slurm2505);
    m_topologies->setVisible(uses.topologies);
}

const Exporter& ExportForm::exporter() const
{
    return *exporters()[m_format->currentIndex()];
}

Release ExportForm::release() const
{
    return static_cast<Release>(m_release->currentIndex());
}

Parsed<ExportOptions> ExportForm::options() const
{
    const OptionUse uses = m_uses;
    const Parsed<KubernetesOptions> kubernetes = m_kubernetes->options();
    if (!kubernetes.value) {
        return {std::nullopt, kubernetes.error};
    }
    const Parsed<std::vector<int>> sizes =
        parseBlockSizes(uses.blocks && !uses.topologies ? m_blockSizes->text() : QString());
    const Parsed<std::vector<TopologyChoice>> topologies = m_topologies->choices();
    if (!sizes.value || (uses.topologies && !topologies.value)) {
        return {std::nullopt, sizes.value ? topologies.error : sizes.error};
    }
    return {ExportOptions{{*sizes.value,
                           m_acceptsInferred->isChecked(),
                           m_pads->isChecked(),
                           {m_namePattern->text(), m_nameFormat->text().trimmed()}},
                          static_cast<Layout>(m_layout->currentIndex()),
                          release(),
                          m_trimmedTiers->value(),
                          uses.topologies && (m_hasOwnTopologies || uses.kubernetes) ? *topologies.value
                                                                                     : std::vector<TopologyChoice>(),
                          {},
                          {},
                          {},
                          *kubernetes.value}};
}

void ExportForm::showKept(const ExportOptions& options)
{
    const bool keepsSizes = m_blockSizes->text().isEmpty() && !options.blocks.sizes.empty();
    m_blockSizes->setPlaceholderText(keepsSizes
                                         ? Tr::tr("%1, as the file has them").arg(joinSizes(options.blocks.sizes))
                                         : Tr::tr("kept or inferred; or such as 18,36"));
    if (!m_hasOwnTopologies && exporter().uses.topologies) {
        const QSignalBlocker quiet(m_topologies);
        m_topologies->showDeployed(options.deployed, options.topologies);
    }
}

void ExportForm::setParameters(const ExportOptions& options)
{
    m_blockSizes->setText(joinSizes(options.blocks.sizes));
    m_namePattern->setText(options.blocks.naming.pattern);
    m_nameFormat->setText(options.blocks.naming.format);
    m_trimmedTiers->setValue(options.trimmedTiers);
    m_kubernetes->setParameters(options.kubernetes, !options.topologies.empty());
    if (std::vector<TopologyChoice> choices = options.topologies; !choices.empty()) {
        for (TopologyChoice& choice : choices) {
            choice.blockSizes = choice.blockSizes.empty() ? options.blocks.sizes : choice.blockSizes;
        }
        m_topologies->setChoices(choices);
        m_hasOwnTopologies = true;
        m_format->setCurrentText(
            (exporter().uses.kubernetes && exporter().uses.slurm ? exporter() : slurmYamlExporter).title());
    }
    Q_EMIT edited();
}

} // namespace rackwright
