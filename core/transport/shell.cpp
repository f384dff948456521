#include "core/transport/shell.h"

#include "core/model/tr.h"
#include "core/transport/files.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>

#include <unistd.h>

namespace rackwright {
namespace {

constexpr int shellPollMilliseconds = 20;
constexpr int shellPatienceMilliseconds = 300'000;
constexpr int sshFailureStatus = 255;

QStringList commandFor(const ShellHost& host)
{
    if (host.destination.isEmpty()) {
        return {u"sh"_s, u"-s"_s};
    }
    QStringList command{u"ssh"_s, u"-T"_s, u"-o"_s, u"BatchMode=yes"_s, u"-o"_s, u"ConnectTimeout=20"_s};
    if (host.port > 0) {
        command += {u"-p"_s, QString::number(host.port)};
    }
    // The script goes in on standard input, so the user's login shell, whichever it is, has nothing to unquote.
    return command + QStringList{u"--"_s, host.destination, u"sh -s"_s};
}

QString describeExit(QProcess& process, const ShellHost& host)
{
    const QString said =
        excerpt(QString::fromUtf8(process.readAllStandardError()).trimmed().section(u'\n', -2).simplified(), 240);
    if (!host.destination.isEmpty() && process.exitCode() == sshFailureStatus) {
        return Tr::tr("ssh failed (%1); check that \"ssh %2\" logs in without asking for anything")
            .arg(said, host.destination);
    }
    return Tr::tr("a command failed (%1); check that it works in a terminal there")
        .arg(said.isEmpty() ? Tr::tr("exit status %1").arg(process.exitCode()) : said);
}

} // namespace

Parsed<ShellHost> ShellHost::parse(const QString& text)
{
    constexpr int highestPort = 65'535;
    static const QRegularExpression form(uR"(^(?:((?:\w[\w.@-]*@)?\w[\w.-]*)(?::(\d{1,5}))?)?\z)"_s);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch() || match.captured(2).toInt() > highestPort) {
        return {std::nullopt, Tr::tr("this is not a host for ssh; write HOST, USER@HOST or USER@HOST:PORT")};
    }
    return {ShellHost{match.captured(1), match.captured(2).toInt()}};
}

Parsed<QByteArray> runScript(const ShellHost& host, const QByteArray& script, const std::stop_token& stop)
{
    const QStringList command = commandFor(host);
    QProcess process;
    process.setChildProcessModifier([] { setpgid(0, 0); }); // so that a stop also ends what the script started
    process.start(command.front(), command.mid(1));
    if (!process.waitForStarted()) {
        return {std::nullopt,
                Tr::tr("cannot start %1 (%2); check that it is installed").arg(command.front(), process.errorString())};
    }
    process.write(script);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(shellPatienceMilliseconds);
    while (!process.waitForFinished(shellPollMilliseconds) && process.state() != QProcess::NotRunning) {
        if (stop.stop_requested() || deadline.hasExpired() || process.bytesAvailable() > largestFile) {
            kill(-static_cast<pid_t>(process.processId()), SIGKILL);
            process.waitForFinished();
            return {
                std::nullopt,
                Tr::tr("the commands took more than five minutes, or printed more than 1 GiB; try them in a terminal")};
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        return {std::nullopt, describeExit(process, host)};
    }
    return {process.readAllStandardOutput()};
}

} // namespace rackwright
