#include "core/base/tr.h"
#include "importers/cloud/listing.h"

namespace rackwright::cloud {
namespace {

constexpr SourceKind crusoeKind{u"crusoe", "Crusoe", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

void readCrusoe(const JsonRecord& reply, Listing& listing)
{
    for (const JsonRecord& record : (reply.isList() ? reply : reply[u"items"]).items()) {
        Instance instance{.id = record[u"id"].text(),
                          .names = {record[u"name"].text()},
                          .domain = record[u"nvlink_domain_id"].text(),
                          .type = record[u"type"].text(),
                          .zone = record[u"location"].text(),
                          .state = record[u"state"].text().remove(u"STATE_"_s)};
        const std::vector<JsonRecord> adapters = record[u"host_channel_adapters"].items();
        if (const QString pod = record[u"pod_id"].text(); !pod.isEmpty()) {
            instance.path = {pod, adapters.empty() ? QString() : adapters.front()[u"ib_partition_id"].text()};
        }
        listing.instances.push_back(instance);
    }
    listing.countPage(reply[u"next_page_token"]);
}

} // namespace

extern const Vendor crusoeVendor{
    &crusoeKind, [](QByteArrayView text) { return isJsonWith(text, {"\"host_channel_adapters\"", "\"pod_id\""}); },
    readCrusoe,
    u"items id name nvlink_domain_id type location state host_channel_adapters ib_partition_id "
    u"pod_id"};

} // namespace rackwright::cloud
