#include "tests/support/fabrics.h"

#include "core/base/tr.h"
#include "core/sizing/generator.h"

#include <QRandomGenerator>

#include <bit>

namespace rackwright::test {
namespace {

struct Peer {
    int port = 0;
    Port far;
    LinkRate rate;
};

class DumpWriter {
public:
    explicit DumpWriter(const Topology& topology)
        : m_topology(topology)
        , m_ofSwitch(topology.switches.size())
        , m_ofAdapter(topology.adapters.size())
    {
        for (const Cable& cable : topology.cables) {
            peersOf(cable.from).push_back({cable.from.number(), cable.to, cable.rate});
            peersOf(cable.to).push_back({cable.to.number(), cable.from, cable.rate});
        }
    }

    QByteArray run()
    {
        m_text = "#\n# Topology file: generated on Thu Jan  1 00:00:00 2026\n#\n\n";
        for (const SwitchId id : m_topology.switches.ids()) {
            writeRecord(Port(id, 0));
        }
        for (const AdapterId id : m_topology.adapters.ids()) {
            writeRecord(Port(id, 0));
        }
        return m_text;
    }

private:
    std::vector<Peer>& peersOf(Port port)
    {
        return port.switchId() ? m_ofSwitch[port.switchId()] : m_ofAdapter[port.adapterId()];
    }

    [[nodiscard]] QByteArray guidOf(Port port) const
    {
        const quint64 guid =
            port.switchId() ? m_topology.switches[port.switchId()].guid : m_topology.adapters[port.adapterId()].guid;
        return QByteArray::number(guid, 16).rightJustified(16, '0');
    }

    [[nodiscard]] QByteArray descriptionOf(Port port) const
    {
        if (port.switchId() && !m_topology.switches[port.switchId()].description.isEmpty()) {
            return '"' + m_topology.switches[port.switchId()].description.toUtf8() + '"';
        }
        const QByteArray name = m_topology.deviceName(port).toUtf8();
        return '"' + (port.switchId() ? "MF0;" + name + ":MQM9700/U1" : name) + '"';
    }

