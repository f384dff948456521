#pragma once

#include "core/base/dotgraph.h"
#include "core/base/includedfile.h"
#include "core/model/fragment.h"

#include <stop_token>

namespace rackwright {

/// All that a reader gets besides its bytes.
struct ImportContext {
    QString name;       // for messages
    QDateTime modified; // the age of facts that carry no date of their own
    IncludeReader readInclude;
    std::stop_token stop;
    std::function<void(double)> reportProgress; // from 0 to 1; may be empty
    std::function<Parsed<DotGraph>(QByteArrayView)> parseDot;
    Settings settings; // a table's sheet and columns
};

/// A pure reader of one format. It is given clean text and returns a fragment with sorted nodes.
/// Error findings beside a fragment mean that it can be looked at, but not relied on.
struct Importer {

    bool (*recognises)(QByteArrayView text); // by content: dumps have any name
    Result<Fragment> (*read)(QByteArrayView text, const ImportContext& context);
};

extern const Importer projectImporter;
extern const Importer ibnetdiscoverImporter;
extern const Importer topologyConfImporter;
extern const Importer topologyYamlImporter;
extern const Importer shownTopologyImporter;
extern const Importer slurmConfImporter;
extern const Importer scontrolImporter;
extern const Importer slurmTableImporter;
extern const Importer slurmJsonImporter;
extern const Importer slurmSnapshotImporter;
extern const Importer topographModelImporter;
extern const Importer topographGraphImporter;
extern const Importer jobTableImporter;
extern const Importer kubernetesImporter;
extern const Importer savedRepliesImporter;
extern const Importer cloudImporter;
extern const Importer ociMetadataImporter;
extern const Importer netQImporter;
extern const Importer ibPortsImporter;
extern const Importer iblinkinfoImporter;
extern const Importer nvidiaSmiImporter;
extern const Importer imexImporter;
extern const Importer dotImporter;
extern const Importer ndtImporter;
extern const Importer inventoryImporter;

/// In the order in which they are tried.
[[nodiscard]] std::span<const Importer* const> importers();

} // namespace rackwright
