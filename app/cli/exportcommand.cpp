#include "app/cli/commands.h"
#include "app/cli/exportoptions.h"
#include "app/engine/publish/formats.h"
#include "app/engine/publish/replacement.h"
#include "core/base/tr.h"
#include "exporters/writing/kubeobjects.h"

namespace rackwright::cli {
namespace {

ExitStatus saveTo(const QString& path, const ExportJob& job, const Invocation& invocation)
{
    const Replacement& replacement = job.replacement();
    Findings differences{{Severity::Note, u"replacement"_s, replacement.summary(), {}, path}};
    for (const Change& change : replacement.changes) {
        differences.push_back({Severity::Note, change.kind, change.message, change.subjects, path});
    }
    if (invocation.has(u"dry-run"_s)) {
        return deliver(formatFindings(differences).toUtf8(), {},
                       replacement.meansTheSame() ? ExitStatus::Done : ExitStatus::Faulty);
    }
    if (replacement.kind != Replacement::Kind::NewFile && replacement.kind != Replacement::Kind::Identical) {
        report(differences);
    }
    return reportWriting(job.writeAndRecord(invocation.output().backup), path) ? ExitStatus::Done
                                                                               : ExitStatus::Unusable;
}

} // namespace

ExitStatus runExport(const Invocation& invocation)
{
    const Exporter* exporter = findExporter(invocation.value(u"format"_s));
    if (exporter == nullptr) {
        return reportUsage(Tr::tr("--format must be one of: %1").arg(formatIds().join(u", ")));
    }
    const bool writesFile = !invocation.outputFile().isEmpty();
    if (invocation.has(u"dry-run"_s) && !writesFile) {
        return reportUsage(Tr::tr("--dry-run needs -o FILE to compare with"));
    }
    const PreparedExport prepared = prepareExport(invocation, *exporter, invocation.outputFile());
    if (!prepared.job) {
        return prepared.status;
    }
    return writesFile ? saveTo(invocation.outputFile(), *prepared.job, invocation)
                      : deliver(prepared.job->artifact().text);
}

} // namespace rackwright::cli
