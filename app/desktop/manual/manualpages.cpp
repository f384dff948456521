#include "app/desktop/manual/manualpages.h"

#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace rackwright {
namespace {

ManualPage readManualPage(const QString& path)
{
    QFile file(u":/manual/"_s + path);
    const QString markdown = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return {path, markdown.section(u'\n', 0, 0).remove(u'#').trimmed(), markdown};
}

} // namespace

std::vector<ManualPage> readManual()
{
    QStringList files = QDir(u":/manual/docs"_s).entryList({u"*.md"_s}, QDir::Files, QDir::Name);
    files.replaceInStrings(QRegularExpression(u"^"_s), u"docs/"_s).push_back(u"CHANGELOG.md"_s);
    std::vector<ManualPage> pages{readManualPage(u"README.md"_s)};
    const auto add = [&](const QString& path, const QString& title) {
        if (files.contains(path) && std::ranges::count(pages, path, &ManualPage::path) == 0) {
            ManualPage& page = pages.emplace_back(readManualPage(path));
            page.title = title.isEmpty() ? page.title : title;
        }
    };
    static const QRegularExpression row(uR"(^\| *\[([^\]]+)\]\(([^)#]+)\))"_s, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : row.globalMatch(pages.front().markdown)) {
        add(match.captured(2), match.captured(1));
    }
    for (const QString& file : files) {
        add(file, {});
    }
    return pages;
}

QString resolveManualLink(const QString& pagePath, const QString& link)
{
    const QUrl url(link);
    return url.isRelative() ? QUrl(u'/' + pagePath).resolved(url).toString().mid(1) : QString();
}

QString anchorOf(const QString& heading)
{
    QString anchor = heading.toLower().replace(u' ', u'-');
    anchor.removeIf([](QChar each) { return !each.isLetterOrNumber() && each != u'-' && each != u'_'; });
    return anchor;
}

} // namespace rackwright
