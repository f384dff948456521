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

    [[nodiscard]] SwitchId farSwitch() const { return far.switchId(); }
};

struct SwitchSurvey {
    int tier = 0;
    std::vector<SwitchLink> up;    // by the switch at the far end
    std::vector<SwitchLink> level; // to its own tier, or to itself
    std::vector<HostLink> hosts;
    int down = 0; // a leaf's cables to hosts, named or not; another switch's to lower ones, without its service hosts
    double downGigabits = 0; // at the rates that those are meant to have, like the next
    double fastestUplink = 0;
    bool hasUnknownRate = false;
    int unnamed = 0;
    std::vector<int> usedPorts; // ascending
};

/// The cables, sorted for the checks. It refers to the topology and the hierarchy.
struct Survey {
    Survey(const Topology& snapshot, const Hierarchy& groups);

    [[nodiscard]] const QString& nameOf(SwitchId id) const { return topology.switches[id].name; }
    [[nodiscard]] GroupId groupOf(SwitchId id) const { return hierarchy.groupOfSwitch[id]; }
    [[nodiscard]] bool isFree(SwitchId id, int port) const;
    /// Whether it may have a free port. Only InfiniBand's tools say how many a switch has.
    [[nodiscard]] bool hasRoom(SwitchId id) const;
    /// Whether the rate is half of `whole` only as the port is split in two.
    [[nodiscard]] bool isSplitPort(SwitchId id, LinkRate rate, LinkRate whole) const;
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
/// Leaves out the slow links that `findings` already has.
void checkLinkStates(const Survey& survey, Findings& findings);

/// The same for hosts whose names differ only in digits.
[[nodiscard]] QString nameWithoutDigits(const QString& name);

/// A warning whose message ends with its repairs, and whose subjects are the devices in them.
[[nodiscard]] Finding cablingFault(const QString& code, const Message& symptom, const std::vector<Repair>& repairs,
                                   QStringList subjects = {});

} // namespace rackwright::faults
