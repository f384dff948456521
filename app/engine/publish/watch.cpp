#include "app/engine/publish/watch.h"

#include "app/engine/publish/formats.h"
#include "core/base/tr.h"
#include "core/transport/process.h"

#include <QFile>
#include <QTemporaryDir>

#include <cstdio>

namespace rackwright {
namespace {

/// Ends a run, and leaves the last good output as it is.
struct Halt : std::runtime_error {
    Halt(RunResult how, QString why)
        : std::runtime_error("halted")
        , result(how)
        , cause(std::move(why))
    {
    }

    RunResult result;
    QString cause;
};

QString firstError(const Findings& findings)
{
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    return error == findings.end() ? Tr::tr("it was stopped") : error->toString();
}

/// In one step, and only if `fresh` exists.
void replaceUndoFile(const QString& path, const QString& fresh)
{
    std::ignore = std::rename(QFile::encodeName(fresh).constData(), QFile::encodeName(path).constData());
}

} // namespace

QString resultKey(RunResult result)
{
    return u"unchanged published source-failed refused shrunk publish-failed command-failed"_s.section(
        u' ', static_cast<int>(result), static_cast<int>(result));
}

Watch::Watch(ExportProfile profile, ExportOrder order, QString statePath)
    : m_profile(std::move(profile))
    , m_order(std::move(order))
    , m_statePath(std::move(statePath))
{
    m_order.exporter = findExporter(m_profile.format);
    m_order.options = m_profile.options;
    m_order.output = m_profile.output;
    m_order.mostDroppedPercent = m_profile.mostDroppedPercent;
}

void Watch::saveRecord() const
{
    if (const std::optional<Finding> fault = m_record.write(m_statePath)) {
        throw Halt(RunResult::PublishFailed, fault->toString());
    }
}

/// Before the change, so that the next program runs the command if this one is killed between the two.
void Watch::oweCommand()
{
    m_record.owesCommand = !m_profile.command.isEmpty();
    saveRecord();
}

QString Watch::writeFile(const ExportJob& job)
{
    const Replacement& replacement = job.replacement();
    if (replacement.meansTheSame()) {
        return {};
    }
    oweCommand();
    // A backup of each of our own files would fill the folder.
    const Result<QString> saved = job.write(job.replacesOurOwn() ? Backup::Skip : Backup::Keep);
    if (!saved.value) {
        throw Halt(RunResult::PublishFailed, firstError(saved.findings));
    }
    m_record.digest = PublishRecord::digestOf(job.artifact().text);
    QStringList told;
    for (const Change& change :
         std::span(replacement.changes).first(std::min<std::size_t>(3, replacement.changes.size()))) {
        told.push_back(change.message);
    }
    return told.isEmpty() ? Tr::tr("wrote %1").arg(m_profile.output)
                          : Tr::tr("wrote %1, with %Ln change(s): %2", nullptr, countOf(replacement.changes))
                                .arg(m_profile.output, told.join(u"; "));
}

QString Watch::applyToCluster(const ExportJob& job, const std::stop_token& stop)
{
    const Result<std::unique_ptr<KubeClient>> client =
        KubeClient::open(*m_profile.cluster, m_profile.sources.access, stop);
    if (!client.value) {
        throw Halt(RunResult::PublishFailed, firstError(client.findings));
    }
    const kube::ApplyPlan plan = job.planApply(**client.value);
    if (hasError(plan.findings)) {
        throw Halt(plan.findings.back().code == shrunkCode ? RunResult::Shrunk : RunResult::PublishFailed,
                   firstError(plan.findings));
    }
    if (plan.steps.empty()) {
        return {};
    }
    oweCommand();
    const QTemporaryDir scratch;
    const QString undoPath = m_statePath.isEmpty() ? scratch.filePath(u"undo.json"_s) : m_statePath + u".undo.json"_s;
    // The earlier file goes only once this run has changed something. A program that was killed may have left one.
    const QString freshPath = undoPath + u".new"_s;
    replaceUndoFile(undoPath, freshPath);
    const kube::ApplyOutcome outcome = kube::carryOut(**client.value, plan, kube::Conflicts::Refuse, freshPath,
                                                      [&stop](int, int) { return !stop.stop_requested(); });
    if (outcome.done > 0) {
        replaceUndoFile(undoPath, freshPath);
    } else {
        QFile::remove(freshPath);
    }
    if (outcome.done < countOf(plan.steps)) {
        throw Halt(RunResult::PublishFailed, firstError(outcome.findings));
    }
    return Tr::tr("applied %Ln change(s) to %1", nullptr, outcome.done).arg(plan.address.context);
}

QString Watch::publish(const ExportJob& job, const std::stop_token& stop)
{
    QStringList done{m_profile.cluster ? applyToCluster(job, stop) : QString(),
                     m_profile.output.isEmpty() ? QString() : writeFile(job)};
    job.enterInto(m_record);
    saveRecord();
    if (m_record.owesCommand && !m_profile.command.isEmpty()) {
        const Parsed<ProgramOutput> ran = runToEnd({m_profile.command.front(), m_profile.command.mid(1)}, stop);
        if (!ran.value || ran.value->status != 0) {
            done.push_back(Tr::tr("%1 failed (%2), and is run again next time")
                               .arg(m_profile.command.join(u' '), ran.value ? ran.value->complaint() : ran.error));
            done.removeAll(QString());
            throw Halt(RunResult::CommandFailed, done.join(u"; "));
        }
        done.push_back(Tr::tr("ran %1").arg(m_profile.command.join(u' ')));
        m_record.owesCommand = false;
        saveRecord();
    }
    done.removeAll(QString());
    return done.join(u"; ");
}

WatchRun Watch::run(const std::stop_token& stop)
{
    const Result<Project> loaded = loadMended(m_profile.sources, stop);
    if (!loaded.value || hasError(loaded.findings)) {
        return {RunResult::SourceFailed, firstError(loaded.findings)};
    }
    if (QFile::exists(m_statePath)) { // another program may have published since
        m_record = PublishRecord::read(m_statePath);
    }
    const ExportJob job(*loaded.value, m_order, m_record);
    WatchRun report{.project = job.project()};
    try {
        if (job.artifact().isRefused()) {
            throw Halt(job.isShrunk() ? RunResult::Shrunk : RunResult::Refused, firstError(job.artifact().findings));
        }
        report.detail = publish(job, stop);
        report.result = report.detail.isEmpty() ? RunResult::Unchanged : RunResult::Published;
    } catch (const Halt& halt) {
        report.result = halt.result;
        report.detail = halt.cause;
    }
    return report;
}

} // namespace rackwright
