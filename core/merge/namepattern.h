#pragma once

#include "core/base/finding.h"
#include "core/model/topology.h"

namespace rackwright {

struct PatternGroup {
    QString name;
    NodeList nodes;
};

struct PatternMatch {
    std::vector<PatternGroup> groups; // in name order
    NodeList unmatched;
};

/// Groups hosts by a part of their names. In a pattern, `{group}` stands for the part that a group shares,
/// `{group/18}` for a serial number of which 18 make a group, and `*` for anything.
/// A pattern with parentheses is an RE2 regular expression whose first capture names the group.
/// "PATTERN => TEMPLATE" names the groups by the template, in which `{group}` stands for the shared part or the serial
/// group's number, and $1, ${2} or ${name} for a capture. Hosts that get one name are one group.
[[nodiscard]] Parsed<PatternMatch> matchNamePattern(const Topology& topology, const QString& pattern);

/// Empty if it is well formed.
[[nodiscard]] QString faultOfPattern(const QString& pattern);

/// Patterns that fit the commonest shape of host name. `usualSize` is the size of group to try serial numbers with.
[[nodiscard]] QStringList suggestNamePatterns(const Topology& topology, int usualSize);

enum class PatternTarget : std::uint8_t { Racks, Domains };

struct NamePattern {
    QString text;
    PatternTarget target = PatternTarget::Racks;
};

/// Those that still give any rack or domain.
[[nodiscard]] std::vector<NamePattern> namePatternsOf(const Topology& topology);

/// Records the groups as edited facts. Matched nodes leave the rack or domain that they had.
void applyNamePattern(Topology& topology, PatternTarget target, const QString& pattern, const PatternMatch& match,
                      const QDateTime& time);

/// Searches each name with an RE2 expression and expands `format`, in which $1, ${1} and ${name} stand for captures.
/// A name that does not match is an error.
[[nodiscard]] Parsed<QStringList> rewriteNames(const QStringList& names, const QString& pattern, const QString& format);

} // namespace rackwright
