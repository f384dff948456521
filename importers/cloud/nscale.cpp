#include "core/base/tr.h"
#include "importers/cloud/listing.h"

#include <algorithm>

namespace rackwright::cloud {
namespace {

constexpr SourceKind nscaleKind{u"nscale", "Nscale", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

void readNscalePod(const JsonRecord& pod, const QString& region, Listing& listing)
{
    for (const JsonRecord& domain : pod[u"domains"].items()) {
        for (const JsonRecord& host : domain[u"hosts"].items()) {
            const JsonRecord server = host[u"server.metadata"];
            if (!server.exists()) {
                listing.idleHosts.push_back(Tr::tr("one in %1").arg(domain[u"name|id"].text()));
                continue;
            }
            listing.instances.push_back({.id = server[u"id"].text(),
                                         .names = {server[u"name"].text()},
                                         .path = {pod[u"id"].text()},
                                         .assumedTop = u"region-"_s + region,
                                         .domain = domain[u"id"].text(),
                                         .region = region});
        }
    }
}

void readNscale(const JsonRecord& reply, Listing& listing)
{
    for (const JsonRecord& record : reply[u"results"].items()) {
        QStringList path = record[u"network_node_path"].texts();
        std::ranges::reverse(path);
        listing.instances.push_back(
            {.id = record[u"server_id|instance_id"].text(), .path = path, .domain = record[u"block_id"].text()});
    }
    for (const JsonRecord& record : reply.isList() ? reply.items() : std::vector<JsonRecord>()) {
        if (record[u"metadata.id"].exists()) {
            listing.directory.push_back(
                {.id = record[u"metadata.id"].text(), .names = {record[u"metadata.name"].text()}});
        }
        for (const JsonRecord& projection : record[u"projections"].items()) {
            for (const JsonRecord& pod : projection[u"topology"].items()) {
                readNscalePod(pod, record[u"regionId"].text(), listing);
            }
        }
    }
}

bool recognisesNscale(QByteArrayView text)
{
    if (isJsonWith(text, {"\"network_node_path\"", "\"reservationUnit\""})) {
        return true;
    }
    if (!isJsonWith(text, {"\"results\"", "\"metadata\""})) {
        return false;
    }
    // Many services use these two words, so the shape decides. The last page of a list is empty.
    const JsonRecord reply = JsonRecord::parse(text.toByteArray());
    const std::vector<JsonRecord> records = (reply.isList() ? reply : reply[u"results"]).items();
    return records.empty() ? reply[u"results"].isList()
                           : records.front()[reply.isList() ? u"metadata.id"_s : u"server_id|instance_id"_s].exists();
}

} // namespace

extern const Vendor nscaleVendor{
    &nscaleKind, recognisesNscale, readNscale,
    u"results server_id instance_id network_node_path block_id metadata id name projections "
    u"topology domains hosts server regionId",
    true};

} // namespace rackwright::cloud
