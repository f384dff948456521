#include "core/faults/uplinkpeers.h"

#include "core/fabric/overlap.h"

#include <algorithm>
#include <ranges>

namespace rackwright::faults {
namespace {

ReachList uppersOf(const Uplinks& links)
{
    ReachList uppers;
    uppers.reserve(links.size());
    for (const SwitchLink& link : links) {
        uppers.push_back({link.farSwitch().index, 1});
    }
    return combineReaches(std::move(uppers));
}

/// A dead cable leaves a dark port among the others.
bool hasGapInPorts(const Uplinks& links)
{
    const auto [first, last] = std::ranges::minmax(links, {}, &SwitchLink::near);
    return last.near.number() - first.near.number() >= countOf(links);
}

bool mostOf(const std::vector<SwitchId>& switches, const auto& holds)
{
    return std::ranges::count_if(switches, holds) * 2 > countOf(switches);
}

} // namespace

Uplinks linksBeyond(const Uplinks& left, const Uplinks& right)
{
    Uplinks beyond;
    std::ranges::set_difference(left, right, std::back_inserter(beyond), {}, &SwitchLink::farSwitch,
                                &SwitchLink::farSwitch);
    return beyond;
}

UplinkPeers::UplinkPeers(const Survey& survey, std::vector<SwitchId> members)
    : m_survey(survey)
    , m_members(std::move(members))
{
    for (const SwitchId id : m_members) {
        m_byCount[countOf(upOf(id))].push_back(id);
    }
    if (m_members.size() < 3) {
        return;
    }
    findModels();
    if (m_byCount.size() > 1) {
        findConsensus();
    }
    findDesigns();
}

void UplinkPeers::findModels()
{
    std::map<std::vector<SwitchId>, std::vector<SwitchId>> byCabling;
    for (const SwitchId id : m_members) {
        std::vector<SwitchId> uppers(upOf(id).size());
        std::ranges::transform(upOf(id), uppers.begin(), &SwitchLink::farSwitch);
        byCabling[uppers].push_back(id);
    }
    for (const auto& [uppers, alike] : byCabling) {
        int& most = m_mostAlike[countOf(uppers)];
        most = std::max(most, countOf(alike));
        if (alike.size() == 1) {
            m_alone.insert(alike.front());
        } else {
            m_models.push_back(&upOf(alike.front()));
        }
    }
}

void UplinkPeers::findConsensus()
{
    std::map<std::pair<SwitchId, int>, std::pair<int, SwitchLink>> votes; // for the nth cable to a switch
    for (const SwitchId id : m_members) {
        SwitchId last;
        int nth = 0;
        for (const SwitchLink& link : upOf(id)) {
            nth = std::exchange(last, link.farSwitch()) == link.farSwitch() ? nth + 1 : 0;
            ++votes.try_emplace({last, nth}, 0, link).first->second.first;
        }
    }
    for (const auto& [cable, vote] : votes) {
        if (vote.first * 5 >= countOf(m_members) * 3) {
            m_consensus.push_back(vote.second);
        }
    }
}

bool UplinkPeers::isDesign(int count, int above) const
{
    const std::vector<SwitchId>& holders = m_byCount.at(count);
    if (holders.size() < 2) {
        return false;
    }
    const auto downOf = [this](SwitchId id) { return m_survey.switches[id].downGigabits; };
    const std::span<const SwitchId> larger = holdersOf(above);
    const double fullLoad = larger.empty() ? 0 : downOf(std::ranges::min(larger, {}, downOf));
    if (fullLoad > 0 && mostOf(holders, [&](SwitchId id) { return downOf(id) * 4 <= fullLoad * 3; })) {
        return true;
    }
    if (above - count == 1) {
        return count == countOf(m_consensus) && holders.size() > larger.size();
    }
    // Two switches may lose the same cables by chance, but only where others have lost some too.
    const bool hasWearAbove = m_byCount.upper_bound(count) != m_byCount.lower_bound(above);
    const int alike = m_mostAlike.at(count);
    const bool areAlike = alike * 3 > countOf(holders) * 2 && alike >= (hasWearAbove ? 3 : 2);
    const bool standsApart = !hasWearAbove && !m_byCount.contains(count - 1)
                             && !mostOf(holders, [this](SwitchId id) { return hasGapInPorts(upOf(id)); });
    return count * 2 <= above || count == countOf(m_consensus) || areAlike || standsApart;
}

void UplinkPeers::findDesigns()
{
    const int whole = countOf(m_consensus);
    const auto& [commonest, holders] =
        *std::ranges::max_element(m_byCount, {}, [](const auto& entry) { return entry.second.size(); });
    if (holders.size() * 3 >= m_members.size() * 2) {
        // Most may have lost a cable, each to another switch.
        m_designs = {whole == commonest + 1 && !holdersOf(whole).empty() ? whole : commonest};
        return;
    }
    // In a worn fabric, few switches are whole, or none.
    if (whole > commonest && (!holdersOf(whole).empty() || m_byCount.size() >= 3)
        && whole <= m_byCount.rbegin()->first + std::max(1, whole / 8)) {
        m_designs.insert(whole);
    }
    for (const auto& [count, switches] : std::views::reverse(m_byCount)) {
        const auto above = m_designs.lower_bound(count);
        if (above == m_designs.end() ? switches.size() >= std::max<std::size_t>(2, m_members.size() / 8)
                                     : isDesign(count, *above)) {
            m_designs.insert(count);
        }
    }
}

int UplinkPeers::usualFor(SwitchId id) const
{
    const auto design = m_designs.lower_bound(countOf(upOf(id)));
    return design == m_designs.end() ? countOf(upOf(id)) : *design;
}

std::span<const SwitchId> UplinkPeers::holdersOf(int count) const
{
    const auto found = m_byCount.find(count);
    return found == m_byCount.end() ? std::span<const SwitchId>() : found->second;
}

bool UplinkPeers::isWorn() const
{
    return std::ranges::any_of(m_designs, [this](int count) { return m_byCount.contains(count - 1); });
}

bool UplinkPeers::spreadsEvenly(SwitchId id) const
{
    const ReachList uppers = uppersOf(upOf(id));
    const bool haveCommonUppers = countOf(m_consensus) * 4 >= usualFor(id) * 3;
    return uppers.size() > 1 && uppers.size() >= uppersOf(m_consensus).size() && haveCommonUppers
           && std::ranges::adjacent_find(uppers, std::not_equal_to(), &Reach::cables) == uppers.end();
}

bool UplinkPeers::standsAlone(SwitchId id) const
{
    return m_alone.contains(id) && m_alone.size() * 4 <= m_members.size();
}

const Uplinks* UplinkPeers::modelFor(SwitchId id) const
{
    const Uplinks* best = nullptr;
    std::size_t fewest = upOf(id).size() / 4 + 1;
    const auto consider = [&, usual = usualFor(id)](const Uplinks* model) {
        if (const std::size_t foreign = countOf(*model) == usual ? linksBeyond(upOf(id), *model).size() : fewest;
            foreign < fewest) {
            best = model;
            fewest = foreign;
        }
    };
    std::ranges::for_each(m_models, consider);
    consider(&m_consensus);
    return best;
}

std::map<std::pair<int, GroupId>, UplinkPeers> findUplinkPeers(const Survey& survey)
{
    std::map<std::pair<int, GroupId>, std::vector<SwitchId>> cohorts;
    for (const SwitchId id : survey.switches.ids()) {
        const SwitchSurvey& each = survey.switches[id];
        if (!each.up.empty() && (each.tier > 0 || each.down > 0)) {
            cohorts[{each.tier, survey.hierarchy.groups[survey.groupOf(id)].parent}].push_back(id);
        }
    }
    std::map<std::pair<int, GroupId>, UplinkPeers> peers;
    for (auto& [key, members] : cohorts) {
        peers.try_emplace(key, survey, std::move(members));
    }
    return peers;
}

} // namespace rackwright::faults
