#pragma once

#include "core/analysis/cluster.h"
#include "core/slurm/derive.h"
#include "core/slurm/rules.h"

namespace rackwright {

struct ExportOptions {
    BlockOptions blocks;
};

/// A file to deploy, with the verdict on its text.
struct Artifact {
    QByteArray text;
    Verdict verdict = Verdict::Fatal;
    Findings findings;

    [[nodiscard]] bool isRefused() const { return verdict == Verdict::Fatal || hasError(findings); }
};

/// A pure writer of one format.
struct Exporter {
    QStringView id;
    QString (*title)();
    Artifact (*write)(const Cluster& cluster, const ExportOptions& options);
};

extern const Exporter slurmTreeExporter;
extern const Exporter slurmBlockExporter;

[[nodiscard]] std::span<const Exporter* const> exporters();
[[nodiscard]] const Exporter* findExporter(QStringView id);

/// Writes and judges an artifact. Errors in the sources refuse it too: what was made of a faulty file is a guess.
[[nodiscard]] Artifact makeArtifact(const Exporter& exporter, const Cluster& cluster, const ExportOptions& options,
                                    const Findings& sourceFindings);

/// Replaces the file in one step, unless the artifact is refused. Says why if nothing was written.
[[nodiscard]] std::optional<Finding> saveArtifact(const Artifact& artifact, const QString& path);

} // namespace rackwright
