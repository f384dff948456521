#include "importers/tables/namemap.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "importers/reading/table.h"

#include <QRegularExpression>

#include <algorithm>

namespace rackwright {
namespace {

struct MapLine {
    QString key;
    QString name;
    int line = 0;
};

std::optional<quint64> guidIn(const QString& key)
{
    static const QRegularExpression guid(uR"(^(?:(?:0[xX]|[SHR]-)([[:xdigit:]]{1,16})|([[:xdigit:]]{16}))$)"_s);
    const QRegularExpressionMatch match = guid.match(QString(key).remove(u':'));
    return match.hasMatch() ? std::optional((match.captured(1) + match.captured(2)).toULongLong(nullptr, 16))
                            : std::nullopt;
}

std::optional<MapLine> splitMapLine(const QString& line)
{
    static const QRegularExpression pair(uR"re(^"?([^\s",;=]+)"?[\s,;=]+(?:"([^"]+)"|([^",;#\t]+)))re"_s);
    const QRegularExpressionMatch match = pair.match(line);
    static const QRegularExpression hostsFile(
        uR"(^[[:xdigit:]]*[.:][[:xdigit:].:]+[ \t]+(?:[[:alpha:]][\w.-]*[ \t]*)++(?:#|$))"_s);
    QString name = (match.captured(2) + match.captured(3)).simplified();
    name = line.contains(hostsFile) && !guidIn(match.captured(1)) ? name.section(u' ', 0, 0)
                                                                  : name; // the rest are aliases
    return name.isEmpty() ? std::nullopt : std::optional(MapLine{match.captured(1), name});
}

bool isRemark(const QString& line)
{
    return line.startsWith(u'#')
           || std::ranges::none_of(line, [](QChar character) { return character.isLetterOrNumber(); });
}

bool isMachineId(const QString& text)
{
    static const QRegularExpression instanceId(
        uR"(^(i-[[:xdigit:]]{8,}|ocid1\.instance\..+|computeinstance-.+|[[:xdigit:]-]{32,36}|\d{15,20}|\d+\.\d+\.\d+\.\d+)$)"_s);
    return guidIn(text) || text.contains(instanceId);
}

/// With the id first, whichever way round it is written.
std::optional<MapLine> orderedMapLine(const QString& line)
{
    std::optional<MapLine> entry = splitMapLine(line);
    if (entry && !isMachineId(entry->key) && isMachineId(entry->name)) {
        std::swap(entry->key, entry->name);
    }
    return entry;
}

struct MapColumns {
    QList<qsizetype> keys;
    qsizetype name = -1;
};

MapColumns mapColumnsOf(const QStringList& headings)
{
    static const QRegularExpression key(
        u"^(id|ocid|instance|(instance|server|vm)id|(node|port)?guid|(private|internal)?(ip|ipaddress|address))$"_s);
    QStringList words;
    std::ranges::transform(headings, std::back_inserter(words), headingKey);
    MapColumns columns;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index].contains(key)) {
            columns.keys.push_back(index);
        }
    }
    for (const QStringView word :
         QStringView(u"hostname host nodename node slurmname name displayname instancename tagname fqdn")
             .tokenize(u' ')) {
        columns.name = columns.name < 0 ? words.indexOf(word) : columns.name;
    }
    return columns;
}

/// The entries of a table whose headings say which column is which; empty if the text is no such table.
std::optional<std::vector<MapLine>> entriesByHeading(QByteArrayView text)
{
    const auto fits = [](const QStringList& cells) {
        const MapColumns columns = mapColumnsOf(cells);
        return columns.name >= 0 && !columns.keys.isEmpty();
    };
    std::optional<TableHeading> heading = findHeading(text, fits);
    QByteArray spaced;
    if (const QByteArray first = text.toByteArray().split('\n').front().simplified();
        !heading && !first.startsWith('#') && fits(QString::fromUtf8(first).split(u' '))) {
        spaced = QString::fromUtf8(text).replace(QRegularExpression(uR"((?<=\S)[ \t]+)"_s), u","_s).toUtf8();
        text = spaced;
        heading = findHeading(text, fits);
    }
    if (!heading || heading->cells.front().startsWith(u'#')) { // a remark need not be laid out like the lines below
        return std::nullopt;
    }
    const MapColumns columns = mapColumnsOf(heading->cells);
    std::vector<MapLine> entries;
    for (const CsvRow& row : rowsBelow(*heading, text)) {
        for (const qsizetype column : columns.keys) {
            if (!row.cells.front().startsWith(u'#') && !row.cells.value(column).isEmpty()) {
                entries.push_back({row.cells[column], row.cells.value(columns.name).simplified(), row.line});
            }
        }
    }
    return entries;
}

/// What command lines and spreadsheets print where there is no value.
bool isBlankEntry(const QString& text)
{
    static const QStringList blanks{QString(), u"None"_s, u"<none>"_s, u"null"_s, u"-"_s, u"N/A"_s};
    return blanks.contains(text, Qt::CaseInsensitive);
}

Result<NameMap> mapFault(const QString& message, const ImportContext& context, int line)
{
    return {std::nullopt, {{Severity::Error, u"name-map"_s, message, {}, context.name, line}}};
}

Result<NameMap> mapOfEntries(const std::vector<MapLine>& entries, const ImportContext& context)
{
    NameMap map{{context.name, &nameMapKind, context.modified}};
    Findings findings;
    for (const MapLine& entry : entries) {
        if (isBlankEntry(entry.key) || isBlankEntry(entry.name)) {
            continue;
        }
        const std::optional<quint64> guid = guidIn(entry.key);
        if (hasBadByte(entry.name)) {
            return {std::nullopt, {notUtf8(entry.name, context.name, entry.line)}};
        }
        if (!guid && entry.name.contains(u' ')) { // a GUID may be a switch's, whose name may have blanks
            findings.resize(1, notAHostName(entry.name, context.name, entry.line));
            continue;
        }
        QString& name = guid ? map.table.byGuid[*guid] : map.table.byInstanceId[entry.key];
        const bool isLoopback = entry.key.startsWith(u"127.") || entry.key == u"::1"; // a hosts file repeats those
        if (!name.isEmpty() && name != entry.name && !isLoopback) {
            return mapFault(
                Tr::tr("%1 is already named %2; remove one of the two lines").arg(excerpt(entry.key), excerpt(name)),
                context, entry.line);
        }
        name = entry.name;
    }
    return {std::move(map), findings};
}

} // namespace

