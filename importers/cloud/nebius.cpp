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

void readNebius(const JsonRecord& reply, Listing& listing)
{
    const JsonRecord list = reply.isList() ? reply : reply[u"items"];
    for (const JsonRecord& record : reply[u"metadata"].exists() ? std::vector{reply} : list.items()) {
        const JsonRecord place = record[u"status.infinibandTopologyPath"];
        if (record[u"metadata.id"].text().startsWith(u"computegpucluster")) {
            for (const JsonRecord& member : place[u"instances"].items()) {
                listing.instances.push_back({.id = member[u"instanceId"].text(), .path = nebiusPath(member)});
            }
            continue;
        }
        listing.instances.push_back({.id = record[u"metadata.id"].text(),
                                     .names = {record[u"spec.hostname"].text(), record[u"metadata.name"].text()},
                                     .path = nebiusPath(place),
                                     .domain = record[u"spec.nvlInstanceGroupId"].text(),
                                     .type = record[u"spec.resources.preset|spec.resources.platform"].text(),
                                     .state = record[u"status.state"].text()});
    }
    listing.countPage(reply[u"nextPageToken"]);
}

} // namespace

extern const Vendor nebiusVendor{
    &nebiusKind, [](QByteArrayView text) { return isJsonWith(text, {"\"computeinstance-"}); }, readNebius,
    u"items metadata id name spec hostname nvlInstanceGroupId resources preset platform status "
    u"state infinibandTopologyPath path instances instanceId"};

} // namespace rackwright::cloud
