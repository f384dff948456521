#include "app/cli/exportoptions.h"

#include "app/engine/publish/params.h"
#include "core/faults/checks.h"
#include "core/faults/faults.h"
#include "core/model/kubesyntax.h"

namespace rackwright::cli {
namespace {

/// Why they are faulty, or nothing.
QString readKubernetesOptions(const Invocation& invocation, KubernetesOptions& options)
{
    for (const auto& [option, text] :
         {std::pair(u"domain-key"_s, &options.labels.keys.domain),
          std::pair(u"source-label"_s, &options.labels.sourceLabel), std::pair(u"name"_s, &options.name),
          std::pair(u"namespace"_s, &options.space), std::pair(u"kueue-version"_s, &options.kueueVersion)}) {
        *text = invocation.has(option) ? invocation.value(option) : *text;
    }
    for (const auto& [option, selector] :
         {std::pair(u"node-selector"_s, &options.nodeSelector), std::pair(u"pod-selector"_s, &options.podSelector)}) {
        const Parsed<Labels> parsed = kube::parseSelector(invocation.values(option).join(u','));
        if (!parsed.value) {
            return parsed.error;
        }
        *selector = invocation.has(option) ? *parsed.value : *selector;
    }
    if (invocation.has(u"fabric-keys"_s)) {
        options.labels.keys.fabric = kube::splitKeys(invocation.value(u"fabric-keys"_s));
    }
    options.isPartOfCluster = invocation.has(u"nodes"_s);
    options.annotatesNodes = options.annotatesNodes || invocation.has(u"dynamic-nodes"_s);
    options.contents = invocation.has(u"skeleton"_s) ? SlinkyContents::Skeleton : options.contents;
    options.plugin = invocation.has(u"plugin"_s) ? pluginFromKey(invocation.value(u"plugin"_s)) : options.plugin;
    return invocation.has(u"plugin"_s) && options.plugin != Plugin::Tree && options.plugin != Plugin::Block
               ? Tr::tr("--plugin must be tree or block")
               : QString();
}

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

/// Someone who gives block sizes for a tree expects something of them.
void warnOfIdleOptions(const Invocation& invocation, const Exporter& exporter)
{
    const OptionUse& uses = exporter.uses;
    for (const auto& [option, isUsed] :
         {std::pair(u"block-sizes"_s, uses.blocks), std::pair(u"no-padding"_s, uses.blocks),
          std::pair(u"trim-tiers"_s, uses.tiers), std::pair(u"slurm-version"_s, uses.slurm),
          std::pair(u"node-selector"_s, uses.kubernetes), std::pair(u"name"_s, uses.name),
          std::pair(u"namespace"_s, uses.space), std::pair(u"table"_s, &exporter == &csvExporter)}) {
        if (invocation.has(option) && !isUsed) {
            report({{Severity::Warning, u"ignored-key"_s,
                     Tr::tr("the parameter %1 has no effect on this export").arg(u"--"_s + option)}});
        }
    }
}

} // namespace

std::pair<std::optional<ExportOptions>, ExitStatus> readExportOptions(const Invocation& invocation)
{
    auto [options, status] = readOptions(invocation);
    if (const QString fault = options ? readKubernetesOptions(invocation, options->kubernetes) : QString();
        !fault.isEmpty()) {
        return {std::nullopt, reportUsage(fault)};
    }
    return {options, status};
}

PreparedExport prepareExport(const Invocation& invocation, const Exporter& exporter)
{
    auto [options, status] = readExportOptions(invocation);
    if (!options) {
        return {std::nullopt, status};
    }
    warnOfIdleOptions(invocation, exporter);
    const std::optional<OpenedCluster> opened = invocation.openSources();
    if (!opened) {
        return {std::nullopt, ExitStatus::Unusable};
    }
    options->scenario = opened->scenario;
    // The sources' own findings are reported below.
    options->openFindings =
        faults::openFindings(checkTopology(opened->cluster->topology, opened->cluster->hierarchy), opened->records);
    Artifact artifact = makeArtifact(exporter, *opened->cluster, *options, opened->sourceFindings);
    Findings remarks = opened->sourceFindings;
    // The artifact has the errors that count.
    std::erase_if(remarks, [](const Finding& finding) { return finding.severity == Severity::Error; });
    report(remarks);
    report(artifact.findings);
    if (artifact.isRefused()) {
        report({{Severity::Error, u"export-refused"_s, Tr::tr("the export is refused, and nothing was written")}});
        return {std::nullopt, ExitStatus::Faulty};
    }
    return {std::move(artifact)};
}

} // namespace rackwright::cli
