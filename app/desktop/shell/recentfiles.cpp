#include "app/desktop/shell/recentfiles.h"

#include "core/base/finding.h"
#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace rackwright {
namespace {

bool areAllFiles(const QStringList& paths)
{
    return !paths.isEmpty() && std::ranges::all_of(paths, [](const QString& path) { return QFileInfo(path).isFile(); });
}

QList<QStringList> storedRecent()
{
    QSettings settings;
    QList<QStringList> entries;
    for (int index = 0, count = settings.beginReadArray(u"recent"_s); index < count; ++index) {
        settings.setArrayIndex(index);
        entries.push_back(settings.value(u"paths"_s).toStringList());
    }
    return entries;
}

} // namespace

QList<QStringList> recentFiles()
{
    QList<QStringList> entries = storedRecent();
    entries.removeIf(std::not_fn(areAllFiles));
    return entries;
}

void rememberRecent(const QStringList& paths)
{
    constexpr int mostKept = 10;
    if (!areAllFiles(paths)) {
        return;
    }
    QList<QStringList> entries = storedRecent();
    entries.removeAll(paths);
    entries.prepend(paths);
    QSettings settings;
    settings.beginWriteArray(u"recent"_s);
    for (int index = 0; index < std::min<qsizetype>(entries.size(), mostKept); ++index) {
        settings.setArrayIndex(index);
        settings.setValue(u"paths"_s, entries[index]);
    }
    settings.endArray();
}

QString recentTitle(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths) {
        names.push_back(QFileInfo(path).fileName());
    }
    return u"%1  (%2)"_s.arg(asMenuText(names.join(u", "), 48),
                             asMenuText(QFileInfo(paths.front()).dir().dirName(), 24));
}

} // namespace rackwright
