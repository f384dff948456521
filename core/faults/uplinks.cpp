// Switches of one tier under one group are cabled alike: as many uplinks, to the same switches, and none to each other.
#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/faults/census.h"
#include "core/faults/survey.h"

#include <algorithm>
#include <map>
#include <set>

namespace rackwright::faults {
namespace {

constexpr std::size_t fewestToBlame = 4;

SwitchId upperOf(const SwitchLink& link)
{
    return link.far.switchId();
}

/// The links of `left` that `right` has no like of.
std::vector<SwitchLink> linksBeyond(const std::vector<SwitchLink>& left, const std::vector<SwitchLink>& right)
{
    std::vector<SwitchLink> beyond;
    std::ranges::set_difference(left, right, std::back_inserter(beyond), {}, upperOf, upperOf);
    return beyond;
}

class UplinkCheck {
public:
    UplinkCheck(const Survey& survey, Findings& findings)
        : m_survey(survey)
        , m_findings(findings)
    {
    }

    void run()
    {
        for (const SwitchId id : m_survey.switches.ids()) {
            const SwitchGroup& group = m_survey.hierarchy.groups[m_survey.groupOf(id)];
            if (!m_survey.switches[id].up.empty()) {
                m_cohorts[{group.tier, group.parent}].push_back(id);
            }
        }
        for (const auto& [key, members] : m_cohorts) {
            checkCohort(members);
        }
        checkLevelLinks();
        reportMissing();
        compareCohorts();
    }

private:
    [[nodiscard]] const std::vector<SwitchLink>& upOf(SwitchId id) const { return m_survey.switches[id].up; }

    /// Of the switches whose cabling two or more share, the one most like this; none if all differ much.
    [[nodiscard]] SwitchId twinOf(SwitchId id, const std::vector<SwitchId>& patterns) const
    {
        SwitchId best;
        std::size_t fewest = upOf(id).size();
        for (const SwitchId pattern : patterns) {
            if (const std::size_t foreign = linksBeyond(upOf(id), upOf(pattern)).size(); foreign < fewest) {
                best = pattern;
                fewest = foreign;
            }
        }
        return fewest * 4 <= upOf(id).size() ? best : SwitchId();
    }

    /// The one gap in the upper switch's ports, or the one beside a parallel cable; 0 if there is no telling.
    [[nodiscard]] int likelyUpperPort(SwitchId id, SwitchId upper) const
    {
        std::vector<int> gaps;
        const std::vector<int>& used = m_survey.switches[upper].usedPorts;
        for (std::size_t at = 1; at < used.size(); ++at) {
            if (used[at] - used[at - 1] == 2) {
                gaps.push_back(used[at] - 1);
            }
        }
        for (const SwitchLink& link : gaps.size() > 1 ? upOf(id) : std::vector<SwitchLink>()) {
            const auto beside =
                std::ranges::find_if(gaps, [&link](int gap) { return std::abs(gap - link.far.number()) == 1; });
            if (upperOf(link) == upper && beside != gaps.end()) {
                return *beside;
            }
        }
        return gaps.size() == 1 ? gaps.front() : 0;
    }

    /// The port that its twin has for that switch, and that it uses for nothing of the kind.
    [[nodiscard]] int likelyOwnPort(SwitchId id, SwitchId twin, SwitchId upper,
                                    const std::vector<Repair>& earlier) const
    {
        for (const SwitchLink& link : upOf(twin)) {
            const Socket socket = m_survey.socketAt(id, link.near.number());
            if (upperOf(link) == upper && m_survey.isFree(id, link.near.number())
                && std::ranges::count(earlier, socket, &Repair::fixed) == 0) {
                return link.near.number();
            }
        }
        return 0;
    }

    void noteLacking(SwitchId id, SwitchId twin, int usual)
    {
        std::vector<Repair>& repairs = m_lacking[id].second;
        m_lacking[id].first = usual;
        for (const SwitchLink& link : twin ? linksBeyond(upOf(twin), upOf(id)) : std::vector<SwitchLink>()) {
            repairs.push_back({Repair::Action::Connect,
                               m_survey.socketAt(id, likelyOwnPort(id, twin, upperOf(link), repairs)),
                               {},
                               m_survey.socketAt(upperOf(link), likelyUpperPort(id, upperOf(link)))});
        }
        if (countOf(repairs) != usual - countOf(upOf(id))) {
            repairs.assign(static_cast<std::size_t>(usual - countOf(upOf(id))),
                           {Repair::Action::Connect, m_survey.socketAt(id, 0)});
        }
    }

