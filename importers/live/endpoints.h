#pragma once

#include "importers/reading/jsonrecord.h"

/// Where the clouds' services are. Nothing here contacts anything.
namespace rackwright::live {

[[nodiscard]] QString ec2Address(const QString& region);

/// A tenancy's id tells its realm. Nothing for a realm whose domain is not known.
[[nodiscard]] std::optional<QString> ociComputeAddress(const QString& region, const QString& tenancy);

/// With the API's version, and at today's address if `configured` is empty or a former one.
[[nodiscard]] QString crusoeAddress(const QString& configured);

/// Whether a Google credentials file takes its identity from a machine's metadata service.
[[nodiscard]] bool asksMetadataService(const cloud::JsonRecord& key);

} // namespace rackwright::live
