// NetQ's Ethernet fabric, and the NVLink domains of its NMX service.
#include "importers/infiniband/netq.h"
#include "core/base/tr.h"
#include "importers/cloud/listing.h"
#include "importers/live/session.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright {

namespace live {
namespace {

QString logInToNetQ(Session& session, cloud::JsonRecord* whole)
{
    return session.exchangeForToken(
        jsonRequest(session.setting(u"address"_s), u"/api/netq/auth/v1/login"_s,
                    {{u"username"_s, session.setting(u"user"_s)}, {u"password"_s, session.secret()}}),
        whole);
}

QStringList chosenPremises(const Session& session, const cloud::JsonRecord& login)
{
    const QString wanted = session.setting(u"premises"_s);
    QStringList ids;
    QStringList viewed; // those that have been set up
    QStringList names;
    for (const cloud::JsonRecord& premises : login[u"premises"].items()) {
        names.push_back(premises[u"name"].text());
        if (wanted.isEmpty() || wanted == names.back()) {
            ids.push_back(QString::number(premises[u"opid"].text().toLongLong()));
            viewed += premises[u"config_key_viewed"].text() == u"false" ? QStringList() : QStringList{ids.back()};
        }
    }
    if (ids.isEmpty()) {
        throw Failure(u"connection"_s,
                      Tr::tr("this account has no such premises; it has: %1").arg(excerpt(names.join(u", "), 200)));
    }
    return viewed.isEmpty() ? ids : viewed;
}

void fetchNetQ(Session& session)
{
    const QString base = session.setting(u"address"_s);
    QString premises;
    QString loginToken;
    const auto select = [&] {
        HttpRequest request = getRequest(base, u"/api/netq/auth/v1/select/opid/"_s + premises);
        session.bearer(loginToken.isEmpty() ? logInToNetQ(session, nullptr) : std::exchange(loginToken, {}))(request);
        return session.bearer(session.exchangeForToken(request));
    };
    const auto authenticate = [&] {
        session.authenticate(select, Tr::tr("check the user name and password"),
                             Tr::tr("the user role in that premises"));
    };
    authenticate();
    cloud::JsonRecord login;
    loginToken = logInToNetQ(session, &login);
    for (const QString& id : chosenPremises(session, login)) {
        premises = id;
        authenticate();
        session.keep(
            session
                .send(jsonRequest(base, u"/api/netq/telemetry/v1/object/topologygraph/fetch-topology?timestamp=0"_s,
                                  {{u"filters"_s, QJsonArray()}, {u"subgroupNestingDepth"_s, 2}}))
                .body);
    }
}

void fetchNmx(Session& session)
{
    const QString base = session.setting(u"address"_s);
    session.authenticate(
        [&session]() -> Signer {
            const QString pair = session.setting(u"user"_s) + u':' + session.secret();
            return [header = QByteArray("Basic " + session.guard(QString::fromLatin1(pair.toUtf8().toBase64())))](
                       HttpRequest& request) { request.headers.insert("authorization", header); };
        },
        Tr::tr("check the user name and password"), Tr::tr("to read compute nodes"));
    // An older server has no count, and then an empty page ends the list.
    const cloud::JsonRecord total = cloud::JsonRecord::parse(
        session.send(getRequest(base, u"/nmx/v1/compute-nodes/count"_s), {400, 404}).body)[u"total"];
    QSet<QString> seen;
    int offset = 0;
    session.readPages(
        [&](const QString&) {
            return getRequest(base, u"/nmx/v1/compute-nodes"_s,
                              {{u"offset"_s, QString::number(offset)}, {u"limit"_s, u"100"_s}});
        },
        [&](const cloud::JsonRecord& page, const HttpReply&) {
            const qsizetype known = seen.size();
            for (const cloud::JsonRecord& node : page.items()) {
                seen.insert(node[u"ID|Hostname|Name"].text());
                ++offset;
            }
            return seen.size() == known || (total.exists() && seen.size() >= total.text().toInt())
                       ? QString()
                       : QString::number(offset);
        });
    if (seen.size() < total.text().toInt()) {
        throw Failure(
            u"paging"_s,
            Tr::tr("NMX counts %1 compute nodes, but listed %2; try again").arg(total.text().toInt()).arg(seen.size()));
    }
}

std::vector<ConnectorField> netQAccountFields()
{
    return {{u"address"_s, Tr::tr("&Address"), ConnectorField::Kind::Endpoint, u"https://netq.example.org"_s, true},
            {u"user"_s, Tr::tr("&User"), ConnectorField::Kind::Text, {}, true}};
}

ConnectorForm netQForm()
{
    std::vector<ConnectorField> fields = netQAccountFields();
    fields.push_back(
        {u"premises"_s, Tr::tr("P&remises"), ConnectorField::Kind::Text, Tr::tr("Default: all that are set up")});
    return {
        u"NetQ"_s,
        Tr::tr(
            "Reads a Spectrum-X fabric's switches, hosts and cables. It needs an account that may view the premises."),
        Tr::tr("choosing a premises and the topology graph, which are known only from Topograph"),
        withWebFields(fields),
        Tr::tr("&Password"),
        {u"NETQ_PASSWORD"_s},
        true};
}

ConnectorForm nmxForm()
{
    return {
        u"NMX"_s,
        Tr::tr(
            "Reads each compute node's NVLink domain and rack from NetQ NVLink (NMX). It needs an account that may read."),
        {},
        withWebFields(netQAccountFields()),
        Tr::tr("&Password"),
        {u"NMX_PASSWORD"_s, u"NETQ_PASSWORD"_s},
        true};
}

} // namespace
} // namespace live

extern const Connector netQConnector{u"netq", live::netQForm, live::fetchNetQ, readNetQGraphs};
namespace cloud {
extern const Vendor nmxVendor;
}

extern const Connector nmxConnector{
    .id = u"nmx", .form = live::nmxForm, .fetch = live::fetchNmx, .vendor = &cloud::nmxVendor, .isSupplement = true};

} // namespace rackwright
