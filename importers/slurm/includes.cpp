#include "importers/slurm/includes.h"

#include <QDir>

namespace rackwright {

Parsed<IncludedFile> readIncludeOrCopy(const ImportContext& context, const QString& from, const QString& name)
{
    if (!context.readInclude) {
        return {};
    }
    Parsed<IncludedFile> named = context.readInclude(from, name);
    if (named.value || !name.startsWith(u'/')) {
        return named;
    }
    constexpr qsizetype deepestFolder = 8;
    const QStringList parts = QDir::cleanPath(name).split(u'/', Qt::SkipEmptyParts);
    for (qsizetype depth = std::min(parts.size(), deepestFolder); depth > 0; --depth) {
        Parsed<IncludedFile> copy = context.readInclude(context.name, parts.last(depth).join(u'/'));
        if (copy.value && copy.value->path != QDir::cleanPath(from)
            && copy.value->path != QDir::cleanPath(context.name)) {
            return copy;
        }
    }
    return named;
}

} // namespace rackwright
