#include "core/base/tr.h"
#include "tests/bench/bench.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rackwright::bench {

/// QProcess reaps its children itself, and their resource usage is lost with them.
Cost costOf(const QStringList& command, int exitStatus)
{
    std::vector<std::string> words;
    std::ranges::transform(command, std::back_inserter(words), &QString::toStdString);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ) != 0
        || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) != exitStatus) {
        qFatal("%s failed", qPrintable(command.join(u' ')));
    }
    posix_spawn_file_actions_destroy(&actions);
    const auto seconds = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {seconds(usage.ru_utime) + seconds(usage.ru_stime), static_cast<double>(usage.ru_maxrss) / 1024};
}

void benchExport(const QString& dump)
{
    const QTemporaryDir scratch;
    const QString file = dump.isEmpty() ? scratch.filePath(u"fabric.ibnetdiscover"_s) : dump;
    if (dump.isEmpty()) { // in another process, as a child's peak memory starts at its parent's
        QProcess::execute(QCoreApplication::applicationFilePath(), {u"--write-dump"_s, file});
    }
    std::vector<double> checksums;
    std::vector<double> exports;
    double peak = 0;
    for (int round = 0; round < 7; ++round) {
        checksums.push_back(costOf({u"md5sum"_s, file}).seconds);
        const Cost cost = costOf({QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s, u"export"_s, file,
                                  u"--format=slurm-tree"_s, u"-o"_s, scratch.filePath(u"topology.conf"_s)});
        exports.push_back(cost.seconds);
        peak = std::max(peak, cost.mebibytes);
    }
    report(u"Dump"_s, static_cast<double>(QFileInfo(file).size()) / 1e6, u"MB"_s);
    report(u"md5sum, CPU time"_s, percentile(checksums, 0.5), u"s"_s);
    report(u"Dump to topology.conf, CPU time"_s, percentile(exports, 0.5), u"s"_s);
    report(u"Dump to topology.conf, against md5sum"_s, percentile(exports, 0.5) / percentile(checksums, 0.5),
           u"times"_s, 4);
    report(u"Dump to topology.conf, peak memory"_s, peak, u"MiB"_s, 300);
}

} // namespace rackwright::bench
