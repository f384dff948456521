#pragma once

#include "core/model/fragment.h"

/// Giving host names to what sources know only by number.
namespace rackwright {

/// A file of names.
struct NameMap {
    Source source;
    NameTable table;
};

[[nodiscard]] Finding notAHostName(const QString& entry, const QString& file, int line);

/// Returns how many entries matched. Nodes that end up with one name become one, but different
/// instances never do: they keep the names that they have.
int applyNames(Fragment& fragment, const NameTable& table, SourceId source);

/// Gives hosts the names that Slurm has for them, where NodeHostname= or NodeAddr= tells that those differ.
void applySlurmNames(Fragment& fragment, const NameTable& table);

/// Applies the map, and keeps it for sources that are read later.
Findings applyNameMap(Fragment& fragment, const NameMap& map);

/// Gives switches that share a name the end of their GUID, which does not depend on what else is in the fabric.
void makeSwitchNamesUnique(Topology& topology);

} // namespace rackwright
