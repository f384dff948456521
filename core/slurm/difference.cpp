#include "core/slurm/difference.h"

#include "core/base/hostlist.h"
#include "core/base/ids.h"
#include "core/base/names.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/slurm/yamlparser.h"

#include <map>

namespace rackwright {
namespace {

using Owners = std::map<QString, QStringList, NameOrder>;

QStringList membersOf(const SlurmEntry& entry)
{
    QStringList members = entry.nodeNames() + entry.childNames();
    members.sort();
    members.removeDuplicates();
    return members;
}

class Comparison {
public:
    Comparison(const SlurmTopology& before, const SlurmTopology& after)
        : m_before(before)
        , m_after(after)
    {
    }

    std::vector<Change> run()
    {
        if (m_before.plugin != m_after.plugin) {
            add(u"plugin"_s, Tr::tr("The plugin changes from topology/%1 to topology/%2")
                                 .arg(pluginKey(m_before.plugin), pluginKey(m_after.plugin)));
            return m_changes;
        }
        if (m_after.plugin == Plugin::Block && m_before.effectiveBlockSizes() != m_after.effectiveBlockSizes()) {
            add(u"block-sizes"_s,
                Tr::tr("Block sizes change from %1 to %2")
                    .arg(joinSizes(m_before.effectiveBlockSizes()), joinSizes(m_after.effectiveBlockSizes())));
        }
        compareEntries();
        compareMembers(&SlurmEntry::nodeNames, u"node"_s);
        compareMembers(&SlurmEntry::childNames, u"switch"_s);
        compareOrder();
        const auto settingsOf = [](const SlurmTopology& topology) {
            return topology.plugin == Plugin::Tree || topology.plugin == Plugin::Block
                       ? QByteArray()
                       : writeTopologyYaml(
                             {{.plugin = topology.plugin, .entries = topology.entries, .verbatim = topology.verbatim}});
        };
        if (m_changes.empty() && settingsOf(m_before) != settingsOf(m_after)) {
            add(u"settings"_s, Tr::tr("The geometry or the options change"));
        }
        return m_changes;
    }

private:
    void add(const QString& kind, const QString& message, const QStringList& subjects = {})
    {
        m_changes.push_back({kind, message, subjects});
    }

    [[nodiscard]] QString laterName(const QString& name) const { return m_renamed.value(name, name); }

    /// An entry that goes is renamed if one that comes has exactly its members.
    void compareEntries()
    {
        QHash<QString, const SlurmEntry*> earlier;
        for (const SlurmEntry& entry : m_before.entries) {
            earlier.insert(entry.name, &entry);
        }
        QStringList added;
        std::map<QStringList, QString> newcomers;
        for (const SlurmEntry& entry : m_after.entries) {
            const SlurmEntry* same = earlier.take(entry.name);
            if (same == nullptr) {
                added.push_back(entry.name);
                newcomers.emplace(membersOf(entry), entry.name);
            } else if (same->linkSpeed != entry.linkSpeed) {
                add(u"link-speed"_s, Tr::tr("LinkSpeed of %1 changes").arg(entry.name), {entry.name});
            }
        }
        QStringList removed;
        for (const SlurmEntry& entry : m_before.entries) {
            if (!earlier.contains(entry.name)) {
                continue;
            }
            QStringList members = membersOf(entry);
            std::ranges::transform(members, members.begin(), [this](const QString& name) { return laterName(name); });
            members.sort();
            if (const auto twin = newcomers.extract(members)) {
                m_renamed.insert(entry.name, twin.mapped());
                added.removeOne(twin.mapped());
                add(u"renamed"_s, Tr::tr("%1 is renamed %2").arg(entry.name, twin.mapped()),
                    {entry.name, twin.mapped()});
            } else {
                removed.push_back(entry.name);
            }
        }
        const auto counted = m_after.plugin == Plugin::Tree ? quantity::switches : quantity::blocks;
        if (!added.isEmpty()) {
            add(u"added"_s, Tr::tr("Added %1: %2").arg(counted(countOf(added)), briefHostList(added)), added);
        }
        if (!removed.isEmpty()) {
            add(u"removed"_s, Tr::tr("Removed %1: %2").arg(counted(countOf(removed)), briefHostList(removed)), removed);
        }
    }

