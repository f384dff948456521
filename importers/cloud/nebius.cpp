#include "core/base/tr.h"
#include "importers/cloud/listing.h"

#include <algorithm>

namespace rackwright::cloud {
namespace {

constexpr SourceKind nebiusKind{u"nebius", "Nebius", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

QStringList nebiusPath(const JsonRecord& rootFirst)
{
    QStringList path = rootFirst[u"path"].texts();
    std::ranges::reverse(path);
    return path;
}

/// A reply may have the number of a state for its name.
QString nebiusState(const JsonRecord& record)
{
    static const QStringList names =
        u"unspecified creating updating starting running stopping stopped deleting error"_s.split(u' ');
    const QString state = record[u"status.state"].text();
    bool isNumber = false;
    const int number = state.toInt(&isNumber);
    return isNumber ? names.value(number, state) : state;
}

void readNebius(const JsonRecord& reply, Listing& listing)
{
    const JsonRecord list = reply.isList() ? reply : reply[u"items"];
    const std::vector<JsonRecord> records = reply[u"metadata"].exists() ? std::vector{reply} : list.items();
    // The service leaves out a state that it does not know, whereas a user's filter leaves out all of them.
    const bool hasStates =
        std::ranges::any_of(records, [](const JsonRecord& record) { return record[u"status.state"].exists(); });
    for (const JsonRecord& record : records) {
        const JsonRecord place = record[u"status.infinibandTopologyPath"];
        if (record[u"metadata.id"].text().startsWith(u"computegpucluster")) {
            for (const JsonRecord& member : place[u"instances"].items()) {
                listing.instances.push_back({.id = member[u"instanceId"].text(), .path = nebiusPath(member)});
            }
            continue;
        }
        const QString state = nebiusState(record);
        listing.instances.push_back({.id = record[u"metadata.id"].text(),
                                     .names = {record[u"spec.hostname"].text(), record[u"metadata.name"].text()},
                                     .path = nebiusPath(place),
                                     .domain = record[u"spec.nvlInstanceGroupId"].text(),
                                     .type = record[u"spec.resources.preset|spec.resources.platform"].text(),
                                     .state = state.isEmpty() && hasStates ? u"unspecified"_s : state});
    }
    listing.countPage(reply[u"nextPageToken"]);
}

} // namespace

extern const Vendor nebiusVendor{
    &nebiusKind, [](QByteArrayView text) { return isJsonWith(text, {"\"computeinstance-"}); }, readNebius,
    u"items metadata id name spec hostname nvlInstanceGroupId resources preset platform status "
    u"state infinibandTopologyPath path instances instanceId"};

} // namespace rackwright::cloud
