#include "tests/support/kubeobjects.h"

#include "core/model/labels.h"
#include "exporters/writing/kubeobjects.h"

#include <QJsonDocument>

namespace rackwright::test {

QJsonObject with(QJsonObject object, const QString& path, const QJsonValue& value)
{
    kube::setValueAt(object, path.split(u'|'), value);
    return object;
}

QJsonValue json(const QString& text)
{
    QJsonParseError error;
    const QJsonDocument list = QJsonDocument::fromJson('[' + text.toUtf8().replace('\'', '"') + ']', &error);
    if (list.isNull()) {
        qFatal("%s in %s", qPrintable(error.errorString()), qPrintable(text));
    }
    return list[0];
}

QJsonObject nodeObject(const QString& name, int gpus, Labels labels)
{
    labels.insert(labels::hostname.toString(), name);
    return with(
        kube::makeObject(u"v1"_s, u"Node"_s, name, {}, labels), u"status"_s,
        json(
            u"{'allocatable': {'nvidia.com/gpu': '%1', 'cpu': '64', 'memory': '512Gi', 'pods': '110'}, 'conditions': [{'type': 'Ready', 'status': 'True'}]}"_s
                .arg(gpus)));
}

QJsonObject podObject(const QString& name, const QString& node, int gpus, const Labels& labels)
{
    const QJsonObject pod = with(
        kube::makeObject(u"v1"_s, u"Pod"_s, name, u"default"_s, labels), u"spec|containers"_s,
        json(
            u"[{'name': 'main', 'image': 'example.com/work', 'resources': {'limits': {'nvidia.com/gpu': '%1'}}}]"_s.arg(
                gpus)));
    return node.isEmpty() ? pod : with(pod, u"spec|nodeName"_s, node);
}

Labels placeLabels(const QString& domain, const QString& leaf, const QString& spine)
{
    return {{labels::domain.toString(), domain},
            {labels::tierPrefix.toString() + u'0', leaf},
            {labels::tierPrefix.toString() + u'1', spine}};
}

} // namespace rackwright::test
