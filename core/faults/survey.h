#pragma once

#include "core/base/finding.h"
#include "core/fabric/hierarchy.h"

#include <QHash>

namespace rackwright::faults {

/// A cable from a switch to a host.
struct HostLink {
    const Cable* cable = nullptr;
    NodeId node;
    int rail = 0; // numbers the adapter's name and port

    [[nodiscard]] SwitchId leaf() const { return cable->from.switchId(); }
};

/// A cable between two switches, seen from one.
struct SwitchLink {
    Port near;
    Port far;
    LinkRate rate;
};

struct SwitchSurvey {
    int tier = 0;
    std::vector<SwitchLink> up;    // by the switch at the far end
    std::vector<SwitchLink> level; // to its own tier, or to itself
    std::vector<HostLink> hosts;
    int down = 0; // cables to hosts, named or not, and to lower switches
    int unnamed = 0;
    std::vector<int> usedPorts; // ascending
};

/// The cables, sorted for the checks. It refers to the topology and the hierarchy.
struct Survey {
    Survey(const Topology& snapshot, const Hierarchy& groups);

    [[nodiscard]] const QString& nameOf(SwitchId id) const { return topology.switches[id].name; }
    [[nodiscard]] GroupId groupOf(SwitchId id) const { return hierarchy.groupOfSwitch[id]; }
    [[nodiscard]] bool isFree(SwitchId id, int port) const;
    /// With no port if `port` is 0.
    [[nodiscard]] Socket socketAt(SwitchId id, int port) const;

    const Topology& topology;
    const Hierarchy& hierarchy;
    Table<SwitchId, SwitchSurvey> switches;
    Table<NodeId, std::vector<HostLink>> linksOfNode; // in the fabric that schedules it
    Table<NodeId, int> kindOfNode;                    // hosts whose names differ only in digits are taken to be alike
    QStringList railNames;
};

[[nodiscard]] Socket socketOf(const Topology& topology, Port port);

// Each finds what breaks the fabric's own regularity, and so needs no plan.
void checkHostCables(const Survey& survey, Findings& findings);
void checkUplinks(const Survey& survey, Findings& findings);
void checkLinkRates(const Survey& survey, Findings& findings);

/// A warning whose message ends with its repairs, and whose subjects are the devices in them.
[[nodiscard]] Finding cablingFault(const QString& code, const Message& symptom, const std::vector<Repair>& repairs,
                                   QStringList subjects = {});

} // namespace rackwright::faults
