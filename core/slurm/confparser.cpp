#include "core/slurm/confparser.h"

#include "core/base/hostlist.h"
#include "core/base/ids.h"
#include "core/base/names.h"
#include "core/base/tr.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <span>

namespace rackwright {
namespace {

constexpr int mostSyntaxErrors = 20;

/// A number as C writes it, perhaps with a k for 1,024, that fits 32 bits.
bool isLinkSpeed(const QString& text)
{
    if (text.compare(u"infinite", Qt::CaseInsensitive) == 0 || text.compare(u"unlimited", Qt::CaseInsensitive) == 0) {
        return true;
    }
    const bool hasFactor = text.endsWith(u'k', Qt::CaseInsensitive);
    const QByteArray digits = text.chopped(hasFactor ? 1 : 0).toUtf8();
    char* end = nullptr;
    const quint64 number = std::strtoull(digits.constData(), &end, 0);
    return *end == '\0' && !text.startsWith(u'-') && number <= UINT32_MAX / (hasFactor ? 1024 : 1);
}

/// Slurm reads the digits that a size starts with, ignores the rest, and keeps the low 32 bits.
int leadingNumber(QStringView text)
{
    return static_cast<int>(std::strtoll(text.toUtf8().constData(), nullptr, 10));
}

class ConfParser {
public:
    ConfParser(const ConfOptions& options, Findings& advice)
        : m_options(options)
        , m_advice(advice)
        , m_plugin(options.plugin)
    {
    }

    Result<SlurmTopology> run(QByteArrayView bytes, const QString& file)
    {
        const Findings unread = readConfLines(bytes, file, m_options.readInclude, [this](const ConfLine& line) {
            m_file = line.file;
            m_line = line.number;
            readLine(line.pairs, line.rest);
            return m_errors < mostSyntaxErrors;
        });
        append(m_findings, unread);
        m_topology.file = file;
        m_topology.plugin = m_plugin.value_or(Plugin::Tree);
        if (!m_levels.empty()) {
            const int base = m_topology.effectiveBlockSizes().front();
            m_levels.insert(0);
            for (const int level : m_levels) {
                m_topology.blockSizes.push_back(static_cast<int>(std::min<qint64>(qint64{base} << level, INT_MAX)));
            }
        }
        return {std::move(m_topology), std::move(m_findings)};
    }

private:
    void fail(const QString& code, const Message& message)
    {
        ++m_errors;
        m_findings.push_back({Severity::Error, code, message, {}, m_file, m_line});
    }

    void warnRepeated(const QString& key)
    {
        m_findings.push_back({Severity::Warning,
                              u"repeated-key"_s,
                              Tr::say("%1 is given twice and the later one counts; remove one").arg(key),
                              {},
                              m_file,
                              m_line});
    }

    [[nodiscard]] bool isShellText(const QString& text) const
    {
        const bool beforeContent = m_topology.entries.empty() && m_topology.blockSizesLine == 0;
        return m_options.isLenient && (beforeContent || text.contains(u'@') || text.endsWith(u'$'))
               && !text.contains(u"Name=", Qt::CaseInsensitive);
    }

    void readLine(const std::vector<ConfPair>& pairs, const QString& text)
    {
        if (pairs.empty() && isShellText(text)) {
            m_advice.push_back(
                {Severity::Warning,
                 u"skipped-line"_s,
                 Tr::say("skipped \"%1\"; Slurm would refuse the file with this line in it").arg(excerpt(text)),
                 {},
                 m_file,
                 m_line});
            return;
        }
        if (!text.isEmpty()) {
            fail(
                u"syntax"_s,
                Tr::say(
                    "\"%1\" is not Key=Value; a value ends at the first space, so check for a stray space or a line cut short")
                    .arg(excerpt(text)));
        }
        if (pairs.empty()) {
            return;
        }
        const ConfPair& first = pairs.front();
        const bool givesSizes = first.is(u"BlockSizes") || first.is(u"BlockLevels");
        std::optional<Plugin> owner = givesSizes ? std::optional(Plugin::Block) : std::nullopt;
        for (const Plugin plugin : {Plugin::Tree, Plugin::Block, Plugin::Ring}) {
            owner = first.is(entryKeyword(plugin)) ? plugin : owner;
        }
        if (!owner) {
            fail(u"unknown-key"_s, Tr::say("a line cannot start with %1; it needs SwitchName, BlockName or BlockSizes")
                                       .arg(excerpt(first.key)));
            return;
        }
        m_plugin = m_plugin.value_or(*owner);
        if (owner != m_plugin) {
            fail(u"wrong-plugin"_s,
                 Tr::say("topology/%1 does not know %2; keep each kind of topology in a file of its own")
                     .arg(pluginKey(*m_plugin), first.key));
        } else if (givesSizes) {
            readBlockSizes(pairs);
        } else {
            readEntry(pairs);
        }
    }

