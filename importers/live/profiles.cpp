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
std::vector<ProfileSection> readSections(const QString& path)
{
    static const QRegularExpression heading(uR"re(^\s*\[\s*(?|"([^"]*)"|(.*?))\s*\])re"_s);
    static const QRegularExpression entry(uR"re(^(\s*)([\w.-]+)\s*[=:]\s*(?:"([^"]*)".*|'([^']*)'.*|(.*?)\s*)$)re"_s);
    const std::optional<QByteArray> text = readTextFile(path, TextUse::Data).value;
    std::vector<ProfileSection> sections(text ? 1 : 0);
    QString parent;
    qsizetype parentIndent = 0;
    for (const QString& line : QString::fromUtf8(text.value_or(QByteArray())).split(u'\n')) {
        if (const QRegularExpressionMatch start = heading.match(line); start.hasMatch()) {
            sections.push_back({start.captured(1).simplified()});
            parent.clear();
        } else if (const QRegularExpressionMatch pair = entry.match(line); pair.hasMatch()) {
            const QString key = pair.captured(2).toLower();
            const bool isNested = !parent.isEmpty() && pair.capturedLength(1) > parentIndent;
            sections.back().values.insert(isNested ? parent + u'.' + key : key,
                                          pair.captured(3) + pair.captured(4) + pair.captured(5));
            if (!isNested) {
                parent = pair.hasCaptured(5) && pair.capturedLength(5) == 0 ? key : QString();
                parentIndent = pair.capturedLength(1);
            }
        }
    }
    return sections;
}

std::optional<Settings> readProfile(const QString& path, const QString& section)
{
    std::optional<Settings> values;
    for (const ProfileSection& each : readSections(path)) {
        if (each.heading == section) {
            values = values.value_or(Settings());
            values->insert(each.values);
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
