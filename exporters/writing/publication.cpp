#include "exporters/writing/publication.h"

#include "core/model/kubesyntax.h"
#include "exporters/writing/kubeobjects.h"

#include <QDir>
#include <QJsonDocument>

namespace rackwright::kube {

QJsonArray Publication::objects() const
{
    QJsonArray all;
    std::ranges::transform(wishes, std::back_inserter(all), &Wish::object);
    return all;
}

QByteArray writeUndoFile(const Publication& undo)
{
    QJsonArray steps;
    for (const Wish& wish : undo.wishes) {
        QJsonObject handBacks;
        for (const auto& [manager, fields] : wish.handBacks) {
            handBacks.insert(manager, fields);
        }
        steps.push_back(
            QJsonObject{{u"object"_s, wish.object}, {u"delete"_s, wish.isDeletion}, {u"hand_back"_s, handBacks}});
    }
    return QJsonDocument(QJsonObject{{u"rackwright_undo"_s, 1},
                                     {u"server"_s, undo.server.toString()},
                                     {u"manager"_s, undo.manager},
                                     {u"steps"_s, steps}})
        .toJson();
}

Result<Publication> readUndoFile(const QByteArray& text, const QString& file)
{
    const QJsonObject root = QJsonDocument::fromJson(text).object();
    Publication undo{.manager = root[u"manager"].toString(), .server = QUrl(root[u"server"].toString())};
    bool isSound =
        root[u"rackwright_undo"].toInt() == 1 && undo.manager.startsWith(u"rackwright-") && !undo.server.isEmpty();
    for (const auto& item : root[u"steps"].toArray()) {
        const QJsonObject step = item.toObject();
        Wish& wish = undo.wishes.emplace_back(Wish{step[u"object"].toObject(), step[u"delete"].toBool()});
        const QJsonObject handBacks = step[u"hand_back"].toObject();
        for (auto entry = handBacks.begin(); entry != handBacks.end(); ++entry) {
            wish.handBacks[entry.key()] = entry.value().toObject();
        }
        isSound =
            isSound && isObjectName(metadataOf(wish.object, u"name"_s)) && !(wish.isDeletion && isNode(wish.object));
    }
    if (!isSound) {
        return {std::nullopt,
                {{Severity::Error,
                  u"damaged-undo"_s,
                  Tr::say("this is not a whole undo file; name one that apply saved"),
                  {},
                  file}}};
    }
    return {undo};
}

QString suggestUndoPath(const QString& folder, const QString& context, const QString& manager)
{
    const QString start =
        QDir(folder).absoluteFilePath(u"undo-"_s + QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-"_s)
                                      + toSlug(context.right(30) + u' ' + manager.section(u'-', 1), longestLabelValue));
    QString path = start + u".json"_s;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = u"%1-%2.json"_s.arg(start, QString::number(number));
    }
    return path;
}

} // namespace rackwright::kube
