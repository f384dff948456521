#pragma once

#include "core/slurm/validator.h"
#include "exporters/writing/exporter.h"

namespace rackwright {

/// What the writers of topology.conf and topology.yaml share: laying topologies out, and judging the text.
class SlurmDraft {
public:
    SlurmDraft(const Cluster& cluster, const ExportOptions& options);

    [[nodiscard]] Release release() const { return m_target.release; }
    [[nodiscard]] SlurmTopology tree(const std::optional<NodeSet>& within = {});
    /// Has no entries if no node has a domain.
    [[nodiscard]] SlurmTopology blocks(const BlockOptions& options, const std::optional<NodeSet>& within = {});
    void remark(Severity severity, const QString& code, const Message& message, const QStringList& subjects = {});
    void refuseForLackOfDomains();
    /// Slurm is taken to have its nodes, even those that no source knows.
    void assumeNodesOf(const SlurmTopology& slurm);

    /// Adds the heading, and gives Slurm's verdict. `plugin` is that of a topology.conf; a topology.yaml has none.
    [[nodiscard]] Artifact finish(const QByteArray& body, std::optional<Plugin> plugin);

private:
    [[nodiscard]] SlurmTopology shaped(SlurmTopology slurm) const;
    void checkNames(const SlurmTopology& slurm);

    const Cluster& m_cluster;
    const ExportOptions& m_options;
    SlurmTarget m_target;
    Findings m_findings;
};

/// A line break would end the comment, and a backslash could pull the next line into it.
/// Comments are not translated, so that the same sources give the same file for every user.
[[nodiscard]] QString commentLine(const QString& text);

} // namespace rackwright
