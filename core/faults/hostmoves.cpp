#include "core/faults/hostmoves.h"

#include "core/base/tr.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace rackwright::faults {
namespace {

Repair moveOf(const Topology& topology, const Misplaced& cable, const Socket& right)
{
    return {Repair::Action::Move, socketOf(topology, cable.link.cable->to), socketOf(topology, cable.link.cable->from),
            right};
}

Finding swapOf(const Topology& topology, const Misplaced& first, const Misplaced& second)
{
    const Repair there = moveOf(topology, first, socketOf(topology, second.link.cable->from));
    const Repair back = moveOf(topology, second, there.wrong);
    return cablingFault(
        u"swapped-cables"_s,
        Tr::say("the cables of %1 and %2 are swapped").arg(there.fixed.toString(), back.fixed.toString()),
        {there, back});
}

/// `right` is empty if the leaf where it belongs is full.
Finding strayOf(const Survey& survey, const Misplaced& cable, const Socket& right)
{
    const SwitchSurvey& leaf = survey.switches[cable.link.leaf()];
    const bool isOnOwnRail = std::ranges::count(leaf.hosts, cable.link.rail, &HostLink::rail) * 2 > countOf(leaf.hosts);
    const bool hasRails = survey.hierarchy.groups[survey.groupOf(cable.home)].switches.size() > 1;
    const bool isWrongRail = hasRails && leaf.tier == 0 && !isOnOwnRail;
    const Message onLeaf = hasRails && isOnOwnRail ? Tr::say("%1 is on the right rail, but on the wrong leaf")
                                                   : Tr::say("%1 is on the wrong switch");
    const Repair move = moveOf(survey.topology, cable, right);
    const Message symptom = (isWrongRail ? Tr::say("%1 is on the wrong rail") : onLeaf).arg(move.fixed.toString());
    const QString code = isWrongRail ? u"wrong-rail"_s : u"wrong-leaf"_s;
    if (right.device.isEmpty()) {
        return cablingFault(code, Tr::say("%1, but %2 has no free port for it").arg(symptom, survey.nameOf(cable.home)),
                            {}, {move.fixed.device, move.wrong.device, survey.nameOf(cable.home)});
    }
    return cablingFault(code, symptom, {move});
}

} // namespace

int likelyHostPort(const Survey& survey, NodeId host, SwitchId leaf)
{
    for (const HostLink& link : survey.linksOfNode[host]) {
        if (link.leaf() != leaf && survey.groupOf(link.leaf()) == survey.groupOf(leaf)
            && survey.isFree(leaf, link.cable->from.number())) {
            return link.cable->from.number();
        }
    }
    std::set<int> ports;
    for (const HostLink& link : survey.switches[leaf].hosts) {
        ports.insert(link.cable->from.number());
    }
    std::vector<int> gaps;
    for (int port = ports.empty() ? 0 : *ports.begin(); !ports.empty() && port < *ports.rbegin(); ++port) {
        if (survey.isFree(leaf, port)) {
            gaps.push_back(port);
        }
    }
    return gaps.size() == 1 ? gaps.front() : 0;
}

void reportMisplaced(const Survey& survey, const std::vector<Misplaced>& misplaced, Findings& findings)
{
    std::map<std::pair<SwitchId, SwitchId>, std::vector<Misplaced>> byWay;
    for (const Misplaced& cable : misplaced) {
        byWay[{cable.link.leaf(), cable.home}].push_back(cable);
    }
    std::vector<Misplaced> strays;
    std::set<SwitchId> vacated;
    for (auto& [way, cables] : byWay) {
        const auto reverse = byWay.find({way.second, way.first});
        for (const Misplaced& cable : std::exchange(cables, {})) {
            if (reverse == byWay.end() || reverse->second.empty()) {
                strays.push_back(cable);
                vacated.insert(way.first);
                continue;
            }
            const auto sameHost = std::ranges::find(reverse->second, cable.link.node,
                                                    [](const Misplaced& each) { return each.link.node; });
            const auto partner = sameHost != reverse->second.end() ? sameHost : reverse->second.begin();
            findings.push_back(swapOf(survey.topology, cable, *partner));
            reverse->second.erase(partner);
        }
    }
    std::set<Port> claimed;
    for (const Misplaced& cable : strays) {
        const int port = likelyHostPort(survey, cable.link.node, cable.home);
        const Socket right = survey.socketAt(cable.home, claimed.emplace(cable.home, port).second ? port : 0);
        findings.push_back(
            strayOf(survey, cable, survey.hasRoom(cable.home) || vacated.contains(cable.home) ? right : Socket()));
    }
}

} // namespace rackwright::faults
