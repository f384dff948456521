#pragma once

#include "core/merge/namepattern.h"
#include "core/transport/kubeclient.h"
#include "importers/kubernetes/inventory.h"
#include "importers/live/replies.h"
#include "importers/reading/importer.h"

namespace rackwright {

/// What becomes of the topology files beside a slurm.conf.
enum class TopologyFiles : std::uint8_t { Read, Skipped };

struct LoadRequest {
    QStringList sources; // paths, addresses, or "-"; name maps among them are applied to the rest
    QStringList nameMaps;
    std::optional<QStringList> nodes; // the cluster's node list; by default Slurm's, if a source has it whole
    TopologyFiles beside = TopologyFiles::Read;
    KubeAccess access;
    std::optional<LabelKeys> labelKeys;                    // by default, those that the cluster already has
    std::shared_ptr<const kube::InventorySource> mirrored; // stands in for the live source of its name
    std::vector<Connection> connections;
    std::vector<Replies> fetched;      // stand in for their connections
    QHash<QString, Settings> columns;  // of tables, by source; an empty name stands for all
    QString fabric;                    // to schedule by, as a switch or source of it
    std::vector<NamePattern> patterns; // that give racks or domains
    bool keepsLastGood = false;        // a known source that fails is marked stale, and the others are read
    Patience patience;
    std::function<void(const QString&)> reportActivity;

    [[nodiscard]] bool isEmpty() const
    {
        return sources.isEmpty() && connections.empty() && fetched.empty() && nameMaps.isEmpty();
    }
};

/// Recognises and reads one source's raw bytes.
[[nodiscard]] Result<Fragment> importBytes(QByteArray bytes, const ImportContext& context);

/// Fetches, reads and merges sources on top of `base`. There is no value if any of them is unreadable, or after a stop.
[[nodiscard]] Result<Fragment> loadSources(const LoadRequest& request, Fragment base = {},
                                           const std::stop_token& stop = {},
                                           const std::function<void(double)>& reportProgress = {});

/// The topology in some text; none if it has an error.
[[nodiscard]] std::optional<Topology> readTopology(const QByteArray& text);

} // namespace rackwright
