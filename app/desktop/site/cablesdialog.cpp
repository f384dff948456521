#include "app/desktop/site/cablesdialog.h"

#include "core/base/tr.h"
#include "core/fabric/wiring.h"
#include "views/widgets/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>
#include <QWheelEvent>

namespace rackwright {
namespace {

/// The wheel scrolls the list that it stands in, and does not change it on the way.
class ListedComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

enum Service : std::uint8_t { InService, Drained, Failed };

bool isAtOneOf(const Outage& outage, const std::vector<Outage>& ends)
{
    return std::ranges::any_of(
        ends, [&outage](const Outage& end) { return end.device == outage.device && end.port == outage.port; });
}

} // namespace

CablesDialog::CablesDialog(const ViewState& state, QWidget* parent)
    : Dialog(Tr::tr("Cables of %1").arg(excerpt(nameOf(state.cluster(), state.scenario(), state.selection()))),
             Tr::tr("Apply"), parent)
{
    setManualPage(u"docs/planning.md#scenarios"_s);
    const Topology& topology = state.cluster().topology;
    const NodeId* node = std::get_if<NodeId>(&state.selection());
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(1, 1);
    for (const Plug& plug :
         node != nullptr ? plugsOf(topology, *node) : plugsOf(topology, std::get<SwitchId>(state.selection()))) {
        Row row;
        for (const Port end : {plug.near, plug.far}) {
            if (end.switchId()) {
                row.ends.push_back({topology.switches[end.switchId()].name, end.number()});
            }
        }
        if (row.ends.empty()) {
            continue;
        }
        const QString near = node != nullptr ? excerpt(topology.adapters[plug.near.adapterId()].label, 20)
                                             : Tr::tr("Port %1").arg(excerpt(topology.portName(plug.near), 12));
        const QString far =
            Tr::tr("%1 port %2")
                .arg(excerpt(topology.deviceName(plug.far), 40), excerpt(topology.portName(plug.far), 12));
        row.service = new ListedComboBox;
        row.service->setAccessibleName(near + u' ' + far);
        row.service->addItems({Tr::tr("In service"), Tr::tr("Drained"), Tr::tr("Failed")});
        for (const Outage& outage : state.scenario().outages) {
            if (isAtOneOf(outage, row.ends)) {
                row.service->setCurrentIndex(outage.isFailed ? Failed : Drained);
            }
        }
        grid->addWidget(plainLabel(near, "muted"), countOf(m_rows), 0);
        grid->addWidget(elidedLabel(far, Qt::ElideMiddle), countOf(m_rows), 1);
        grid->addWidget(row.service, countOf(m_rows), 2);
        m_rows.push_back(std::move(row));
    }
    grid->setRowStretch(countOf(m_rows), 1);
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(list);
    body().addWidget(scroller, 1);
    body().addWidget(wrappedLabel(
        Tr::tr(
            "A node that loses one of its own cables is out of service. A cable between switches takes only its bandwidth with it."),
        "muted"));
    resize(520, std::min(560, 190 + 32 * countOf(m_rows)));
}

void CablesDialog::applyTo(std::vector<Outage>& outages) const
{
    for (const Row& row : m_rows) {
        std::erase_if(outages, [&row](const Outage& outage) { return isAtOneOf(outage, row.ends); });
        if (row.service->currentIndex() != InService) {
            outages.push_back({row.ends.front().device, row.ends.front().port, row.service->currentIndex() == Failed});
        }
    }
}

} // namespace rackwright
