#include "exporters/kubernetes/manifest.h"

#include "core/model/kubesyntax.h"
#include "core/model/labels.h"
#include "exporters/writing/kubeobjects.h"

#include <set>

namespace rackwright::kube {
namespace {

QJsonObject tolerationFor(const Taint& taint)
{
    Labels fields{{u"key"_s, taint.key},
                  {u"operator"_s, taint.value.isEmpty() ? u"Exists"_s : u"Equal"_s},
                  {u"value"_s, taint.value},
                  {u"effect"_s, taint.effect}};
    fields.removeIf([](Labels::iterator field) { return field.value().isEmpty(); });
    return toObject(fields);
}

class ManifestWriter {
public:
    ManifestWriter(const Cluster& cluster, const GangRequest& request, const NodeList& nodes,
                   const ManifestOptions& options)
        : m_cluster(cluster)
        , m_request(request)
        , m_nodes(nodes)
        , m_options(options)
        , m_name(toSlug(options.name, longestLabelValue - 11)) // leaves room for each pod's index
    {
    }

    Artifact run(bool isPinned)
    {
        if (spansNvlink()) {
            addComputeDomain();
        }
        const bool claimsGpus = m_request.each.gpus > 0 && std::ranges::any_of(m_nodes, [this](NodeId node) {
                                    return m_cluster.topology.nodes[node].kube != nullptr
                                           && m_cluster.topology.nodes[node].kube->claimsGpus;
                                });
        if (claimsGpus) {
            addGpuClaim();
        }
        addJob(podSpec(claimsGpus, isPinned));
        const QJsonArray objects = m_publication.objects();
        append(m_findings, validateObjects(objects));
        if (m_options.image.trimmed().isEmpty() || m_options.queue.isEmpty()) {
            m_findings.push_back({Severity::Error, u"invalid-object"_s, Tr::say("a job needs a queue and an image")});
        }
        return {"# Written by Rackwright. Give the container its command, and submit it with: kubectl create -f FILE\n"
                    + toYaml(objects),
                hasError(m_findings) ? Verdict::Fatal : Verdict::Ok, m_findings, m_name + u".yaml"_s, m_publication};
    }

private:
    /// Two of its nodes share a domain or, before it is placed, it asks for that.
    [[nodiscard]] bool spansNvlink() const
    {
        std::set<DomainId> seen;
        const QString level = m_cluster.gangs().domainLevel();
        const bool asks = !level.isEmpty()
                          && QStringList{m_request.required, m_request.preferred, m_request.sliceLevel}.contains(level);
        return m_request.each.gpus > 0
               && ((m_nodes.empty() && asks && m_request.pods > 1) || std::ranges::any_of(m_nodes, [&](NodeId node) {
                       const DomainId domain = m_cluster.topology.nodes[node].domain;
                       return domain && !seen.insert(domain).second;
                   }));
    }

    void claim(const QString& name, QJsonObject object, const QJsonObject& spec)
    {
        object[u"spec"] = spec;
        m_publication.wishes.push_back({object});
        m_podClaims.push_back(
            QJsonObject{{u"name"_s, name}, {u"resourceClaimTemplateName"_s, QString(m_name + u'-' + name)}});
        m_containerClaims.push_back(QJsonObject{{u"name"_s, name}});
    }

    void addComputeDomain()
    {
        QJsonObject spec{{u"numNodes"_s, 0}};
        setValueAt(spec, {u"channel"_s, u"resourceClaimTemplate"_s, u"name"_s}, QString(m_name + u"-channel"_s));
        claim(u"channel"_s, makeObject(u"resource.nvidia.com/v1beta1"_s, u"ComputeDomain"_s, m_name, m_options.space),
              spec);
        if (countOf(m_nodes) < m_request.pods && !m_nodes.empty()) {
            m_findings.push_back(
                {Severity::Warning, u"shared-channel"_s,
                 Tr::say(
                     "several pods share a node here, but each claims the ComputeDomain's channel; give each pod all GPUs of a node")});
        }
    }

    void addGpuClaim()
    {
        const QJsonObject exactly{{u"deviceClassName"_s, u"gpu.nvidia.com"_s},
                                  {u"allocationMode"_s, u"ExactCount"_s},
                                  {u"count"_s, m_request.each.gpus}};
        QJsonObject spec;
        setValueAt(spec, {u"spec"_s, u"devices"_s, u"requests"_s},
                   QJsonArray{QJsonObject{{u"name"_s, u"gpus"_s}, {u"exactly"_s, exactly}}});
        claim(u"gpus"_s,
              makeObject(u"resource.k8s.io/v1"_s, u"ResourceClaimTemplate"_s, m_name + u"-gpus"_s, m_options.space),
              spec);
    }

    [[nodiscard]] QJsonObject container(bool claimsGpus) const
    {
        QJsonObject result{{u"name"_s, u"main"_s}, {u"image"_s, m_options.image.trimmed()}};
        const auto ask = [&result](const QString& part, const QString& name, qint64 amount, const QString& unit) {
            if (amount > 0) {
                setValueAt(result, {u"resources"_s, part, name}, QString(QString::number(amount) + unit));
            }
        };
        ask(u"limits"_s, labels::gpu.toString(), claimsGpus ? 0 : m_request.each.gpus, {});
        ask(u"requests"_s, u"cpu"_s, m_request.each.milliCpus, u"m"_s);
        ask(u"requests"_s, u"memory"_s, m_request.each.mebibytes, u"Mi"_s);
        if (!m_containerClaims.isEmpty()) {
            setValueAt(result, {u"resources"_s, u"claims"_s}, m_containerClaims);
        }
        return result;
    }

