#include "exporters/exporter.h"

#include "core/model/tr.h"
#include "core/transport/files.h"

#include <algorithm>
#include <array>

namespace rackwright {

std::span<const Exporter* const> exporters()
{
    static constexpr std::array all{
        &slurmTreeExporter,
        &slurmBlockExporter,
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
    Artifact artifact = exporter.write(cluster, options);
    for (const Finding& finding : sourceFindings) {
        const bool isReplaced = finding.code == u"block-sizes" && !options.blocks.sizes.empty();
        if (finding.severity == Severity::Error && !isReplaced) {
            artifact.findings.push_back(finding);
        }
    }
    sortBySeverity(artifact.findings);
    return artifact;
}

std::optional<Finding> saveArtifact(const Artifact& artifact, const QString& path)
{
    if (artifact.isRefused()) {
        return Finding{
            Severity::Error, u"export-refused"_s, Tr::tr("not written, because the export has errors"), {}, path};
    }
    return writeAtomically(path, artifact.text);
}

} // namespace rackwright
