#include "core/transport/shell.h"

#include "core/base/tr.h"
#include "core/transport/process.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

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
    Parsed<ProgramOutput> run = runToEnd({command.front(), command.mid(1), script}, stop);
    if (!run.value) {
        return {std::nullopt, run.error};
    }
    if (!host.destination.isEmpty() && run.value->status == sshFailureStatus) {
        return {std::nullopt, Tr::tr("ssh failed (%1); check that \"ssh %2\" logs in without asking for anything")
                                  .arg(run.value->complaint(), host.destination)};
    }
    if (run.value->status != 0) {
        return {std::nullopt,
                Tr::tr("a command failed (%1); check that it works in a terminal there").arg(run.value->complaint())};
    }
    return {std::move(run.value->output)};
}

} // namespace rackwright
