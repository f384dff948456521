// NVLink domains as the nodes themselves tell them: nvidia-smi's output, and IMEX's node lists.
#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/merge/merge.h"
#include "importers/reading/collected.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace rackwright {
namespace {

constexpr SourceKind imexKind{u"imex", QT_TRANSLATE_NOOP("Tr", "IMEX node list"),
                              traitsOf(Trait::Places, Trait::Addresses)};

constexpr SourceKind nvidiaSmiKind{u"nvidia-smi", QT_TRANSLATE_NOOP("Tr", "nvidia-smi output"),
                                   traitsOf(Trait::Places, Trait::FromGpus)};

const QRegularExpression& uuidForm()
{
    static const QRegularExpression form(uR"(^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$)"_s);
    return form;
}

QStringList queryColumns(const QString& line)
{
    QStringList columns = line.split(u',');
    std::ranges::transform(columns, columns.begin(), [](const QString& column) { return column.trimmed(); });
    return columns;
}

/// Whether the column at this distance from the UUID holds numbers, and is not the GPUs' index, which is small and
/// differs within each host.
bool canBeClique(const LinesByHost& said, qsizetype offset)
{
    constexpr uint mostGpus = 16;
    bool canBe = false;
    for (const auto& [host, lines] : said) {
        std::set<uint> seen;
        for (const QString& line : lines) {
            const QStringList columns = queryColumns(line);
            const qsizetype at = columns.indexOf(uuidForm());
            bool isNumber = false;
            const uint number = at < 0 ? 0 : columns.value(at + offset).toUInt(&isNumber);
            canBe = canBe || (isNumber && (number >= mostGpus || !seen.insert(number).second));
        }
    }
    return canBe;
}

/// How far the clique's column is from the UUID's: as a heading says, else the neighbour that is no index.
qsizetype cliqueOffsetIn(const LinesByHost& said)
{
    static const QRegularExpression uuid(u".*cluster_?uuid.*"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression clique(u".*clique_?id.*"_s, QRegularExpression::CaseInsensitiveOption);
    for (const auto& [host, lines] : said) {
        const QStringList headings = queryColumns(lines.value(0));
        if (headings.indexOf(uuid) >= 0 && headings.indexOf(clique) >= 0) {
            return headings.indexOf(clique) - headings.indexOf(uuid);
        }
    }
    return !canBeClique(said, 1) && canBeClique(said, -1) ? -1 : 1;
}

/// Without the last line's text if that stops within a clique's number, which would make a domain of its own.
QByteArrayView withoutCutClique(QByteArrayView text, FragmentBuilder& builder)
{
    static const QRegularExpression ending(uR"(^(\s*[\w.-]+:\s)?.*(?:,|CliqueId\s*:) *(\d+)$)"_s);
    const qsizetype start = text.lastIndexOf('\n') + 1;
    const QRegularExpressionMatch last = ending.match(QString::fromUtf8(text.sliced(start)));
    if (!last.hasMatch()) {
        return text;
    }
    const QRegularExpression longer(uR"((-[[:xdigit:]]{12},|CliqueId\s*:) *%1\d)"_s.arg(last.captured(2)));
    if (!QString::fromUtf8(text.first(start)).contains(longer)) {
        return text;
    }
    builder.setPlace(lineAt(text, start));
    builder.report(
        Severity::Warning, u"cut-short"_s,
        Tr::say("the last line seems to stop within the clique's number, and is left out; collect the output again"));
    return text.first(start + last.capturedLength(1));
}

/// One node's own `nvidia-smi -q`, whose keys would pass for host names.
bool isUncollected(QByteArrayView text)
{
    static const QRegularExpression key(uR"(^\s*(ClusterUUID|CliqueId)\s*:|^=+NVSMI LOG)"_s,
                                        QRegularExpression::MultilineOption);
    static const QRegularExpression block(uR"(^\s*-{5,}\s*$)"_s, QRegularExpression::MultilineOption);
    const QString head = headOf(text);
    return head.contains(key) && !head.contains(block);
}

/// Gathers the domain of each GPU of one host. An empty one stands for a GPU without any.
class GpuReports {
public:
    explicit GpuReports(qsizetype cliqueOffset)
        : m_cliqueOffset(cliqueOffset)
    {
    }

    void read(const QString& line)
    {
        const QString key = line.section(u':', 0, 0).trimmed();
        const QString value = line.section(u':', 1).trimmed();
        if (!line.contains(u':') && line.contains(u',')) {
            readColumns(queryColumns(line));
        } else if (!line.contains(u':')) {
            m_isInFabric = key == u"Fabric";
            m_isReady = m_isReady || m_isInFabric;
        } else if (key == u"State" && m_isInFabric) {
            m_isReady = value == u"Completed";
        } else if (key.compare(u"CliqueId", Qt::CaseInsensitive) == 0) {
            m_clique = value;
        } else if (key.compare(u"ClusterUUID", Qt::CaseInsensitive) == 0) {
            m_uuid = value;
        }
        if (m_uuid && m_clique) {
            add(*std::exchange(m_uuid, std::nullopt), *std::exchange(m_clique, std::nullopt));
        }
    }

    [[nodiscard]] const std::set<QString>& domains() const { return m_domains; }

private:
    void readColumns(const QStringList& columns)
    {
        if (const qsizetype at = columns.indexOf(uuidForm()); at >= 0) {
            if (const QString clique = columns.value(at + m_cliqueOffset, columns.value(at - 1)); !clique.isEmpty()) {
                add(columns[at], clique);
            }
        } else if (columns.contains(u"[N/A]") || columns.contains(u"N/A")) {
            add({}, {});
        }
    }

    void add(const QString& uuid, const QString& clique)
    {
        bool isNumber = false;
        const uint number = clique.toUInt(&isNumber, clique.startsWith(u"0x") ? 16 : 10);
        const bool isInOne = m_isReady && isNumber && uuid.contains(uuidForm()) && !isNullUuid(uuid);
        m_domains.insert(isInOne ? uuid.toLower() + u'.' + QString::number(number) : QString());
    }

    qsizetype m_cliqueOffset;
    std::set<QString> m_domains;
    std::optional<QString> m_uuid;
    std::optional<QString> m_clique;
    bool m_isInFabric = false;
    bool m_isReady = true;
};

Result<Fragment> readNvidiaSmi(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    if (isUncollected(text)) {
        builder.report(Severity::Error, u"no-hosts"_s,
                       Tr::say("no line says which host it came from; collect the output with pdsh or clush"));
        return builder.finish(&nvidiaSmiKind);
    }
    QStringList divided;
    QStringList silent;
    const LinesByHost said = splitByHost(withoutCutClique(text, builder), builder);
    const qsizetype cliqueOffset = cliqueOffsetIn(said);
    for (const auto& [host, lines] : said) {
        GpuReports gpus(cliqueOffset);
        for (const QString& line : lines) {
            gpus.read(line);
        }
        const NodeId node = builder.node(host);
        if (gpus.domains().empty()) {
            silent.push_back(host);
        } else if (gpus.domains().size() == 1 && !gpus.domains().begin()->isEmpty()) {
            builder.topology().nodes[node].domain = builder.domain(*gpus.domains().begin());
        } else {
            builder.topology().nodes[node].labels.insert(noDomainLabel.toString(), u"none"_s);
            divided += gpus.domains().size() > 1 ? QStringList{host} : QStringList();
        }
    }
    if (!divided.isEmpty()) {
        builder.report(
            Severity::Warning, u"gpus-disagree"_s,
            Tr::say(
                "the GPUs of %1 are not all in one NVLink domain, so they are put in none; check nvidia-smi -q there")
                .arg(briefHostList(divided)),
            divided);
    }
    if (!silent.isEmpty()) {
        builder.report(Severity::Warning, u"no-answer"_s,
                       Tr::say("there is no ClusterUUID and CliqueId from %1; check that nvidia-smi works there")
                           .arg(briefHostList(silent)),
                       silent);
    }
    return builder.finish(&nvidiaSmiKind);
}

bool recognisesNvidiaSmi(QByteArrayView text)
{
    static const QRegularExpression sign(
        uR"(ClusterUUID\s*:|NVSMI LOG|(^|: |\d, )\s*([[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}, *\d+|\[N/A\], *\[N/A\])\s*$)"_s,
        QRegularExpression::MultilineOption);
    return headOf(text).contains(sign);
}

QStringList imexMembersIn(const QStringList& lines)
{
    QStringList members;
    for (const QString& line : lines) {
        members.push_back(line.section(u'#', 0, 0).trimmed());
    }
    members.removeAll(QString());
    members.removeDuplicates();
    std::ranges::sort(members, NameOrder());
    return members;
}

const QRegularExpression& imexLineForm()
{
    static const QRegularExpression form(
        uR"(^(?:[\w.-]+:\s+)?(\d{1,3}(\.\d{1,3}){3}|[[:xdigit:]]*:[[:xdigit:]]*:[[:xdigit:]:.]*)$)"_s);
    return form;
}

bool recognisesImex(QByteArrayView text)
{
    const QStringList lines = imexMembersIn(headOf(text).split(u'\n').mid(0, 200));
    // A list of host names looks like any other, so it must say what it is.
    static const QRegularExpression remark(uR"(\A\s*#\s*imex\b)"_s, QRegularExpression::CaseInsensitiveOption);
    return headOf(text).contains(remark) || lines.filter(imexLineForm()).size() * 2 > lines.size();
}

/// One node's file lists its domain by address. Files collected from many nodes name the hosts themselves.
Result<Fragment> readImex(QByteArrayView text, const ImportContext& context)
{
    static const QRegularExpression collected(uR"(^\s*([\w.-]+:\s|-{5}))"_s, QRegularExpression::MultilineOption);
    FragmentBuilder builder(context);
    const auto join = [&builder](const QStringList& hosts, const QString& name) {
        for (const NodeId node : builder.nodes(hosts)) {
            builder.topology().nodes[node].domain = builder.domain(toPlainName(u"imex-"_s + name));
        }
    };
    if (headOf(text).contains(collected)) {
        std::map<QStringList, QStringList> hostsOfList;
        for (const auto& [host, lines] : splitByHost(text, builder)) {
            builder.node(host);
            hostsOfList[imexMembersIn(lines).filter(QRegularExpression(uR"(^\S+$)"_s))].push_back(
                host); // without ssh's and cat's complaints
        }
        hostsOfList.erase(QStringList());
        for (const auto& [members, hosts] : hostsOfList) {
            join(hosts, hosts.front());
        }
    } else if (const QStringList members = imexMembersIn(QString::fromUtf8(text).split(u'\n')); !members.isEmpty()) {
        join(members, members.front());
    }
    builder.report(
        Severity::Note, u"imex-list"_s,
        Tr::say(
            "an IMEX list may be written for one job, and so be smaller than the NVLink domain; nvidia-smi is surer"));
    return builder.finish(&imexKind);
}

} // namespace

extern const Importer nvidiaSmiImporter{u"nvidia-smi", &nvidiaSmiKind, Medium::Terminal, recognisesNvidiaSmi,
                                        readNvidiaSmi};
extern const Importer imexImporter{u"imex", &imexKind, Medium::Terminal, recognisesImex, readImex};

} // namespace rackwright
