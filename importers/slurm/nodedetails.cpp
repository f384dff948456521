#include "importers/slurm/nodedetails.h"

#include "core/base/names.h"

namespace rackwright {

void NodeDetails::addHosts(const NodeList& nodes, const QString& hostList)
{
    if (hostList.isEmpty() || (nodes.size() == 1 && hostList == m_builder.topology().nodes[nodes.front()].name)) {
        return;
    }
    const QStringList hosts = expandHostList(hostList, countOf(nodes)).names.value_or(QStringList());
    for (int index = 0; hosts.size() == countOf(nodes) && index < countOf(nodes); ++index) {
        const QString& name = m_builder.topology().nodes[nodes[index]].name;
        if (const QString host = looseName(hosts[index]); host != looseName(name)) {
            m_nodeOfHost.insert(host, m_nodeOfHost.value(host, name) == name ? name : QString());
        }
    }
}

void NodeDetails::addPlaces(const NodeList& nodes, const QString& places)
{
    if (!places.isEmpty()) {
        std::ranges::copy(nodes, std::back_inserter(m_nodesOfPlaces[places]));
    }
}

void NodeDetails::finish()
{
    Topology& topology = m_builder.topology();
    for (auto node = topology.nodes.begin(); !m_nodeOfHost.isEmpty() && node != topology.nodes.end(); ++node) {
        m_nodeOfHost.remove(looseName(node->name)); // a node's own name always means that node
    }
    m_nodeOfHost.removeIf([](QMap<QString, QString>::iterator entry) { return entry->isEmpty(); });
    if (!m_nodeOfHost.isEmpty()) {
        topology.nameTables.push_back({.byHost = m_nodeOfHost});
    }
    for (const auto& [places, nodes] : m_nodesOfPlaces.asKeyValueRange()) {
        topology.slurm.nodePlaces.push_back({places, nodes});
    }
}

} // namespace rackwright
