#include "core/base/tr.h"
#include "importers/cloud/listing.h"

#include <algorithm>

namespace rackwright::cloud {
namespace {

constexpr SourceKind nscaleKind{u"nscale", "Nscale", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

/// Only the power state says that a server is ready. Beside it, the others are "unknown" where nothing watches them.
Instance nscaleServer(const JsonRecord& server)
{
    const QString power = server[u"status.powerState"].text();
    QStringList others{server[u"metadata.provisioningStatus"].text(), server[u"metadata.healthStatus"].text()};
    if (!power.isEmpty()) {
        others.removeAll(u"unknown"_s);
    }
    return {.id = server[u"metadata.id"].text(),
            .names = {server[u"metadata.name"].text()},
            .state = worstState(QStringList{power} + others),
            .address = server[u"status.privateIP"].text()};
}

void readNscalePod(const JsonRecord& pod, const QString& region, Listing& listing)
{
    for (const JsonRecord& domain : pod[u"domains"].items()) {
        for (const JsonRecord& host : domain[u"hosts"].items()) {
            if (host[u"server.metadata"].exists()) {
                Instance instance = nscaleServer(host[u"server"]);
                instance.path = {pod[u"id"].text()};
                instance.assumedTop = u"region-"_s + region;
                instance.domain = domain[u"id"].text();
                instance.region = region;
                listing.instances.push_back(instance);
            } else if (!host[u"placementRef"].exists()) { // else it runs a server that this account may not see
                listing.idleHosts.push_back(Tr::tr("one in %1").arg(domain[u"name|id"].text()));
            }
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
            listing.directory.push_back(nscaleServer(record));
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
    u"topology domains hosts server regionId status powerState privateIP provisioningStatus healthStatus placementRef",
    true};

} // namespace rackwright::cloud