    void compareMembers(QStringList (SlurmEntry::*members)() const, const QString& noun)
    {
        Owners earlier;
        Owners later;
        for (const SlurmEntry& entry : m_before.entries) {
            for (const QString& name : (entry.*members)()) {
                earlier[noun == u"node" ? name : laterName(name)].push_back(laterName(entry.name));
            }
        }
        for (const SlurmEntry& entry : m_after.entries) {
            for (const QString& name : (entry.*members)()) {
                later[name].push_back(entry.name);
                earlier.try_emplace(name);
            }
        }
        std::map<std::pair<QString, QString>, QStringList> moves;
        for (auto& [name, from] : earlier) {
            QStringList& to = later[name];
            from.removeDuplicates();
            to.removeDuplicates();
            if (from != to && foldHostList(from) != foldHostList(to)) {
                moves[{foldHostList(from), foldHostList(to)}].push_back(name);
            }
        }
        for (const auto& [way, names] : moves) {
            const auto& [from, to] = way;
            if (from.isEmpty()) {
                add(noun + u"-added"_s, Tr::tr("New in %1: %2").arg(to, briefHostList(names)), names);
            } else if (to.isEmpty()) {
                add(noun + u"-removed"_s, Tr::tr("Gone from %1: %2").arg(from, briefHostList(names)), names);
            } else {
                add(noun + u"-moved"_s, Tr::tr("Moved from %1 to %2: %3").arg(from, to, briefHostList(names)), names);
            }
        }
    }

    /// A block's position decides which blocks it is aggregated with; among leaves, only the order breaks ties.
    void compareOrder()
    {
        QHash<QString, int> positions;
        for (int index = 0; index < countOf(m_before.entries); ++index) {
            positions.insert(laterName(m_before.entries[index].name), index);
        }
        const bool isAggregated = m_after.plugin == Plugin::Block && m_after.effectiveBlockSizes().size() > 1;
        QStringList shifted;
        int latest = -1;
        for (int index = 0; index < countOf(m_after.entries); ++index) {
            const SlurmEntry& entry = m_after.entries[index];
            const int position = entry.nodeNames().isEmpty() ? -1 : positions.value(entry.name, -1);
            if (position >= 0 && (isAggregated ? position != index : position < latest)) {
                shifted.push_back(entry.name);
            }
            latest = std::max(latest, position);
        }
        if (!shifted.isEmpty()) {
            add(u"order"_s, Tr::tr("In a new position, which changes where jobs go: %1").arg(briefHostList(shifted)),
                shifted);
        }
    }

    const SlurmTopology& m_before;
    const SlurmTopology& m_after;
    QHash<QString, QString> m_renamed;
    std::vector<Change> m_changes;
};

} // namespace

std::vector<Change> compareTopologies(const SlurmTopology& before, const SlurmTopology& after)
{
    return Comparison(before, after).run();
}

std::vector<Change> compareTopologies(const std::vector<SlurmTopology>& before, const std::vector<SlurmTopology>& after)
{
    const auto defaultOf = [](const std::vector<SlurmTopology>& topologies) {
        const auto marked = std::ranges::find_if(topologies, &SlurmTopology::isDefault);
        return topologies.empty() ? QString() : (marked == topologies.end() ? topologies.front() : *marked).name;
    };
    std::vector<Change> changes;
    if (defaultOf(before) != defaultOf(after)) {
        changes.push_back(
            {u"default"_s,
             Tr::tr("The default topology changes from %1 to %2").arg(defaultOf(before), defaultOf(after))});
    }
    for (const SlurmTopology& earlier : before) {
        if (std::ranges::find(after, earlier.name, &SlurmTopology::name) == after.end()) {
            changes.push_back({u"topology-removed"_s, Tr::tr("Removed the topology %1").arg(earlier.name)});
        }
    }
    for (const SlurmTopology& later : after) {
        const auto earlier = std::ranges::find(before, later.name, &SlurmTopology::name);
        if (earlier == before.end()) {
            changes.push_back(
                {u"topology-added"_s,
                 Tr::tr("Added the topology %1, of topology/%2").arg(later.name, pluginKey(later.plugin))});
            continue;
        }
        for (Change& change : compareTopologies(*earlier, later)) {
            change.message = later.name.isEmpty() ? change.message : u"%1: %2"_s.arg(later.name, change.message);
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

QString Change::toString() const
{
    return jobs.isEmpty() ? message
                          : Tr::tr("%1. It affects %2: %3")
                                .arg(message, quantity::jobs(countOf(jobs)), excerpt(jobs.join(u", "), 160));
}

} // namespace rackwright
