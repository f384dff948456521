#pragma once

#include <QRegularExpression>

namespace rackwright {

/// Whether a service or a script wrote this where it had no id to give. Machines without multi-node NVLink, for one,
/// report a UUID of zeros.
[[nodiscard]] inline bool standsForNoId(const QString& id)
{
    static const QRegularExpression form(
        QStringLiteral(
            R"(^([(<\[]?(none|null|nil|n/a|unknown|unspecified|undefined)[)>\]]?|no-imds-data|[0-]{8,}|-|)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return id.contains(form);
}

} // namespace rackwright
