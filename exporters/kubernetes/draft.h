#pragma once

#include "exporters/writing/exporter.h"

namespace rackwright::kube {

/// What the writers of Kubernetes objects share: choosing nodes, and judging the result.
class Draft {
public:
    Draft(const Cluster& cluster, const ExportOptions& options, const QString& manager);

    /// Those that Kubernetes has, as far as sources tell, and that the options select.
    [[nodiscard]] const NodeList& nodes() const { return m_nodes; }
    [[nodiscard]] const LabelOptions& labelOptions() const { return m_labels; }
    [[nodiscard]] NodePlace placeOf(NodeId node) const;
    [[nodiscard]] Publication& publication() { return m_publication; }

    void add(const QJsonObject& object) { m_publication.wishes.push_back({object}); }
    /// With its uid if that is known, so that applying it cannot bring back a node that has gone.
    void addNode(NodeId node, const Labels& labels, const Labels& annotations = {});
    void remark(Severity severity, const QString& code, const Message& message, const QStringList& subjects = {});
    /// `pattern` takes their count and their host list. Nothing is said of none.
    void warnOf(const NodeList& nodes, const QString& code, const Message& pattern);
    void take(const Findings& findings) { append(m_findings, findings); }

    [[nodiscard]] Artifact finish();

private:
    const Cluster& m_cluster;
    LabelOptions m_labels;
    NodeList m_nodes;
    Publication m_publication;
    Findings m_findings;
    bool m_lacksUids = false;
};

} // namespace rackwright::kube
