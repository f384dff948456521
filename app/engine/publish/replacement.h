#pragma once

#include "core/slurm/difference.h"
#include "exporters/writing/exporter.h"

namespace rackwright {

/// What saving an artifact would do to the file that is there.
struct Replacement {
    enum class Kind : std::uint8_t { NewFile, Identical, Comparable, Foreign };

    Kind kind = Kind::NewFile;
    std::vector<Change> changes; // of a comparable file

    [[nodiscard]] bool meansTheSame() const
    {
        return kind == Kind::Identical || (kind == Kind::Comparable && changes.empty());
    }
    [[nodiscard]] QString summary() const;
};

/// The file that an export would replace, read and parsed once.
class DeployedFile {
public:
    DeployedFile(const QString& path, const Exporter& exporter);

    [[nodiscard]] const QByteArray& text() const { return m_text; }
    /// Its topologies; empty if it is of another format, or faulty. A format that is not Slurm's means its tree and its
    /// domains, and a ConfigMap the file that it holds.
    [[nodiscard]] const std::vector<SlurmTopology>& meaning() const { return m_meaning; }
    [[nodiscard]] Replacement compareWith(const Artifact& artifact) const;

private:
    QString m_path;
    const Exporter& m_exporter;
    QByteArray m_text;
    std::vector<SlurmTopology> m_meaning;
};

/// The names of the objects in a file for Kubernetes, and of the nodes in a ConfigMap's topologies.
[[nodiscard]] QSet<QString> namesInObjects(const QByteArray& text, const Exporter& exporter);

} // namespace rackwright
