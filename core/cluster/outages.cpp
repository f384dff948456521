#include "core/cluster/outages.h"

#include <algorithm>

namespace rackwright {
namespace {

class DamageSurvey {
public:
    DamageSurvey(const Topology& topology, const Hierarchy& hierarchy, Damage& damage)
        : m_topology(topology)
        , m_hierarchy(hierarchy)
        , m_damage(damage)
    {
    }

    void run(const std::vector<Outage>& outages)
    {
        for (const Outage& outage : outages) {
            m_byDevice[outage.device].push_back(&outage);
        }
        Table<SwitchId, std::vector<const Outage*>> ofSwitch;
        for (const SwitchId id : m_topology.switches.ids()) {
            ofSwitch.add(m_byDevice.value(m_topology.switches[id].name));
            if (std::ranges::find(ofSwitch[id], 0, &Outage::port) != ofSwitch[id].end()) {
                m_damage.switches.insert(id);
            }
        }
        for (const Cable& cable : m_topology.cables) {
            const Outage* cause = nullptr;
            for (const Port end : {cable.from, cable.to}) {
                for (const Outage* outage :
                     end.switchId() ? std::span(ofSwitch[end.switchId()]) : std::span<const Outage*>()) {
                    cause =
                        (outage->port == 0 || outage->port == end.number()) && (cause == nullptr || outage->isFailed)
                            ? outage
                            : cause;
                }
            }
            if (cause != nullptr) {
                cut(cable, cause->isFailed);
            }
        }
        for (const GroupId id : m_hierarchy.groups.ids()) {
            checkStated(id);
        }
    }

private:
    void takeOut(const NodeList& nodes, bool isFailed)
    {
        NodeList& list = isFailed ? m_damage.failed : m_damage.drained;
        list.insert(list.end(), nodes.begin(), nodes.end());
    }

    void cut(const Cable& cable, bool isFailed)
    {
        m_damage.ports.insert({cable.from, cable.to});
        const auto groupOf = [this](Port port) {
            return port.switchId() ? m_hierarchy.groupOfSwitch[port.switchId()] : GroupId();
        };
        const GroupId near = groupOf(cable.from);
        const GroupId far = groupOf(cable.to);
        const NodeId node = cable.to.adapterId() ? m_topology.adapters[cable.to.adapterId()].node : NodeId();
        if (near && node && !m_hierarchy.groups[near].secondary) {
            takeOut({node}, isFailed);
            m_damage.groups.insert(near);
        }
        if (!near || !far || m_hierarchy.groups[near].tier == m_hierarchy.groups[far].tier) {
            return;
        }
        const GroupId lower = m_hierarchy.groups[near].tier < m_hierarchy.groups[far].tier ? near : far;
        m_damage.lostUplink[lower] += cable.usableGigabits().value_or(0);
        if (++m_lostCables[lower] == m_hierarchy.groups[lower].upCables && !m_hierarchy.groups[lower].secondary) {
            takeOut(m_hierarchy.nodesUnder(lower), isFailed);
        }
    }

    /// A stated switch has no cables, so only the loss of its whole group counts.
    void checkStated(GroupId id)
    {
        const std::vector<LogicalSwitchId>& members = m_hierarchy.groups[id].stated;
        int out = 0;
        bool isFailed = false;
        for (const LogicalSwitchId member : members) {
            const std::vector<const Outage*> outages = m_byDevice.value(m_topology.logicalSwitches[member].name);
            out += outages.empty() ? 0 : 1;
            isFailed = isFailed || std::ranges::any_of(outages, &Outage::isFailed);
        }
        if (out > 0) {
            m_damage.groups.insert(id);
        }
        if (out > 0 && out == countOf(members)) {
            takeOut(m_hierarchy.nodesUnder(id), isFailed);
        }
    }

    const Topology& m_topology;
    const Hierarchy& m_hierarchy;
    Damage& m_damage;
    QHash<QString, std::vector<const Outage*>> m_byDevice;
    std::map<GroupId, int> m_lostCables;
};

} // namespace

Damage::Damage(const Topology& topology, const Hierarchy& hierarchy, const std::vector<Outage>& outages)
{
    if (outages.empty()) {
        return;
    }
    DamageSurvey(topology, hierarchy, *this).run(outages);
    for (const SwitchId device : switches) {
        groups.insert(hierarchy.groupOfSwitch[device]);
    }
    std::ranges::sort(failed);
    std::ranges::sort(drained);
}

} // namespace rackwright
