#include "app/cli/commands.h"
#include "app/cli/jsonreports.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/cluster/cluster.h"
#include "importers/live/store.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rackwright::cli {
namespace {

ExitStatus listConnections(const Invocation& invocation)
{
    QString text;
    QJsonArray records;
    Findings unread;
    for (const Connection& connection : savedConnections(&unread)) {
        QJsonObject settings;
        QStringList words{connection.connector};
        for (const auto& [key, value] : connection.settings.asKeyValueRange()) {
            settings.insert(key, value);
            words.push_back(key + u'=' + value);
        }
        records.push_back(QJsonObject{{u"name"_s, connection.name},
                                      {u"source"_s, connection.connector},
                                      {u"settings"_s, settings},
                                      {u"file"_s, connectionPath(connection.name)}});
        text += labelled(excerpt(connection.name), words.join(u' '));
    }
    report(unread);
    text = text.isEmpty() ? Tr::tr("No connection is saved.") + u'\n' : text;
    return deliver(invocation.wantsJson() ? QJsonDocument(QJsonObject{{u"connections"_s, records}}).toJson()
                                          : text.toUtf8(),
                   invocation.output());
}

QByteArray connectorsJson()
{
    QJsonArray records;
    for (const Connector* connector : connectors()) {
        const ConnectorForm form = connector->form();
        QJsonArray settings;
        for (const ConnectorField& field : form.fields) {
            settings.push_back(QJsonObject{{u"key"_s, field.key}, {u"required"_s, field.isRequired}});
        }
        records.push_back(QJsonObject{{u"source"_s, connector->id.toString()},
                                      {u"settings"_s, settings},
                                      {u"secret_variables"_s, QJsonArray::fromStringList(form.secretVariables)}});
    }
    return QJsonDocument(QJsonObject{{u"sources"_s, records}}).toJson();
}

ExitStatus listConnectors(const Invocation& invocation)
{
    if (invocation.wantsJson()) {
        return deliver(connectorsJson(), invocation.output());
    }
    QStringList lines;
    for (const Connector* connector : connectors()) {
        const ConnectorForm form = connector->form();
        lines.push_back(u"%1: %2"_s.arg(connector->id, form.explanation));
        lines +=
            form.doubt.isEmpty() ? QStringList() : QStringList{u"  "_s + Tr::tr("Unconfirmed: %1.").arg(form.doubt)};
        for (const ConnectorField& field : form.fields) {
            QStringList remarks{QString(field.label).remove(u'&'), field.hint,
                                field.isRequired ? Tr::tr("needed") : QString(),
                                field.kind == ConnectorField::Kind::Toggle
                                    ? Tr::tr("yes or no, by default %1").arg(field.choices.value(0, u"no"_s))
                                    : QString()};
            remarks.removeAll(QString());
            lines.push_back(u"  "_s + field.key.leftJustified(22) + remarks.join(u"; "));
        }
        lines +=
            form.secretLabel.isEmpty()
                ? QStringList()
                : QStringList{
                      u"  "_s
                      + Tr::tr("Its secret comes from the keychain or from %1.").arg(form.secretVariables.join(u", "))};
        lines.push_back({});
    }
    return deliver(lines.join(u'\n').toUtf8(), invocation.output());
}

ExitStatus addConnection(const Invocation& invocation, const QString& name)
{
    Connection connection{name, invocation.value(u"source"_s), {}, {}, invocation.has(u"keychain"_s)};
    for (const QString& pair : invocation.values(u"set"_s)) {
        if (!pair.contains(u'=')) {
            return reportUsage(Tr::tr("--set takes KEY=VALUE; rackwright-cli connections sources lists the keys"));
        }
        const QString key = pair.section(u'=', 0, 0);
        const QString value = pair.section(u'=', 1);
        connection.settings.insert(
            key, key.endsWith(u"_file") && QFileInfo::exists(value) ? QFileInfo(value).absoluteFilePath() : value);
    }
    if (connection.usesKeychain && connection.fault().isEmpty()) {
        const QString label = findConnector(connection.connector)->form().secretLabel.remove(u'&');
        if (label.isEmpty()) {
            return reportUsage(Tr::tr("this source has no secret of its own, so leave out --keychain"));
        }
        connection.secret = readSecret(label);
    }
    const Result<QString> path = saveConnection(connection);
    report(path.findings);
    return path.value ? deliver((*path.value + u'\n').toUtf8(), {},
                                path.findings.empty() ? ExitStatus::Done : ExitStatus::Faulty)
                      : ExitStatus::Unusable;
}

} // namespace

ExitStatus runConnections(const Invocation& invocation)
{
    const QStringList words = invocation.operands();
    const QString verb = words.value(0, u"list"_s);
    if (words.size() <= 1 && (verb == u"list" || verb == u"sources")) {
        return verb == u"list" ? listConnections(invocation) : listConnectors(invocation);
    }
    if (words.size() == 2 && verb == u"add") {
        return addConnection(invocation, words[1]);
    }
    if (words.size() == 2 && verb == u"remove") {
        return removeConnection(words[1])
                   ? ExitStatus::Done
                   : reportUsage(Tr::tr("no connection is saved as \"%1\"").arg(excerpt(words[1])));
    }
    return reportUsage(Tr::tr("give list, sources, add NAME or remove NAME"));
}

ExitStatus runFetch(const Invocation& invocation)
{
    std::optional<std::vector<Connection>> connections = invocation.connections();
    if (!connections) {
        return ExitStatus::Unusable;
    }
    const std::optional<Connection> addressed = connectionAt(invocation.operands().value(0));
    if (countOf(*connections) + invocation.operands().size() != 1 || (connections->empty() && !addressed)) {
        return reportUsage(Tr::tr("name one live source: an address, or --connect NAME"));
    }
    const Result<Replies> replies = fetchReplies(addressed ? *addressed : connections->front(), {});
    report(replies.value ? replies.value->findings : replies.findings);
    return replies.value ? deliver(toSavedReplies(*replies.value), invocation.output(Readers::OwnerOnly))
                         : ExitStatus::Unusable;
}

} // namespace rackwright::cli