    void checkRouting(SwitchId id, SwitchId twin)
    {
        const std::vector<SwitchLink> astray = linksBeyond(upOf(id), upOf(twin));
        if (astray.size() != 1) {
            return;
        }
        const SwitchId right = upperOf(linksBeyond(upOf(twin), upOf(id)).front());
        // Of parallel cables to the wrong switch, it is the one on a port that the twin uses otherwise.
        const auto onOthersPort = std::ranges::find_if(upOf(id), [&](const SwitchLink& link) {
            return upperOf(link) == upperOf(astray.front())
                   && std::ranges::any_of(upOf(twin), [&](const SwitchLink& like) {
                          return like.near.number() == link.near.number() && upperOf(like) == right;
                      });
        });
        const SwitchLink& link = onOthersPort != upOf(id).end() ? *onOthersPort : astray.front();
        m_findings.push_back(cablingFault(
            u"wrong-uplink"_s,
            Tr::say("an uplink of %1 goes to another switch than its peers' do").arg(m_survey.nameOf(id)),
            {{Repair::Action::Move, socketOf(m_survey.topology, link.near), socketOf(m_survey.topology, link.far),
              m_survey.socketAt(right, likelyUpperPort(id, right))}}));
    }

    void reportRatio(const QString& name, int down, int up, int usualDown, int usualUp, const QStringList& subjects)
    {
        m_findings.push_back(
            {Severity::Warning, u"uneven-oversubscription"_s,
             Tr::say(
                 "%1 has %2 links down and %3 up, and its peers %4 and %5, so jobs there get less bandwidth. Add uplinks, or move hosts to a peer")
                 .arg(name, QString::number(down), QString::number(up), QString::number(usualDown),
                      QString::number(usualUp)),
             subjects});
    }

    void checkCohort(const std::vector<SwitchId>& members)
    {
        Census<int> ups;
        std::vector<int> downs;
        std::map<std::vector<SwitchId>, std::vector<SwitchId>> byCabling;
        for (const SwitchId id : members) {
            ups.add(countOf(upOf(id)));
            downs.push_back(m_survey.switches[id].down);
            std::vector<SwitchId> uppers(upOf(id).size());
            std::ranges::transform(upOf(id), uppers.begin(), upperOf);
            byCabling[uppers].push_back(id);
        }
        const int usual = ups.rule().value_or(0);
        std::ranges::sort(downs);
        const int usualDown = downs[downs.size() / 2];
        std::vector<SwitchId> patterns;
        std::set<SwitchId> alone;
        for (const auto& [uppers, alike] : byCabling) {
            if (alike.size() == 1) {
                alone.insert(alike.front());
            } else if (countOf(uppers) == usual) {
                patterns.push_back(alike.front());
            }
        }
        for (const SwitchId id : usual > 0 ? members : std::vector<SwitchId>()) {
            const int up = countOf(upOf(id));
            const int down = m_survey.switches[id].down;
            const bool isFarShort = (usual - up) * 3 > usual && usual - up > 1;
            if (isFarShort && (down * usual <= usualDown * up || down * 3 <= usualDown)) {
                continue; // half the hosts on half the uplinks is a design, as is a leaf for a few service hosts
            }
            if (isFarShort
                || (up >= usual && down > up && down * usual * 4 > usualDown * up * 5 && down > usualDown + 2)) {
                reportRatio(m_survey.nameOf(id), down, up, usualDown, usual, {m_survey.nameOf(id)});
            } else if (up < usual) {
                noteLacking(id, twinOf(id, patterns), usual);
            } else if (const SwitchId twin = up == usual && alone.contains(id) && alone.size() * 4 <= members.size()
                                                 ? twinOf(id, patterns)
                                                 : SwitchId()) {
                checkRouting(id, twin);
            }
        }
    }

    /// An uplink in the wrong hole also shows as a missing one, and the two are one fault.
    [[nodiscard]] std::optional<Repair> asMisplacedUplink(const SwitchLink& link)
    {
        const auto lacking = m_lacking.find(link.near.switchId());
        if (lacking == m_lacking.end() || lacking->second.second.empty()) {
            return std::nullopt;
        }
        const Socket right = lacking->second.second.back().right;
        lacking->second.second.pop_back();
        return Repair{Repair::Action::Move, socketOf(m_survey.topology, link.near),
                      socketOf(m_survey.topology, link.far), right};
    }

    void reportLevelLink(const SwitchLink& link)
    {
        const Socket near = socketOf(m_survey.topology, link.near);
        const Socket far = socketOf(m_survey.topology, link.far);
        std::vector<Repair> repairs;
        for (const SwitchLink& end : {link, SwitchLink{link.far, link.near}}) {
            if (const std::optional<Repair> repair = asMisplacedUplink(end)) {
                repairs.push_back(repairs.empty() ? *repair
                                                  : Repair{Repair::Action::Connect, repair->fixed, {}, repair->right});
            }
        }
        if (repairs.empty()) {
            repairs.push_back({Repair::Action::Remove, near, far});
        }
        if (near.device == far.device) {
            m_findings.push_back(
                cablingFault(u"self-link"_s, Tr::say("%1 is cabled to itself").arg(near.device), repairs));
        } else {
            m_findings.push_back(cablingFault(
                u"leaf-to-leaf"_s,
                Tr::say("%1 and %2 are on one tier, but cabled to each other").arg(near.device, far.device), repairs));
        }
    }

