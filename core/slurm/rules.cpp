#include "core/slurm/rules.h"

#include "core/base/counted.h"
#include "core/base/hostlist.h"
#include "core/base/ids.h"
#include "core/base/names.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <span>

namespace rackwright {
namespace {

constexpr int longestSwitchName = 64;
constexpr int largestRing = 16;
constexpr int mostPasses = 21; // in which Slurm looks for the levels of switches

bool formHostList(std::span<const SlurmEntry> entries)
{
    QStringList names;
    std::ranges::transform(entries, std::back_inserter(names), &SlurmEntry::name);
    return expandHostList(names.join(u','), maxHostNames, HostListStyle::Slurmctld).names.has_value();
}

QString readInHostList(const QString& name)
{
    if (!endsInOverlongNumber(name)) {
        return name;
    }
    const qsizetype start = trailingNumberStart(name);
    return name.first(start) + QString::number(quint64{UINT64_MAX}).rightJustified(name.size() - start, u'0');
}

class Judge {
public:
    Judge(const SlurmTopology& topology, const std::optional<QStringList>& clusterNodes, Release release)
        : m_topology(topology)
        , m_release(release)
        , m_entries(topology.entries)
        , m_closed(clusterNodes.has_value())
    {
        for (const QString& name : clusterNodes.value_or(QStringList())) {
            registerNode(name);
        }
    }

    Judgement run()
    {
        if (m_topology.plugin == Plugin::Ring && m_release < Release::Slurm2605) {
            m_slurm.push_back(
                onWhole(Severity::Error, u"unknown-plugin"_s,
                        Tr::say("Slurm %1 has no topology/ring, which came with 26.05").arg(releaseName(m_release))));
        } else if (m_entries.empty()) {
            m_slurm.push_back(
                onWhole(m_release >= Release::Slurm2511 ? Severity::Error : Severity::Warning, u"no-entries"_s,
                        Tr::say("nothing is defined, and topology/%1 needs at least one switch, block, ring or torus")
                            .arg(pluginKey(m_topology.plugin))));
        } else {
            checkNames();
            checkNodes();
            checkEmptyEntries();
            if (m_topology.plugin == Plugin::Tree) {
                checkTree();
            } else if (m_topology.plugin == Plugin::Block) {
                checkBlocks();
            } else if (m_topology.plugin == Plugin::Ring) {
                checkRings();
            }
        }
        Judgement judgement{verdictOf(m_slurm), std::move(m_slurm)};
        append(judgement.findings, m_advice);
        return judgement;
    }

private:
    static Finding at(const SlurmEntry& entry, Severity severity, const QString& code, const Message& message,
                      const QStringList& subjects = {})
    {
        return {severity,   code,      message, subjects.isEmpty() ? QStringList{entry.name} : subjects,
                entry.file, entry.line};
    }

    [[nodiscard]] Finding onWhole(Severity severity, const QString& code, const Message& message,
                                  const QStringList& subjects = {}) const
    {
        return {severity,
                code,
                m_topology.name.isEmpty() ? message : Message(u"%1: %2"_s, -1).arg(excerpt(m_topology.name), message),
                subjects,
                m_topology.file,
                m_topology.line};
    }

    void fatal(const SlurmEntry& entry, const QString& code, const Message& message)
    {
        m_slurm.push_back(at(entry, Severity::Error, code, message));
    }

    int registerNode(const QString& name)
    {
        int& number = m_nodeNumbers[name];
        if (number == 0) {
            m_nodeNames.push_back(name);
            m_firstHolder.push_back(-1);
            number = countOf(m_nodeNames);
        }
        return number - 1;
    }

    void checkNames()
    {
        for (int index = 0; index < countOf(m_entries); ++index) {
            const SlurmEntry& entry = m_entries[index];
            if (const int earlier = m_entryNumbers.value(entry.name, -1); earlier >= 0) {
                fatal(entry, u"duplicate-name"_s,
                      Tr::say("%1 is already defined on line %2; rename one of them")
                          .arg(excerpt(entry.name), QString::number(m_entries[earlier].line)));
            } else {
                m_entryNumbers.insert(entry.name, index);
            }
        }
    }

