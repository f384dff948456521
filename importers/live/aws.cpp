#include "core/base/tr.h"
#include "importers/cloud/listing.h"
#include "importers/live/awsprofile.h"

namespace rackwright {

namespace live {
namespace {

void fetchAws(Session& session)
{
    const AwsProfile profile(session);
    const QString address = getRequest(profile.endpoint(), u"/"_s).url.toString();
    session.authenticate(
        [&profile]() -> Signer {
            return [keys = profile.keys(), region = profile.region()](HttpRequest& request) {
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
