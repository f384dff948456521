#include "app/cli/commands.h"
#include "core/model/tr.h"
#include "exporters/params.h"
#include "exporters/replacement.h"

namespace rackwright::cli {
namespace {

/// Options override --params. Without a value, the status says why.
std::pair<std::optional<ExportOptions>, ExitStatus> readOptions(const Invocation& invocation)
{
    const auto unusable = [](const QString& message) { return std::pair(std::nullopt, reportUsage(message)); };
    ExportOptions options{
        .blocks = {.acceptInferred = invocation.has(u"accept-inferred"_s), .pads = !invocation.has(u"no-padding"_s)}};
    const QString layout = invocation.value(u"layout"_s);
    if (invocation.has(u"layout"_s) && layout != u"fabric" && layout != u"topograph") {
        return unusable(Tr::tr("--layout must be fabric or topograph"));
    }
    options.layout = layout == u"topograph" ? Layout::Topograph : Layout::Fabric;
    const qsizetype sheet = QStringList{u"nodes"_s, u"jobs"_s, u"racks"_s}.indexOf(invocation.value(u"table"_s));
    if (invocation.has(u"table"_s) && sheet < 0) {
        return unusable(Tr::tr("--table must be nodes, jobs or racks"));
    }
    options.sheet = static_cast<SheetKind>(std::max<qsizetype>(0, sheet));
    if (!invocation.readRelease(options.release)) {
        return {std::nullopt, ExitStatus::Unusable};
    }
    if (invocation.has(u"params"_s)) {
        const std::optional<QByteArray> text = invocation.readText(u"params"_s);
        const Result<ExportOptions> read =
            text ? readExportParams(*text, invocation.value(u"params"_s), options) : Result<ExportOptions>();
        report(read.findings);
        if (!read.value) {
            return {std::nullopt, ExitStatus::Unusable};
        }
        options = *read.value;
    }
    if (invocation.has(u"trim-tiers"_s)) {
        bool ok = false;
        options.trimmedTiers = invocation.value(u"trim-tiers"_s).toUShort(&ok);
        if (!ok) {
            return unusable(Tr::tr("--trim-tiers must be a whole number"));
        }
    }
    const Parsed<std::vector<int>> sizes = parseBlockSizes(invocation.value(u"block-sizes"_s));
    if (!sizes.value) {
        report({{Severity::Error, u"block-sizes"_s, sizes.error, {}, u"--block-sizes"_s}});
        return {std::nullopt, ExitStatus::Faulty};
    }
    options.blocks.sizes = sizes.value->empty() ? options.blocks.sizes : *sizes.value;
    return {options, ExitStatus::Done};
}

ExitStatus saveTo(const QString& path, const Artifact& artifact, const Exporter& exporter, const Invocation& invocation)
{
    const Replacement replacement = compareWithFile(artifact, exporter, path, readTopology);
    Findings differences{{Severity::Note, u"replacement"_s, replacement.summary(), {}, path}};
    for (const Change& change : replacement.changes) {
        differences.push_back({Severity::Note, change.kind, change.message, change.subjects, path});
    }
    if (invocation.has(u"dry-run"_s)) {
        const bool differs = !replacement.changes.empty() || replacement.kind == Replacement::Kind::NewFile
                             || replacement.kind == Replacement::Kind::Foreign;
        return deliver(formatFindings(differences).toUtf8(), {}, differs ? ExitStatus::Faulty : ExitStatus::Done);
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
        return reportUsage(Tr::tr("--format must be one of: %1").arg(formatIds()));
    }
    const bool writesFile = !invocation.outputFile().isEmpty() && invocation.outputFile() != u"-";
    if (invocation.has(u"dry-run"_s) && !writesFile) {
        return reportUsage(Tr::tr("--dry-run needs -o FILE to compare with"));
    }
    auto [options, status] = readOptions(invocation);
    if (!options) {
        return status;
    }
    const std::optional<OpenedCluster> opened = invocation.openSources();
    if (!opened) {
        return ExitStatus::Unusable;
    }
    options->scenario = opened->scenario;
    const Artifact artifact = makeArtifact(*exporter, *opened->cluster, *options, opened->sourceFindings);
    Findings remarks = opened->sourceFindings;
    std::erase_if(remarks, [](const Finding& finding) {
        return finding.severity == Severity::Error;
    }); // the artifact has those that count
    report(remarks);
    report(artifact.findings);
    if (artifact.isRefused()) {
        report({{Severity::Error, u"export-refused"_s, Tr::tr("the export is refused, and nothing was written")}});
        return ExitStatus::Faulty;
    }
    return writesFile ? saveTo(invocation.outputFile(), artifact, *exporter, invocation) : deliver(artifact.text);
}

} // namespace rackwright::cli
