#include "importers/live/profiles.h"

#include "core/base/tr.h"
#include "core/transport/files.h"
#include "importers/live/session.h"

#include <QDir>
#include <QRegularExpression>

namespace rackwright::live {

QString expandHome(const QString& path)
{
    return path.startsWith(u"~/") ? QDir::homePath() + path.mid(1) : path;
}

QString pathFrom(const char* variable, const QString& usual)
{
    const QString chosen = qEnvironmentVariable(variable);
    return expandHome(chosen.isEmpty() ? usual : chosen);
}

// QSettings would split values at commas and semicolons, and take backslashes for escapes.
std::optional<Settings> readProfile(const QString& path, const QString& section)
{
    static const QRegularExpression heading(uR"re(^\s*\[\s*"?(.*?)"?\s*\])re"_s);
    static const QRegularExpression entry(uR"re(^\s*([\w.-]+)\s*=\s*(?:"([^"]*)".*|'([^']*)'.*|(.*?)\s*)$)re"_s);
    const std::optional<QByteArray> text = readTextFile(path, TextUse::Data).value;
    std::optional<Settings> values = text && section.isEmpty() ? std::optional(Settings()) : std::nullopt;
    bool isInside = section.isEmpty();
    for (const QString& line : QString::fromUtf8(text.value_or(QByteArray())).split(u'\n')) {
        if (const QRegularExpressionMatch start = heading.match(line); start.hasMatch()) {
            isInside = start.captured(1).simplified() == section;
            values = isInside ? values.value_or(Settings()) : values;
        } else if (const QRegularExpressionMatch pair = entry.match(line); isInside && pair.hasMatch()) {
            values->insert(pair.captured(1).toLower(), pair.captured(2) + pair.captured(3) + pair.captured(4));
        }
    }
    return values;
}

QByteArray readCredentialFile(const QString& path)
{
    const Result<QByteArray> text = readTextFile(expandHome(path));
    if (!text.value) {
        throw Failure(u"no-credential"_s, text.findings.front().toString());
    }
    return *text.value;
}

} // namespace rackwright::live
