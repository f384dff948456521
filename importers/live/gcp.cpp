#include "core/base/tr.h"
#include "core/transport/signing.h"
#include "importers/cloud/listing.h"
#include "importers/live/endpoints.h"
#include "importers/live/profiles.h"
#include "importers/live/session.h"

#include <QFileInfo>

namespace rackwright {

namespace live {
namespace {

QString gcloudFolder()
{
    return pathFrom("CLOUDSDK_CONFIG", u"~/.config/gcloud"_s);
}

QString gcloudProject()
{
    const QString active = gcloudFolder() + u"/active_config"_s;
    const QString name = qEnvironmentVariable(
        "CLOUDSDK_ACTIVE_CONFIG_NAME",
        QFileInfo(active).size() > 0 ? QString::fromUtf8(readCredentialFile(active)).trimmed() : u"default"_s);
    return readProfile(gcloudFolder() + u"/configurations/config_"_s + name, u"core"_s)
        .value_or(Settings())
        .value(u"project"_s);
}

/// Empty if there is none, so that gcloud's active account is meant.
QString googleKeyFileOf(const Session& session)
{
    const QString usual = gcloudFolder() + u"/application_default_credentials.json"_s;
    const QString chosen = expandHome(session.setting(u"key_file"_s, {u"GOOGLE_APPLICATION_CREDENTIALS"_s}));
    return chosen.isEmpty() && QFileInfo::exists(usual) ? usual : chosen;
}

auto googleKeyIn(const QString& file) // lupdate would take the qualified type for its class
{
    cloud::JsonRecord key = file.isEmpty() ? cloud::JsonRecord() : cloud::JsonRecord::parse(readCredentialFile(file));
    if (!file.isEmpty() && !key[u"type"].exists()) {
        throw Failure(
            u"no-credential"_s,
            Tr::tr("%1 is not a Google credentials file; choose the JSON key of a service account").arg(file));
    }
    return key;
}

/// For a federated or an impersonated identity, which is not that of gcloud's active account.
QString applicationDefaultToken(Session& session, const QString& file, const cloud::JsonRecord& key)
{
    if (asksMetadataService(key)) {
        throw Failure(
            u"no-credential"_s,
            Tr::tr("%1 takes its identity from a metadata service, which is never contacted; use another key file")
                .arg(file));
    }
    return QString::fromUtf8(session.run(u"gcloud"_s,
                                         {u"auth"_s, u"application-default"_s, u"print-access-token"_s, u"--quiet"_s},
                                         Tr::tr("a key file of the type %1 needs it").arg(excerpt(key[u"type"].text())),
                                         {{u"GOOGLE_APPLICATION_CREDENTIALS"_s, file}}));
}

QString googleToken(Session& session, const QString& file, const cloud::JsonRecord& key)
{
    const QString audience = u"https://oauth2.googleapis.com/token"_s;
    const QString address = key[u"token_uri"].exists() ? key[u"token_uri"].text() : audience;
    const auto guarded = [&](QStringView field) { return QString::fromUtf8(session.guard(key[field].text())); };
    if (QString given = session.secret(); !given.isEmpty()) {
        return given;
    }
    if (file.isEmpty()) {
        return QString::fromUtf8(session.run(u"gcloud"_s, {u"auth"_s, u"print-access-token"_s, u"--quiet"_s},
                                             Tr::tr("run gcloud auth login, or give a key file")));
    }
    if (key[u"type"].text() == u"authorized_user") {
        return session.exchangeForToken(formRequest(address, {{u"grant_type"_s, u"refresh_token"_s},
                                                              {u"client_id"_s, key[u"client_id"].text()},
                                                              {u"client_secret"_s, guarded(u"client_secret")},
                                                              {u"refresh_token"_s, guarded(u"refresh_token")}}));
    }
    if (key[u"type"].text() != u"service_account") {
        return applicationDefaultToken(session, file, key);
    }
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const std::optional<QByteArray> assertion =
        makeJwt({key[u"private_key"].text().toUtf8()}, key[u"private_key_id"].text(),
                {{u"iss"_s, key[u"client_email"].text()},
                 {u"scope"_s, u"https://www.googleapis.com/auth/compute.readonly"_s},
                 {u"aud"_s, audience},
                 {u"iat"_s, now},
                 {u"exp"_s, now + 3600}});
    if (!assertion) {
        throw Failure(u"no-credential"_s, Tr::tr("the key file has no usable RSA key; download it again"));
    }
    session.guard(QString::fromLatin1(*assertion));
    return session.exchangeForToken(
        formRequest(address, {{u"grant_type"_s, u"urn:ietf:params:oauth:grant-type:jwt-bearer"_s},
                              {u"assertion"_s, QString::fromLatin1(*assertion)}}));
}

void fetchGcp(Session& session)
{
    const QString file = googleKeyFileOf(session);
    const cloud::JsonRecord key = googleKeyIn(file);
    QString project = session.setting(u"project"_s, {u"CLOUDSDK_CORE_PROJECT"_s, u"GOOGLE_CLOUD_PROJECT"_s});
    project = project.isEmpty() ? key[u"project_id"].text() : project;
    project = Session::word(project.isEmpty() ? gcloudProject() : project, Tr::tr("project"));
    const QString zone = session.setting(u"zone"_s);
    const QString path =
        u"/compute/v1/projects/%1/%2/instances"_s.arg(project, zone.isEmpty() ? u"aggregated"_s : u"zones/"_s + zone);
    session.authenticate([&] { return session.bearer(googleToken(session, file, key)); },
                         Tr::tr("run gcloud auth login, or check the key file"), u"compute.instances.list"_s);
    session.readPages(
        [&](const QString& token) {
            return getRequest(session.endpoint(u"https://compute.googleapis.com"_s), path,
                              {{u"maxResults"_s, u"500"_s},
                               {u"returnPartialSuccess"_s, zone.isEmpty() ? u"true"_s : QString()},
                               {u"filter"_s, session.setting(u"filter"_s)},
                               {u"pageToken"_s, token}});
        },
        u"nextPageToken");
}

ConnectorForm gcpForm()
{
    using Kind = ConnectorField::Kind;
    return {
        u"Google Cloud"_s,
        Tr::tr(
            "Reads Compute Engine's clusters, blocks and sub-blocks. Credentials come from a key file, the application default or gcloud. It needs compute.instances.list."),
        Tr::tr("that a sub-block of A4X machines is one NVLink domain"),
        withWebFields({{u"project"_s, Tr::tr("&Project"), Kind::Word, Tr::tr("Default: the key's, or gcloud's")},
                       {u"zone"_s, Tr::tr("&Zone"), Kind::Word, Tr::tr("Default: all")},
                       {u"filter"_s, Tr::tr("&Filter"), Kind::Text, Tr::tr("For example: labels.cluster=train")},
                       {u"key_file"_s, Tr::tr("&Key file"), Kind::File, u"GOOGLE_APPLICATION_CREDENTIALS"_s},
                       endpointField(u"https://compute.googleapis.com"_s)}),
        {},
        {u"CLOUDSDK_AUTH_ACCESS_TOKEN"_s}};
}

} // namespace
} // namespace live

namespace cloud {
extern const Vendor gcpVendor;
}

extern const Connector gcpConnector{
    .id = u"gcp", .form = live::gcpForm, .fetch = live::fetchGcp, .vendor = &cloud::gcpVendor};

} // namespace rackwright
