#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/slurm/validator.h"
#include "core/slurm/yamlparser.h"
#include "importers/slurm/cutdomains.h"
#include "importers/slurm/includes.h"
#include "importers/slurm/topologies.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// A file with faulty lines opens as far as it can, unless it is cut short or would be enormous: what is missing
/// then is unknown, and may be most of it.
bool isBeyondUse(const Findings& findings, QByteArrayView text, const ImportContext& context)
{
    const int unfinishedLine = text.endsWith('\n') ? -1 : lineAt(text, text.size());
    return std::ranges::any_of(findings, [&](const Finding& finding) {
        const bool isCutShort = finding.file == context.name && finding.line == unfinishedLine
                                && (finding.code == u"syntax" || finding.code == u"host-list");
        return finding.code == u"huge-host-list" || finding.code == u"include-loop" || isCutShort;
    });
}

Result<Fragment> toFragment(Result<std::vector<SlurmTopology>> parsed, const Findings& advice, QByteArrayView text,
                            const ImportContext& context)
{
    Findings findings = std::move(parsed.findings);
    if (!parsed.value || isBeyondUse(findings, text, context)) {
        return {std::nullopt, findings};
    }
    std::vector<SlurmTopology>& topologies = *parsed.value;
    if (!hasError(findings)) {
        for (const SlurmTopology& topology : topologies) {
            append(findings, judgeTopology(topology, std::nullopt).findings);
        }
    }
    append(findings, advice);
    if (hasError(findings)
        && std::ranges::all_of(topologies, [](const SlurmTopology& each) { return each.entries.empty(); })) {
        return {std::nullopt, findings};
    }
    FragmentBuilder builder(context);
    const CutDomains cut(text); // the domains then no longer tell Slurm's blocks
    if (SlurmTopology& first = topologies.front(); first.line > 0 || first.plugin == Plugin::Ring || !cut.isEmpty()) {
        first.name = first.line > 0 ? first.name : u"default"_s;
        addRunningTopologies(builder, topologies);
    } else {
        addTopologies(builder, topologies);
    }
    cut.join(builder);
    return {builder.finish(&slurmTopologyKind).value, findings};
}

Result<Fragment> readConfText(QByteArrayView text, const ImportContext& context)
{
    Findings advice;
    Result<SlurmTopology> parsed = parseTopologyConf(
        text, context.name, {std::nullopt, std::bind_front(readIncludeOrCopy, std::cref(context)), true}, advice);
    return toFragment({std::vector{std::move(parsed.value).value_or(SlurmTopology())}, std::move(parsed.findings)},
                      advice, text, context);
}

Result<Fragment> readYaml(QByteArrayView text, const ImportContext& context)
{
    const bool isTopoconf = text.contains("\n  tree: {}\n") || text.contains("\n  block: {}\n");
    if (const std::vector<SlurmTopology> shown = isTopoconf ? readShownTopoconf(text) : std::vector<SlurmTopology>();
        !shown.empty()) {
        FragmentBuilder builder(context);
        addRunningTopologies(builder, shown);
        return builder.finish(&slurmTopologyKind);
    }
    Findings advice;
    Result<std::vector<SlurmTopology>> parsed = parseTopologyYaml(text, context.name, latestRelease, advice);
    return toFragment(std::move(parsed), advice, text, context);
}

Result<Fragment> readConf(QByteArrayView text, const ImportContext& context)
{
    Result<Fragment> result = readConfText(text, context);
    if (context.hadByteOrderMark) {
        result.findings.push_back(
            {Severity::Warning,
             u"encoding"_s,
             Tr::say("Slurm cannot read a byte-order mark or UTF-16; deploy an export, not this file"),
             {},
             context.name,
             1});
    }
    return result;
}

bool recognisesConf(QByteArrayView text)
{
    constexpr qsizetype longestPreamble = 1 << 20;
    static const QRegularExpression key(
        uR"(^[ \t]*((SwitchName|BlockName|BlockSizes|RingName)[ \t]*=|Include[ \t]+\S+[ \t]*$))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(text.first(std::min(text.size(), longestPreamble))).contains(key);
}

} // namespace

extern const Importer topologyConfImporter{u"topology-conf", &slurmTopologyKind, Medium::File, recognisesConf,
                                           readConf};
extern const Importer topologyYamlImporter{u"topology-yaml", &slurmTopologyKind, Medium::File,
                                           [](QByteArrayView text) { return syntaxOf(text, {}) == FileSyntax::Yaml; },
                                           readYaml};

} // namespace rackwright
