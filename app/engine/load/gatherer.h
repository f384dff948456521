#pragma once

#include "app/engine/load/loader.h"
#include "app/engine/load/recognition.h"
#include "importers/cloud/listing.h"

namespace rackwright {

/// Fetches and reads sources, and joins those that make sense only together: Kubernetes's objects, which refer to
/// each other across files, and the pages of a cloud's list. What was noticed in a source is kept with it.
class Gatherer {
public:
    /// `known` has the sources of the open cluster, whose settings and grouping a new reading keeps.
    Gatherer(const LoadRequest& request, const Table<SourceId, Source>& known, std::stop_token stop);

    /// Each returns whether it could be read; if not, the findings say why.
    [[nodiscard]] Result<bool> read(const QString& source, const std::function<void(double)>& reportProgress);
    [[nodiscard]] Result<bool> read(const Connection& connection);
    [[nodiscard]] Result<bool> read(const Replies& replies);
    [[nodiscard]] Result<bool> readNames(const QString& path);

    /// The known source that this file or address is, or is part of; null if there is none.
    [[nodiscard]] const Source* ownerOf(const QString& name) const;
    /// Drops the parts of a source of which another part failed.
    void abandon(const QString& owner);
    /// Makes the last fragments. `onFailure` is told of one that cannot be made, and says whether to go on.
    bool join(const LabelKeys& labelKeys,
              const std::function<bool(const QString& name, const Findings& why)>& onFailure);

    std::optional<Project> project;  // if that is the first source, and nothing is open yet
    std::vector<Fragment> fragments; // in the order of the sources, which decides conflicts
    std::vector<NameMap> maps;

private:
    struct Pages {
        const cloud::Vendor* vendor = nullptr;
        QString owner;
        QStringList files;
        QDateTime oldest;
        cloud::Listing listing;
        std::size_t place = 0; // among the fragments
    };

    /// The name under which a file is already known, however its path is written now.
    [[nodiscard]] QString knownNameOf(const QString& path) const;
    /// Reads the pages of known lists that were not given with the others. False if one fails, and that is the end.
    bool completePages(const std::function<bool(const QString& name, const Findings& why)>& onFailure);
    [[nodiscard]] Result<bool> readBytes(QByteArray bytes, const ImportContext& context, const Connection* connection);
    [[nodiscard]] Result<bool> readFile(const QString& path, const ImportContext& context);
    [[nodiscard]] Result<bool> keep(Result<Project> result);
    [[nodiscard]] Result<bool> keep(Result<Fragment> result, const Connection* connection);
    [[nodiscard]] Result<bool> keep(Result<kube::InventorySource> result);
    [[nodiscard]] Result<bool> keepPage(const cloud::Vendor& vendor, QByteArrayView text, const ImportContext& context);
    [[nodiscard]] Result<kube::InventorySource> fetchInventory(const KubeAddress& address) const;

    const LoadRequest& m_request;
    Table<SourceId, Source> m_known;
    std::stop_token m_stop;
    std::vector<kube::InventorySource> m_inventories;
    std::vector<std::size_t> m_inventoryPlaces;
    std::vector<Pages> m_pages;
    QStringList m_abandoned;
    QHash<QString, DecodedText> m_faultyTexts; // of parts with bad bytes, by name
};

} // namespace rackwright