    void checkNodes()
    {
        for (const SlurmEntry& entry : m_entries) {
            const int index = countOf(m_members);
            std::vector<int>& members = m_members.emplace_back();
            checkNumbers(entry);
            QStringList unknown;
            QStringList repeated;
            int earlier = 0;
            for (const QString& name : entry.nodeNames()) {
                if (m_closed && !m_nodeNumbers.contains(name)) {
                    unknown.push_back(name);
                    continue;
                }
                members.push_back(registerNode(name));
                if (int& holder = m_firstHolder[members.back()]; holder < 0) {
                    holder = index;
                } else {
                    repeated.push_back(name);
                    earlier = holder;
                }
            }
            if (!unknown.isEmpty()) {
                m_slurm.push_back(at(
                    entry, Severity::Warning, u"unknown-node"_s,
                    Tr::say(
                        "Slurm drops %1, which the cluster's node list does not have; check spelling and zero padding")
                        .arg(briefHostList(unknown)),
                    unknown));
            }
            if (!repeated.isEmpty()) {
                reportRepeated(entry, m_entries[earlier], repeated);
            }
        }
        QStringList leftOut;
        for (int node = 0; node < countOf(m_nodeNames); ++node) {
            if (m_firstHolder[node] < 0) {
                leftOut.push_back(m_nodeNames[node]);
            }
        }
        m_placedNodes = countOf(m_nodeNames) - countOf(leftOut);
        if (!leftOut.isEmpty() && m_topology.plugin != Plugin::Torus) {
            m_slurm.push_back(
                onWhole(Severity::Warning, u"node-left-out"_s,
                        Tr::say("the topology leaves out %1, which no job can then combine with its other nodes: %2")
                            .arg(counted::nodes(countOf(leftOut)), briefHostList(leftOut)),
                        leftOut));
        }
    }

    void checkEmptyEntries()
    {
        for (const SlurmEntry& entry : m_entries) {
            if (!entry.nodes && !entry.children && m_release < Release::Slurm2505) {
                fatal(entry, u"empty-entry"_s,
                      Tr::say("%1 is empty, which Slurm allows only since 25.05; remove it").arg(excerpt(entry.name)));
            }
        }
    }

    void checkNumbers(const SlurmEntry& entry)
    {
        const QStringList names = entry.nodeNames();
        if (const auto name = std::ranges::find_if(names, endsInOverlongNumber); name != names.end()) {
            m_advice.push_back(at(
                entry, Severity::Warning, u"number-too-long"_s,
                Tr::say(
                    "the number that ends %1 is too long for a host list, so Slurm may read it as another name; end the name with a letter")
                    .arg(excerpt(*name)),
                {*name}));
        }
    }

    void reportRepeated(const SlurmEntry& entry, const SlurmEntry& earlier, const QStringList& nodes)
    {
        if (m_topology.plugin == Plugin::Tree) {
            m_slurm.push_back(
                at(entry, Severity::Warning, u"node-under-several-leaves"_s,
                   Tr::say("%1 lists %2, as %3 does; Slurm places jobs badly unless each node has one leaf")
                       .arg(excerpt(entry.name), briefHostList(nodes), excerpt(earlier.name)),
                   nodes));
        } else if (m_topology.plugin == Plugin::Torus) {
            fatal(entry, u"node-in-two-toruses"_s,
                  Tr::say("%1 lists %2, as %3 does; remove them from one")
                      .arg(excerpt(entry.name), briefHostList(nodes), excerpt(earlier.name)));
        } else if (m_topology.plugin == Plugin::Block) {
            m_advice.push_back(at(
                entry, Severity::Error, u"node-in-two-blocks"_s,
                Tr::say(
                    "%1 lists %2, as %3 does; Slurm accepts that, but a node has one NVLink domain, so remove it from one")
                    .arg(excerpt(entry.name), briefHostList(nodes), excerpt(earlier.name)),
                nodes));
        }
    }

