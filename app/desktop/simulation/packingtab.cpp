#include "app/desktop/simulation/packingtab.h"

#include "app/desktop/shell/dialog.h"
#include "app/desktop/shell/saving.h"
#include "app/engine/simulationorder.h"
#include "core/base/tr.h"
#include "core/simulation/reports.h"
#include "views/widgets/sheetmodel.h"
#include "views/widgets/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace rackwright {

PackingTab::PackingTab(const Document& document)
    : m_document(document)
    , m_pods(new QLineEdit)
    , m_pairing(new QLineEdit)
    , m_load(new QSpinBox)
    , m_start(new WorkButton(Tr::tr("Fill"), u"fill"_s, [this] { fill(); }))
    , m_save(new QPushButton(Tr::tr("Save as CSV…")))
    , m_model(new SheetModel)
    , m_table(makeSheetView(m_model, Tr::tr("Packing by policy")))
    , m_caption(wrappedLabel({}, "muted"))
{
    m_pods->setObjectName(u"pods"_s);
    m_pods->setAccessibleName(Tr::tr("Pods"));
    m_pods->setPlaceholderText(Tr::tr("CSV with cpu_milli, memory_mib, num_gpu and gpu_milli"));
    m_pairing->setAccessibleName(Tr::tr("Pairing"));
    m_pairing->setPlaceholderText(Tr::tr("Optional: gres.conf, or the output of nvidia-smi topo -m"));
    m_load->setRange(0, 1000);
    m_load->setSingleStep(10);
    m_load->setValue(130);
    m_load->setSuffix(u' ' + Tr::tr("% of the GPUs"));
    m_load->setSpecialValueText(Tr::tr("The list as it is"));
    m_table->setObjectName(u"packing"_s);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Pods"), withBrowseButton(m_pods, Tr::tr("Pods")));
    form->addRow(Tr::tr("Pairing"), withBrowseButton(m_pairing, Tr::tr("Pairing")));
    form->addRow(Tr::tr("Ask for"), m_load);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_start, 1);
    buttons->addWidget(m_save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(form);
    column->addLayout(buttons);
    column->addWidget(m_table, 1);
    column->addWidget(m_caption);
    connect(m_save, &QPushButton::clicked, this,
            [this] { askAndSaveSheet(this, u"packing"_s, [this] { return m_model->shown(); }); });
    connect(m_pods, &QLineEdit::textChanged, this,
            [this](const QString& path) { m_start->setEnabled(!path.isEmpty() || isWorking()); });
    connect(&document, &Document::replaced, this, [this] {
        m_start->cancel();
        present({}, {});
    });
    m_start->setEnabled(false);
    present({}, {});
}

void PackingTab::fill()
{
    const FillOrder order{m_pods->text(), m_pairing->text().isEmpty() ? std::nullopt : std::optional(m_pairing->text()),
                          m_load->value() / 100.0};
    m_start->start(
        1,
        [project = m_document.project(), order](const std::stop_token& stop, std::atomic<int>&) {
            return fillOrder(machinesIn(*project.cluster(), project.scenario()), order, stop);
        },
        [this](const Result<std::vector<sim::FillResult>>& results) {
            results.value ? present(*results.value, results.findings)
                          : showFailure(this, Tr::tr("Nothing was packed."), results.findings);
        });
}

void PackingTab::present(const std::vector<sim::FillResult>& results, const Findings& findings)
{
    m_model->setSheet(sim::fillSheet(results));
    fitColumns(*m_table);
    m_save->setEnabled(!results.empty());
    QStringList lines{Tr::tr(
        R"(Pods go onto the empty cluster one by one, and take cores and memory from the CPU that their GPUs are paired with. The policy "whole" rounds each share up to a card, "shared" takes the first node with room, and "fgd" the one where least becomes useless.)")};
    std::ranges::transform(findings, std::back_inserter(lines), &Finding::toString);
    m_caption->setText(lines.join(u'\n'));
}

} // namespace rackwright
