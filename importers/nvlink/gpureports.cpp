#include "importers/nvlink/gpureports.h"

#include "core/base/tr.h"
#include "importers/reading/placeholders.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace rackwright {
namespace {

const QRegularExpression& uuidForm()
{
    static const QRegularExpression form(uR"(^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$)"_s);
    return form;
}

/// QStringList::indexOf would compile the pattern anew for each line.
qsizetype firstOfForm(const QStringList& cells, const QRegularExpression& form)
{
    const auto found = std::ranges::find_if(cells, [&form](const QString& cell) { return cell.contains(form); });
    return found == cells.end() ? -1 : found - cells.begin();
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
    QSet<QStringList> known; // the hosts of a block say the same
    for (const auto& [host, lines] : said) {
        if (known.contains(lines)) {
            continue;
        }
        known.insert(lines);
        std::set<uint> seen;
        for (const QString& line : lines) {
            const QStringList columns = queryColumns(line);
            const qsizetype at = firstOfForm(columns, uuidForm());
            bool isNumber = false;
            const uint number = at < 0 ? 0 : columns.value(at + offset).toUInt(&isNumber);
            canBe = canBe || (isNumber && (number >= mostGpus || !seen.insert(number).second));
        }
    }
    return canBe;
}

/// The facts of a GPU's place in the fabric.
enum class FabricFact : std::uint8_t {
    State,
    Status,
    Clique,
    Uuid,
    Summary,
    Bandwidth,
    RouteRecovery,
    RouteUnhealthy,
    TimeoutRecovery,
    Configuration,
    Partition,
};

/// As `nvidia-smi -q` labels them.
constexpr std::array<QStringView, 11> fabricLabels{u"State",
                                                   u"Status",
                                                   u"CliqueId",
                                                   u"ClusterUUID",
                                                   u"Summary",
                                                   u"Bandwidth",
                                                   u"Route Recovery in progress",
                                                   u"Route Unhealthy",
                                                   u"Access Timeout Recovery",
                                                   u"Incorrect Configuration",
                                                   u"Partition Assigned"};

using FabricFacts = QMap<FabricFact, QString>;

std::optional<FabricFact> factLabelled(QStringView label)
{
    const auto* const found = std::ranges::find_if(fabricLabels, [label](QStringView each) {
        return each.size() == label.size() && each.compare(label, Qt::CaseInsensitive) == 0;
    });
    return found == fabricLabels.end() ? std::nullopt
                                       : std::optional(static_cast<FabricFact>(found - fabricLabels.begin()));
}

/// By headings such as fabric.cliqueId, fabric.cluster_uuid and fabric.health.route_unhealthy.
QMap<FabricFact, qsizetype> fabricColumnsIn(const QStringList& headings)
{
    QMap<FabricFact, qsizetype> columns;
    for (qsizetype index = 0; index < headings.size(); ++index) {
        QString label = headings[index].section(u'.', -1);
        label.replace(u'_', headings[index].startsWith(u"fabric.health.") ? u" "_s : QString());
        if (const std::optional<FabricFact> fact = factLabelled(label)) {
            columns.insert(*fact, index);
        }
    }
    return columns.contains(FabricFact::Uuid) && columns.contains(FabricFact::Clique) ? columns
                                                                                      : QMap<FabricFact, qsizetype>();
}

/// A fabric of less bandwidth is still one domain.
bool isFabricFault(FabricFact fact, const QString& value, const FabricFacts& all)
{
    const bool isSilent = standsForNoId(value) || value.contains(u"Not Supported");
    switch (fact) {
    case FabricFact::State:
        return !isSilent && value != u"Completed";
    case FabricFact::Status:
        return value != u"Success" && (!isSilent || !standsForNoId(all.value(FabricFact::Uuid)));
    case FabricFact::Summary:
        return value == u"Unhealthy";
    case FabricFact::RouteRecovery:
    case FabricFact::TimeoutRecovery:
        return value == u"True" && all.value(FabricFact::Summary) != u"Healthy";
    case FabricFact::RouteUnhealthy:
        return value == u"True";
    case FabricFact::Configuration:
        return !isSilent && value != u"False";
    case FabricFact::Partition:
        return value == u"False";
    default:
        return false;
    }
}

/// Reads the lines of one host.
class GpuReader {
public:
    /// `columns` are those that a heading names; without any, the clique is `cliqueOffset` from the UUID.
    GpuReader(QMap<FabricFact, qsizetype> columns, qsizetype cliqueOffset)
        : m_columns(std::move(columns))
        , m_cliqueOffset(cliqueOffset)
    {
    }

