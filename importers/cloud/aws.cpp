#include "core/base/tr.h"
#include "importers/cloud/listing.h"

#include <algorithm>

namespace rackwright::cloud {
namespace {

constexpr SourceKind awsKind{u"aws", "AWS", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

Instance namedEc2Instance(const JsonRecord& record)
{
    Instance instance{.id = record[u"instanceId"].text(),
                      .type = record[u"instanceType"].text(),
                      .state = record[u"instanceState.name|State.Name"].text(),
                      .address = record[u"privateIpAddress"].text()};
    for (const JsonRecord& tag : record[u"tagSet|Tags"].items()) {
        if (tag[u"key"].text() == u"Name") {
            instance.names.push_back(tag[u"value"].text());
        }
    }
    instance.names.push_back(record[u"privateDnsName"].text().section(u'.', 0, 0));
    return instance;
}

void readAws(const JsonRecord& reply, Listing& listing)
{
    for (const JsonRecord& reservation : reply[u"reservationSet|Reservations"].items()) {
        std::ranges::transform(reservation[u"instancesSet|Instances"].items(), std::back_inserter(listing.directory),
                               namedEc2Instance);
    }
    const JsonRecord list = reply.isList() ? reply : reply[u"instanceSet|Instances"];
    for (const JsonRecord& record : list.items()) {
        QStringList path = record[u"networkNodeSet|NetworkNodes"].texts();
        std::ranges::reverse(path);
        listing.instances.push_back({.id = record[u"instanceId"].text(),
                                     .path = path,
                                     .domain = record[u"capacityBlockId"].text(),
                                     .type = record[u"instanceType"].text(),
                                     .zone = record[u"availabilityZone"].text()});
    }
    if (list.exists()) {
        listing.countPage(reply[u"nextToken"]);
    }
}

bool recognisesAws(QByteArrayView text)
{
    return text.trimmed().startsWith('<') ? text.contains("<DescribeInstance") || text.contains("<RequestID>")
                                          : isJsonWith(text, {"\"InstanceId\"", "\"Instances\"", "\"Reservations\""});
}

} // namespace

extern const Vendor awsVendor{&awsKind, recognisesAws, readAws,
                              u"reservationSet instancesSet instanceSet instanceId instanceType instanceState name "
                              u"privateIpAddress privateDnsName tagSet key value networkNodeSet capacityBlockId "
                              u"availabilityZone Reservations Instances State Tags NetworkNodes"};

} // namespace rackwright::cloud