    /// Where most switches of a tier have such links, as in MLAG pairs or a dragonfly, they are the design.
    void checkLevelLinks()
    {
        std::map<int, Census<bool>> linkedOnTier;
        for (const SwitchSurvey& each : m_survey.switches) {
            linkedOnTier[each.tier].add(!each.level.empty());
        }
        for (const SwitchSurvey& each : m_survey.switches) {
            for (const SwitchLink& link : each.level) {
                const SwitchSurvey& other = m_survey.switches[link.far.switchId()];
                const auto hasOtherWay = [](const SwitchSurvey& end) { return end.tier > 0 || !end.up.empty(); };
                const bool isOdd = &other == &each
                                   || (linkedOnTier[each.tier].rule() != true && linkedOnTier[each.tier].total() > 2
                                       && hasOtherWay(each) && hasOtherWay(other));
                if (link.near < link.far && isOdd) {
                    reportLevelLink(link);
                }
            }
        }
    }

    /// Several switches that lack the same upper one point to that.
    void reportMissing()
    {
        std::map<QString, std::vector<Repair>> byUpper;
        for (const auto& [id, lacking] : m_lacking) {
            for (const Repair& repair : lacking.second) {
                byUpper[repair.right.device].push_back(repair);
            }
        }
        std::erase_if(byUpper, [](const auto& entry) {
            return entry.first.isEmpty() || entry.second.size() < fewestToBlame
                   || entry.second.front().fixed.device == entry.second.back().fixed.device;
        });
        for (const auto& [upper, repairs] : byUpper) {
            m_findings.push_back(cablingFault(u"missing-uplink"_s,
                                              Tr::say("%1 lacks %2 from the tier below, so check that switch first")
                                                  .arg(upper, quantity::cables(countOf(repairs))),
                                              repairs, {upper}));
        }
        std::map<int, std::vector<SwitchId>> byTier;
        for (auto& [id, lacking] : m_lacking) {
            std::erase_if(lacking.second,
                          [&byUpper](const Repair& repair) { return byUpper.contains(repair.right.device); });
            if (!lacking.second.empty()) {
                byTier[m_survey.switches[id].tier].push_back(id);
            }
        }
        for (const auto& [tier, switches] : byTier) {
            reportLacking(tier, switches);
        }
    }

    /// Many on one tier make one finding, so that they do not bury the other faults.
    void reportLacking(int tier, const std::vector<SwitchId>& switches)
    {
        constexpr std::size_t mostApart = 5;
        QStringList names;
        std::vector<Repair> all;
        for (const SwitchId id : switches) {
            const auto& [usual, repairs] = m_lacking.at(id);
            names.push_back(m_survey.nameOf(id));
            std::ranges::copy(repairs, std::back_inserter(all));
            if (switches.size() <= mostApart) {
                m_findings.push_back(
                    cablingFault(u"missing-uplink"_s,
                                 Tr::say("%1 has %2 uplinks, and its peers %3")
                                     .arg(names.back(), QString::number(upOf(id).size()), QString::number(usual)),
                                 repairs));
            }
        }
        if (switches.size() > mostApart) {
            names.sort();
            std::ranges::stable_sort(all, std::less(), &Repair::fixed);
            const QString who = tier == 0 ? quantity::leaves(countOf(names)) : quantity::switches(countOf(names));
            m_findings.push_back(cablingFault(
                u"missing-uplink"_s,
                Tr::say("%1 have fewer uplinks than their peers: %2").arg(who, excerpt(names.join(u", "), 200)), {},
                names));
            m_findings.back().message =
                Tr::say("%1. The fix list has all %2").arg(m_findings.back().message, counted::cables(countOf(all)));
            m_findings.back().repairs = all;
        }
    }

    /// A dead spine leaves no trace in a dump, but takes an uplink from every leaf of its pod.
    void compareCohorts()
    {
        using Shape = std::pair<int, int>; // links down and up
        std::map<int, Census<Shape>> shapesOnTier;
        std::map<std::pair<int, GroupId>, Shape> shapes;
        for (const auto& [key, members] : m_cohorts) {
            Census<Shape> own;
            for (const SwitchId id : members) {
                own.add({m_survey.switches[id].down, countOf(upOf(id))});
            }
            if (own.rule() && key.second && !m_survey.hierarchy.groups[key.second].secondary) {
                shapesOnTier[key.first].add(shapes[key] = *own.rule());
            }
        }
        for (const auto& [key, shape] : shapes) {
            if (const std::optional<Shape> usual = shapesOnTier[key.first].rule();
                usual && shape.first >= usual->first && shape.second < usual->second) {
                const QString pod = m_survey.hierarchy.groups[key.second].name;
                reportRatio(Tr::tr("each switch under %1").arg(pod), shape.first, shape.second, usual->first,
                            usual->second, {pod});
            }
        }
    }

    const Survey& m_survey;
    Findings& m_findings;
    std::map<std::pair<int, GroupId>, std::vector<SwitchId>> m_cohorts;
    std::map<SwitchId, std::pair<int, std::vector<Repair>>> m_lacking; // with the usual number
};

} // namespace

void checkUplinks(const Survey& survey, Findings& findings)
{
    UplinkCheck(survey, findings).run();
}

} // namespace rackwright::faults
