#include "exporters/kubernetes/draft.h"

#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/model/kubesyntax.h"
#include "exporters/writing/kubeobjects.h"

namespace rackwright::kube {

Draft::Draft(const Cluster& cluster, const ExportOptions& options, const QString& manager)
    : m_cluster(cluster)
    , m_labels(options.kubernetes.labels)
    , m_publication{manager}
{
    const Topology& topology = cluster.topology;
    const Labels& selector = options.kubernetes.nodeSelector;
    const bool hasKubernetes = topology.hasKubernetes();
    m_labels.trimmedTiers = options.trimmedTiers;
    NodeList foreign;
    QStringList names;
    for (const NodeId id : topology.nodes.ids()) {
        const Node& node = topology.nodes[id];
        if (hasKubernetes && node.kube == nullptr) {
            foreign.push_back(id);
        } else if (selects(selector, node.allLabels())) {
            m_nodes.push_back(id);
            names.push_back(nameOf(node));
        }
    }
    if (!selector.isEmpty() || options.kubernetes.isPartOfCluster) {
        m_publication.scope = names;
    }
    warnOf(foreign, u"not-in-kubernetes"_s, Tr::say("%1 left out, as Kubernetes does not have them: %2"));
    if (const QString fault = m_labels.fault(); !fault.isEmpty()) {
        remark(Severity::Error, u"label-key"_s, fault);
    }
    if (!m_labels.sourceLabel.isEmpty()
        && std::ranges::none_of(m_nodes, [this](NodeId node) { return placeOf(node).isFromSourceLabel; })) {
        remark(Severity::Warning, u"unused-label-key"_s,
               Tr::say("no source shows a node with the label %1; add the cluster's nodes, or check its spelling")
                   .arg(excerpt(m_labels.sourceLabel)));
    }
}

NodePlace Draft::placeOf(NodeId node) const
{
    return kube::placeOf(m_cluster.topology, m_cluster.hierarchy, node, m_labels);
}

void Draft::addNode(NodeId node, const Labels& labels, const Labels& annotations)
{
    const Node& host = m_cluster.topology.nodes[node];
    QJsonObject object = makeObject(u"v1"_s, u"Node"_s, nameOf(host), {}, labels, annotations);
    if (host.kube != nullptr && !host.kube->uid.isEmpty()) {
        setValueAt(object, {u"metadata"_s, u"uid"_s}, host.kube->uid);
    } else {
        m_lacksUids = true;
    }
    add(object);
}

void Draft::remark(Severity severity, const QString& code, const Message& message, const QStringList& subjects)
{
    m_findings.push_back({severity, code, message, subjects});
}

void Draft::warnOf(const NodeList& nodes, const QString& code, const Message& pattern)
{
    if (const QStringList names = m_cluster.topology.namesOf(nodes); !names.isEmpty()) {
        remark(Severity::Warning, code, pattern.arg(counted::nodes(countOf(names)), briefHostList(names)), names);
    }
}

Artifact Draft::finish()
{
    const QJsonArray objects = m_publication.objects();
    if (objects.isEmpty() && !hasError(m_findings)) {
        remark(Severity::Error, u"no-topology"_s,
               Tr::say("no selected node has a known place, so there is nothing to publish; add a source of topology"));
    }
    if (m_lacksUids) {
        remark(
            Severity::Note, u"no-uids"_s,
            Tr::say(
                "the nodes' uids are unknown, so kubectl would create any that the cluster lacks; Rackwright's apply never does"));
    }
    append(m_findings, hasError(m_findings) ? Findings() : validateObjects(objects));
    const QByteArray heading = "# Written by Rackwright. Apply it with: kubectl apply --server-side --field-manager="
                               + toSlug(m_publication.manager, 128).toUtf8() + " -f FILE\n";
    return {objects.isEmpty() ? QByteArray() : heading + toYaml(objects),
            hasError(m_findings) ? Verdict::Fatal : Verdict::Ok,
            std::move(m_findings),
            {},
            std::move(m_publication)};
}

} // namespace rackwright::kube
