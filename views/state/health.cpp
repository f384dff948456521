#include "views/state/health.h"

namespace rackwright {

Health::Health(const Cluster& cluster, const Findings& findings)
    : nodes(cluster.topology.nodes.size())
{
    const Topology& topology = cluster.topology;
    QSet<QString> names;
    QMultiHash<QString, QString> portsOfSwitch;
    for (const Finding& finding : findings) {
        // One that names most of the cluster is about its sources, and would hide the others.
        if (finding.severity == Severity::Note || 2 * finding.subjects.size() > std::max(16, topology.nodes.size())) {
            continue;
        }
        names.unite({finding.subjects.begin(), finding.subjects.end()});
        for (const Socket& socket : finding.sockets()) {
            portsOfSwitch.insert(socket.device, socket.port);
        }
    }
    for (const QString& name : std::as_const(names)) {
        if (const NodeId node = topology.findNode(name)) {
            nodes.insert(node);
        }
    }
    for (const SwitchId id : names.isEmpty() ? IdRange<SwitchId>(0) : topology.switches.ids()) {
        const Switch& device = topology.switches[id];
        if (names.contains(device.name)) {
            switches.insert(id);
            ++groups[cluster.hierarchy.groupOfSwitch[id]];
        }
        for (const QString& port : portsOfSwitch.values(device.name)) {
            ports.emplace(id, device.portNames.key(port, port.toInt()));
        }
    }
}

} // namespace rackwright