    void checkBlocks()
    {
        if (const QString fault = blockSizesFault(m_topology.blockSizes); !fault.isEmpty()) {
            // In topology.yaml, releases before 26.05 skip such a size without a word.
            (m_topology.line > 0 && m_release < Release::Slurm2605 ? m_advice : m_slurm)
                .push_back({Severity::Error,
                            u"block-sizes"_s,
                            fault,
                            {},
                            m_topology.blockSizesFile,
                            m_topology.blockSizesLine});
        }
        if (m_placedNodes == 0) {
            m_slurm.push_back(at(
                m_entries.front(),
                m_topology.blockSizes.empty() && m_release > Release::Slurm2311 ? Severity::Error : Severity::Warning,
                u"no-nodes"_s, Tr::say("no block has a node of the cluster; add nodes to at least one")));
        }
        if (m_release >= Release::Slurm2411 && !hasError(m_slurm)) {
            checkBlockGroupNames();
        }
        if (m_release < Release::Slurm2505) {
            checkBlockFullness();
        }
    }

    /// Slurm names each group of blocks by reading their names as one host list.
    void checkBlockGroupNames()
    {
        const std::vector<int> sizes = m_topology.effectiveBlockSizes();
        for (int level = 1; level < countOf(sizes) && sizes.front() > 0; ++level) {
            const int inner = sizes[level - 1] / sizes.front();
            const int outer = sizes[level] / sizes.front();
            // A last group that has no more than one smaller group is not formed.
            for (int first = 0; first + inner < countOf(m_entries); first += outer) {
                const auto group = std::span(m_entries).subspan(first, std::min(outer, countOf(m_entries) - first));
                const auto odd =
                    std::ranges::find_if(group, [](const SlurmEntry& entry) { return entry.name.contains(u'['); });
                if (odd != group.end() && !formHostList(group)) {
                    fatal(*odd, u"block-name"_s,
                          Tr::say("Slurm reads block names as a host list, which %1 is not; remove the bracket")
                              .arg(excerpt(odd->name)));
                    return;
                }
            }
        }
    }

    /// Without sizes, the first block that has nodes sets the base. 23.11 has no sizes, only levels.
    void checkBlockFullness()
    {
        const bool mustBeEqual = m_release == Release::Slurm2311;
        int base = m_topology.blockSizes.empty() || mustBeEqual ? 0 : m_topology.blockSizes.front();
        for (int index = 0; index < countOf(m_entries); ++index) {
            const int size = countOf(m_members[index]);
            base = base == 0 ? size : base;
            if (m_entries[index].nodes && (size < base || (mustBeEqual && size > base))) {
                fatal(
                    m_entries[index], u"uneven-block"_s,
                    (mustBeEqual
                         ? Tr::tr(
                               "%1 has %2, and Slurm %3 needs every block to have exactly %4; even them out, or use topology/tree")
                         : Tr::tr(
                               "%1 has %2, and Slurm %3 refuses a block below the base size, %4; lower that, or leave its nodes out"))
                        .arg(excerpt(m_entries[index].name), quantity::nodes(size), releaseName(m_release),
                             quantity::number(base)));
            }
        }
    }

    void checkRings()
    {
        for (int index = 0; index < countOf(m_entries); ++index) {
            if (countOf(m_members[index]) > largestRing) {
                fatal(m_entries[index], u"ring-too-long"_s,
                      Tr::say("ring %1 has more than %2; split it")
                          .arg(excerpt(m_entries[index].name), counted::nodes(largestRing)));
            }
        }
    }

    void checkTree()
    {
        for (const SlurmEntry& entry : m_entries) {
            checkSwitch(entry);
        }
        const std::vector<int> order = bottomUpOrder();
        if (!hasError(m_slurm)) {
            checkPasses(order);
            checkReach();
            checkDepths(order);
        }
    }

