// The report of `ibnetdiscover -p`: a line for each port, with or without a cable.
#include "core/base/tr.h"
#include "importers/infiniband/cablingbuilder.h"
#include "importers/infiniband/unaddressed.h"

#include <QRegularExpression>

#include <set>

namespace rackwright {
namespace {

const QRegularExpression& portsLineStart()
{
    static const QRegularExpression start(uR"(^\s*(SW|CA|RT)\s+\d+\s+\d+\s+0x[[:xdigit:]])"_s,
                                          QRegularExpression::MultilineOption);
    return start;
}

CableEnd portsReportEnd(const QString& type, const QString& port, const QString& guid, const QString& description)
{
    const DeviceRole adapter = type == u"CA" ? DeviceRole::Described : DeviceRole::Other;
    return {type == u"SW" ? DeviceRole::Switch : adapter,
            description.trimmed(),
            {},
            port.toInt(),
            guid.toULongLong(nullptr, 16)};
}

Result<Fragment> readPortsReport(QByteArrayView text, const ImportContext& context)
{
    static const QRegularExpression form(
        uR"re(^\s*(SW|CA|RT)\s+\d+\s+(\d{1,3})\s+0x([[:xdigit:]]{16})\s+(\S+)\s+(\S+)\s+)re"
        uR"re((?:-\s+(SW|CA|RT)\s+\d+\s+(\d{1,3})\s+0x([[:xdigit:]]{16})\s+\(\s*'(.*)' - '(.*)'\s*\)|'(.*)')\s*$)re"_s);
    static const QRegularExpression unaddressed(uR"(\b(CA|RT)\s+(0|65535)\s+\d+\s+0x)"_s);
    FragmentBuilder builder(context);
    CablingBuilder cabling(builder);
    std::set<std::pair<quint64, int>> listed;
    std::map<std::pair<quint64, int>, int> awaited; // switch ports at a far end, with the line that names them
    int number = 0;
    for (const QString& line : QString::fromUtf8(text).split(u'\n')) {
        builder.setPlace(++number);
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch()) {
            if (line.contains(portsLineStart())) {
                builder.report(
                    Severity::Error, u"damaged-line"_s,
                    Tr::say(
                        "this line is damaged or cut short: %1. Run ibnetdiscover -p again, and redirect it to a file")
                        .arg(excerpt(line.trimmed())));
                return builder.finish(&ibnetdiscoverKind);
            }
            continue;
        }
        const CableEnd near = portsReportEnd(match.captured(1), match.captured(2), match.captured(3),
                                             match.captured(9) + match.captured(11));
        cabling.mention(near);
        listed.emplace(near.guid, near.port);
        if (match.hasCaptured(6)) {
            const CableEnd far =
                portsReportEnd(match.captured(6), match.captured(7), match.captured(8), match.captured(10));
            const std::string rate = (match.captured(4) + match.captured(5)).toStdString();
            cabling.connect(near, far, LinkRate::parse(rate).value_or(LinkRate()), number,
                            {.isInactive = line.contains(unaddressed)});
            awaited.try_emplace({far.guid, far.port}, number);
        }
    }
    std::erase_if(awaited, [&listed](const auto& entry) { return listed.contains(entry.first); });
    if (!awaited.empty()) {
        builder.report(
            Severity::Error, u"cut-short"_s,
            Tr::say(
                "the report is cut short or filtered: line %1 has a cable to %2, but that port has no line. Run ibnetdiscover -p again")
                .arg(QString::number(awaited.begin()->second), guidText(awaited.begin()->first.first)));
    }
    Result<Fragment> result = cabling.finish(&ibnetdiscoverKind);
    if (result.value) {
        ib::trustLidsOnlyIfCommon(result.value->topology);
    }
    return result;
}

bool recognisesPortsReport(QByteArrayView text)
{
    // With -s, any number of progress lines comes first.
    const QString head = headOf(text);
    return head.contains(portsLineStart()) || (head.contains(u"DR path") && text.contains(" - SW "));
}

} // namespace

extern const Importer ibPortsImporter{u"ibports", &ibnetdiscoverKind, Medium::Terminal, recognisesPortsReport,
                                      readPortsReport};

} // namespace rackwright
