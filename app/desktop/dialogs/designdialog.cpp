#include "app/desktop/dialogs/designdialog.h"

#include "core/model/quantity.h"
#include "core/model/tr.h"
#include "importers/generator.h"
#include "views/panels/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace rackwright {

DesignDialog::DesignDialog(QWidget* parent)
    : Dialog(Tr::tr("Design a cluster"), Tr::tr("Build"), parent)
    , m_system(new QComboBox)
    , m_racks(new QSpinBox)
    , m_summary(wrappedLabel())
    , m_doubts(wrappedLabel({}, "muted"))
{
    for (const SystemDesign& design : catalogue()) {
        m_system->addItem(design.hardware.name);
    }
    m_racks->setRange(1, mostGeneratedRacks);
    m_racks->setValue(32);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&System"), m_system);
    form->addRow(Tr::tr("&Racks"), m_racks);
    body().addLayout(form);
    body().addWidget(m_summary);
    body().addWidget(m_doubts);
    body().addStretch();
    connect(m_system, &QComboBox::currentIndexChanged, this, &DesignDialog::summarise);
    connect(m_racks, &QSpinBox::valueChanged, this, &DesignDialog::summarise);
    summarise();
    resize(480, 260);
}

const SystemDesign& DesignDialog::system() const
{
    return catalogue()[m_system->currentIndex()];
}

int DesignDialog::racks() const
{
    return m_racks->value();
}

void DesignDialog::summarise()
{
    const SystemDesign& design = system();
    const int nodes = racks() * design.nodesPerRack();
    const bool isWhole = racks() % design.racksPerDomain() == 0;
    m_racks->setSingleStep(design.racksPerDomain());
    m_summary->setText(isWhole ? Tr::tr("%1 and %2, on %3 rails of %4.")
                                     .arg(quantity::nodes(nodes), quantity::gpus(nodes * design.hardware.gpus),
                                          quantity::number(design.hardware.nics),
                                          quantity::bandwidth(design.hardware.nicGigabits))
                               : Tr::tr("An NVLink domain takes %1, so ask for a multiple of that.")
                                     .arg(quantity::racks(design.racksPerDomain())));
    m_doubts->setText(design.hardware.doubts);
    mainButton().setEnabled(isWhole);
}

} // namespace rackwright
