#include "app/desktop/reportcommands.h"

#include "app/desktop/dialogs/saving.h"
#include "app/desktop/workspace.h"
#include "core/model/tr.h"
#include "core/transport/files.h"
#include "views/canvas/canvas.h"
#include "views/panels/fitchart.h"
#include "views/panels/tablepanel.h"
#include "views/report/capacityreport.h"

namespace rackwright {

ReportCommands::ReportCommands(const Workbench& bench, Workspace& workspace)
    : m_bench(bench)
    , m_workspace(workspace)
{
    const Actions& a = bench.actions;
    QWidget* window = &bench.window;
    connect(a.report, &QAction::triggered, this, &ReportCommands::saveReport);
    connect(a.saveView, &QAction::triggered, this,
            [this, window] { announce(askAndSavePicture(window, u"view"_s, [this] { return viewDrawing(); })); });
    connect(a.saveChart, &QAction::triggered, this, [this, window] {
        announce(askAndSavePicture(window, u"jobs-that-fit"_s, [this] { return chartDrawing(); }));
    });
    connect(&workspace.table(), &TablePanel::saveRequested, this, [this, window, &workspace] {
        announce(askAndSaveSheet(window, workspace.table().key(), [&workspace] { return workspace.table().shown(); }));
    });
    connect(&bench.document, &Document::contentsChanged, this, &ReportCommands::enableActions);
    connect(a.simulate, &QAction::toggled, this, &ReportCommands::enableActions);
    enableActions();
}

void ReportCommands::enableActions()
{
    const Actions& a = m_bench.actions;
    enable({a.report}, m_bench.document.isOpen());
    enable({a.saveView, a.saveChart}, m_bench.document.isOpen() && !a.simulate->isChecked());
}

QString ReportCommands::subtitle() const
{
    return Tr::tr("%1, scenario %2, %3")
        .arg(excerpt(m_bench.document.title()), excerpt(m_bench.state.scenario().title()),
             QLocale().toString(QDate::currentDate(), QLocale::ShortFormat));
}

Drawing ReportCommands::viewDrawing() const
{
    const Canvas& canvas = m_workspace.pane().canvas();
    return titled(canvas.drawing(), canvas.accessibleName(), subtitle(), m_bench.state.theme().panel);
}

Drawing ReportCommands::chartDrawing() const
{
    return titled(m_workspace.chart().drawing({560, 280}), Tr::tr("Jobs that still fit"), subtitle(),
                  m_bench.state.theme().panel);
}

void ReportCommands::announce(const QString& path)
{
    if (!path.isEmpty()) {
        Q_EMIT wrote(path);
    }
}

void ReportCommands::saveReport()
{
    const auto write = [this](const QString& path) {
        const Contents& contents = m_bench.document.contents();
        std::vector<ScenarioView> scenarios{{contents.cluster, contents.scenario}};
        for (const Plan& other : contents.others) {
            scenarios.push_back({other.cluster, other.scenario});
        }
        return writeAtomically(path, writeCapacityReport(m_bench.document.title(), scenarios, m_bench.state.segment(),
                                                         QDateTime::currentDateTime(), contents.records.runs));
    };
    announce(askAndSave(&m_bench.window, Tr::tr("Save the capacity report"), u"capacity-report.pdf"_s,
                        {Tr::tr("PDF documents (*.pdf)")}, write));
}

} // namespace rackwright
