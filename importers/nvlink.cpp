// NVLink domains as the nodes themselves tell them: nvidia-smi's output, and IMEX's node lists.
#include "core/model/hostlist.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"
#include "importers/collected.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace rackwright {
namespace {

const QRegularExpression& uuidForm()
{
    static const QRegularExpression form(uR"(^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$)"_s);
    return form;
}

/// Gathers the domain of each GPU of one host. An empty one stands for a GPU without any.
class GpuReports {
public:
    void read(const QString& line)
    {
        const QString key = line.section(u':', 0, 0).trimmed();
        const QString value = line.section(u':', 1).trimmed();
        if (!line.contains(u':') && line.contains(u',')) {
            readColumns(line.split(u','));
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
    void readColumns(QStringList columns)
    {
        std::ranges::transform(columns, columns.begin(), [](const QString& column) { return column.trimmed(); });
        if (const qsizetype at = columns.indexOf(uuidForm()); at >= 0) {
            add(columns[at], columns.value(at + 1 < columns.size() ? at + 1 : at - 1));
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

    std::set<QString> m_domains;
    std::optional<QString> m_uuid;
    std::optional<QString> m_clique;
    bool m_isInFabric = false;
    bool m_isReady = true;
};

Result<Fragment> readNvidiaSmi(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    QStringList divided;
    QStringList silent;
    for (const auto& [host, lines] : splitByHost(text, builder)) {
        GpuReports gpus;
        for (const QString& line : lines) {
            gpus.read(line);
        }
        const NodeId node = builder.node(host);
        if (gpus.domains().size() != 1) {
            (gpus.domains().empty() ? silent : divided).push_back(host);
        } else if (const QString domain = *gpus.domains().begin(); !domain.isEmpty()) {
            builder.topology().nodes[node].domain = builder.domain(domain);
        }
    }
    if (!divided.isEmpty()) {
        builder.report(
            Severity::Warning, u"gpus-disagree"_s,
            Tr::tr(
                "the GPUs of %1 are not all in one NVLink domain, so they are put in none; check nvidia-smi -q there")
                .arg(briefHostList(divided)),
            divided);
    }
    if (!silent.isEmpty()) {
        builder.report(Severity::Warning, u"no-answer"_s,
                       Tr::tr("there is no ClusterUUID and CliqueId from %1; check that nvidia-smi works there")
                           .arg(briefHostList(silent)),
                       silent);
    }
    return builder.finish(SourceKind::NvidiaSmi);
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
    return lines.filter(imexLineForm()).size() * 2 > lines.size();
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
        Tr::tr(
            "an IMEX list may be written for one job, and so be smaller than the NVLink domain; nvidia-smi is surer"));
    return builder.finish(SourceKind::Imex);
}

} // namespace

const Importer nvidiaSmiImporter{recognisesNvidiaSmi, readNvidiaSmi};
const Importer imexImporter{recognisesImex, readImex};

} // namespace rackwright
