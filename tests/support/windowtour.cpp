#include "tests/support/windowtour.h"

#include "app/desktop/jobs/manifestdialog.h"
#include "app/desktop/publish/applydialog.h"
#include "app/desktop/publish/validatedialog.h"
#include "app/desktop/sources/columnsdialog.h"
#include "tests/support/measurements.h"
#include "views/panels/faultpanel.h"
#include "views/panels/joblist.h"
#include "views/widgets/findinglist.h"

#include <QAbstractScrollArea>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QToolBar>

namespace rackwright::test {
namespace {

class Tour {
public:
    Tour(WindowDriver& driver, const TourStop& stop)
        : m_driver(driver)
        , m_window(driver.window())
        , m_state(driver.state())
        , m_commands(m_window.commands())
        , m_stop(stop)
    {
    }

    void run()
    {
        visitViews();
        visitJobs();
        visitTraffic();
        visitEdits();
        visitOrder();
        visitSources();
        visitExports();
        visitFindings();
        visitSimulation();
        visitHelp();
    }

    /// Only what depends on the cluster, and needs no particular job in it.
    void runOnSite()
    {
        look(u"opened"_s);
        visitViews();
        m_commands.findings->setChecked(true);
        look(u"findings"_s);
        m_commands.findings->setChecked(false);
        visit(m_commands.addJob, u"job"_s);
        m_state.select(NodeId(0));
        visitSiteDialogs();
        m_commands.exportTopology->trigger();
        lookAtEachChoice(u"format"_s, u"export"_s, [] { QTest::qWait(400); });
        closeDialog();
    }

private:
    void look(const QString& name)
    {
        m_driver.settle();
        QTest::qWait(60); // for what a dialog works out in the background
        // A result may arrive as the wait ends. Each pass lays out one more level of widgets.
        for (int level = 0; level < 4; ++level) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        QWidget* dialog = QApplication::activeModalWidget();
        m_stop(dialog != nullptr ? *dialog : m_window, name);
    }

