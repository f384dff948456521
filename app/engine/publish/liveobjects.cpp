#include "app/engine/publish/liveobjects.h"

#include "core/base/tr.h"
#include "exporters/writing/kubeobjects.h"

#include <QJsonArray>

namespace rackwright::kube {

KubeReply LiveObjects::read(const QJsonObject& object)
{
    const QString path = collectionPathOf(object);
    if (object[u"kind"].toString().startsWith(u"Node")) {
        return m_objects.contains(path) ? KubeReply() : list(object);
    }
    const QString name = metadataOf(object, u"name"_s);
    const KubeReply reply = m_client.send({path + u'/' + name});
    m_objects[path][name] = reply.isOk() ? reply.object() : QJsonObject();
    return reply.status == KubeReply::notFound ? KubeReply() : reply;
}

QJsonObject LiveObjects::find(const QJsonObject& object) const
{
    return m_objects.value(collectionPathOf(object)).value(metadataOf(object, u"name"_s));
}

QList<QJsonObject> LiveObjects::allLike(const QJsonObject& object) const
{
    return m_objects.value(collectionPathOf(object)).values();
}

KubeReply LiveObjects::list(const QJsonObject& like)
{
    KubeRequest request{collectionPathOf(like)};
    if (isNode(like)) {
        request.accepted.prepend("application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,");
    }
    return m_client.list(
        request, [&like, &objects = m_objects[request.path]](const QByteArray& page, bool isFirst) -> Parsed<QString> {
            const QJsonObject list = KubeReply{.body = page}.object();
            if (!list.contains(u"items")) {
                return {
                    std::nullopt,
                    Tr::tr(
                        "the answer is not a whole Kubernetes list; check that the context's server is an API server")};
            }
            if (isFirst) {
                objects.clear();
            }
            for (const auto& item : list[u"items"].toArray()) {
                objects[metadataOf(item.toObject(), u"name"_s)] = comparable(item.toObject(), like);
            }
            return {metadataOf(list, u"continue"_s)};
        });
}

QJsonObject comparable(QJsonObject live, const QJsonObject& like)
{
    if (isNode(like)) {
        live.remove(u"spec");
    }
    return live;
}

QString collectionPathOf(const QJsonObject& object)
{
    static const QMap<QString, QString> plurals{{u"Node"_s, u"nodes"_s},
                                                {u"ConfigMap"_s, u"configmaps"_s},
                                                {u"NodeFeature"_s, u"nodefeatures"_s},
                                                {u"NodeFeatureGroup"_s, u"nodefeaturegroups"_s},
                                                {u"Topology"_s, u"topologies"_s},
                                                {u"ResourceFlavor"_s, u"resourceflavors"_s}};
    const QString apiVersion = object[u"apiVersion"].toString();
    const QString space = metadataOf(object, u"namespace"_s);
    const QString plural = plurals.value(object[u"kind"].toString());
    const QString group = (apiVersion.contains(u'/') ? u"/apis/"_s : u"/api/"_s) + apiVersion;
    return plural.isEmpty() ? plural : group + (space.isEmpty() ? space : u"/namespaces/"_s + space) + u'/' + plural;
}

} // namespace rackwright::kube
