// Each node's place: as its labels, and as Node Feature Discovery's objects.

#include "core/model/kubesyntax.h"
#include "core/model/labels.h"
#include "exporters/kubernetes/draft.h"
#include "exporters/writing/kubeobjects.h"

#include <QCryptographicHash>

#include <set>

namespace rackwright {
namespace {

/// A node without GPUs needs no place.
void warnOfUnplaced(kube::Draft& draft, const Topology& topology, NodeList nodes)
{
    std::erase_if(nodes, [&topology](NodeId node) { return topology.gpusOf(node) == 0; });
    draft.warnOf(nodes, u"no-place"_s, Tr::say("%1 left out, as no source gives their place: %2"));
}

/// From any source but the nodes' labels.
bool hasFabricOfItsOwn(const Cluster& cluster)
{
    const Topology& topology = cluster.topology;
    return !topology.cables.empty()
           || std::ranges::any_of(topology.logicalSwitches, [&topology](const LogicalSwitch& logical) {
                  return !topology.sources[logical.origin.source].isFromKubernetes();
              });
}

Artifact writeLabels(const Cluster& cluster, const ExportOptions& options)
{
    kube::Draft draft(cluster, options, u"rackwright-labels"_s);
    NodeList unplaced;
    std::set<QString> respelt;
    for (const NodeId node : draft.nodes()) {
        const kube::NodePlace place = draft.placeOf(node);
        if (const Labels labels = kube::labelsFor(place, draft.labelOptions()); !labels.isEmpty()) {
            draft.addNode(node, labels);
        } else if (!place.isFromSourceLabel) {
            unplaced.push_back(node);
        }
        std::ranges::copy_if(place.tiers + QStringList{place.domain, place.subDomain},
                             std::inserter(respelt, respelt.end()), std::not_fn(kube::isLabelValue));
    }
    warnOfUnplaced(draft, cluster.topology, unplaced);
    if (!respelt.empty()) {
        draft.remark(Severity::Note, u"encoded-values"_s,
                     Tr::say("names that cannot be label values are encoded, such as \"%1\" as %2")
                         .arg(excerpt(*respelt.begin()), kube::toLabelValue(*respelt.begin())),
                     {respelt.begin(), respelt.end()});
    }
    draft.publication().clearsOtherNodes = true;
    draft.publication().keepsOurKeys = cluster.topology.hasKubernetes() && !hasFabricOfItsOwn(cluster);
    return draft.finish();
}

/// As Topograph names them, so that either can take over from the other.
QString featureName(const QString& prefix, const QString& value)
{
    constexpr qsizetype hashLength = 8;
    const QString hash = QString::fromLatin1(
        QCryptographicHash::hash(value.toUtf8(), QCryptographicHash::Sha256).toHex().first(hashLength));
    const QString slug = kube::toSlug(value, kube::longestLabelValue - prefix.size() - hashLength - 2);
    return QStringList{prefix, slug.isEmpty() ? u"value"_s : slug, hash}.join(u'-');
}

class FeatureExport {
public:
    FeatureExport(const Cluster& cluster, const ExportOptions& options)
        : m_topology(cluster.topology)
        , m_draft(cluster, options, u"rackwright-nfd"_s)
        , m_space(options.kubernetes.space.isEmpty() ? u"node-feature-discovery"_s : options.kubernetes.space)
        , m_cleansUp(options.kubernetes.cleansUp)
    {
    }

