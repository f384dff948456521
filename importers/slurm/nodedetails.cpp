#include "importers/slurm/nodedetails.h"

#include "core/base/names.h"
#include "importers/slurm/amounts.h"
#include "importers/slurm/gres.h"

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

void NodeDetails::describe(const NodeList& nodes, const StatedNode& stated)
{
    const qint64 threads = std::clamp<qint64>(stated.threads, 1, 64);
    const qint64 cpus = stated.cpus > 0 ? stated.cpus : std::clamp<qint64>(stated.cores, 0, 65'535) * threads;
    SlurmNode node{static_cast<int>(std::clamp<qint64>(cpus - stated.systemCpus, 0, 65'535)),
                   cpus == stated.cores ? 1 : static_cast<int>(threads), // a site may count only the cores as CPUs
                   std::clamp<qint64>(stated.mebibytes, 0, 1 << 30),
                   stated.weight.isEmpty() ? 1 : stated.weight.toUInt(),
                   stated.features.split(u',', Qt::SkipEmptyParts),
                   gpusListedIn(stated.gres),
                   stated.gres.contains(u"(S:"),
                   otherGresIn(stated.gres)};
    if (m_last == nullptr || *m_last != node) {
        m_last = std::make_shared<const SlurmNode>(std::move(node));
    }
    for (const NodeId id : nodes) {
        m_builder.topology().nodes[id].slurm = m_last;
    }
}

void NodeDetails::addLoad(NodeId node, const StatedLoad& load)
{
    m_countsGpusInTres =
        m_countsGpusInTres || load.allocatedTres.contains(u"gres/gpu") || load.configuredTres.contains(u"gres/gpu");
    const Resources held =
        resourcesInTres(load.allocatedTres)
            .atLeast({0, gpuCountIn(load.gresUsed.value_or(QString())), 1000 * std::clamp<qint64>(load.cpus, 0, 65'535),
                      static_cast<double>(std::clamp<qint64>(load.mebibytes, 0, 1 << 30))});
    // A node whose job is completing takes no other, whatever it has left.
    if (held.milliCpus > 0 && !load.state.contains(u"comp", Qt::CaseInsensitive)) {
        (load.gresUsed || m_builder.topology().gpusOf(node) == 0 ? m_loads : m_loadsByTres).push_back({node, held});
    }
}

void NodeDetails::finish()
{
    if (m_countsGpusInTres) {
        m_loads.insert(m_loads.end(), m_loadsByTres.begin(), m_loadsByTres.end());
    }
    if (!m_loads.empty()) {
        m_builder.scenario().slurmLoads.push_back({SourceId(0), std::move(m_loads)});
    }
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
