#include "core/base/hostlist.h"
#include "core/base/names.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/merge/merge.h"
#include "core/merge/mergestep.h"

#include <QUuid>

#include <algorithm>
#include <map>

namespace rackwright {
namespace {

/// Whether `fine` is UUID.clique, and `coarse` that UUID.
bool isCliqueOf(const QString& fine, const QString& coarse)
{
    return fine.size() > coarse.size() && fine[coarse.size()] == u'.' && fine.startsWith(coarse, Qt::CaseInsensitive)
           && !QUuid::fromString(coarse).isNull();
}

QString domainNameOf(const Topology& topology, const Node& node)
{
    return node.domain ? topology.domains[node.domain].name : QString();
}

/// Nodes that are known only by their UUID join its clique, if it has just one. UUIDs that are left empty go.
void foldIntoCliques(Topology& topology)
{
    QHash<QString, std::vector<DomainId>> cliques;
    for (const DomainId id : topology.domains.ids()) {
        if (const QString& name = topology.domains[id].name; isCliqueOf(name, name.section(u'.', 0, 0))) {
            cliques[name.section(u'.', 0, 0).toLower()].push_back(id);
        }
    }
    Table<DomainId, char> isUsed(topology.domains.size());
    for (Node& node : topology.nodes) {
        if (node.domain) {
            const auto found = cliques.constFind(domainNameOf(topology, node).toLower());
            node.domain = found != cliques.constEnd() && found->size() == 1 ? found->front() : node.domain;
            isUsed[node.domain] = 1;
        }
    }
    const Table<DomainId, DomainId> newIds = topology.domains.eraseWhere([&isUsed](DomainId id, const Domain& domain) {
        return isUsed[id] == 0 && !QUuid::fromString(domain.name).isNull();
    });
    for (Node& node : topology.nodes) {
        node.domain = node.domain ? newIds[node.domain] : DomainId();
    }
}

/// For each stated group, the known one that it is; none if it shares no node with any, or is split off from one.
/// A rack's name counts before its members. Other names are too often mere numbering.
template <typename GroupId, typename Group>
Table<GroupId, GroupId> matchGroups(const Table<GroupId, Group>& stated, const Table<GroupId, Group>& known,
                                    const Table<GroupId, std::map<GroupId, int>>& overlaps)
{
    struct Claim {
        std::pair<bool, int> strength;
        GroupId stated;
        GroupId known;
    };
    std::vector<Claim> claims;
    for (const GroupId id : stated.ids()) {
        Claim best;
        for (const auto& [other, shared] : overlaps[id]) {
            const bool isNamesake =
                std::is_same_v<Group, Rack> && stated[id].name.compare(known[other].name, Qt::CaseInsensitive) == 0;
            if (const std::pair strength(isNamesake, shared); strength > best.strength) {
                best = {strength, id, other};
            }
        }
        if (best.known) {
            claims.push_back(best);
        }
    }
    std::ranges::stable_sort(claims, std::greater(), &Claim::strength);
    Table<GroupId, GroupId> matches(stated.size());
    Table<GroupId, char> isTaken(known.size());
    for (const Claim& claim : claims) {
        matches[claim.stated] = std::exchange(isTaken[claim.known], 1) == 0 ? claim.known : GroupId();
    }
    return matches;
}

class GroupMerger : MergeStep {
public:
    using MergeStep::MergeStep;

    void run()
    {
        mergeMembership(&Topology::racks, &Node::rack, u"rack-conflict"_s, Tr::say("in another rack"),
                        [this](Node& node, const Node& stated) { placeInRack(node, stated); });
        takeRackDetails();
        mergeBlockSizes();
        mergeDomains();
    }

private:
    /// Two sources' racks, or domains, are the same one if most of their nodes are, whatever they are called.
    template <typename GroupId, typename Group, typename CopyDetails>
    void mergeMembership(Table<GroupId, Group> Topology::* groups, GroupId Node::* member, const QString& code,
                         const Message& elsewhere, CopyDetails copyDetails)
    {
        Table<GroupId, std::map<GroupId, int>> overlaps((m_from.*groups).size());
        for (const NodeId id : m_from.nodes.ids()) {
            const GroupId known = m_into.nodes[m_merge.nodeIds[id]].*member;
            if (m_from.nodes[id].*member && known) {
                ++overlaps[m_from.nodes[id].*member][known];
            }
        }
        UniqueNames names;
        for (Group& group : m_into.*groups) {
            group.name = names.claim(group.name);
        }
        Table<GroupId, GroupId> newIds = matchGroups(m_from.*groups, m_into.*groups, overlaps);
        for (const GroupId id : (m_from.*groups).ids()) {
            if (overlaps[id].empty()) {
                Group group = adopted((m_from.*groups)[id]);
                group.name = names.claim(group.name);
                newIds[id] = (m_into.*groups).add(group);
            }
        }
        QStringList disputed;
        for (const NodeId id : m_from.nodes.ids()) {
            const Node& stated = m_from.nodes[id];
            Node& node = m_into.nodes[m_merge.nodeIds[id]];
            if (!(stated.*member)) {
                continue;
            }
            if (!(node.*member) && newIds[stated.*member]) {
                node.*member = newIds[stated.*member];
                copyDetails(node, stated);
            } else if (!newIds[stated.*member] || node.*member != newIds[stated.*member]) {
                disputed.push_back(node.name);
            }
        }
        if (!disputed.isEmpty()) {
            report(Severity::Warning, code,
                   Tr::say("this source puts %1 %2 than an earlier source does, so the earlier source is used: %3")
                       .arg(counted::nodes(countOf(disputed)), elsewhere, briefHostList(disputed)),
                   disputed);
        }
    }