    Artifact run()
    {
        NodeList unplaced;
        for (const NodeId node : m_draft.nodes()) {
            if (const Labels attributes = attributesOf(m_draft.placeOf(node)); attributes.isEmpty()) {
                unplaced.push_back(node);
            } else {
                addFeature(kube::nameOf(m_topology.nodes[node]), attributes);
            }
        }
        for (const auto& [group, key] : m_groups) {
            addGroup(group.first, group.second, key);
        }
        warnOfUnplaced(m_draft, m_topology, unplaced);
        if (m_cleansUp && !m_draft.publication().scope) {
            m_draft.publication().prunedKinds = {make(u"NodeFeature"_s, {}, {}, {}),
                                                 make(u"NodeFeatureGroup"_s, {}, {}, {})};
        }
        return m_draft.finish();
    }

private:
    Labels attributesOf(const kube::NodePlace& place)
    {
        const kube::LabelOptions& options = m_draft.labelOptions();
        Labels attributes;
        const auto add = [&](const QString& attribute, const QString& value, const QString& key) {
            if (!value.isEmpty() && !key.isEmpty()) {
                attributes.insert(attribute, value);
                m_groups.try_emplace({attribute, value}, key);
            }
        };
        for (int tier = 0; tier < place.tiers.size(); ++tier) {
            add(u"fabric-tier-%1"_s.arg(tier), place.tiers[tier], options.tierKey(tier));
        }
        add(u"accelerator-domain"_s, place.domain, place.isFromSourceLabel ? options.sourceLabel : options.domainKey());
        add(u"accelerator-sub-domain"_s, place.subDomain, labels::subDomain.toString());
        return attributes;
    }

    [[nodiscard]] QJsonObject make(const QString& kind, const QString& name, Labels own,
                                   const Labels& annotations) const
    {
        own.insert({{labels::managedBy.toString(), u"rackwright"_s},
                    {u"topograph.run/engine"_s, u"nfd"_s},
                    {u"topograph.run/resource"_s, kind.toLower()}});
        return kube::makeObject(u"nfd.k8s-sigs.io/v1alpha1"_s, kind, name, m_space, own, annotations);
    }

    void addFeature(const QString& node, const Labels& attributes)
    {
        QJsonObject feature =
            make(u"NodeFeature"_s, featureName(u"topograph-node"_s, node),
                 {{u"nfd.node.kubernetes.io/node-name"_s, node}}, {{u"topograph.run/node-name"_s, node}});
        for (const auto& [set, elements] : {std::pair(u"system.name"_s, Labels{{u"nodename"_s, node}}),
                                            std::pair(u"topograph.network"_s, attributes)}) {
            kube::setValueAt(feature, {u"spec"_s, u"features"_s, u"attributes"_s, set, u"elements"_s},
                             kube::toObject(elements));
        }
        m_draft.add(feature);
    }

    void addGroup(const QString& attribute, const QString& value, const QString& key)
    {
        QJsonObject group = make(u"NodeFeatureGroup"_s, featureName(u"topograph-"_s + attribute, value),
                                 {{u"topograph.run/group-type"_s, attribute}},
                                 {{u"topograph.run/label-key"_s, key}, {u"topograph.run/label-value"_s, value}});
        QJsonObject match{{u"feature"_s, u"topograph.network"_s}};
        kube::setValueAt(match, {u"matchExpressions"_s, attribute},
                         QJsonObject{{u"op"_s, u"In"_s}, {u"value"_s, QJsonArray{value}}});
        const QJsonObject rule{{u"name"_s, u"%1 equals %2"_s.arg(attribute, value)},
                               {u"matchFeatures"_s, QJsonArray{match}}};
        kube::setValueAt(group, {u"spec"_s, u"featureGroupRules"_s}, QJsonArray{rule});
        m_draft.add(group);
    }

    const Topology& m_topology;
    kube::Draft m_draft;
    QString m_space;
    bool m_cleansUp;
    std::map<std::pair<QString, QString>, QString> m_groups; // the label key of each attribute and value
};

} // namespace

extern const Exporter labelsExporter{u"k8s-labels",
                                     u"node-labels.yaml",
                                     {.tiers = true, .kubernetes = true},
                                     [] { return Tr::tr("Kubernetes node labels"); },
                                     writeLabels};
extern const Exporter nfdExporter{
    u"nfd",
    u"node-features.yaml",
    {.tiers = true, .kubernetes = true, .space = true},
    [] { return Tr::tr("Node Feature Discovery objects"); },
    [](const Cluster& cluster, const ExportOptions& options) { return FeatureExport(cluster, options).run(); }};

} // namespace rackwright
