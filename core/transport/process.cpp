#include "core/transport/process.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

#include <csignal>
#include <unistd.h>

namespace rackwright {

QString ProgramOutput::complaint() const
{
    const QString said = QString::fromUtf8(errors).trimmed().section(u'\n', -2).simplified();
    return said.isEmpty() ? Tr::tr("exit status %1").arg(status) : excerpt(said, 240);
}

Parsed<ProgramOutput> runToEnd(const ProgramCall& call, const std::stop_token& stop)
{
    constexpr int pollTime = 20;
    QProcess process;
    process.setChildProcessModifier([] { setpgid(0, 0); }); // so that a stop also ends what it started
    process.setProcessEnvironment(call.environment);
    process.start(call.program, call.arguments);
    if (!process.waitForStarted()) {
        return {std::nullopt,
                Tr::tr("cannot start %1 (%2); check that it is installed").arg(call.program, process.errorString())};
    }
    process.write(call.input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(call.patience);
    while (!process.waitForFinished(pollTime) && process.state() != QProcess::NotRunning) {
        if (stop.stop_requested() || deadline.hasExpired() || process.bytesAvailable() > limits::fileBytes) {
            kill(-static_cast<pid_t>(process.processId()), SIGKILL);
            process.waitForFinished();
            return {std::nullopt, Tr::tr("%1 took more than %2 s, or printed more than 1 GiB; try it in a terminal")
                                      .arg(call.program, QString::number(call.patience.count()))};
        }
    }
    return {ProgramOutput{process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                          process.readAllStandardOutput(), process.readAllStandardError()}};
}

QString helperPath(const QString& name)
{
    const QDir own(QCoreApplication::applicationDirPath());
    // In a build folder they stand together.
    return own.exists(name) ? own.filePath(name)
                            : QDir::cleanPath(own.filePath(QStringLiteral(RACKWRIGHT_WAY_TO_HELPERS "/") + name));
}

} // namespace rackwright
