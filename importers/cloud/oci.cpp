#include "core/base/tr.h"
#include "importers/cloud/listing.h"
#include "importers/reading/collected.h"
#include "importers/reading/fragmentbuilder.h"
#include "importers/reading/placeholders.h"

namespace rackwright::cloud {
namespace {

constexpr SourceKind ociKind{u"oci", "OCI", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

void readOciRecord(const JsonRecord& record, Listing& listing)
{
    const QString id = record[u"id"].text();
    if (id.startsWith(u"ocid1.instance.")) {
        listing.directory.push_back({.id = id,
                                     .names = {record[u"displayName"].text()},
                                     .type = record[u"shape"].text(),
                                     .state = record[u"lifecycleState|state"].text(),
                                     .reportedGpus = record[u"shapeConfig.gpus"].text().toUShort()});
        return;
    }
    Instance host{.id = record[u"instanceId"].text(),
                  .path = {record[u"localBlockId|computeLocalBlockId"].text(),
                           record[u"networkBlockId|computeNetworkBlockId"].text(),
                           record[u"hpcIslandId|computeHpcIslandId"].text()},
                  .domain = record[u"gpuMemoryFabricId"].text(),
                  .rack = record[u"additionalData.locationDetails.rack"].text(),
                  .type = record[u"shape|instanceShape"].text(),
                  .zone = record[u"availabilityDomain"].text(),
                  .state = worstState({record[u"health"].text(), record[u"lifecycleState"].text(),
                                       record[u"lifecycleDetails"].text()})};
    host.subDomain = standsForNoId(host.rack) ? QString() : host.domain + u'.' + host.rack;
    if (!host.id.isEmpty()) {
        listing.instances.push_back(host);
    } else if (const QString name = record[u"displayName|id"].text();
               !name.isEmpty() && !host.isDown() && !listing.idleHosts.contains(name)) {
        listing.idleHosts.push_back(name);
    }
}

void readOci(const JsonRecord& reply, Listing& listing)
{
    const JsonRecord data = reply[u"data"].exists() ? reply[u"data"] : reply;
    const JsonRecord list = data.isList() ? data : data[u"items"];
    for (const JsonRecord& record : list.exists() ? list.items() : std::vector{data}) {
        readOciRecord(record, listing);
    }
    if (data[u"items"].exists()) {
        listing.countPage(reply[u"opc-next-page"]);
    }
}

/// What each node's own metadata says, as pdsh or clush collect it.
Result<Fragment> readOciMetadata(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    Listing listing;
    for (const auto& [host, lines] : splitByHost(text, builder)) {
        const JsonRecord said = JsonRecord::parse(lines.join(u'\n').toUtf8());
        const JsonRecord place = said[u"rdmaTopologyData"].exists() ? said[u"rdmaTopologyData"] : said;
        const auto tier = [&](QStringView key, QStringView coarserKey) {
            return standsForNoId(place[key].text()) ? said[coarserKey].text() : place[key].text();
        };
        listing.instances.push_back(
            {.names = {host},
             .path = {tier(u"customerLocalBlock", u"rackId"), tier(u"customerNetworkBlock", u"networkBlockId"),
                      place[u"customerHPCIslandId"].text()},
             .domain = place[u"customerGpuMemoryFabric"].text()});
        if (said.items().empty()) {
            listing.oddities.push_back(host);
        }
    }
    const Result<Fragment> collected = builder.finish(&ociKind);
    Result<Fragment> result = collected.value ? toFragment(listing, &ociKind, context) : Result<Fragment>();
    append(result.findings, collected.findings);
    return result;
}

} // namespace

extern const Vendor ociVendor{
    &ociKind, [](QByteArrayView text) { return isJsonWith(text, {"\"ocid1."}); }, readOci,
    u"data items id lifecycleState displayName shape instanceShape instanceId localBlockId "
    u"computeLocalBlockId networkBlockId computeNetworkBlockId hpcIslandId computeHpcIslandId "
    u"gpuMemoryFabricId additionalData locationDetails rack availabilityDomain health state "
    u"lifecycleDetails shapeConfig gpus",
    true};

} // namespace rackwright::cloud

namespace rackwright {

extern const Importer ociMetadataImporter{
    u"oci-metadata",
    &cloud::ociKind,
    Medium::Terminal,
    [](QByteArrayView text) {
        return headOf(text).contains(u"\"customerLocalBlock\"") || headOf(text).contains(u"\"rackId\"");
    },
    cloud::readOciMetadata,
};

} // namespace rackwright
