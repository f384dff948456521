#pragma once

#include "core/model/fragment.h"
#include "core/slurm/conflines.h"

#include <stop_token>

namespace rackwright {

/// All that a reader gets besides its bytes.
struct ImportContext {
    QString name;       // for messages
    QDateTime modified; // the age of facts that carry no date of their own
    IncludeReader readInclude;
    std::stop_token stop;
    std::function<void(double)> reportProgress; // from 0 to 1; may be empty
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

/// In the order in which they are tried.
[[nodiscard]] std::span<const Importer* const> importers();

} // namespace rackwright