    void readBlockSizes(const std::vector<ConfPair>& pairs)
    {
        if (pairs.size() > 1) {
            fail(u"unknown-key"_s,
                 Tr::say("%1 cannot follow BlockSizes; give it a line of its own").arg(excerpt(pairs[1].key)));
        }
        if (m_topology.blockSizesLine > 0) {
            warnRepeated(u"BlockSizes"_s);
        }
        m_topology.blockSizesFile = m_file;
        m_topology.blockSizesLine = m_line;
        m_topology.blockSizes.clear();
        m_levels.clear();
        const bool givesLevels = pairs.front().is(u"BlockLevels");
        if (!m_options.isLenient && givesLevels != (m_options.release == Release::Slurm2311)) {
            fail(
                u"unknown-key"_s,
                Tr::say(
                    "Slurm %1 does not know %2; 23.11 takes BlockLevels, such as 0,2, and later releases BlockSizes, such as 18,72")
                    .arg(releaseName(m_options.release), pairs.front().key));
        }
        if (givesLevels) {
            readBlockLevels(pairs.front().value);
            return;
        }
        for (const QStringView size : QStringView(pairs.front().value).split(u',', Qt::SkipEmptyParts)) {
            m_topology.blockSizes.push_back(leadingNumber(size));
            if (const int read = m_topology.blockSizes.back(); read > 0 && read != size.toInt()) {
                m_advice.push_back(
                    {Severity::Warning,
                     u"odd-block-size"_s,
                     Tr::say("Slurm reads the size %1 as %2; write a plain number").arg(excerpt(size), read),
                     {},
                     m_file,
                     m_line});
            }
        }
        if (m_topology.blockSizes.empty()) { // Slurm refuses that like a size of 0
            m_topology.blockSizes.push_back(0);
        }
    }

    /// Each level doubles the size of a block.
    void readBlockLevels(const QString& text)
    {
        constexpr uint highestLevel = 15;
        constexpr int mostWritten = 256;
        const HostListExpansion levels = expandHostList(u'[' + text + u']', mostWritten);
        for (const QString& level : levels.names.value_or(QStringList{text})) {
            bool ok = false;
            if (level.toUInt(&ok) > highestLevel || !ok) {
                // Slurm stops on a level that is too high, but passes over a word.
                (ok || levels.isTooLarge ? m_findings : m_advice)
                    .push_back({Severity::Error,
                                u"block-sizes"_s,
                                Tr::say("BlockLevels is %1; write numbers or ranges from 0 to 15").arg(excerpt(text)),
                                {},
                                m_file,
                                m_line});
                return;
            }
            m_levels.insert(level.toInt());
        }
    }

    void readEntry(const std::vector<ConfPair>& pairs)
    {
        SlurmEntry entry{.name = pairs.front().value, .file = m_file, .line = m_line};
        const bool isTree = m_plugin == Plugin::Tree;
        const QStringList keys =
            isTree ? QStringList{u"Nodes"_s, u"Switches"_s, u"LinkSpeed"_s} : QStringList{u"Nodes"_s};
        std::array<const ConfPair*, 3> latest{}; // of each key; Slurm never looks into a list that another replaces
        for (const ConfPair& pair : std::span(pairs).subspan(1)) {
            const auto key = std::ranges::find_if(keys, [&pair](const QString& each) { return pair.is(each); });
            if (key == keys.end()) {
                fail(u"unknown-key"_s,
                     Tr::say("%1 is not a key of this line; it takes %2").arg(excerpt(pair.key), keys.join(u", ")));
                break;
            }
            if (std::exchange(latest.at(static_cast<std::size_t>(key - keys.begin())), &pair) != nullptr) {
                warnRepeated(pair.key);
            }
            if (pair.is(u"LinkSpeed")) {
                entry.linkSpeed = pair.value;
                if (!isLinkSpeed(pair.value)) {
                    fail(u"link-speed"_s,
                         Tr::say("LinkSpeed is %1; write a whole number without a unit").arg(excerpt(pair.value)));
                }
            }
        }
        readList(latest[0], entry.nodes);
        readList(latest[1], entry.children);
        entry.writtenChildren = latest[1] != nullptr ? latest[1]->value : QString();
        m_topology.entries.push_back(std::move(entry));
    }

    void readList(const ConfPair* pair, std::optional<QStringList>& list)
    {
        if (pair == nullptr) {
            return;
        }
        HostListExpansion expansion = expandHostList(pair->value, m_namesLeft, m_options.hostListStyle());
        if (!expansion.names) {
            if (m_plugin == Plugin::Ring && !expansion.isTooLarge) { // there slurmctld only logs it
                m_findings.push_back({Severity::Warning, u"host-list"_s, expansion.error, {}, m_file, m_line});
            } else {
                fail(expansion.isTooLarge ? u"huge-host-list"_s : u"host-list"_s, expansion.error);
            }
            return;
        }
        if (!expansion.warning.isEmpty()) {
            m_advice.push_back({Severity::Warning, u"odd-host-list"_s, expansion.warning, {}, m_file, m_line});
        }
        m_namesLeft -= countOf(*expansion.names);
        if (m_plugin != Plugin::Ring) {
            expansion.names->removeDuplicates();
        }
        list = std::move(expansion.names);
    }

    const ConfOptions& m_options;
    Findings& m_advice;
    std::optional<Plugin> m_plugin;
    SlurmTopology m_topology;
    Findings m_findings;
    QString m_file;
    int m_line = 0;
    int m_errors = 0;
    std::set<int> m_levels;
    int m_namesLeft = maxHostNames;
};

} // namespace

Result<SlurmTopology> parseTopologyConf(QByteArrayView bytes, const QString& file, const ConfOptions& options,
                                        Findings& advice)
{
    return ConfParser(options, advice).run(bytes, file);
}

} // namespace rackwright
