#include "app/desktop/mainwindow.h"
#include "tests/bench/bench.h"
#include "tests/support/fabrics.h"
#include "views/panels/joblist.h"

#include <QApplication>
#include <QLineEdit>
#include <QThread>

namespace rackwright::bench {

/// The longest that the window cannot answer, from an action until all that follows from it is shown.
void benchActions()
{
    constexpr int racks = 5556;
    Fragment facts = test::generated(racks);
    facts.scenario = busyScenario(18 * racks);
    const JobId waiting = facts.scenario.jobs.add({u"next"_s, {}, JobOptions::parse(u"-N 8"_s)});
    const Project project(std::move(facts));
    std::ignore = project.checks();
    MainWindow window;
    window.setDark(false);
    window.resize(1920, 1080);
    window.show();
    QApplication::processEvents();
    const auto measure = [&window](const QString& name, const std::function<void()>& action) {
        double longest = millisecondsOf(action);
        for (int calm = 0; calm < 20; calm = window.isComplete() ? calm + 1 : 0) {
            longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
            QThread::msleep(2);
        }
        report(name + u" at 100008 nodes, longest hold"_s, longest, u"ms"_s, 100);
    };
    const Actions& a = window.commands();
    ViewState& state = window.state();
    const auto trigger = [&measure](QAction* action) { measure(action->iconText(), [action] { action->trigger(); }); };
    measure(u"Showing the project"_s, [&] { window.document().open(project); });
    std::ranges::for_each(std::array{a.views[1], a.views[2], a.overview, a.views[0], a.table, a.findings, a.sources,
                                     a.inspector, a.inspector},
                          trigger);
    measure(u"Selecting a rack"_s, [&] { state.select(RackRef{NodeGroupId(7)}); });
    trigger(a.drain);
    trigger(a.undo);
    measure(u"Selecting a core switch"_s,
            [&] { state.select(SwitchId(state.cluster().topology.switches.size() - 1)); });
    measure(u"Selecting every node"_s, [&] { state.select(NodeSet::all(18 * racks).toList()); });
    trigger(a.deselect);
    measure(u"Searching"_s, [&] { window.findChild<QLineEdit*>(u"search"_s)->setText(u"r12"_s); });
    trigger(a.deselect);
    measure(u"Colouring by user"_s, [&] { state.setColouring(Colouring::User); });
    measure(u"Trying a job"_s, [&] { window.workspace().jobs().choose(waiting); });
    trigger(a.placeJob);
    measure(u"The dark theme"_s, [&] { window.setDark(true); });
    trigger(a.simulate);
}

} // namespace rackwright::bench
