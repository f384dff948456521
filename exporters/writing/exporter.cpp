#include "exporters/writing/exporter.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace rackwright {

namespace {

/// A slow link or a missing uplink changes nothing that is exported, so those are not among them.
void warnOfOpenFindings(Artifact& artifact, const Exporter& exporter, const Findings& findings)
{
    static const QStringList ofAll =
        u"stale-source only-some-know no-host-names unnamed-adapters discovery-timeout adapter-conflict"_s.split(u' ');
    static const QStringList ofFabric =
        u"wrong-rail wrong-leaf swapped-cables missing-host-link missing-leaf islands leaf-conflict tree-conflict cable-conflict cable-differs"_s
            .split(u' ');
    static const QStringList ofDomains =
        u"short-domain oversized-domain domain-split-racks domain-split-spines domain-conflict gpus-disagree"_s.split(
            u' ');
    const bool hasFabric = &exporter != &slurmBlockExporter;
    const bool hasDomains = &exporter != &slurmTreeExporter && &exporter != &dotExporter;
    Findings affecting;
    std::ranges::copy_if(findings, std::back_inserter(affecting), [&](const Finding& finding) {
        return finding.severity == Severity::Warning
               && std::ranges::count(artifact.findings, finding.code, &Finding::code) == 0
               && (ofAll.contains(finding.code) || (hasFabric && ofFabric.contains(finding.code))
                   || (hasDomains && ofDomains.contains(finding.code)));
    });
    constexpr int mostTold = 5;
    for (const Finding& finding : std::span(affecting).first(std::min<std::size_t>(mostTold, affecting.size()))) {
        artifact.findings.push_back({Severity::Warning, u"open-finding"_s,
                                     Tr::tr("an open finding affects this export: %1").arg(finding.toString()),
                                     finding.subjects});
    }
    if (countOf(affecting) > mostTold) {
        artifact.findings.push_back(
            {Severity::Warning, u"open-finding"_s,
             Tr::tr("%1 open findings affect it in all; the Findings panel and the check command list them")
                 .arg(affecting.size())});
    }
}

} // namespace

std::span<const Exporter* const> exporters()
{
    static constexpr std::array all{
        &slurmTreeExporter, &slurmBlockExporter, &slurmYamlExporter, &labelsExporter,    &nfdExporter, &slinkyExporter,
        &kueueExporter,     &kaiExporter,        &graphJsonExporter, &modelYamlExporter, &dotExporter, &csvExporter,
    };
    return all;
}

const Exporter* findExporter(QStringView id)
{
    const auto found = std::ranges::find(exporters(), id, &Exporter::id);
    return found == exporters().end() ? nullptr : *found;
}

Artifact makeArtifact(const Exporter& exporter, const Cluster& cluster, const ExportOptions& options,
                      const Findings& sourceFindings)
{
    Artifact artifact;
    if (cluster.topology.nodes.empty()) {
        artifact.findings = {
            {Severity::Error, u"no-hosts"_s,
             Tr::tr("no host has a name, so there is nothing to export; add a name map for the adapters")}};
    } else {
        artifact = exporter.write(cluster, options);
    }
    for (const Finding& finding : sourceFindings) {
        const bool isReplaced = finding.code == u"block-sizes" && !options.blocks.sizes.empty();
        if (finding.severity == Severity::Error && !isReplaced) {
            artifact.findings.push_back(finding);
        }
    }
    warnOfOpenFindings(artifact, exporter, options.openFindings);
    sortBySeverity(artifact.findings);
    artifact.usualFileName = exporter.usualFileName.toString();
    return artifact;
}

} // namespace rackwright
