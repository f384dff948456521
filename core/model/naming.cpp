#include "core/model/naming.h"

#include "core/model/merge.h"
#include "core/model/names.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

bool isNetworkAddress(const QString& text)
{
    static const QRegularExpression form(uR"(^(\d+\.\d+\.\d+\.\d+|[[:xdigit:]]*:[[:xdigit:]:.]+)$)"_s);
    return text.contains(form);
}

int nameInstances(Topology& topology, const NameTable& table)
{
    int used = 0;
    for (Node& node : topology.nodes) {
        const QString key = node.instanceId.isEmpty() ? node.name : node.instanceId;
        const QString name = table.byInstanceId.value(key).section(u' ', 0, 0);
        if (name.isEmpty()) {
            continue;
        }
        ++used;
        if (!table.isFallback || node.name == key) {
            node.instanceId = isNetworkAddress(key) ? node.instanceId : key;
            node.name = name;
        }
    }
    return used;
}

/// `superseded` gains the hosts that an adapter has left.
int nameAdapters(Topology& topology, const NameTable& table, SourceId source, NodeList& superseded)
{
    int used = 0;
    for (Adapter& adapter : topology.adapters) {
        const QString description = table.byGuid.value(adapter.guid);
        if (description.isEmpty() || !adapter.isInAHost()) {
            continue;
        }
        ++used;
        const QString host = description.section(u' ', 0, 0);
        if (adapter.node && topology.nodes[adapter.node].name == host) {
            continue;
        }
        // A host that is renamed keeps what else is known of it.
        Node node = adapter.node ? topology.nodes[adapter.node] : Node();
        if (adapter.node) {
            superseded.push_back(adapter.node);
        }
        node.name = host;
        node.origin = {source ? source : adapter.origin.source};
        adapter.node = topology.nodes.add(node);
        adapter.label = description.section(u' ', 1);
        adapter.kind = AdapterKind::Host;
        topology.sources[adapter.origin.source].nodes.push_back(adapter.node);
    }
    return used;
}

} // namespace

int applyNames(Fragment& fragment, const NameTable& table, SourceId source)
{
    Topology& topology = fragment.topology;
    NodeList left;
    int used = nameInstances(topology, table) + nameAdapters(topology, table, source, left);
    for (Switch& chip : topology.switches) {
        if (const QString name = toPlainName(table.byGuid.value(chip.guid)); !name.isEmpty()) {
            chip.name = name;
            ++used;
        }
    }
    if (used == 0) {
        return 0;
    }
    NodeSet superseded(topology.nodes.size(), left);
    for (const Adapter& adapter : topology.adapters) {
        if (adapter.node) {
            superseded.erase(adapter.node);
        }
    }
    makeSwitchNamesUnique(topology);
    keepNodes(fragment, NodeSet::all(topology.nodes.size()).without(superseded).toList());
    return used;
}

Findings applyNameMap(Fragment& fragment, const NameMap& map)
{
    Topology& topology = fragment.topology;
    const SourceId earlier = findRefreshed(topology, map.source);
    NameTable table = map.table;
    table.source = earlier ? earlier : topology.sources.add(map.source);
    topology.sources[table.source] = map.source;
    std::erase_if(topology.nameTables, [&table](const NameTable& each) { return each.source == table.source; });
    topology.nameTables.push_back(table);
    if (applyNames(fragment, table, table.source) > 0) {
        return {};
    }
    return {{Severity::Warning,
             u"name-map-unused"_s,
             Tr::tr("no entry matches a GUID or an instance id of this cluster; check that the map belongs to it"),
             {},
             map.source.name}};
}

void makeSwitchNamesUnique(Topology& topology)
{
    QHash<QString, int> uses;
    for (const Switch& chip : topology.switches) {
        ++uses[chip.name];
    }
    UniqueNames names;
    for (Switch& chip : topology.switches) {
        const bool isShared = uses.value(chip.name) > 1 && chip.guid != 0;
        chip.name = names.claim(isShared ? chip.name + u'-' + guidText(chip.guid).right(6) : chip.name);
    }
}

} // namespace rackwright
