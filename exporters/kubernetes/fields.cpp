#include "exporters/kubernetes/fields.h"

#include "exporters/writing/kubeobjects.h"

#include <QJsonDocument>

namespace rackwright::kube {
namespace {

void collectDifferences(const QStringList& path, const QJsonValue& before, const QJsonValue& after,
                        std::vector<Difference>& found)
{
    if (before == after) {
        return;
    }
    if (!(before.isObject() || before.isUndefined()) || !(after.isObject() || after.isUndefined())) {
        found.push_back({path, before, after});
        return;
    }
    QStringList keys = before.toObject().keys() + after.toObject().keys();
    keys.sort();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        collectDifferences(path + QStringList{key}, before.toObject().value(key), after.toObject().value(key), found);
    }
}

QString briefValue(const QJsonValue& value)
{
    return excerpt(value.isArray() ? QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))
                                   : value.toVariant().toString(),
                   300);
}

/// A set of fields ends early where it holds a value whole.
bool coversPath(QJsonObject fields, const QStringList& path)
{
    for (const QString& key : path) {
        const QJsonValue inner = fields.value(QString(u"f:"_s + key));
        fields = inner.toObject();
        if (fields.isEmpty()) {
            return inner.isObject();
        }
    }
    return true;
}

} // namespace

QStringList Difference::lines() const
{
    const QString name = path.front() == u"metadata" ? path.back() : path.join(u'.');
    if (before.toString().contains(u'\n') || after.toString().contains(u'\n')) {
        QStringList all{u"~ "_s + name};
        for (const auto& [sign, text, other] :
             {std::tuple(u"  - "_s, before, after), std::tuple(u"  + "_s, after, before)}) {
            const QStringList otherLines = other.toString().split(u'\n');
            const QSet<QString> kept(otherLines.begin(), otherLines.end());
            for (const QString& line : text.toString().split(u'\n', Qt::SkipEmptyParts)) {
                all += kept.contains(line) ? QStringList() : QStringList{sign + excerpt(line, 300)};
            }
        }
        return all;
    }
    if (before.isUndefined() || after.isUndefined()) {
        return {(before.isUndefined() ? u"+ %1: %2"_s : u"- %1: %2"_s)
                    .arg(name, briefValue(before.isUndefined() ? after : before))};
    }
    return {u"~ %1: %2 → %3"_s.arg(name, briefValue(before), briefValue(after))};
}

std::vector<Difference> differencesBetween(const QJsonObject& before, const QJsonObject& after)
{
    std::vector<Difference> found;
    for (const QStringList& path :
         {QStringList{u"metadata"_s, u"labels"_s}, {u"metadata"_s, u"annotations"_s}, {u"data"_s}, {u"spec"_s}}) {
        collectDifferences(path, valueAt(before, path), valueAt(after, path), found);
    }
    return found;
}

QJsonObject overlaid(QJsonObject object, const QJsonObject& more)
{
    for (const Difference& field : differencesBetween({}, more)) {
        setValueAt(object, field.path, field.after);
    }
    return object;
}

QStringList managersOf(const QJsonObject& live, const QStringList& path)
{
    QStringList managers;
    for (const auto& item : valueAt(live, {u"metadata"_s, u"managedFields"_s}).toArray()) {
        if (const QJsonObject entry = item.toObject(); coversPath(entry[u"fieldsV1"].toObject(), path)) {
            managers.push_back(entry[u"manager"].toString());
        }
    }
    return managers;
}

QJsonObject partManagedBy(const QJsonObject& live, const QString& manager)
{
    QJsonObject part;
    for (const auto& item : valueAt(live, {u"metadata"_s, u"managedFields"_s}).toArray()) {
        const QJsonObject entry = item.toObject();
        for (const Difference& field :
             entry[u"manager"].toString() == manager ? differencesBetween({}, live) : std::vector<Difference>()) {
            if (coversPath(entry[u"fieldsV1"].toObject(), field.path)) {
                setValueAt(part, field.path, field.after);
            }
        }
    }
    return part;
}

} // namespace rackwright::kube
