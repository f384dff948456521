#include "app/desktop/mainwindow.h"
#include "core/base/tr.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace rackwright::bench {
namespace {

/// The longest that the GUI thread was kept from its events, in milliseconds, from `start` until `isDone`.
double longestHold(const std::function<void()>& start, const std::function<bool()>& isDone)
{
    double longest = millisecondsOf(start);
    while (!isDone()) {
        longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
        QThread::msleep(1);
    }
    return longest;
}

void benchOpening(const QString& project, const QString& dump)
{
    QProcess::execute(QCoreApplication::applicationFilePath(), {u"--write-dump"_s, dump});
    std::vector<double> checksums;
    std::vector<double> openings;
    for (int round = 0; round < 7; ++round) {
        checksums.push_back(costOf({u"md5sum"_s, dump}).seconds);
        openings.push_back(
            costOf({QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s, u"inspect"_s, project}).seconds);
    }
    report(u"Project of 100008 nodes, opened and checked, CPU time"_s, percentile(openings, 0.5), u"s"_s);
    report(u"The same, against md5sum of the dump"_s, percentile(openings, 0.5) / percentile(checksums, 0.5),
           u"times"_s, 3);
}

void benchSaving(const QString& path)
{
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    const auto isIdle = [&window] { return window.isComplete(); };
    longestHold([&] { window.opener().open({{path}}); }, isIdle);
    const auto size = static_cast<double>(QFileInfo(path).size());
    for (int number = 1; number <= 15; ++number) {
        window.edits().edit(u"Edit"_s, [number](Project& project) {
            project.duplicate(realScenario, u"Scenario %1"_s.arg(number));
            project.edit({}, {EditKind::Rack, {project.facts()->nodes[NodeId(number * 18)].name}, u"spare"_s});
        });
        longestHold([] {}, isIdle);
    }

    double save = 0;
    double autosave = 0;
    int autosaves = 0;
    QObject::connect(&window.autosave(), &Autosave::saved, &window, [&autosaves] { ++autosaves; });
    for (int round = 0; round < 3; ++round) {
        window.document().editRecords(u"Edit"_s, [](Records&) {});
        longestHold([] {}, isIdle);
        autosave =
            std::max(autosave, longestHold([] {}, [&autosaves, before = autosaves] { return autosaves > before; }));
        save = std::max(
            save, longestHold([&] { window.files().saveTo(path); }, [&window] { return !window.isWindowModified(); }));
    }
    report(u"Project of 100008 nodes"_s, size / 1e6, u"MB"_s);
    report(u"15 scenarios of one edit add"_s, 100 * (static_cast<double>(QFileInfo(path).size()) / size - 1), u"%"_s,
           1);
    report(u"Save holds the window at most"_s, save, u"ms"_s, 50);
    report(u"Autosave holds the window at most"_s, autosave, u"ms"_s, 50);
}

} // namespace

void benchProject()
{
    const QTemporaryDir scratch;
    qputenv("XDG_CONFIG_HOME", scratch.path().toUtf8());
    qputenv("XDG_DATA_HOME", scratch.path().toUtf8());
    const QString project = scratch.filePath(u"large.rackwright"_s);
    costOf({QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s, u"generate"_s, u"--system=gb200-nvl72"_s,
            u"--racks=5556"_s, u"-o"_s, project});
    benchOpening(project, scratch.filePath(u"dump"_s));
    benchSaving(project);
}

} // namespace rackwright::bench
