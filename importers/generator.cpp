#include "importers/generator.h"

#include "core/model/quantity.h"
#include "core/model/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

// Locally administered, so that they cannot be taken for those of real devices.
constexpr quint64 firstSwitchGuid = 0x0200'0001'0000'0000;
constexpr quint64 firstAdapterGuid = 0x0200'0002'0000'0000;

int divideUp(int total, int part)
{
    return (total + part - 1) / part;
}

/// A serial number from 1, padded so that all `count` of them have one width.
QString serial(int index, int count)
{
    return QString::number(index + 1).rightJustified(std::max<qsizetype>(2, QString::number(count).size()), u'0');
}

class Generator {
public:
    Generator(const SystemDesign& system, int racks)
        : m_system(system)
        , m_design(system.fabric)
        , m_racks(racks)
        , m_nodes(racks * system.nodesPerRack())
        , m_units(divideUp(m_nodes, m_design.nodesPerUnit))
    {
    }

    Result<Fragment> run()
    {
        m_topology.sources.add({u"%1 x %2"_s.arg(QString::number(m_racks), m_system.id), SourceKind::Generated, {}});
        addRacks();
        const std::vector<std::vector<SwitchId>> leavesByRail = addLeaves();
        if (m_units <= m_design.twoTierUnits) {
            std::vector<SwitchId> leaves;
            for (const std::vector<SwitchId>& rail : leavesByRail) {
                leaves.insert(leaves.end(), rail.begin(), rail.end());
            }
            addTier(leaves, m_design.nodesPerLeaf, topSwitchCount(countOf(leaves), m_design.nodesPerLeaf), u"spine-"_s);
        } else {
            addPodsAndCores(leavesByRail);
        }
        Findings findings;
        if (const int widest = std::ranges::max(m_topology.switches, {}, &Switch::ports).ports;
            widest > m_design.switchPorts) {
            findings.push_back(
                {Severity::Note, u"oversized-core"_s,
                 Tr::tr(
                     "at this size a core switch needs %1 ports, and real ones have %2; each stands for a director or a fourth tier")
                     .arg(widest)
                     .arg(m_design.switchPorts)});
        }
        return {std::move(m_fragment), findings};
    }

private:
    void addRacks()
    {
        const HardwareId hardware = m_topology.hardware.add(m_system.hardware);
        const int perDomain = m_system.hardware.nodesPerDomain;
        DomainId domain;
        for (int index = 0; index < m_racks; ++index) {
            const QString number = serial(index, m_racks);
            const RackId rack = m_topology.racks.add(
                {u"rack"_s + number, u"su"_s + serial(m_topology.nodes.size() / m_design.nodesPerUnit, m_units),
                 m_system.fittings});
            for (int slot = 0; slot < m_system.nodesPerRack(); ++slot) {
                if (perDomain > 1 && m_topology.nodes.size() % perDomain == 0) {
                    domain =
                        m_topology.domains.add({u"nvl"_s + serial(m_topology.domains.size(), m_nodes / perDomain)});
                }
                m_topology.nodes.add(
                    {.name = m_system.hostPrefix + u"-r"_s + number + u"-n"_s + serial(slot, m_system.nodesPerRack()),
                     .hardware = hardware,
                     .rack = rack,
                     .rackUnit = m_system.nodeUnits[slot],
                     .domain = domain});
            }
        }
    }

    SwitchId addSwitch(const QString& name)
    {
        m_portsUsed.add(0);
        return m_topology.switches.add(
            {firstSwitchGuid + static_cast<quint64>(m_topology.switches.size()), name, {}, m_design.switchPorts});
    }

    Port nextPort(SwitchId device)
    {
        int& ports = m_topology.switches[device].ports;
        ports = std::max(ports, ++m_portsUsed[device]);
        return {device, m_portsUsed[device]};
    }