    static void closeDialog()
    {
        WindowDriver::waitUntil([] { return QApplication::activeModalWidget() != nullptr; });
        QApplication::activeModalWidget()->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void lookAndClose(const QString& name)
    {
        WindowDriver::waitUntil([] { return QApplication::activeModalWidget() != nullptr; });
        look(name);
        closeDialog();
    }

    void visit(QAction* action, const QString& name)
    {
        if (action->isEnabled()) {
            action->trigger();
            lookAndClose(name);
        }
    }

    void lookAtEachChoice(const QString& box, const QString& name, const std::function<void()>& prepare = {})
    {
        auto& choices = m_driver.find<QComboBox>(box);
        for (int index = 0; index < choices.count(); ++index) {
            choices.setCurrentIndex(index);
            if (prepare) {
                prepare();
            }
            look(u"%1-%2"_s.arg(name).arg(index));
        }
    }

    void visitViews()
    {
        const bool hasSwitches = !m_state.cluster().topology.switches.empty();
        const std::array<Subject, 3> subjects{RackRef{NodeGroupId(0)}, NodeId(0),
                                              hasSwitches ? Subject(SwitchId(0)) : GroupId(0)};
        for (std::size_t view = 0; view < subjects.size(); ++view) {
            m_commands.views.at(view)->trigger();
            m_driver.settle();
            m_state.select(subjects.at(view));
            QTest::mouseMove(m_window.windowHandle(), m_driver.positionOf(NodeId(0)));
            look(u"view-%1"_s.arg(view));
        }
        if (auto* load = m_window.findChild<QComboBox*>(u"load"_s); load->isVisible()) {
            load->setCurrentIndex(static_cast<int>(LoadShown::Even));
            WindowDriver::waitUntil([this] { return m_state.traffic().loads() != nullptr; });
            look(u"load"_s);
            load->setCurrentIndex(static_cast<int>(LoadShown::None));
        }
        m_state.select({});
        m_commands.views[3]->trigger();
        look(u"timeline"_s);
        m_state.lookAt(m_state.outlook()->forecast.now.addSecs(qint64{12} * 3600));
        look(u"timeline-ahead"_s);
        m_state.returnToNow();
        m_commands.overview->trigger();
        look(u"overview"_s);
        m_commands.views[0]->trigger();
        if (m_commands.floor->isEnabled()) {
            m_commands.floor->trigger();
            look(u"floor"_s);
            m_window.workspace().pane().setFloorShown(false);
        }
        m_commands.sources->trigger();
        look(u"sources"_s);
        m_commands.table->trigger();
        lookAtEachChoice(u"tableKind"_s, u"table"_s);
        m_commands.table->trigger();
    }

    void visitJobs()
    {
        for (const JobId id : m_state.scenario().jobs.ids()) {
            if (m_state.scenario().jobs[id].name.endsWith(u"pretrain-next")) {
                m_window.workspace().jobs().choose(id);
            }
        }
        look(u"job-waits"_s);
        m_commands.makeRoom->trigger();
        look(u"job-plan"_s);
        m_driver.find<QPushButton>(u"listMoves"_s).click();
        lookAndClose(u"moves"_s);
        m_commands.deselect->trigger();
        m_state.select(JobId(0));
        visit(m_commands.resizeJob, u"resize"_s);
        m_commands.editJob->trigger();
        lookAtEachChoice(u"scheduler"_s, u"job"_s);
        closeDialog();
        const Job gang{
            m_state.scenario().jobs[JobId(0)].name, {}, JobOptions::parse(u"--policy kai --pods 2 --gpus-per-pod 4"_s)};
        (new ManifestDialog(m_state.sharedCluster(), gang, m_state.theme(), &m_window))->open();
        lookAndClose(u"manifest"_s);
    }

    void visitTraffic()
    {
        m_state.select(JobId(0));
        visit(m_commands.jobSpeed, u"speed"_s);
        visit(m_commands.trafficModel, u"traffic-model"_s);
        Scratch scratch;
        const QStringList hosts = m_state.cluster().topology.namesOf(nodesByRack(m_state.cluster(), {2, 2}));
        m_window.trafficCommands().checkLog(
            scratch.write(u"all_reduce.log"_s, ncclLogOf(hosts, 4, [](double bytes) { return 1e-4 + bytes / 1e11; })));
        lookAndClose(u"nccl-log"_s);
    }

    void visitEdits()
    {
        m_commands.duplicateScenario->trigger();
        look(u"duplicate"_s);
        m_driver.confirm();
        m_state.select(m_state.scenario().jobs[JobId(0)].nodes.front());
        m_commands.markDown->trigger();
        look(u"spare"_s);
        m_state.select(NodeId(0));
        visitSiteDialogs();
    }

    void visitOrder()
    {
        m_commands.addRacks->trigger();
        askForGpusInAHall(m_driver);
        look(u"order-design"_s);
        m_driver.confirm();
        m_driver.settle();
        m_commands.floor->trigger();
        look(u"order-floor"_s);
        m_window.workspace().pane().setFloorShown(false);
        visit(m_commands.halls, u"order-halls"_s);
        m_commands.bill->trigger();
        WindowDriver::waitUntil([this] { return m_driver.find<QTableView>(u"billItems"_s).model()->rowCount() > 0; });
        lookAndClose(u"order-bill"_s);
        m_commands.growth->trigger();
        m_driver.find<QSpinBox>(u"months"_s).setValue(2); // each month is simulated, which is slow under the sanitizers
        WindowDriver::waitUntil(
            [this] { return m_driver.find<QTableView>(u"growthMonths"_s).model()->rowCount() > 0; });
        lookAndClose(u"order-growth"_s);
        m_commands.undo->trigger();
        m_commands.report->trigger();
        WindowDriver::waitUntil([this] { return m_driver.find<QPushButton>(u"mainButton"_s).isEnabled(); });
        lookAndClose(u"order-report"_s);
    }

    void visitSiteDialogs()
    {
        visit(m_commands.cables, u"cables"_s);
        visit(m_commands.maintenance, u"maintenance"_s);
        visit(m_commands.setRack, u"rack"_s);
        visit(m_commands.setPower, u"power"_s);
        visit(m_commands.addRacks, u"add-racks"_s);
        visit(m_commands.groupByName, u"pattern"_s);
        visit(m_commands.compare, u"compare"_s);
        visit(m_commands.resilience, u"resilience"_s);
        visit(m_commands.history, u"history"_s);
    }

    void visitSources()
    {
        m_commands.connect->trigger();
        lookAtEachChoice(u"kind"_s, u"connect"_s, [this] {
            for (QCheckBox* more : m_window.findChildren<QCheckBox*>(u"more"_s)) {
                more->setChecked(true);
            }
        });
        closeDialog();
        (new ColumnsDialog(dataPath(u"sources/inventory-halls.xlsx"_s), {}, m_state.sharedCluster(), &m_window))
            ->open();
        lookAndClose(u"columns"_s);
        (new ValidateDialog(dataPath(u"field/undefined-child.topology.conf"_s), 0, m_state.sharedCluster(),
                            m_state.theme(), &m_window))
            ->open();
        lookAndClose(u"validate"_s);
        m_window.opener().add({{dataPath(u"no such file"_s)}});
        lookAndClose(u"failure"_s);
    }

    void visitExports()
    {
        m_commands.exportTopology->trigger();
        lookAtEachChoice(u"format"_s, u"export"_s, [] { QTest::qWait(100); });
        QTest::keyClick(&m_driver.find<QComboBox>(u"scenario"_s),
                        Qt::Key_Home); // only the real cluster is kept current
        m_driver.find<QPushButton>(u"keepCurrent"_s).click();
        lookAndClose(u"profile"_s);
        closeDialog();
        (new ApplyDialog(kube::Publication(), m_state.cluster().topology, m_state.theme(), &m_window))->open();
        lookAndClose(u"apply"_s);
    }

    void visitFindings()
    {
        m_window.opener().add(
            {{dataPath(u"field/compute-and-storage.ibnetdiscover"_s), dataPath(u"kubernetes/nodes.json"_s)}});
        m_driver.settle();
        m_commands.findings->setChecked(true);
        m_window.workspace().findings().setCurrentRow(m_window.workspace().findings().count() - 1);
        look(u"findings"_s);
        m_driver.find<QPushButton>(u"accept"_s).click();
        lookAndClose(u"accept"_s);
        visit(m_commands.chooseFabric, u"fabric"_s);
        visit(m_commands.labelKeys, u"label-keys"_s);
        m_window.faults().compareWith({{dataPath(u"field/healthy.ibnetdiscover"_s)}},
                                      m_state.scenario().jobs[JobId(0)].name);
        look(u"differences"_s);
        m_driver.find<QPushButton>(u"endComparison"_s).click();
        m_commands.undo->trigger();
    }

    void visitSimulation()
    {
        m_commands.simulate->trigger();
        m_driver.find<QSpinBox>(u"days"_s).setValue(2);
        m_driver.find<QPushButton>(u"editMix"_s).click();
        lookAndClose(u"mix"_s);
        m_driver.find<QPushButton>(u"simulate"_s).click();
        m_driver.settle();
        auto& tabs = m_driver.find<QTabBar>(u"simulationTabs"_s);
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            if (auto* sweep = m_window.findChild<QPushButton*>(u"sweep"_s); sweep->isVisible()) {
                sweep->click();
            }
            look(u"simulate-%1"_s.arg(tab));
        }
        m_commands.views[0]->trigger();
    }