    void mergeDomains()
    {
        const bool areBlocks = m_into.domainsAreBlocks || m_from.domainsAreBlocks;
        if (!areBlocks) {
            yieldToCliques();
        }
        mergeMembership(&Topology::domains, &Node::domain, u"domain-conflict"_s, Tr::say("in another NVLink domain"),
                        [this](Node& node, const Node& stated) {
                            node.subDomain = stated.subDomain;
                            node.domainOrigin = shifted(stated.domainOrigin);
                        });
        if (!areBlocks) {
            heedGpusWithoutDomain();
            foldIntoCliques(m_into);
        }
    }

    void yieldToCliques()
    {
        for (const NodeId id : m_from.nodes.ids()) {
            Node& stated = m_merge.other.topology.nodes[id];
            Node& known = m_into.nodes[m_merge.nodeIds[id]];
            const QString statedName = domainNameOf(m_from, stated);
            const QString knownName = domainNameOf(m_into, known);
            known.domain = isCliqueOf(statedName, knownName) ? DomainId() : known.domain;
            stated.domain = isCliqueOf(knownName, statedName) ? DomainId() : stated.domain;
        }
    }

    /// NMX lists a tray under its domain whether or not the GPUs have joined it.
    void heedGpusWithoutDomain()
    {
        const QString label = noDomainLabel.toString();
        NodeSet asked(m_into.nodes.size());
        for (const SourceId id : m_into.sources.ids()) {
            // The lists of the sources that are being merged still count by their own nodes.
            if (m_into.sources[id].has(Trait::FromGpus) && std::ranges::count(m_merge.sourceIds, id) == 0) {
                asked.insert(m_into.sources[id].nodes);
            }
        }
        QStringList takenOut;
        QStringList leftIn;
        for (const NodeId id : m_from.nodes.ids()) {
            const Node& stated = m_from.nodes[id];
            Node& node = m_into.nodes[m_merge.nodeIds[id]];
            const bool isDenied =
                stated.labels.contains(label)
                || (stated.domain && asked.contains(m_merge.nodeIds[id]) && node.labels.contains(label));
            if (!isDenied || !node.domain || node.domainOrigin.certainty == Certainty::Edited) {
                continue;
            }
            const bool isFromNmx = m_into.sources[node.domainOrigin.source].has(Trait::ListsTrays);
            node.domain = isFromNmx ? DomainId() : node.domain;
            (isFromNmx ? takenOut : leftIn).push_back(node.name);
        }
        if (!takenOut.isEmpty()) {
            report(Severity::Warning, u"domain-conflict"_s,
                   Tr::say("NMX gives an NVLink domain where nvidia-smi finds none, so nvidia-smi's answer is used: %1")
                       .arg(briefHostList(takenOut)),
                   takenOut);
        }
        if (!leftIn.isEmpty()) {
            report(
                Severity::Warning, u"domain-conflict"_s,
                Tr::say(
                    "nvidia-smi finds no NVLink domain where another source gives one, so the other source is used: %1")
                    .arg(briefHostList(leftIn)),
                leftIn);
        }
    }

    void mergeBlockSizes()
    {
        if (m_into.domains.empty()) {
            m_into.domainsAreBlocks = m_from.domainsAreBlocks;
        }
        if (m_into.blockSizes.empty()) {
            m_into.blockSizes = m_from.blockSizes;
        } else if (!m_from.blockSizes.empty() && m_from.blockSizes != m_into.blockSizes) {
            report(Severity::Warning, u"block-sizes-conflict"_s,
                   Tr::say("BlockSizes differs from an earlier source's; the earlier source is used"));
        }
    }

    /// An inventory knows more of a rack than a source that only groups nodes by it.
    void takeRackDetails()
    {
        if (m_merge.other.isProject || !m_from.sources[SourceId(0)].has(Trait::WholeSite)) {
            return;
        }
        const QStringList disputed = m_merge.findings.empty() || m_merge.findings.back().code != u"rack-conflict"
                                         ? QStringList()
                                         : m_merge.findings.back().subjects;
        const QSet<QString> elsewhere(disputed.begin(), disputed.end());
        for (const NodeId id : m_from.nodes.ids()) {
            const Node& stated = m_from.nodes[id];
            Node& node = m_into.nodes[m_merge.nodeIds[id]];
            if (!stated.rack || !node.rack || node.rackUnit > 0 || elsewhere.contains(node.name)) {
                continue;
            }
            placeInRack(node, stated);
            Rack& rack = m_into.racks[node.rack];
            if (rack.fittings.empty() && !m_into.sources[rack.origin.source].has(Trait::WholeSite)) {
                const Rack& details = m_from.racks[stated.rack];
                rack = {details.name, details.row, details.fittings, shifted(details.origin), rack.power};
            }
        }
    }

    void placeInRack(Node& node, const Node& stated) const
    {
        node.rackUnit = stated.rackUnit;
        node.heightUnits = stated.heightUnits;
        node.rackOrigin = shifted(stated.rackOrigin);
    }
};

} // namespace

void mergeGroups(Merge& merge)
{
    GroupMerger(merge).run();
}

} // namespace rackwright
