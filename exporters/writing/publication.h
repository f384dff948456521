#pragma once

#include "core/base/finding.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>

#include <map>

namespace rackwright::kube {

/// All fields that we are to have in one object.
struct Wish {
    QJsonObject object;
    bool isDeletion = false;
    std::map<QString, QJsonObject> handBacks; // in an undo: the fields that return to each earlier manager
};

/// What is to be in a cluster, under one field manager.
struct Publication {
    QString manager; // empty for an export that is not for Kubernetes
    std::vector<Wish> wishes;
    /// Whether our keys on other nodes are stale, and on which: by default, all.
    bool clearsOtherNodes = false;
    std::optional<QStringList> scope;
    /// The fabric was read from the nodes' own labels, so removing one could erase the only record of it.
    bool keepsOurKeys = false;
    /// An object of each kind and namespace in which others that bear our managed-by label are stale.
    std::vector<QJsonObject> prunedKinds;
    QUrl server; // of an undo: the only one that it is for

    [[nodiscard]] QJsonArray objects() const;
};

[[nodiscard]] QByteArray writeUndoFile(const Publication& undo);
[[nodiscard]] Result<Publication> readUndoFile(const QByteArray& text, const QString& file);
/// A name in this folder that no file has.
[[nodiscard]] QString suggestUndoPath(const QString& folder, const QString& context, const QString& manager);

} // namespace rackwright::kube