    [[nodiscard]] QJsonObject podSpec(bool claimsGpus, bool isPinned) const
    {
        QJsonArray tolerations;
        if (m_request.each.gpus > 0) {
            tolerations.push_back(tolerationFor({labels::gpu.toString(), {}, u"NoSchedule"_s}));
        }
        std::ranges::transform(m_request.tolerations, std::back_inserter(tolerations), tolerationFor);
        QJsonObject spec{{u"restartPolicy"_s, u"Never"_s},
                         {u"containers"_s, QJsonArray{container(claimsGpus)}},
                         {u"tolerations"_s, tolerations}};
        if (!m_podClaims.isEmpty()) {
            spec[u"resourceClaims"] = m_podClaims;
        }
        if (!m_request.selector.isEmpty()) {
            spec[u"nodeSelector"] = toObject(m_request.selector);
        }
        if (m_request.isKai()) {
            spec[u"schedulerName"] = u"kai-scheduler"_s;
        }
        if (isPinned) {
            QJsonArray hosts;
            for (const NodeId node : m_nodes) {
                hosts.push_back(m_cluster.gangs().labels()[node].value(labels::hostname.toString(),
                                                                       nameOf(m_cluster.topology.nodes[node])));
            }
            const QJsonObject among{
                {u"key"_s, labels::hostname.toString()}, {u"operator"_s, u"In"_s}, {u"values"_s, hosts}};
            setValueAt(spec,
                       {u"affinity"_s, u"nodeAffinity"_s, u"requiredDuringSchedulingIgnoredDuringExecution"_s,
                        u"nodeSelectorTerms"_s},
                       QJsonArray{QJsonObject{{u"matchExpressions"_s, QJsonArray{among}}}});
        }
        return spec;
    }

    [[nodiscard]] Labels placementAnnotations() const
    {
        const QString size = m_request.sliceSize > 0 ? QString::number(m_request.sliceSize) : QString();
        const bool isFree = m_request.required.isEmpty() && m_request.preferred.isEmpty() && size.isEmpty();
        const LevelList* list = m_cluster.gangs().levelListOf(m_request);
        const QString topology = list != nullptr ? list->name : usualTopologyName.toString();
        Labels annotations =
            m_request.isKai()
                ? Labels{{u"kai.scheduler/topology"_s, isFree ? QString() : topology},
                         {u"kai.scheduler/topology-required-placement"_s, m_request.required},
                         {u"kai.scheduler/topology-preferred-placement"_s, m_request.preferred},
                         {u"kai.scheduler/segment-size"_s, size},
                         {u"kai.scheduler/segment-topology-required-placement"_s, m_request.sliceLevel}}
                : Labels{{u"kueue.x-k8s.io/podset-required-topology"_s, m_request.required},
                         {u"kueue.x-k8s.io/podset-preferred-topology"_s, m_request.preferred},
                         {u"kueue.x-k8s.io/podset-unconstrained-topology"_s, isFree ? u"true"_s : QString()},
                         {u"kueue.x-k8s.io/podset-slice-size"_s, size},
                         {u"kueue.x-k8s.io/podset-slice-required-topology"_s, m_request.sliceLevel}};
        annotations.removeIf([](Labels::iterator annotation) { return annotation.value().isEmpty(); });
        return annotations;
    }

    void addJob(const QJsonObject& pod)
    {
        const Labels queue{
            {m_request.isKai() ? u"kai.scheduler/queue"_s : u"kueue.x-k8s.io/queue-name"_s, m_options.queue}};
        const Labels placement = placementAnnotations();
        Labels own; // KAI reads the Job's annotations, and Kueue those of its pods
        if (m_request.isKai()) {
            own = placement;
            own.insert(u"kai.scheduler/batch-min-member"_s, QString::number(m_request.pods));
        }
        if (m_request.isKai() && m_request.sliceSize > 0) {
            m_findings.push_back(
                {Severity::Warning, u"kai-segments"_s,
                 Tr::say(
                     "KAI forms slices only in a PyTorchJob or a LeaderWorkerSet; move the pod template into one of those")});
        }
        QJsonObject job = makeObject(u"batch/v1"_s, u"Job"_s, m_name, m_options.space, queue, own);
        const QJsonObject metadata{{u"labels"_s, toObject(queue)}, {u"annotations"_s, toObject(placement)}};
        job[u"spec"] = QJsonObject{{u"completionMode"_s, u"Indexed"_s},
                                   {u"completions"_s, m_request.pods},
                                   {u"parallelism"_s, m_request.pods},
                                   {u"suspend"_s, !m_request.isKai()},
                                   {u"template"_s, QJsonObject{{u"metadata"_s, metadata}, {u"spec"_s, pod}}}};
        m_publication.wishes.push_back({job});
    }

    const Cluster& m_cluster;
    const GangRequest& m_request;
    const NodeList& m_nodes;
    const ManifestOptions& m_options;
    QString m_name;
    Publication m_publication;
    QJsonArray m_podClaims;
    QJsonArray m_containerClaims;
    Findings m_findings;
};

} // namespace

Artifact writeManifest(const Cluster& cluster, const GangRequest& request, const NodeList& nodes, bool isPinned,
                       const ManifestOptions& options)
{
    return ManifestWriter(cluster, request, nodes, options).run(isPinned && !nodes.empty());
}

} // namespace rackwright::kube
