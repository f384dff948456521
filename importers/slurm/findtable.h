#pragma once

#include "importers/slurm/columns.h"

/// Recognising the tables of sinfo and squeue.
namespace rackwright {

/// Slurm prints the \t of a format as those two characters, which become a tab here.
[[nodiscard]] QStringList listingLinesOf(QString text);

/// Whether it has the columns without which nothing can be read.
[[nodiscard]] bool hasNeededColumns(const ListingHeading& heading);

/// Also one that lacks one of those, so that the refusal can say which.
[[nodiscard]] std::optional<ListingHeading> listingHeadingIn(const QString& line);

struct FoundListing {
    ListingHeading heading;
    int firstLine = 0; // the index of its heading or, without one, of its first row
};

/// A date or a prompt may come first.
[[nodiscard]] std::optional<FoundListing> findListing(const QStringList& lines);

} // namespace rackwright
