#include "core/base/tr.h"
#include "core/transport/signing.h"
#include "importers/cloud/listing.h"
#include "importers/live/profiles.h"
#include "importers/live/session.h"

namespace rackwright {

namespace live {
namespace {

struct AwsProfile {
    QString name;
    bool isChosen = false; // in the connection, which then overrides keys in the environment
    Settings values;
};

AwsProfile awsProfileOf(const Session& session)
{
    AwsProfile profile{session.setting(u"profile"_s, {u"AWS_PROFILE"_s}), !session.setting(u"profile"_s).isEmpty()};
    const QString name = profile.name.isEmpty() ? u"default"_s : profile.name;
    profile.values =
        readProfile(pathFrom("AWS_CONFIG_FILE", u"~/.aws/config"_s), name == u"default" ? name : u"profile "_s + name)
            .value_or(Settings());
    profile.values.insert(
        readProfile(pathFrom("AWS_SHARED_CREDENTIALS_FILE", u"~/.aws/credentials"_s), name).value_or(Settings()));
    return profile;
}

AwsKeys awsKeysOf(Session& session)
{
    const auto keys = [&session](const QString& id, const QString& secret, const QString& token) {
        return AwsKeys{id.toUtf8(), session.guard(secret), session.guard(token)};
    };
    const AwsProfile profile = awsProfileOf(session);
    if (!profile.isChosen && !qEnvironmentVariableIsEmpty("AWS_ACCESS_KEY_ID")) {
        return keys(qEnvironmentVariable("AWS_ACCESS_KEY_ID"), qEnvironmentVariable("AWS_SECRET_ACCESS_KEY"),
                    qEnvironmentVariable("AWS_SESSION_TOKEN"));
    }
    const Settings& values = profile.values;
    if (values.contains(u"aws_access_key_id"_s) && !values.contains(u"role_arn"_s)) {
        return keys(values[u"aws_access_key_id"_s], values[u"aws_secret_access_key"_s], values[u"aws_session_token"_s]);
    }
    if (values.contains(u"credential_source"_s) && values[u"credential_source"_s] != u"Environment") {
        throw Failure(
            u"no-credential"_s,
            Tr::tr("this profile takes its keys from a metadata service, which is never contacted; use another"));
    }
    QStringList arguments{u"configure"_s, u"export-credentials"_s, u"--format"_s, u"process"_s};
    arguments += profile.name.isEmpty() ? QStringList() : QStringList{u"--profile="_s + profile.name};
    const cloud::JsonRecord said = cloud::JsonRecord::parse(
        session.run(u"aws"_s, arguments, Tr::tr("run aws sso login or aws configure, or set AWS_ACCESS_KEY_ID")));
    return keys(said[u"AccessKeyId"].text(), said[u"SecretAccessKey"].text(), said[u"SessionToken"].text());
}

void fetchAws(Session& session)
{
    const QString chosen = session.setting(u"region"_s, {u"AWS_REGION"_s, u"AWS_DEFAULT_REGION"_s});
    const QString region =
        Session::word(chosen.isEmpty() ? awsProfileOf(session).values.value(u"region"_s) : chosen, Tr::tr("region"));
    const QString usual =
        (region.startsWith(u"cn-") ? u"https://ec2.%1.amazonaws.com.cn"_s : u"https://ec2.%1.amazonaws.com"_s)
            .arg(region);
    const QString address =
        getRequest(session.endpoint(usual, {u"AWS_ENDPOINT_URL_EC2"_s, u"AWS_ENDPOINT_URL"_s}), u"/"_s).url.toString();
    session.authenticate(
        [&session, region]() -> Signer {
            return [keys = awsKeysOf(session), region](HttpRequest& request) {
                signForAws(request, keys, region, u"ec2"_s, QDateTime::currentDateTimeUtc());
            };
        },
        Tr::tr("run aws sso login, or check the keys and this machine's clock"),
        u"ec2:DescribeInstanceTopology, ec2:DescribeInstances"_s);
    const auto list = [&](const QString& action, int pageSize, const QString& group) {
        const QString type = session.setting(u"instance_type"_s);
        session.readPages(
            [&](const QString& token) {
                return formRequest(address, {{u"Action"_s, action},
                                             {u"Version"_s, u"2016-11-15"_s},
                                             {u"GroupName.1"_s, group},
                                             {u"Filter.1.Name"_s, type.isEmpty() ? type : u"instance-type"_s},
                                             {u"Filter.1.Value.1"_s, type},
                                             {u"MaxResults"_s, QString::number(pageSize)},
                                             {u"NextToken"_s, token}});
            },
            u"nextToken");
    };
    list(u"DescribeInstanceTopology"_s, 100, session.setting(u"placement_group"_s));
    if (session.isOn(u"names"_s)) {
        list(u"DescribeInstances"_s, 1000, {});
    }
}

ConnectorForm awsForm()
{
    using Kind = ConnectorField::Kind;
    return {
        u"AWS"_s,
        Tr::tr(
            "Reads EC2's network nodes and UltraServers. Keys come from the environment, ~/.aws or the aws command. It needs ec2:DescribeInstanceTopology and, for host names, ec2:DescribeInstances."),
        {},
        withWebFields(
            {{u"region"_s, Tr::tr("&Region"), Kind::Word, Tr::tr("Default: the profile's")},
             {u"profile"_s, Tr::tr("&Profile"), Kind::Text, Tr::tr("Default: $AWS_PROFILE, or the default profile")},
             {u"instance_type"_s, Tr::tr("Instance t&ype"), Kind::Text, Tr::tr("Default: all. For example: p6e-*")},
             {u"names"_s,
              Tr::tr("Take &host names from the Name tag or private DNS name"),
              Kind::Toggle,
              {},
              false,
              false,
              {u"yes"_s}},
             {u"placement_group"_s, Tr::tr("Placement group"), Kind::Text, Tr::tr("Default: all"), false, true},
             endpointField(u"https://ec2.REGION.amazonaws.com"_s)})};
}

} // namespace
} // namespace live

namespace cloud {
extern const Vendor awsVendor;
}

extern const Connector awsConnector{
    .id = u"aws", .form = live::awsForm, .fetch = live::fetchAws, .vendor = &cloud::awsVendor};

} // namespace rackwright
