#include "core/base/tr.h"
#include "importers/cloud/listing.h"
#include "importers/reading/placeholders.h"

namespace rackwright::cloud {
namespace {

constexpr SourceKind nmxKind{u"nmx", "NMX", traitsOf(Trait::Service, Trait::Places, Trait::ListsTrays)};

void readNmx(const JsonRecord& reply, Listing& listing)
{
    for (const JsonRecord& record : reply.isList() ? reply.items() : std::vector<JsonRecord>()) {
        QStringList names{record[u"Hostname"].text(), record[u"Name"].text(), record[u"ID"].text()};
        names.removeIf(standsForNoId);
        listing.instances.push_back({.names = names.mid(0, 1),
                                     .domain = record[u"DomainUUID"].text(),
                                     .rack = record[u"LocationInfo.ChassisSerialNumber"].text(),
                                     .state = record[u"Health"].text()});
    }
}

} // namespace

extern const Vendor nmxVendor{&nmxKind, [](QByteArrayView text) { return isJsonWith(text, {"\"DomainUUID\""}); },
                              readNmx, u"Hostname Name ID DomainUUID LocationInfo ChassisSerialNumber Health"};

} // namespace rackwright::cloud
