#include "core/base/tr.h"
#include "importers/cloud/listing.h"
#include "importers/reading/placeholders.h"

#include <algorithm>

namespace rackwright::cloud {
namespace {

constexpr SourceKind lambdaKind{u"lambda", "Lambda", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

void readLambda(const JsonRecord& reply, Listing& listing)
{
    const std::size_t named = listing.directory.size();
    for (const JsonRecord& record : reply[u"data"].items()) {
        Instance instance{.id = record[u"id"].text()};
        if (record[u"name|hostname|private_ip"].exists() && !record[u"networkPath"].exists()) {
            // The host name may be no more than an address.
            const QString host = record[u"hostname"].text();
            instance.names = {host.isEmpty() || host.front().isDigit() ? QString() : host, record[u"name"].text()};
            instance.type = record[u"instance_type.name"].text();
            instance.reportedGpus = record[u"instance_type.specs.gpus"].text().toUShort();
            instance.region = record[u"region.name"].text();
            instance.state = record[u"status"].text();
            instance.address = record[u"private_ip"].text();
            listing.directory.push_back(instance);
            continue;
        }
        for (const JsonRecord& hop : record[u"networkPath"].items()) {
            instance.path.push_back(hop[u"id"].exists() ? hop[u"id"].text() : hop.text());
        }
        const JsonRecord nvlink = record[u"nvlink"];
        if (const QStringList parts{nvlink[u"domain_id"].text(), nvlink[u"clique_id"].text()};
            !parts.contains(QString())) {
            instance.domain = std::ranges::any_of(parts, standsForNoId) ? QString() : parts.join(u'.');
        } else if (!nvlink.text().isEmpty() || !nvlink.texts().join(QString()).isEmpty()) {
            listing.oddities.push_back(instance.id);
        }
        listing.instances.push_back(instance);
    }
    if (listing.directory.size() == named) {
        listing.countPage(reply[u"page_token"]);
    }
}

bool recognisesLambda(QByteArrayView text)
{
    return isJsonWith(text, {"\"networkPath\"", "\"page_token\"", "\"private_ip\""}) && text.contains("\"data\"");
}

} // namespace

extern const Vendor lambdaVendor{
    &lambdaKind, recognisesLambda, readLambda,
    u"data id name hostname private_ip instance_type region status networkPath nvlink domain_id "
    u"clique_id specs gpus"};

} // namespace rackwright::cloud
