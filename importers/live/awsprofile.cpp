#include "importers/live/awsprofile.h"

#include "core/base/shellwords.h"
#include "core/base/tr.h"
#include "importers/live/endpoints.h"
#include "importers/live/profiles.h"

#include <algorithm>

namespace rackwright::live {
namespace {

constexpr QStringView awsKeyId = u"aws_access_key_id";

/// The last section that is headed "kind name", with or without quotes.
std::optional<Settings> awsSection(const std::vector<ProfileSection>& sections, const QString& kind,
                                   const QString& name)
{
    std::optional<Settings> found;
    for (const ProfileSection& section : sections) {
        const QString heading = section.heading == u"default" ? u"profile default"_s : section.heading;
        if (splitShellWords(heading) == QStringList{kind, name}) {
            found = section.values;
        }
    }
    return found;
}

/// Under the names that they have in a file.
Settings awsKeysInEnvironment()
{
    Settings values;
    for (const char* variable :
         {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SECURITY_TOKEN", "AWS_SESSION_TOKEN"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            values.insert(QString::fromLatin1(variable).toLower(), qEnvironmentVariable(variable));
        }
    }
    return values;
}

} // namespace

AwsProfile::AwsProfile(Session& session)
    : m_session(session)
    , m_isChosen(!session.setting(u"profile"_s).isEmpty())
    , m_name(session.setting(u"profile"_s, {u"AWS_DEFAULT_PROFILE"_s, u"AWS_PROFILE"_s}))
{
    const QString name = m_name.isEmpty() ? u"default"_s : m_name;
    const std::vector<ProfileSection> sections = readSections(pathFrom("AWS_CONFIG_FILE", u"~/.aws/config"_s));
    const std::optional<Settings> config = awsSection(sections, u"profile"_s, name);
    const std::optional<Settings> credentials =
        readProfile(pathFrom("AWS_SHARED_CREDENTIALS_FILE", u"~/.aws/credentials"_s), name);
    m_exists = config || credentials;
    m_config = config.value_or(Settings());
    m_credentials = credentials.value_or(Settings());
    m_values = m_config;
    m_values.insert(m_credentials);
    m_services = awsSection(sections, u"services"_s, m_values.value(u"services"_s)).value_or(Settings());
    if (const QString other = session.setting(u"profile"_s, {u"AWS_PROFILE"_s}); !other.isEmpty() && other != m_name) {
        session.replies().findings.push_back(
            {Severity::Warning, u"two-profiles"_s,
             Tr::say(
                 "AWS_DEFAULT_PROFILE (%1) is used, but version 2 of the aws command would take AWS_PROFILE (%2); name the profile in the connection")
                 .arg(excerpt(m_name), excerpt(other))});
    }
}

QString AwsProfile::region() const
{
    const QString chosen = m_session.setting(u"region"_s, {u"AWS_REGION"_s, u"AWS_DEFAULT_REGION"_s});
    return Session::word(chosen.isEmpty() ? m_values.value(u"region"_s) : chosen, Tr::tr("region"));
}

QString AwsProfile::endpoint() const
{
    const QString usual = ec2Address(region());
    const QString ignores = qEnvironmentVariable("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS",
                                                 m_values.value(u"ignore_configured_endpoint_urls"_s));
    if (ignores.compare(u"true", Qt::CaseInsensitive) == 0) {
        return m_session.endpoint(usual);
    }
    return m_session.endpoint(m_services.value(u"ec2.endpoint_url"_s, m_values.value(u"endpoint_url"_s, usual)),
                              {u"AWS_ENDPOINT_URL_EC2"_s, u"AWS_ENDPOINT_URL"_s});
}

AwsKeys AwsProfile::keys() const
{
    const auto hasAny = [this](const QStringList& keys) {
        return std::ranges::any_of(keys, [this](const QString& key) { return m_values.contains(key); });
    };
    const QString id = awsKeyId.toString();
    if (const Settings environment = awsKeysInEnvironment(); !m_isChosen && environment.contains(id)) {
        return keysIn(environment, Tr::tr("the environment"));
    }
    if (!m_exists && !m_name.isEmpty()) {
        throw Failure(
            u"no-credential"_s,
            Tr::tr("AWS's config and credentials files have no profile %1; run aws configure, or name another")
                .arg(excerpt(m_name)));
    }
    if (hasAny({u"role_arn"_s, u"web_identity_token_file"_s, u"sso_account_id"_s, u"sso_role_name"_s})
        || (!m_isChosen && !qEnvironmentVariableIsEmpty("AWS_WEB_IDENTITY_TOKEN_FILE"))) {
        return exportedKeys();
    }
    if (m_credentials.contains(id)) {
        return keysIn(m_credentials, Tr::tr("AWS's credentials file"));
    }
    if (m_config.contains(id) && !hasAny({u"login_session"_s, u"credential_process"_s})) {
        return keysIn(m_config, Tr::tr("AWS's config file"));
    }
    return exportedKeys();
}

AwsKeys AwsProfile::keysIn(const Settings& values, const QString& place) const
{
    const QString secret = values.value(u"aws_secret_access_key"_s);
    if (secret.isEmpty()) {
        throw Failure(u"no-credential"_s,
                      Tr::tr("%1 has an access key's id without its secret; give both, or neither").arg(place));
    }
    return {values.value(awsKeyId.toString()).toUtf8(), m_session.guard(secret),
            m_session.guard(values.value(u"aws_security_token"_s, values.value(u"aws_session_token"_s)))};
}

AwsKeys AwsProfile::exportedKeys() const
{
    if (m_values.value(u"credential_source"_s, u"Environment"_s) != u"Environment") {
        throw Failure(
            u"no-credential"_s,
            Tr::tr("this profile takes its keys from a metadata service, which is never contacted; use another"));
    }
    // Only a profile that the connection chose goes in the option, which turns off a web identity in the environment.
    QStringList arguments{u"configure"_s, u"export-credentials"_s, u"--format"_s, u"process"_s};
    arguments += m_isChosen ? QStringList{u"--profile="_s + m_name} : QStringList();
    const cloud::JsonRecord said = cloud::JsonRecord::parse(
        m_session.run(u"aws"_s, arguments, Tr::tr("run aws sso login or aws configure, or set AWS_ACCESS_KEY_ID"),
                      m_name.isEmpty() ? Settings() : Settings{{u"AWS_PROFILE"_s, m_name}}));
    return {said[u"AccessKeyId"].text().toUtf8(), m_session.guard(said[u"SecretAccessKey"].text()),
            m_session.guard(said[u"SessionToken"].text())};
}

} // namespace rackwright::live