    void visitHelp()
    {
        visit(m_commands.controls, u"controls"_s);
        visit(m_commands.about, u"about"_s);
    }

    WindowDriver& m_driver;
    MainWindow& m_window;
    ViewState& m_state;
    const Actions& m_commands;
    const TourStop& m_stop;
};

/// Empty unless its text is cut off.
QString clippedTextOf(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        // A label that shortens itself asks for no width, and one with a tooltip has its whole text there.
        const bool isWhole = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                                     || !(label->toolTip() + label->parentWidget()->toolTip()).isEmpty()
                                               : label->sizeHint().width() <= label->width();
        return isWhole ? QString() : label->text();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        return button->sizeHint().width() <= button->width() && button->sizeHint().height() <= button->height() + 2
                   ? QString()
                   : button->text();
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget);
        box != nullptr && box->sizeAdjustPolicy() != QComboBox::AdjustToMinimumContentsLengthWithIcon) {
        return box->sizeHint().width() <= box->width() ? QString() : box->currentText();
    }
    const auto* tabs = qobject_cast<const QTabBar*>(&widget);
    return tabs != nullptr && tabs->sizeHint().width() > tabs->width() ? tabs->tabText(0) : QString();
}

} // namespace

void tourWindow(WindowDriver& driver, const TourStop& stop)
{
    Tour(driver, stop).run();
}

void tourSite(WindowDriver& driver, const TourStop& stop)
{
    Tour(driver, stop).runOnSite();
}

void askForGpusInAHall(WindowDriver& driver)
{
    driver.find<QComboBox>(u"system"_s).setCurrentText(u"GB300 NVL72"_s);
    driver.find<QComboBox>(u"sizeUnit"_s).setCurrentIndex(1);
    driver.find<QDoubleSpinBox>(u"amount"_s).setValue(4608);
    driver.find<QDoubleSpinBox>(u"amount"_s).selectAll();
    driver.find<QSpinBox>(u"phases"_s).setValue(2);
    driver.find<QComboBox>(u"hall"_s).setCurrentText(u"Hall B"_s);
    driver.find<QDoubleSpinBox>(u"hallPower"_s).setValue(6);
    WindowDriver::waitUntil([&driver] { return driver.find<QPushButton>(u"mainButton"_s).isEnabled(); });
}

QStringList layoutFaultsOf(QWidget& shown)
{
    QStringList faults;
    if (shown.width() > 1366 || shown.height() > 700) {
        faults.push_back(u"it is %1 by %2"_s.arg(shown.width()).arg(shown.height()));
    }
    for (const QWidget* widget : shown.findChildren<QWidget*>()) {
        if (widget->window() != &shown || !widget->isVisible()) {
            continue;
        }
        if (const QString text = clippedTextOf(*widget); !text.isEmpty()) {
            faults.push_back(u"cut off: "_s + excerpt(text));
        }
        const QWidget* parent = widget->parentWidget();
        const bool scrolls = qobject_cast<const QAbstractScrollArea*>(parent->parentWidget()) != nullptr;
        if (widget->geometry().right() >= parent->width()
            || (!scrolls && widget->geometry().bottom() >= parent->height())) {
            faults.push_back(u"out of its place: %1 %2"_s.arg(QLatin1String(widget->metaObject()->className()),
                                                              widget->objectName()));
        }
        if (widget->objectName() == u"qt_toolbar_ext_button") {
            faults.push_back(u"the toolbar overflows"_s);
        }
    }
    return faults;
}

void keepPicture(const QPixmap& picture, const QString& name)
{
    const QString folder = qEnvironmentVariable("RACKWRIGHT_PICTURES");
    if (!folder.isEmpty() && !picture.save(QDir(folder).filePath(name + u".png"_s))) {
        throw std::runtime_error("the picture was not saved");
    }
}

} // namespace rackwright::test