    void checkSwitch(const SlurmEntry& entry)
    {
        if (entry.name.toUtf8().size() > longestSwitchName && m_release >= Release::Slurm2411 && m_topology.line == 0) {
            fatal(entry, u"name-too-long"_s,
                  Tr::say("switch name %1 is longer than 64 characters; shorten it").arg(excerpt(entry.name, 30)));
        }
        if (entry.nodes && entry.children) {
            fatal(entry, u"nodes-and-switches"_s,
                  Tr::say("switch %1 has both Nodes and Switches; move its nodes to a leaf of their own")
                      .arg(excerpt(entry.name)));
        } else if (entry.children && entry.children->isEmpty()) {
            fatal(entry, u"empty-switches"_s,
                  Tr::say("the empty Switches of %1 crashes slurmctld; remove the key").arg(excerpt(entry.name)));
        }
        std::vector<int>& children = m_children.emplace_back();
        QStringList undefined;
        for (const QString& name : entry.childNames()) {
            if (const int child = m_entryNumbers.value(readInHostList(name), -1); child >= 0) {
                children.push_back(child);
            } else if (m_entryNumbers.contains(name)) {
                m_slurm.push_back(at(
                    entry, Severity::Error, u"number-too-long"_s,
                    Tr::say(
                        "the number that ends %1 is too long for a host list, so Slurm looks for the switch %2; end the name with a letter")
                        .arg(excerpt(name), excerpt(readInHostList(name))),
                    {name}));
            } else {
                undefined.push_back(name);
            }
        }
        if (!undefined.isEmpty()) {
            m_slurm.push_back(
                at(entry, Severity::Error, u"undefined-child"_s,
                   Tr::say("switch %1 is never defined; add a SwitchName line for it, or remove it from %2")
                       .arg(briefHostList(undefined), excerpt(entry.name)),
                   undefined));
        }
    }

    /// Children before parents. Reports a cycle if there is one.
    std::vector<int> bottomUpOrder()
    {
        std::vector<std::vector<int>> parents(m_entries.size());
        std::vector<int> waitingFor;
        std::vector<int> order;
        for (int index = 0; index < countOf(m_entries); ++index) {
            waitingFor.push_back(countOf(m_children[index]));
            for (const int child : m_children[index]) {
                parents[child].push_back(index);
            }
            if (m_children[index].empty()) {
                order.push_back(index);
            }
        }
        for (std::size_t next = 0; next < order.size(); ++next) {
            for (const int parent : parents[order[next]]) {
                if (--waitingFor[parent] == 0) {
                    order.push_back(parent);
                }
            }
        }
        if (order.size() < m_entries.size()) {
            // Walking down through unfinished switches must end up on the cycle itself.
            const auto isUnfinished = [&waitingFor](int index) { return waitingFor[index] > 0; };
            auto current = static_cast<int>(std::ranges::max_element(waitingFor) - waitingFor.begin());
            for (QSet<int> seen; !seen.contains(current);
                 current = *std::ranges::find_if(m_children[current], isUnfinished)) {
                seen.insert(current);
            }
            fatal(m_entries[current], u"cycle"_s,
                  Tr::say("switch %1 lies below itself, a cycle; Switches must list only children")
                      .arg(excerpt(m_entries[current].name)));
        }
        return order;
    }

    /// Slurm goes through the file again for each tier that stands above its children.
    void checkPasses(const std::vector<int>& order)
    {
        std::vector<int> passes(m_entries.size(), 1);
        for (const int index : order) {
            for (const int child : m_children[index]) {
                const bool waits = child > index && !m_children[child].empty();
                passes[index] = std::max(passes[index], passes[child] + (waits ? 1 : 0));
            }
            if (passes[index] > mostPasses) {
                fatal(
                    m_entries[index], u"tree-too-deep"_s,
                    Tr::say(
                        "Slurm gives up on %1, as more than %2 tiers come before their children; write children first")
                        .arg(excerpt(m_entries[index].name), mostPasses));
                return;
            }
        }
    }

