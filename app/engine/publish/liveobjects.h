#pragma once

#include "core/transport/kubeclient.h"

#include <QJsonObject>
#include <QMap>

namespace rackwright::kube {

/// What a cluster has now of the objects that a publication concerns.
class LiveObjects {
public:
    explicit LiveObjects(KubeClient& client)
        : m_client(client)
    {
    }

    /// Nodes and kinds that we prune are listed, once. Others are asked for by name, which takes fewer rights. It is no
    /// failure that the object does not exist.
    [[nodiscard]] KubeReply read(const QJsonObject& object);

    /// Empty if the cluster lacks it.
    [[nodiscard]] QJsonObject find(const QJsonObject& object) const;
    /// Those of its kind and namespace that were read.
    [[nodiscard]] QList<QJsonObject> allLike(const QJsonObject& object) const;

private:
    [[nodiscard]] KubeReply list(const QJsonObject& like);

    KubeClient& m_client;
    QMap<QString, QMap<QString, QJsonObject>> m_objects; // by collection and name
};

/// Of a node, we only ever read and write the metadata.
[[nodiscard]] QJsonObject comparable(QJsonObject live, const QJsonObject& like);

/// Where objects of its kind and namespace are; empty for a kind that we never write.
[[nodiscard]] QString collectionPathOf(const QJsonObject& object);

} // namespace rackwright::kube
