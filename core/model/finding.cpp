#include "core/model/finding.h"

#include "core/model/tr.h"

#include <algorithm>
#include <functional>

namespace rackwright {

QString Finding::toString() const
{
    if (file.isEmpty()) {
        return message;
    }
    return line > 0 ? u"%1:%2: %3"_s.arg(file, QString::number(line), message) : u"%1: %2"_s.arg(file, message);
}

bool hasError(const Findings& findings)
{
    return std::ranges::find(findings, Severity::Error, &Finding::severity) != findings.end();
}

void append(Findings& findings, const Findings& more)
{
    findings.insert(findings.end(), more.begin(), more.end());
}

void sortBySeverity(Findings& findings)
{
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
}

QString severityKey(Severity severity)
{
    if (severity == Severity::Note) {
        return u"note"_s;
    }
    return severity == Severity::Warning ? u"warning"_s : u"error"_s;
}

QString severityLabel(Severity severity)
{
    if (severity == Severity::Note) {
        return Tr::tr("note");
    }
    return severity == Severity::Warning ? Tr::tr("warning") : Tr::tr("error");
}

QString excerpt(QStringView text, int limit)
{
    QString shown = text.left(limit).toString();
    for (QChar& character : shown) {
        if (!character.isPrint() && !character.isSurrogate()) {
            character = character.isSpace() ? u' ' : u'?';
        }
    }
    return text.size() > limit ? shown + u'…' : shown;
}

} // namespace rackwright
