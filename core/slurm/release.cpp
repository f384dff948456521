#include "core/slurm/release.h"

#include "core/base/tr.h"

namespace rackwright {

QStringList releaseNames()
{
    return {u"23.11"_s, u"24.05"_s, u"24.11"_s, u"25.05"_s, u"25.11"_s, u"26.05"_s};
}

QString releaseName(Release release)
{
    return releaseNames().at(static_cast<qsizetype>(release));
}

std::optional<Release> releaseFromName(const QString& name)
{
    const qsizetype index = releaseNames().indexOf(name.trimmed().section(u'.', 0, 1));
    return index < 0 ? std::nullopt : std::optional(static_cast<Release>(index));
}

} // namespace rackwright
