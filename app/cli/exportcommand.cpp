#include "app/cli/commands.h"
#include "app/cli/exportoptions.h"
#include "app/engine/publish/replacement.h"
#include "core/base/tr.h"
#include "exporters/writing/kubeobjects.h"

namespace rackwright::cli {
namespace {

ExitStatus saveTo(const QString& path, const Artifact& artifact, const Exporter& exporter, const Invocation& invocation)
{
    const Replacement replacement = compareWithFile(artifact, exporter, path, readTopology);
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
    const Result<QString> backup =
        saveArtifact(artifact, path, invocation.has(u"no-backup"_s) ? Backup::Skip : Backup::Keep);
    report(backup.findings);
    if (backup.value && !backup.value->isEmpty()) {
        report({{Severity::Note, u"backup"_s, Tr::tr("the earlier file is kept as %1").arg(*backup.value), {}, path}});
    }
    return backup.value ? ExitStatus::Done : ExitStatus::Unusable;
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
    PreparedExport prepared = prepareExport(invocation, *exporter);
    if (!prepared.artifact) {
        return prepared.status;
    }
    Artifact& artifact = *prepared.artifact;
    if (exporter->uses.kubernetes && invocation.wantsJson()) {
        artifact.text = kube::toJsonList(artifact.publication.objects());
    }
    return writesFile ? saveTo(invocation.outputFile(), artifact, *exporter, invocation) : deliver(artifact.text);
}

} // namespace rackwright::cli
