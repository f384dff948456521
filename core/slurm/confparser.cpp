#include "core/slurm/confparser.h"

#include "core/model/hostlist.h"
#include "core/model/ids.h"
#include "core/model/names.h"
#include "core/model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackwright {
namespace {

constexpr int deepestInclude = 16;
constexpr int mostIncludes = 10'000;
constexpr int mostSyntaxErrors = 20;

struct ConfPair {
    QString key;
    QString value;

    [[nodiscard]] bool is(QStringView name) const { return key.compare(name, Qt::CaseInsensitive) == 0; }
};

/// Only ASCII white space: Slurm reads a no-break space as part of a value.
QStringView trimmedAscii(QStringView text)
{
    const auto isBlank = [](QChar character) { return character.unicode() < 128 && character.isSpace(); };
    while (!text.isEmpty() && isBlank(text.front())) {
        text = text.sliced(1);
    }
    while (!text.isEmpty() && isBlank(text.back())) {
        text.chop(1);
    }
    return text;
}

/// Appends a physical line without its comment and escapes. Returns whether a final backslash continues it.
bool appendLogicalText(QStringView line, QString& text)
{
    for (qsizetype at = 0; at < line.size() && line[at] != u'#'; ++at) {
        if (line[at] == u'\\') {
            const QStringView rest = line.sliced(at + 1);
            const QStringView visible = trimmedAscii(rest);
            if (visible.isEmpty() || (visible.front() == u'#' && rest.front() != u'#')) {
                return true;
            }
            ++at;
        }
        text += line[at];
    }
    return false;
}

/// Takes pairs from the front of `rest`, and leaves there what is not one.
std::vector<ConfPair> takePairs(QString& rest)
{
    static const QRegularExpression pair(uR"re(\G\s*([A-Za-z0-9_.]+)\s*[-*+/]?=\s*(?:"([^"]*)"|(\S+))(?:\s|$))re"_s);
    std::vector<ConfPair> pairs;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pair.globalMatch(rest)) {
        pairs.push_back({match.captured(1), match.captured(match.lastCapturedIndex())});
        end = match.capturedEnd();
    }
    rest = trimmedAscii(QStringView(rest).sliced(end)).toString();
    return pairs;
}

bool isLinkSpeed(QString text)
{
    if (text.compare(u"infinite", Qt::CaseInsensitive) == 0 || text.compare(u"unlimited", Qt::CaseInsensitive) == 0) {
        return true;
    }
    if (text.endsWith(u'k', Qt::CaseInsensitive)) {
        text.chop(1);
    }
    bool ok = false;
    std::ignore = text.toUInt(&ok, 0);
    return ok;
}

/// Slurm reads the digits that a size starts with and ignores the rest.
int leadingNumber(QStringView text)
{
    text = text.trimmed();
    qsizetype end = text.startsWith(u'-') || text.startsWith(u'+') ? 1 : 0;
    while (end < text.size() && isAsciiDigit(text[end])) {
        ++end;
    }
    return text.first(end).toInt();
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
        readFile(bytes, file, 0);
        m_topology.file = file;
        m_topology.plugin = m_plugin.value_or(Plugin::Tree);
        return {m_errors == 0 ? std::optional(std::move(m_topology)) : std::nullopt, std::move(m_findings)};
    }

private:
    void fail(const QString& code, const QString& message)
    {
        ++m_errors;
        m_findings.push_back({Severity::Error, code, message, {}, m_file, m_line});
    }

