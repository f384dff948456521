#include "core/base/tr.h"
#include "core/transport/signing.h"
#include "importers/cloud/listing.h"
#include "importers/live/endpoints.h"
#include "importers/live/profiles.h"
#include "importers/live/session.h"
#include <QUuid>

namespace rackwright {

namespace live {
namespace {

/// The environment overrides the file.
Settings crusoeProfileOf(const Session& session)
{
    const QString path = expandHome(u"~/.crusoe/config"_s);
    const QString chosen = session.setting(u"profile"_s, {u"CRUSOE_PROFILE"_s});
    const QString name =
        chosen.isEmpty() ? readProfile(path, {}).value_or(Settings()).value(u"profile"_s, u"default"_s) : chosen;
    Settings values = readProfile(path, name).value_or(Settings());
    for (const QString& key : {u"access_key_id"_s, u"secret_key"_s, u"default_project"_s, u"api_endpoint"_s}) {
        if (const QString value = qEnvironmentVariable((u"CRUSOE_"_s + key.toUpper()).toLatin1().constData());
            !value.isEmpty()) {
            values.insert(key, value);
        }
    }
    if (values.value(u"access_key_id"_s).isEmpty() || values.value(u"secret_key"_s).isEmpty()) {
        throw Failure(
            u"no-credential"_s,
            Tr::tr(
                "%1 has no keys for the profile %2; run crusoe config init, or set CRUSOE_ACCESS_KEY_ID and CRUSOE_SECRET_KEY")
                .arg(path, excerpt(name)));
    }
    return values;
}

/// A profile may give the project by its name.
QString crusoeProjectId(Session& session, const QString& base, const QString& project)
{
    if (!QUuid::fromString(project).isNull()) {
        return project;
    }
    for (const cloud::JsonRecord& each :
         cloud::JsonRecord::parse(
             session.send(getRequest(base, u"/organizations/projects"_s), {403, 404}).body)[u"items"]
             .items()) {
        if (each[u"name"].text() == project) {
            return each[u"id"].text();
        }
    }
    return project;
}

void fetchCrusoe(Session& session)
{
    const Settings profile = crusoeProfileOf(session);
    const QString base = crusoeAddress(session.endpoint(profile.value(u"api_endpoint"_s)));
    session.authenticate(
        [&]() -> Signer {
            return [id = profile[u"access_key_id"_s].toUtf8(), secret = session.guard(profile[u"secret_key"_s])](
                       HttpRequest& request) { signForCrusoe(request, id, secret, QDateTime::currentDateTimeUtc()); };
        },
        Tr::tr("check the keys and this machine's clock"), Tr::tr("to list the project's instances"));
    const QString chosen = session.setting(u"project"_s);
    const QString project = Session::word(
        chosen.isEmpty()
            ? crusoeProjectId(session, base, Session::word(profile[u"default_project"_s], Tr::tr("project")))
            : chosen,
        Tr::tr("project"));
    session.readPages(
        [&](const QString& token) {
            return getRequest(
                base, u"/projects/%1/compute/vms/instances"_s.arg(project),
                {{u"limit"_s, u"100"_s}, {u"locations"_s, session.setting(u"location"_s)}, {u"next_token"_s, token}});
        },
        u"next_page_token");
}

ConnectorForm crusoeForm()
{
    using Kind = ConnectorField::Kind;
    return {
        u"Crusoe"_s,
        Tr::tr(
            "Reads a project's instances, with their pods, InfiniBand partitions and NVLink domains. Keys come from the environment or ~/.crusoe/config. It needs to list instances."),
        {},
        withWebFields({{u"project"_s, Tr::tr("&Project id"), Kind::Word, Tr::tr("Default: the profile's")},
                       {u"location"_s, Tr::tr("&Location"), Kind::Word, Tr::tr("Default: all")},
                       {u"profile"_s, Tr::tr("Pro&file"), Kind::Text, Tr::tr("Default: the one that the file names")},
                       endpointField(u"https://api.cloud.crusoe.ai/v1"_s)})};
}

} // namespace
} // namespace live

namespace cloud {
extern const Vendor crusoeVendor;
}

extern const Connector crusoeConnector{
    .id = u"crusoe", .form = live::crusoeForm, .fetch = live::fetchCrusoe, .vendor = &cloud::crusoeVendor};

} // namespace rackwright