    [[nodiscard]] static QByteArray lidOf(Port port)
    {
        return " lid " + QByteArray::number(1 + (port.switchId().index + port.adapterId().index + 1) % 49'151);
    }

    void writeRecord(Port device)
    {
        if (peersOf(device).empty()) {
            return; // discovery cannot reach it
        }
        const QByteArray guid = guidOf(device);
        m_text += "vendid=0x2c9\ndevid=0xd2f2\nsysimgguid=0x" + guid;
        if (device.switchId()) {
            m_text += "\nswitchguid=0x" + guid + '(' + guid + ")\nSwitch\t"
                      + QByteArray::number(m_topology.switches[device.switchId()].ports) + " \"S-" + guid + "\"\t\t# "
                      + descriptionOf(device) + " enhanced port 0" + lidOf(device) + " lmc 0\n";
        } else {
            m_text += "\ncaguid=0x" + guid + "\nCa\t1 \"H-" + guid + "\"\t\t# " + descriptionOf(device) + '\n';
        }
        for (const Peer& peer : peersOf(device)) {
            const bool isAdapter = !device.switchId();
            m_text += '[' + QByteArray::number(peer.port) + ']' + (isAdapter ? '(' + guid + ") " : QByteArray())
                      + (peer.far.switchId() ? "\t\"S-" : "\t\"H-") + guidOf(peer.far) + "\"["
                      + QByteArray::number(peer.far.number()) + ']'
                      + (peer.far.switchId() ? QByteArray() : '(' + guidOf(peer.far) + ") ") + "\t\t#"
                      + (isAdapter ? lidOf(device) + " lmc 0 " : QByteArray(" ")) + descriptionOf(peer.far)
                      + lidOf(peer.far) + ' ' + peer.rate.toString().toLatin1() + '\n';
        }
        m_text += '\n';
    }

    const Topology& m_topology;
    Table<SwitchId, std::vector<Peer>> m_ofSwitch;
    Table<AdapterId, std::vector<Peer>> m_ofAdapter;
    QByteArray m_text;
};

} // namespace

Fragment generated(int racks, QStringView system)
{
    return generateCluster(*findSystem(system), {racks}).value.value_or(Fragment());
}

ClusterPtr clusterOf(Fragment fragment)
{
    return std::make_shared<const Cluster>(std::move(fragment.topology));
}

Topology fatTree(int pods)
{
    constexpr int units = 8;
    constexpr int rails = 4;
    constexpr int radix = 32; // hosts of a leaf, spines of a pod, and uplinks of a spine
    const LinkRate rate{4, LinkSpeed::Ndr};
    Topology topology;
    topology.sources.add({u"fat tree"_s, &generatedKind, {}});
    Table<SwitchId, int> used;
    const auto padded = [](int number, int width) { return QString::number(number).rightJustified(width, u'0'); };
    const auto addSwitch = [&](const QString& name) {
        used.add(0);
        return topology.switches.add(
            {0x0200'0001'0000'0000U + 64U * static_cast<quint64>(used.size()), name, {}, 2 * radix});
    };
    const auto nextPort = [&](SwitchId id) {
        topology.switches[id].ports = std::max(topology.switches[id].ports, ++used[id]);
        return Port(id, used[id]);
    };
    const int width = std::min(radix, static_cast<int>(std::bit_ceil(static_cast<unsigned>((pods + 1) / 2))));
    for (int core = 0; core < radix * width; ++core) {
        addSwitch(u"core-%1-%2"_s.arg(padded(core / width, 2), padded(core % width, 2)));
    }
    for (int host = 1; host <= pods * units * radix; ++host) {
        topology.nodes.add({u"gpu"_s + padded(host, 5)});
    }
    for (int pod = 0; pod < pods; ++pod) {
        const int firstSpine = topology.switches.size();
        for (int spine = 0; spine < radix; ++spine) {
            const SwitchId id = addSwitch(u"spine-%1-%2"_s.arg(padded(pod, 3), padded(spine, 2)));
            for (int uplink = 0; uplink < radix; ++uplink) {
                topology.cables.push_back({nextPort(id), nextPort(SwitchId(spine * width + uplink % width)), rate});
            }
        }
        for (int index = 0; index < units * rails; ++index) {
            const auto [unit, rail] = std::div(index, rails);
            const SwitchId leaf = addSwitch(u"leaf-%1-%2-%3"_s.arg(padded(pod, 3)).arg(unit).arg(rail));
            for (int port = 0; port < radix; ++port) {
                const AdapterId adapter = topology.adapters.add(
                    {0x0200'0002'0000'0000U + 64U * static_cast<quint64>(topology.adapters.size()),
                     u"mlx5_%1"_s.arg(rail), NodeId((pod * units + unit) * radix + port)});
                topology.cables.push_back({nextPort(leaf), Port(adapter, 1), rate});
                topology.cables.push_back({nextPort(leaf), nextPort(SwitchId(firstSpine + port)), rate});
            }
        }
    }
    return topology;
}

QByteArray dumpOf(const Topology& topology)
{
    return DumpWriter(topology).run();
}

NodeList scatteredNodes(int nodeCount, double share, unsigned seed)
{
    QRandomGenerator random(seed);
    NodeSet nodes(nodeCount);
    for (auto missing = static_cast<int>(nodeCount * share); missing > 0;) {
        const int first = random.bounded(nodeCount);
        const int end = std::min(nodeCount, first + random.bounded(1, 19));
        for (int index = first; index < end && missing > 0; ++index) {
            missing -= nodes.contains(NodeId(index)) ? 0 : 1;
            nodes.insert(NodeId(index));
        }
    }
    return nodes.toList();
}

} // namespace rackwright::test