    void warnRepeated(const QString& key)
    {
        m_findings.push_back({Severity::Warning,
                              u"repeated-key"_s,
                              Tr::tr("%1 is given twice and the later one counts; remove one").arg(key),
                              {},
                              m_file,
                              m_line});
    }

    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestInclude
    void readFile(QByteArrayView bytes, const QString& file, int depth)
    {
        m_file = file;
        if (bytes.startsWith("\xEF\xBB\xBF")) {
            m_line = 1;
            fail(u"byte-order-mark"_s,
                 Tr::tr("Slurm cannot read past a byte-order mark; save the file as UTF-8 without one"));
        }
        const QString content = QString::fromUtf8(bytes);
        const QList<QStringView> lines = QStringView(content).split(u'\n');
        for (int next = 0; next < lines.size() && m_errors < mostSyntaxErrors;) {
            m_file = file;
            m_line = next + 1;
            QString text;
            while (appendLogicalText(lines[next++], text) && next < lines.size()) {}
            text = trimmedAscii(text).toString();
            if (text.startsWith(u"include", Qt::CaseInsensitive) && text.size() > 7 && text[7].isSpace()) {
                readInclude(text.sliced(8).trimmed(), depth);
            } else if (!text.isEmpty()) {
                readLine(text);
            }
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestInclude
    void readInclude(const QString& name, int depth)
    {
        if (depth >= deepestInclude || ++m_includes > mostIncludes) {
            fail(u"include-loop"_s,
                 Tr::tr("Include %1 nests too deeply; a file probably includes itself").arg(excerpt(name)));
            m_errors = mostSyntaxErrors;
            return;
        }
        const Parsed<IncludedFile> included =
            m_options.readInclude ? m_options.readInclude(m_file, name) : Parsed<IncludedFile>();
        if (!included.value) {
            fail(u"include-missing"_s, Tr::tr("cannot include %1: %2").arg(excerpt(name), included.error));
            return;
        }
        readFile(included.value->bytes, included.value->path, depth + 1);
    }

    [[nodiscard]] bool isShellText(const QString& text) const
    {
        const bool beforeContent = m_topology.entries.empty() && m_topology.blockSizesLine == 0;
        return m_options.skipShellText && (beforeContent || text.contains(u'@') || text.endsWith(u'$'))
               && !text.contains(u"Name=", Qt::CaseInsensitive);
    }

    void readLine(QString text)
    {
        const std::vector<ConfPair> pairs = takePairs(text);
        if (pairs.empty() && isShellText(text)) {
            m_advice.push_back(
                {Severity::Warning,
                 u"skipped-line"_s,
                 Tr::tr("skipped \"%1\"; Slurm would refuse the file with this line in it").arg(excerpt(text)),
                 {},
                 m_file,
                 m_line});
            return;
        }
        if (!text.isEmpty()) {
            fail(
                u"syntax"_s,
                Tr::tr(
                    "\"%1\" is not Key=Value; a value ends at the first space, so check for a stray space or a line cut short")
                    .arg(excerpt(text)));
            return;
        }
        const ConfPair& first = pairs.front();
        std::optional<Plugin> owner = first.is(u"BlockSizes") ? std::optional(Plugin::Block) : std::nullopt;
        for (const Plugin plugin : {Plugin::Tree, Plugin::Block, Plugin::Ring}) {
            owner = first.is(entryKeyword(plugin)) ? plugin : owner;
        }
        if (!owner) {
            fail(u"unknown-key"_s, Tr::tr("a line cannot start with %1; it needs SwitchName, BlockName or BlockSizes")
                                       .arg(excerpt(first.key)));
            return;
        }
        m_plugin = m_plugin.value_or(*owner);
        if (owner != m_plugin) {
            fail(u"wrong-plugin"_s,
                 Tr::tr("topology/%1 does not know %2; keep each kind of topology in a file of its own")
                     .arg(pluginKey(*m_plugin), first.key));
        } else if (first.is(u"BlockSizes")) {
            readBlockSizes(pairs);
        } else {
            readEntry(pairs);
        }
    }

    void readBlockSizes(const std::vector<ConfPair>& pairs)
    {
        if (pairs.size() > 1) {
            fail(u"unknown-key"_s,
                 Tr::tr("%1 cannot follow BlockSizes; give it a line of its own").arg(excerpt(pairs[1].key)));
        }
        if (m_topology.blockSizesLine > 0) {
            warnRepeated(u"BlockSizes"_s);
        }
        m_topology.blockSizesFile = m_file;
        m_topology.blockSizesLine = m_line;
        m_topology.blockSizes.clear();
        for (const QStringView size : QStringView(pairs.front().value).split(u',', Qt::SkipEmptyParts)) {
            m_topology.blockSizes.push_back(leadingNumber(size));
        }
    }

    void readEntry(const std::vector<ConfPair>& pairs)
    {
        SlurmEntry entry{.name = pairs.front().value, .file = m_file, .line = m_line};
        const bool isTree = m_plugin == Plugin::Tree;
        for (auto pair = pairs.begin() + 1; pair != pairs.end(); ++pair) {
            if (pair->is(u"Nodes")) {
                readList(*pair, entry.nodes);
            } else if (isTree && pair->is(u"Switches")) {
                readList(*pair, entry.children);
            } else if (isTree && pair->is(u"LinkSpeed")) {
                if (!entry.linkSpeed.isEmpty()) {
                    warnRepeated(pair->key);
                }
                entry.linkSpeed = pair->value;
                if (!isLinkSpeed(pair->value)) {
                    fail(u"link-speed"_s,
                         Tr::tr("LinkSpeed is %1; write a whole number without a unit").arg(excerpt(pair->value)));
                }
            } else {
                fail(u"unknown-key"_s,
                     Tr::tr("%1 is not a key of this line; it takes %2")
                         .arg(excerpt(pair->key), isTree ? u"Nodes, Switches, LinkSpeed"_s : u"Nodes"_s));
                break;
            }
        }
        m_topology.entries.push_back(std::move(entry));
    }

    void readList(const ConfPair& pair, std::optional<QStringList>& list)
    {
        if (list) {
            warnRepeated(pair.key);
        }
        HostListExpansion expansion = expandHostList(pair.value, m_namesLeft);
        if (!expansion.names) {
            fail(u"host-list"_s, expansion.error);
            return;
        }
        if (!expansion.warning.isEmpty()) {
            m_advice.push_back({Severity::Warning, u"odd-host-list"_s, expansion.warning, {}, m_file, m_line});
        }
        m_namesLeft -= countOf(*expansion.names);
        expansion.names->removeDuplicates();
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
    int m_includes = 0;
    int m_namesLeft = maxHostNames;
};

} // namespace

Result<SlurmTopology> parseTopologyConf(QByteArrayView bytes, const QString& file, const ConfOptions& options,
                                        Findings& advice)
{
    return ConfParser(options, advice).run(bytes, file);
}

} // namespace rackwright