    std::vector<std::vector<SwitchId>> addLeaves()
    {
        const int groups = divideUp(m_nodes, m_design.nodesPerLeaf);
        std::vector<std::vector<SwitchId>> leavesByRail(static_cast<std::size_t>(m_system.hardware.nics));
        for (int rail = 0; rail < countOf(leavesByRail); ++rail) {
            const QString label = u"mlx5_%1"_s.arg(rail);
            for (const NodeId node : m_topology.nodes.ids()) {
                if (node.index % m_design.nodesPerLeaf == 0) {
                    leavesByRail[rail].push_back(addSwitch(u"leaf%1-rail%2"_s.arg(
                        serial(node.index / m_design.nodesPerLeaf, groups), QString::number(rail + 1))));
                }
                const AdapterId adapter = m_topology.adapters.add(
                    {firstAdapterGuid + static_cast<quint64>(m_topology.adapters.size()), label, node});
                m_topology.cables.push_back({nextPort(leavesByRail[rail].back()), Port(adapter, 1), m_design.rate});
            }
        }
        return leavesByRail;
    }

    /// The fewest switches that have ports for all uplinks and get an equal share from each switch below.
    [[nodiscard]] int topSwitchCount(int lowerSwitches, int uplinks) const
    {
        int count = std::min(uplinks, divideUp(lowerSwitches * uplinks, m_design.switchPorts));
        while (uplinks % count != 0) {
            ++count;
        }
        return count;
    }

    std::vector<SwitchId> addTier(std::span<const SwitchId> lower, int uplinks, int count, const QString& prefix)
    {
        std::vector<SwitchId> upper;
        upper.reserve(static_cast<std::size_t>(count));
        for (int index = 0; index < count; ++index) {
            upper.push_back(addSwitch(prefix + serial(index, count)));
        }
        for (const SwitchId device : lower) {
            for (int link = 0; link < uplinks; ++link) {
                m_topology.cables.push_back({nextPort(device), nextPort(upper[link * count / uplinks]), m_design.rate});
            }
        }
        return upper;
    }

    /// The n-th spine of every rail and pod goes to the n-th group of cores.
    void addPodsAndCores(const std::vector<std::vector<SwitchId>>& leavesByRail)
    {
        const int leavesPerPod = m_design.unitsPerPod * m_design.nodesPerUnit / m_design.nodesPerLeaf;
        const int pods = divideUp(m_units, m_design.unitsPerPod);
        std::vector<std::vector<SwitchId>> spinesByGroup(static_cast<std::size_t>(m_design.spinesPerRail));
        for (int pod = 0; pod < pods; ++pod) {
            for (int rail = 0; rail < countOf(leavesByRail); ++rail) {
                const std::span<const SwitchId> rest =
                    std::span(leavesByRail[rail]).subspan(static_cast<std::size_t>(pod) * leavesPerPod);
                const std::vector<SwitchId> spines = addTier(
                    rest.first(std::min(countOf(rest), leavesPerPod)), m_design.nodesPerLeaf, m_design.spinesPerRail,
                    u"spine%1-rail%2-"_s.arg(serial(pod, pods), QString::number(rail + 1)));
                for (int group = 0; group < countOf(spines); ++group) {
                    spinesByGroup[group].push_back(spines[group]);
                }
            }
        }
        const int uplinks = leavesPerPod * m_design.nodesPerLeaf / m_design.spinesPerRail;
        for (int group = 0; group < countOf(spinesByGroup); ++group) {
            addTier(spinesByGroup[group], uplinks, topSwitchCount(countOf(spinesByGroup[group]), uplinks),
                    u"core-g%1-"_s.arg(group + 1));
        }
    }

    const SystemDesign& m_system;
    const FabricDesign& m_design;
    int m_racks;
    int m_nodes;
    int m_units;
    Fragment m_fragment;
    Topology& m_topology = m_fragment.topology;
    Table<SwitchId, int> m_portsUsed;
};

} // namespace

Result<Fragment> generateCluster(const SystemDesign& system, int racks)
{
    QString fault;
    if (racks < 1 || racks > mostGeneratedRacks) {
        fault = Tr::tr("the number of racks must be from 1 to %1").arg(quantity::number(mostGeneratedRacks));
    } else if (racks % system.racksPerDomain() != 0) {
        fault = Tr::tr("an NVLink domain of %1 takes %2, so ask for a multiple of that")
                    .arg(system.hardware.name, quantity::racks(system.racksPerDomain()));
    }
    if (!fault.isEmpty()) {
        return {std::nullopt, {{Severity::Error, u"rack-count"_s, fault}}};
    }
    return Generator(system, racks).run();
}

} // namespace rackwright
