#include "core/slurm/genericresources.h"

#include "core/base/ids.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

struct GenericResource {
    QString name;
    QString type;
    double count = 1;
    bool isConsumed = true;

    [[nodiscard]] bool serves(const GenericResource& wanted) const
    {
        return name == wanted.name && (wanted.type.isEmpty() || type == wanted.type);
    }
};

/// Reads name[:type][:no_consume][:count]. K and KiB stand for 1,024, and KB for 1,000.
GenericResource resourceIn(const QString& entry)
{
    static const QRegularExpression amount(uR"(^(\d+)(?:([KMGTP])(?:iB|(B))?)?$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList parts = entry.split(u':');
    GenericResource resource{parts.takeFirst()};
    resource.isConsumed = parts.removeAll(u"no_consume"_s) == 0;
    if (const QRegularExpressionMatch match = amount.match(parts.value(parts.size() - 1)); match.hasMatch()) {
        const qsizetype steps = match.hasCaptured(2) ? u"KMGTP"_s.indexOf(match.captured(2).toUpper()) + 1 : 0;
        resource.count = match.captured(1).toDouble() * std::pow(match.hasCaptured(3) ? 1000 : 1024, steps);
        parts.removeLast();
    }
    resource.type = parts.value(0);
    return resource;
}

} // namespace

bool hasGres(const QStringList& stated, const QString& asked, const QStringList& held)
{
    const GenericResource wanted = resourceIn(asked);
    double count = 0;
    for (const QString& entry : stated) {
        const GenericResource own = resourceIn(entry);
        count += own.serves(wanted) ? own.count : 0;
    }
    for (const QString& entry : consumesGres(stated, asked) ? held : QStringList()) {
        const GenericResource taken = resourceIn(entry);
        count -= taken.serves(wanted) || wanted.serves(taken) ? taken.count : 0;
    }
    return count >= wanted.count || asked.compare(u"none", Qt::CaseInsensitive) == 0;
}

bool consumesGres(const QStringList& stated, const QString& asked)
{
    const GenericResource wanted = resourceIn(asked);
    return wanted.count > 0 && std::ranges::any_of(stated, [&wanted](const QString& entry) {
               const GenericResource own = resourceIn(entry);
               return own.isConsumed && own.serves(wanted);
           });
}

} // namespace rackwright
