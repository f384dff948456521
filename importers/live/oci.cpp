#include "core/base/tr.h"
#include "core/transport/signing.h"
#include "importers/cloud/listing.h"
#include "importers/live/profiles.h"
#include "importers/live/session.h"

namespace rackwright {

namespace live {
namespace {

Settings ociProfileOf(const Session& session)
{
    const QString chosenFile = session.setting(u"config_file"_s, {u"OCI_CLI_CONFIG_FILE"_s, u"OCI_CONFIG_FILE"_s});
    const QString path = expandHome(chosenFile.isEmpty() ? u"~/.oci/config"_s : chosenFile);
    const QString chosen = session.setting(u"profile"_s, {u"OCI_CLI_PROFILE"_s});
    const QString name = chosen.isEmpty() ? u"DEFAULT"_s : chosen;
    const std::optional<Settings> own = readProfile(path, name);
    if (!own) {
        throw Failure(
            u"no-credential"_s,
            Tr::tr("%1 has no profile %2; run oci setup config, or oci session authenticate").arg(path, excerpt(name)));
    }
    Settings values = readProfile(path, u"DEFAULT"_s).value_or(Settings());
    values.remove(u"security_token_file"_s); // it belongs to the default profile's key
    values.insert(*own);
    return values;
}

Signer ociSignerOf(Session& session)
{
    const Settings profile = ociProfileOf(session);
    const QString passphrase = profile.contains(u"pass_phrase"_s) ? profile[u"pass_phrase"_s] : session.secret();
    const PrivateKey key{readCredentialFile(profile[u"key_file"_s]), session.guard(passphrase)};
    const QString tokenFile = profile[u"security_token_file"_s];
    const QByteArray keyId =
        tokenFile.isEmpty()
            ? QStringList{profile[u"tenancy"_s], profile[u"user"_s], profile[u"fingerprint"_s]}.join(u'/').toUtf8()
            : "ST$" + session.guard(QString::fromUtf8(readCredentialFile(tokenFile)).trimmed());
    return [keyId, key, file = profile[u"key_file"_s]](HttpRequest& request) {
        if (!signForOci(request, keyId, key, QDateTime::currentDateTimeUtc())) {
            throw Failure(
                u"no-credential"_s,
                Tr::tr("%1 is not an RSA key in PEM form, or its passphrase is wrong; check the profile").arg(file));
        }
    };
}

void fetchOci(Session& session)
{
    const Settings profile = ociProfileOf(session);
    const QString chosen = session.setting(u"region"_s, {u"OCI_CLI_REGION"_s});
    const QString region = Session::word(chosen.isEmpty() ? profile[u"region"_s] : chosen, Tr::tr("region"));
    const QString tenancy = Session::word(profile[u"tenancy"_s], Tr::tr("tenancy"));
    const QString base = session.endpoint(u"https://iaas.%1.oraclecloud.com"_s.arg(region));
    session.authenticate([&session] { return ociSignerOf(session); },
                         Tr::tr("run oci session refresh, or check the key and this machine's clock"),
                         Tr::tr("to inspect compute hosts in the tenancy, and instances in the compartment"));
    QStringList occupied;
    const auto list = [&](const QString& path, const Query& query) {
        session.readPages(
            [&](const QString& token) {
                Query paged = query;
                paged.emplace_back(u"page"_s, token);
                return getRequest(base, u"/20160918"_s + path, paged);
            },
            [&occupied](const cloud::JsonRecord& page, const HttpReply& reply) {
                for (const cloud::JsonRecord& host : page[u"items"].items()) {
                    occupied += host[u"instanceId"].exists() ? QStringList{host[u"id"].text()} : QStringList();
                }
                return QString::fromUtf8(reply.headers.value("opc-next-page"));
            });
    };
    list(u"/computeHosts"_s, {{u"compartmentId"_s, tenancy},
                              {u"computeHostInSubtree"_s, u"true"_s},
                              {u"availabilityDomain"_s, session.setting(u"availability_domain"_s)}});
    if (session.isOn(u"names"_s)) {
        const QString compartment = session.setting(u"compartment"_s);
        list(u"/instances"_s, {{u"compartmentId"_s, compartment.isEmpty() ? tenancy : compartment}});
    }
    for (const QString& host : session.isOn(u"racks"_s) ? occupied : QStringList()) {
        session.keep(session
                         .send(getRequest(base, u"/20160918/computeHosts/"_s
                                                    + QString::fromLatin1(QUrl::toPercentEncoding(host))))
                         .body);
    }
}

ConnectorForm ociForm()
{
    using Kind = ConnectorField::Kind;
    return {
        u"OCI"_s,
        Tr::tr(
            "Reads Oracle Cloud's compute hosts, with their blocks and GPU memory fabrics. Credentials come from ~/.oci/config. It needs to inspect compute hosts in the tenancy, and instances for host names."),
        Tr::tr("the least policy, and where a host's rack is given"),
        withWebFields(
            {{u"region"_s, Tr::tr("&Region"), Kind::Word, Tr::tr("Default: the profile's")},
             {u"profile"_s, Tr::tr("&Profile"), Kind::Text, u"DEFAULT"_s},
             {u"compartment"_s, Tr::tr("C&ompartment"), Kind::Word, Tr::tr("Default: the whole tenancy")},
             {u"names"_s, Tr::tr("Take &host names from the instances"), Kind::Toggle, {}, false, false, {u"yes"_s}},
             {u"racks"_s, Tr::tr("Ask for each host's rac&k, a request each"), Kind::Toggle},
             {u"availability_domain"_s, Tr::tr("Availability domain"), Kind::Word, Tr::tr("Default: all"), false, true},
             {u"config_file"_s, Tr::tr("Configuration file"), Kind::File, u"~/.oci/config"_s, false, true},
             endpointField(u"https://iaas.REGION.oraclecloud.com"_s)}),
        Tr::tr("Key passphras&e"),
        {u"OCI_CLI_PASSPHRASE"_s}};
}

} // namespace
} // namespace live

namespace cloud {
extern const Vendor ociVendor;
}

extern const Connector ociConnector{
    .id = u"oci", .form = live::ociForm, .fetch = live::fetchOci, .vendor = &cloud::ociVendor};

} // namespace rackwright
