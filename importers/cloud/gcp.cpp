#include "core/base/tr.h"
#include "importers/cloud/listing.h"

namespace rackwright::cloud {
namespace {

constexpr SourceKind gcpKind{u"gcp", "Google Cloud", traitsOf(Trait::Service, Trait::Places, Trait::Cloud)};

Instance gceInstance(const JsonRecord& record)
{
    const JsonRecord place = record[u"resourceStatus.physicalHostTopology"];
    Instance instance{.id = record[u"id"].text(),
                      .names = {record[u"name"].text()},
                      .path = {place[u"subblock"].text(), place[u"block"].text(), place[u"cluster"].text()},
                      .type = record[u"machineType"].text().section(u'/', -1),
                      .zone = record[u"zone"].text().section(u'/', -1),
                      .state = record[u"status"].text()};
    if (const QStringList parts = record[u"resourceStatus.physicalHost"].text().split(u'/', Qt::SkipEmptyParts);
        instance.path.front().isEmpty()) {
        instance.path = parts.size() == 3 ? QStringList{parts[1], parts[0]} : QStringList();
    }
    // On other machines, a sub-block is close by but shares no NVLink.
    instance.domain = instance.type.startsWith(u"a4x") ? instance.path.value(0) : QString();
    for (const JsonRecord& nic : record[u"networkInterfaces"].items()) {
        instance.address = instance.address.isEmpty() ? nic[u"networkIP"].text() : instance.address;
    }
    for (const JsonRecord& attached : record[u"guestAccelerators"].items()) {
        const bool isGpu = attached[u"acceleratorType"].text().section(u'/', -1).startsWith(u"nvidia-"); // not a TPU
        instance.reportedGpus += isGpu ? attached[u"acceleratorCount"].text().toUShort() : 0;
    }
    return instance;
}

void readGcp(const JsonRecord& reply, Listing& listing)
{
    const bool isOneInstance = reply[u"kind"].text() == u"compute#instance";
    for (const JsonRecord& item :
         isOneInstance ? std::vector{reply} : (reply.isList() ? reply : reply[u"items"]).items()) {
        // An aggregated list has zones for items.
        for (const JsonRecord& record : item[u"name"].exists() ? std::vector{item} : item[u"instances"].items()) {
            listing.instances.push_back(gceInstance(record));
        }
    }
    listing.gaps += reply[u"unreachables"].texts();
    listing.countPage(reply[u"nextPageToken"]);
}

} // namespace

extern const Vendor gcpVendor{
    &gcpKind, [](QByteArrayView text) { return isJsonWith(text, {"\"compute#instance", "\"physicalHostTopology\""}); },
    readGcp,
    u"kind items instances id name resourceStatus physicalHostTopology subblock block cluster "
    u"physicalHost machineType zone status networkInterfaces networkIP unreachables guestAccelerators "
    u"acceleratorType acceleratorCount"};

} // namespace rackwright::cloud
