#include "importers/namemap.h"

#include "core/model/tr.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

struct MapLine {
    QString key;
    QString name;
};

std::optional<MapLine> splitMapLine(const QString& line)
{
    static const QRegularExpression pair(uR"re(^"?([^\s",;=]+)"?[\s,;=]+(?:"([^"]+)"|([^",;#\t]+)))re"_s);
    const QRegularExpressionMatch match = pair.match(line);
    const QString name = (match.captured(2) + match.captured(3)).simplified();
    return name.isEmpty() ? std::nullopt : std::optional(MapLine{match.captured(1), name});
}

std::optional<quint64> guidIn(const QString& key)
{
    static const QRegularExpression guid(uR"(^(?:(?:0[xX]|[SHR]-)([[:xdigit:]]{1,16})|([[:xdigit:]]{16}))$)"_s);
    const QRegularExpressionMatch match = guid.match(QString(key).remove(u':'));
    return match.hasMatch() ? std::optional((match.captured(1) + match.captured(2)).toULongLong(nullptr, 16))
                            : std::nullopt;
}

bool isRemark(const QString& line)
{
    return line.startsWith(u'#')
           || std::ranges::none_of(line, [](QChar character) { return character.isLetterOrNumber(); });
}

} // namespace

bool recognisesNameMap(QByteArrayView text)
{
    constexpr qsizetype sample = 4096;
    static const QRegularExpression instanceId(
        uR"(^(i-[[:xdigit:]]{8,}|ocid1\.instance\..+|computeinstance-.+|[[:xdigit:]-]{32,36}|\d{15,20}|\d+\.\d+\.\d+\.\d+)$)"_s);
    int headings = 0;
    for (const QString& line : QString::fromUtf8(text.first(std::min(text.size(), sample))).split(u'\n')) {
        if (isRemark(line.trimmed())) {
            continue;
        }
        const std::optional<MapLine> entry = splitMapLine(line.trimmed());
        if ((entry && (guidIn(entry->key) || entry->key.contains(instanceId))) || ++headings > 1) {
            return headings <= 1;
        }
    }
    return false;
}

Result<NameMap> readNameMap(QByteArrayView text, const ImportContext& context)
{
    NameMap map{{context.name, SourceKind::NameMap, context.modified}};
    const auto fail = [&context](const QString& message, int line) {
        return Result<NameMap>{std::nullopt, {{Severity::Error, u"name-map"_s, message, {}, context.name, line}}};
    };
    int number = 0;
    for (const QString& raw : QString::fromUtf8(text).split(u'\n')) {
        ++number;
        const QString line = raw.trimmed();
        if (isRemark(line)) {
            continue;
        }
        const std::optional<MapLine> entry = splitMapLine(line);
        if (!entry) {
            return fail(
                Tr::tr("\"%1\" is not a GUID or instance id followed by a name; write it as 0x0002c9030004e938 gpu01")
                    .arg(excerpt(line)),
                number);
        }
        const std::optional<quint64> guid = guidIn(entry->key);
        QString& name = guid ? map.table.byGuid[*guid] : map.table.byInstanceId[entry->key];
        if (!name.isEmpty() && name != entry->name && !entry->key.startsWith(u"127.")) { // a hosts file repeats that
            return fail(
                Tr::tr("%1 is already named %2; remove one of the two lines").arg(excerpt(entry->key), excerpt(name)),
                number);
        }
        name = entry->name;
    }
    return {std::move(map)};
}

} // namespace rackwright
