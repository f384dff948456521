#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// The label of a node whose own GPUs say that they share no NVLink domain.
inline constexpr QStringView noDomainLabel = u"nvlink-domain";

/// Adds what `other` knows to `merged`, joining hosts by name or instance id and devices by GUID.
/// Where the two disagree, `merged` stands and the conflict is reported, except that what the GPUs say of their
/// clique refines a domain that is known only by its UUID. Both must have sorted nodes.
Findings mergeInto(Fragment& merged, Fragment other);

/// Whether two sources' names are the same, or are paths of one file.
[[nodiscard]] bool isSameSourceName(const QString& left, const QString& right);

/// The earlier reading of a refreshable source, whose place it takes when it is merged; none if there is none.
[[nodiscard]] SourceId findRefreshed(const Topology& topology, const Source& source);

} // namespace rackwright
