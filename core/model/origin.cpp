#include "core/model/origin.h"

#include "core/base/quantity.h"
#include <QFileInfo>

namespace rackwright {

QString Source::shortName() const
{
    if (isFromSlurm() && has(Trait::Live) && name.endsWith(u'/')) {
        return Tr::tr("Slurm on this machine");
    }
    if (!isRefreshable() && kind != &namePatternKind) { // our own names are stored in English
        return Tr::tr(name.toUtf8().constData());
    }
    if (isLiveKubernetes()) {
        return name.section(u"://"_s, 1).section(u'?', 0, 0);
    }
    if (kind == &namePatternKind || (isLive() && !name.startsWith(u"http"))) {
        return name;
    }
    const QString file = name.section(u'/', -1);
    return companions.isEmpty() ? file : u"%1 + %2"_s.arg(file, QString::number(companions.size()));
}

QString Source::kindName() const
{
    const bool isFetched = isLive() && connector != u"web"; // a file on a web server is a saved one
    QString title = Tr::tr(isFetched && kind->liveTitle != nullptr ? kind->liveTitle : kind->title);
    if (!has(Trait::Service)) {
        return title;
    }
    return (isFetched ? Tr::tr("live %1") : Tr::tr("saved %1")).arg(title);
}

QString Source::describe() const
{
    if (kind == &generatedKind) {
        return kindName();
    }
    const QString aged = u"%1, %2"_s.arg(kindName(), quantity::age(time, QDateTime::currentDateTimeUtc()));
    return staleCause.isEmpty() ? aged : Tr::tr("%1, stale").arg(aged);
}

bool Source::canBeReadAgain() const
{
    return isLive() || (isRefreshable() && QFileInfo(name).isFile());
}

} // namespace rackwright