bool recognisesNameMap(QByteArrayView text)
{
    constexpr qsizetype sample = 4096;
    const QByteArrayView head = text.first(std::min(text.size(), sample));
    if (const std::optional<std::vector<MapLine>> entries = entriesByHeading(head)) {
        return std::ranges::any_of(*entries, isMachineId, &MapLine::key);
    }
    int headings = 0;
    for (const QString& line : QString::fromUtf8(head).split(u'\n')) {
        if (isRemark(line.trimmed())) {
            continue;
        }
        // With a name first and further columns, it is more likely an inventory.
        const bool isPair = line.count(u',') + line.count(u';') + line.count(u'\t') <= 1;
        const std::optional<MapLine> entry = isPair ? orderedMapLine(line.trimmed()) : splitMapLine(line.trimmed());
        if ((entry && isMachineId(entry->key)) || ++headings > 1) {
            return headings <= 1;
        }
    }
    return false;
}

Result<NameMap> readNameMap(QByteArrayView text, const ImportContext& context)
{
    if (const std::optional<std::vector<MapLine>> entries = entriesByHeading(text)) {
        return mapOfEntries(*entries, context);
    }
    std::vector<MapLine> entries;
    int number = 0;
    for (const QString& raw : QString::fromUtf8(text).split(u'\n')) {
        ++number;
        const QString line = raw.trimmed();
        if (isRemark(line)) {
            continue;
        }
        const std::optional<MapLine> entry = orderedMapLine(line);
        if (!entry) {
            return mapFault(
                Tr::tr("\"%1\" is not a GUID or instance id followed by a name; write it as 0x0002c9030004e938 gpu01")
                    .arg(excerpt(line)),
                context, number);
        }
        entries.push_back({entry->key, entry->name, number});
    }
    return mapOfEntries(entries, context);
}

} // namespace rackwright
