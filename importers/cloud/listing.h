#pragma once

#include "core/merge/hostnames.h"
#include "importers/cloud/instance.h"
#include "importers/reading/importer.h"
#include "importers/reading/jsonrecord.h"

namespace rackwright::cloud {

/// What one or more replies of one service say.
struct Listing {
    std::vector<Instance> instances;
    std::vector<Instance> directory; // adds names and details to instances, and is no list of the cluster
    QStringList idleHosts;           // capacity that runs no instance
    QStringList gaps;                // that the service could not reach
    QStringList oddities;            // instances with something that could not be read
    int pages = 0;
    int lastPages = 0; // that name no next one

    void countPage(const JsonRecord& nextToken)
    {
        ++pages;
        lastPages += nextToken.text().isEmpty() ? 1 : 0;
    }
};

/// A pure reader of one service's replies, and of what its command line saves.
struct Vendor {
    const SourceKind* kind;
    bool (*recognises)(QByteArrayView text);
    void (*read)(const JsonRecord& reply, Listing& listing);
    QStringView fields;   // all the keys that `read` looks at, with blanks between; saved replies keep no others
    bool isVague = false; // other services use its words, so it is tried last
};

/// Adds a reply to the listing, or says why it cannot be read.
[[nodiscard]] Findings addReply(const Vendor& vendor, QByteArrayView text, const QString& file, Listing& listing);

[[nodiscard]] Result<Fragment> toFragment(const Listing& listing, const SourceKind* kind, const ImportContext& context);

/// The host names of its instances, by id and by address. An address's entry ends with the instance's id.
[[nodiscard]] NameTable namesIn(const Listing& listing);

/// Reads replies that belong together, such as the pages of a list.
[[nodiscard]] Result<Fragment> readReplies(const Vendor& vendor, const QByteArrayList& replies,
                                           const ImportContext& context);

} // namespace rackwright::cloud
