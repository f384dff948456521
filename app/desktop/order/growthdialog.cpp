#include "app/desktop/order/growthdialog.h"

#include "core/base/tr.h"
#include "views/charts/growthchart.h"
#include "views/widgets/sheetmodel.h"
#include "views/widgets/widgets.h"

#include <QSpinBox>
#include <QTableView>

namespace rackwright {

GrowthDialog::GrowthDialog(const ViewState& state, const Records& records, QWidget* parent)
    : Dialog(Tr::tr("Growing demand"), Tr::tr("Apply"), parent)
    , m_cluster(state.sharedCluster())
    , m_site(state.scenario().site)
    , m_jobMix(records.jobMix)
    , m_headline(wrappedLabel({}, "headline"))
    , m_detail(wrappedLabel())
    , m_start(new QSpinBox)
    , m_yearly(new QSpinBox)
    , m_months(new QSpinBox)
    , m_chart(new LineChart(state.theme(), LineChart::Axis::Months, {}))
    , m_rows(new SheetModel)
    , m_table(makeSheetView(m_rows, Tr::tr("Phases")))
    , m_basis(wrappedLabel({}, "muted"))
{
    setManualPage(u"docs/buying.md#growing-demand"_s);
    m_headline->setObjectName(u"growthHeadline"_s);
    m_table->setObjectName(u"growthMonths"_s);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setMinimumHeight(heightOfLines(*this, 8));
    m_chart->setAccessibleName(Tr::tr("Growing demand"));
    m_chart->setMinimumHeight(heightOfLines(*this, 13));
    auto* row = new QHBoxLayout;
    const auto addField = [this, row](const QString& title, QSpinBox* field, const QString& name, int least, int most,
                                      int value) {
        QLabel* label = plainLabel(title);
        label->setBuddy(field);
        field->setObjectName(name);
        field->setRange(least, most);
        field->setValue(value);
        field->setSuffix(field == m_months ? QString() : u" %"_s);
        row->addWidget(label);
        row->addWidget(field);
        row->addSpacing(space::large);
        connect(field, &QSpinBox::valueChanged, this, &GrowthDialog::simulate);
    };
    addField(Tr::tr("Demand at the start"), m_start, u"startDemand"_s, 1, sim::DemandGrowth::highestPercent,
             records.demand.startPercent);
    addField(Tr::tr("Growth a year"), m_yearly, u"yearlyGrowth"_s, 0, sim::DemandGrowth::highestPercent,
             records.demand.yearlyPercent);
    addField(Tr::tr("Months"), m_months, u"months"_s, 1, sim::DemandGrowth::mostMonths, records.demand.months);
    m_start->setToolTip(Tr::tr("The demand at the start, as a share of the capacity then."));
    row->addStretch(1);
    body().addWidget(m_headline);
    body().addWidget(m_detail);
    body().addLayout(row);
    body().addWidget(m_chart, 3);
    body().addWidget(m_table, 2);
    body().addWidget(m_basis);
    simulate();
    resize(960, 690);
}

sim::DemandGrowth GrowthDialog::demand() const
{
    return {m_start->value(), m_yearly->value(), m_months->value()};
}

void GrowthDialog::simulate()
{
    m_headline->setText(Tr::tr("Working it out…"));
    m_simulating.start(
        [cluster = m_cluster, site = m_site, demand = demand(), jobMix = m_jobMix](const std::stop_token& stop) {
            return sim::simulateGrowth(cluster, site, demand, jobMix, QDate::currentDate(), stop);
        },
        [this](const Result<sim::Growth>& result) { present(result); });
}

void GrowthDialog::present(const Result<sim::Growth>& result)
{
    if (!result.value) {
        m_headline->setText(asSentence(result.findings.at(0).text()));
        return;
    }
    const sim::Growth& growth = *result.value;
    m_headline->setText(describeRunningOut(growth));
    m_detail->setText(describeWaits(growth).join(u' '));
    m_detail->setVisible(!m_detail->text().isEmpty());
    presentGrowth(*m_chart, growth);
    m_rows->setSheet(growthSheet(growth));
    fitColumns(*m_table);
    m_basis->setText(growth.caveats.join(u' '));
}

} // namespace rackwright