    [[nodiscard]] std::vector<int> rootEntries() const
    {
        std::vector<char> hasParent(m_entries.size());
        for (const std::vector<int>& children : m_children) {
            for (const int child : children) {
                hasParent[child] = 1;
            }
        }
        std::vector<int> roots;
        for (int index = 0; index < countOf(m_entries); ++index) {
            if (hasParent[index] == 0) {
                roots.push_back(index);
            }
        }
        return roots;
    }

    void checkReach()
    {
        std::vector<int> entrySeenFrom(m_entries.size(), -1);
        std::vector<int> nodeSeenFrom(m_nodeNames.size(), -1);
        QStringList rootNames;
        for (const int root : rootEntries()) {
            int reached = 0;
            for (std::vector<int> open{root}; !open.empty();) {
                const int current = open.back();
                open.pop_back();
                for (const int node : m_members[current]) {
                    reached += static_cast<int>(std::exchange(nodeSeenFrom[node], root) != root);
                }
                std::ranges::copy_if(m_children[current], std::back_inserter(open),
                                     [&](int child) { return std::exchange(entrySeenFrom[child], root) != root; });
            }
            if (reached == m_placedNodes) {
                return; // any node that it misses is already reported as left out
            }
            rootNames.push_back(m_entries[root].name);
        }
        m_slurm.push_back(
            onWhole(Severity::Warning, u"no-common-root"_s,
                    Tr::say("no switch reaches every node, so no job can span %1; that is right for separate fabrics")
                        .arg(briefHostList(rootNames)),
                    rootNames));
    }

    void checkDepths(const std::vector<int>& order)
    {
        std::vector<int> levels(m_entries.size());
        std::vector<char> hasNodes(m_entries.size());
        for (const int index : order) {
            QSet<int> childLevels;
            for (const int child : m_children[index]) {
                levels[index] = std::max(levels[index], levels[child] + 1);
                if (hasNodes[child] != 0) {
                    childLevels.insert(levels[child]);
                }
            }
            hasNodes[index] = static_cast<char>(!m_members[index].empty() || !childLevels.isEmpty());
            if (childLevels.size() > 1) {
                m_advice.push_back(at(
                    m_entries[index], Severity::Warning, u"uneven-tree"_s,
                    Tr::say(
                        "the leaves under %1 lie at different depths, on which some jobs crash slurmctld 26.05.5; add a switch above the shallow ones")
                        .arg(excerpt(m_entries[index].name))));
                return;
            }
        }
    }

    const SlurmTopology& m_topology;
    Release m_release;
    const std::vector<SlurmEntry>& m_entries;
    bool m_closed;                     // the cluster's nodes are given
    QHash<QString, int> m_nodeNumbers; // from 1
    QStringList m_nodeNames;
    std::vector<int> m_firstHolder;
    int m_placedNodes = 0;
    QHash<QString, int> m_entryNumbers;
    std::vector<std::vector<int>> m_members;
    std::vector<std::vector<int>> m_children;
    Findings m_slurm;
    Findings m_advice;
};

} // namespace

QString verdictKey(Verdict verdict)
{
    if (verdict == Verdict::Ok) {
        return u"ok"_s;
    }
    return verdict == Verdict::Warning ? u"warning"_s : u"fatal"_s;
}

Verdict verdictOf(const Findings& slurmFindings)
{
    if (slurmFindings.empty()) {
        return Verdict::Ok;
    }
    return hasError(slurmFindings) ? Verdict::Fatal : Verdict::Warning;
}

Judgement judgeTopology(const SlurmTopology& topology, const std::optional<QStringList>& clusterNodes, Release release)
{
    return topology.plugin == Plugin::Flat ? Judgement() : Judge(topology, clusterNodes, release).run();
}

} // namespace rackwright
