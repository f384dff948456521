#include "core/fabric/servicehosts.h"

#include "core/base/names.h"
#include "core/base/nodeset.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <map>

namespace rackwright {
namespace {

/// Hosts whose names differ only in digits, and that have one role.
struct HostFamily {
    NodeList unconfirmed; // those that nothing shows to be compute nodes
    int size = 0;
    int mostLinks = 0;
    bool isOnUpperSwitches = true;
};

QString familyName(QStringView host)
{
    QString stem;
    for (const QChar character : host.left(host.indexOf(u'.'))) {
        if (!isAsciiDigit(character) || !stem.endsWith(u'0')) {
            stem += isAsciiDigit(character) ? QChar(u'0') : character.toLower();
        }
    }
    return stem;
}

bool soundsLikeCompute(const QString& words)
{
    static const QRegularExpression compute(uR"(gpu|cpu|compute|worker|[dh]gx|mem\b|mem0|\bcn0)"_s);
    return words.contains(compute);
}

/// Short words count only alone, as "oss" is also in "boss".
bool soundsLikeService(const QString& words)
{
    static const QRegularExpression service(
        uR"(login|logon|compile|ufm0|bastion|frontend|headnode|mgmt|manage(r|ment)|storage|lustre|gpfs|beegfs|weka|ceph|slurmctl|slurmdb|opensm|gateway|backup|monitor|hypervisor)"
        uR"(|(^|[^a-z])(ufm|head|master|admin|adm|mgt|bcm|ctl|ctrl|controller|service|dtn|xfer|lnet|oss|mds|mgs|nsd|ess|nfs|nas|ddn|vast|stor|store|ai0x|fileserver)([^a-z]|$))"_s);
    return words.contains(service);
}

NodeSet confirmedNodes(const Topology& topology)
{
    NodeSet confirmed(topology.nodes.size());
    for (const Source& source : topology.sources) {
        if (source.isFromSlurm() || source.isFromKubernetes() || source.has(Trait::TopologyFile)) {
            confirmed.insert(source.nodes);
        }
    }
    for (const NodeId id : topology.nodes.ids()) {

        if (topology.nodes[id].domain || topology.nodes[id].kube != nullptr || topology.gpusOf(id).value_or(0) > 0) {
            confirmed.insert(id);
        }
    }
    return confirmed;
}

using Families = std::map<std::pair<QString, QString>, HostFamily>; // by name and role

Families familiesOf(const Topology& topology, const Hierarchy& hierarchy, const NodeSet& confirmed)
{
    Table<NodeId, int> links(topology.nodes.size());
    for (const Cable& cable : topology.cables) {
        if (const NodeId node = cable.to.adapterId() ? topology.adapters[cable.to.adapterId()].node : NodeId()) {
            ++links[node];
        }
    }
    Families families;
    for (const NodeId id : topology.nodes.ids()) {
        HostFamily& family = families[{familyName(topology.nodes[id].name), topology.nodes[id].role}];
        const GroupId leaf = hierarchy.leafOfNode[id];
        ++family.size;
        family.mostLinks = std::max(family.mostLinks, links[id]);
        family.isOnUpperSwitches = family.isOnUpperSwitches && leaf && hierarchy.groups[leaf].isSynthetic();
        if (!confirmed.contains(id)) {
            family.unconfirmed.push_back(id);
        }
    }
    return families;
}

/// `main` is the family of compute nodes that has most of the fabric.
std::optional<Message> groundFor(const Families::value_type& entry, const HostFamily& main)
{
    constexpr int fewLinks = 4;    // times fewer than the compute nodes have
    constexpr int smallShare = 20; // times fewer hosts
    const auto& [name, role] = entry.first;
    const HostFamily& family = entry.second;
    if (soundsLikeCompute(role.toLower())) {
        return std::nullopt;
    }
    if (soundsLikeService(role.toLower())) {
        return Tr::say("the inventory gives the role %1").arg(excerpt(role));
    }
    if (soundsLikeService(name) && (!soundsLikeCompute(name) || name.contains(u"login"))) {
        return Tr::say("the name is that of a login, management or storage host");
    }
    const bool isSmall = family.size * smallShare <= main.size || (family.size <= 2 && main.size >= 4 * family.size);
    if (!isSmall || soundsLikeCompute(name) || family.mostLinks == 0) {
        return std::nullopt;
    }
    if (family.mostLinks * fewLinks <= main.mostLinks) {
        return Tr::say("few hosts have such a name, and most have more links (%2, not %1)")
            .arg(family.mostLinks, main.mostLinks);
    }
    if (family.isOnUpperSwitches) {
        return Tr::say("few hosts have such a name, and it is cabled to a spine");
    }
    return std::nullopt;
}

} // namespace

std::vector<ServiceHosts> findServiceHosts(const Topology& topology, const Hierarchy& hierarchy)
{
    const NodeSet confirmed =
        topology.knowsSchedulersNodes() ? NodeSet::all(topology.nodes.size()) : confirmedNodes(topology);
    if (confirmed.count() == topology.nodes.size()) {
        return {};
    }
    const Families families = familiesOf(topology, hierarchy, confirmed);
    const auto isPlain = [](const Families::value_type& entry) { return !groundFor(entry, {}); };
    const HostFamily& main =
        std::ranges::max_element(families, {}, [&](const Families::value_type& entry) {
            return isPlain(entry) ? qint64{entry.second.size} * std::max(1, entry.second.mostLinks) : 0;
        })->second;
    std::vector<ServiceHosts> kinds;
    // Where every host looks like one, the words mean something else at that site.
    for (const auto& entry : families) {
        const std::optional<Message> ground = entry.second.unconfirmed.empty() ? std::nullopt : groundFor(entry, main);
        if (ground && &entry.second != &main) {
            kinds.push_back({entry.second.unconfirmed, *ground});
        } else if (ground) {
            return {};
        }
    }
    return kinds;
}

QStringList namesOf(const Topology& topology, const std::vector<ServiceHosts>& kinds)
{
    NodeSet all(topology.nodes.size());
    std::ranges::for_each(kinds, [&all](const ServiceHosts& kind) { all.insert(kind.nodes); });
    return topology.namesOf(all.toList());
}

} // namespace rackwright
