#pragma once

#include "core/faults/survey.h"

#include <map>
#include <set>

namespace rackwright::faults {

/// A switch's uplinks, by the switch at the far end.
using Uplinks = std::vector<SwitchLink>;

/// The links of `left` that `right` has no like of.
[[nodiscard]] Uplinks linksBeyond(const Uplinks& left, const Uplinks& right);

/// The switches of one tier under one group, and what their cabling says of the design. Wear takes a cable here and two
/// there, whereas a design gives several switches the same number, evenly spread.
class UplinkPeers {
public:
    UplinkPeers(const Survey& survey, std::vector<SwitchId> members);

    [[nodiscard]] const std::vector<SwitchId>& members() const { return m_members; }
    /// How many uplinks it is meant to have; its own number if nothing says that it should have more.
    [[nodiscard]] int usualFor(SwitchId id) const;
    /// The peers that have this many.
    [[nodiscard]] std::span<const SwitchId> holdersOf(int count) const;
    /// Some switch lacks just one uplink, which no design explains.
    [[nodiscard]] bool isWorn() const;
    /// It has as many cables to each of the switches that its peers are cabled to.
    [[nodiscard]] bool spreadsEvenly(SwitchId id) const;
    /// No peer is cabled like it, and few others are alone in that.
    [[nodiscard]] bool standsAlone(SwitchId id) const;
    /// The whole cabling that is most like its own; null if all differ much.
    [[nodiscard]] const Uplinks* modelFor(SwitchId id) const;

private:
    [[nodiscard]] const Uplinks& upOf(SwitchId id) const { return m_survey.switches[id].up; }
    void findConsensus();
    void findDesigns();
    void findModels();
    [[nodiscard]] bool isDesign(int count, int above) const;

    const Survey& m_survey;
    std::vector<SwitchId> m_members;
    std::map<int, std::vector<SwitchId>> m_byCount;
    std::map<int, int> m_mostAlike; // by number of uplinks: how many share the commonest cabling
    std::set<SwitchId> m_alone;
    Uplinks m_consensus;     // the cables that three in five have
    std::set<int> m_designs; // numbers of uplinks
    std::vector<const Uplinks*> m_models;
};

/// For each group and tier below it. Edge switches without hosts are nobody's peers.
[[nodiscard]] std::map<std::pair<int, GroupId>, UplinkPeers> findUplinkPeers(const Survey& survey);

} // namespace rackwright::faults
