#include "exporters/exporter.h"

#include "core/model/tr.h"

#include <algorithm>
#include <array>

namespace rackwright {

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
    sortBySeverity(artifact.findings);
    artifact.usualFileName = exporter.usualFileName.toString();
    return artifact;
}

} // namespace rackwright