    GpuReports read(const QStringList& lines)
    {
        for (const QString& line : lines) {
            const QStringList cells = line.contains(u',') ? queryColumns(line) : QStringList();
            if (line.contains(u"Unable to determine the device handle")) {
                addFault(u"GPU is lost"_s);
            } else if (!cells.isEmpty() && (!line.contains(u": ") || firstOfForm(cells, uuidForm()) >= 0)) {
                readRow(cells);
            } else if (!line.trimmed().isEmpty()) {
                readLabelled(line.section(u':', 0, 0).trimmed(), line.section(u':', 1).trimmed());
            }
        }
        endSection();
        return m_reports;
    }

private:
    /// Through grep, the heading of a section may be missing, and other sections may have a State or a Status.
    void readLabelled(const QString& label, const QString& value)
    {
        if (const std::optional<FabricFact> fact = factLabelled(label)) {
            if (m_section.contains(*fact)) {
                endSection();
            }
            m_section.insert(*fact, value);
        } else if (label != u"Health"
                   && m_section.contains(FabricFact::Uuid) == m_section.contains(FabricFact::Clique)) {
            endSection();
        }
    }

    void endSection()
    {
        if (m_section.contains(FabricFact::Uuid) && m_section.contains(FabricFact::Clique)) {
            addGpu(m_section);
        }
        m_section.clear();
    }

    void readRow(const QStringList& cells)
    {
        if (!fabricColumnsIn(cells).isEmpty()) {
            return;
        }
        FabricFacts facts;
        for (const auto& [fact, column] : std::as_const(m_columns).asKeyValueRange()) {
            facts.insert(fact, cells.value(column));
        }
        const qsizetype at = firstOfForm(cells, uuidForm());
        if (!facts.value(FabricFact::Uuid).isEmpty() && !facts.value(FabricFact::Clique).isEmpty()
            && (at < 0 || at == m_columns.value(FabricFact::Uuid))) {
            addGpu(facts);
        } else {
            readUnheadedRow(cells, at);
        }
    }

    /// Only its words tell a column of state or status.
    void readUnheadedRow(const QStringList& cells, qsizetype uuidAt)
    {
        static const QRegularExpression fault(
            uR"(^\[?(Not Started|In Progress|Unhealthy|Timeout|Not Ready|Insufficient (Resources|Size|Memory)|GPU (is lost|requires reset))"
            uR"(|Unknown Error|Invalid (Argument|State))\]?$)"_s);
        const QString clique = cells.value(uuidAt + m_cliqueOffset, cells.value(uuidAt - 1));
        if (const qsizetype at = firstOfForm(cells, fault); at >= 0) {
            addFault(cells[at]);
        } else if (cells.join(u',').contains(u"Completed,Not Supported")) {
            addFault(u"Status: Not Supported"_s);
        } else if (uuidAt >= 0 && !clique.isEmpty()) {
            addGpu({{FabricFact::Uuid, cells[uuidAt]}, {FabricFact::Clique, clique}});
        } else if (uuidAt < 0 && (cells.contains(u"[N/A]") || cells.contains(u"N/A"))) {
            m_reports.domains.insert(QString());
        }
    }

    void addGpu(const FabricFacts& facts)
    {
        for (const auto& [fact, value] : facts.asKeyValueRange()) {
            if (isFabricFault(fact, value, facts)) {
                addFault(u"%1: %2"_s.arg(fabricLabels.at(static_cast<std::size_t>(fact)), value));
                return;
            }
        }
        const QString uuid = facts.value(FabricFact::Uuid);
        const QString clique = facts.value(FabricFact::Clique);
        bool isNumber = false;
        const uint number = clique.toUInt(&isNumber, clique.startsWith(u"0x") ? 16 : 10);
        const bool hasJoined = facts.value(FabricFact::State, u"Completed"_s) == u"Completed"
                               && facts.value(FabricFact::Status, u"Success"_s) == u"Success";
        const bool isInOne = hasJoined && isNumber && uuid.contains(uuidForm()) && !standsForNoId(uuid);
        m_reports.domains.insert(isInOne ? uuid.toLower() + u'.' + QString::number(number) : QString());
    }

    void addFault(const QString& fault)
    {
        m_reports.domains.insert(QString());
        m_reports.fault = m_reports.fault.isEmpty() ? fault : m_reports.fault;
    }

    QMap<FabricFact, qsizetype> m_columns;
    qsizetype m_cliqueOffset;
    FabricFacts m_section;
    GpuReports m_reports;
};

} // namespace

std::map<QString, GpuReports, NameOrder> readGpuReports(const LinesByHost& said)
{
    QMap<FabricFact, qsizetype> columns;
    for (const auto& [host, lines] : said) {
        columns = columns.isEmpty() ? fabricColumnsIn(queryColumns(lines.value(0))) : columns;
    }
    const qsizetype cliqueOffset = !canBeClique(said, 1) && canBeClique(said, -1) ? -1 : 1;
    std::map<QString, GpuReports, NameOrder> reports;
    QHash<QStringList, GpuReports> known;
    for (const auto& [host, lines] : said) {
        const auto same = known.constFind(lines);
        reports[host] =
            same != known.constEnd() ? *same : *known.insert(lines, GpuReader(columns, cliqueOffset).read(lines));
    }
    return reports;
}

} // namespace rackwright
