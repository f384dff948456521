#include "app/desktop/scenarios/movesdialog.h"

#include "app/desktop/shell/saving.h"
#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "views/widgets/sheetmodel.h"
#include "views/widgets/widgets.h"

#include <QPushButton>
#include <QTableView>

namespace rackwright {

MovesDialog::MovesDialog(const ViewState& state, QWidget* parent)
    : Dialog(Tr::tr("Moves"), Tr::tr("Apply to the scenario"), parent)
{
    setManualPage(u"docs/planning.md#defragmentation"_s);
    const DefragPlan& plan = *state.preview()->plan();
    auto* model = new SheetModel;
    model->setSheet(moveSheet(state.cluster(), state.scenario(), plan));
    QTableView* table = makeSheetView(model, Tr::tr("Moves"));
    const QString result = Tr::tr("Slurm then gives %1 the nodes %2.")
                               .arg(excerpt(state.preview()->candidate().job.name, 32),
                                    briefHostList(state.cluster().topology.namesOf(plan.nodes)));
    body().addWidget(wrappedLabel(plan.summary() + u' ' + result));
    body().addWidget(table, 1);
    body().addWidget(wrappedLabel(
        Tr::tr(
            "No real job is touched. To carry this out, stop all of these jobs, start each again with its new nodes as --nodelist, and then submit the waiting one."),
        "muted"));
    connect(addButton(Tr::tr("Save as CSV…")), &QPushButton::clicked, this,
            [this, model] { askAndSaveSheet(this, u"moves"_s, [model] { return model->shown(); }); });
    renameCancel(Tr::tr("Close"));
    fitColumns(*table);
    constexpr int idColumn = 1;
    table->setColumnHidden(idColumn, std::ranges::all_of(plan.moves, [&state](const Move& move) {
                               return state.scenario().jobs[move.job].id.isEmpty();
                           }));
    resize(820, 380);
}

} // namespace rackwright
