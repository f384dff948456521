#include "importers/live/endpoints.h"

#include "core/base/tr.h"
#include "core/transport/http.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace rackwright::live {

QString ec2Address(const QString& region)
{
    struct Partition {
        QStringView regionStart;
        QStringView domain;
    };
    static constexpr std::array partitions{
        Partition{u"cn-", u"amazonaws.com.cn"},    Partition{u"eusc-", u"amazonaws.eu"},
        Partition{u"us-iso-", u"c2s.ic.gov"},      Partition{u"us-isob-", u"sc2s.sgov.gov"},
        Partition{u"eu-isoe-", u"cloud.adc-e.uk"}, Partition{u"us-isof-", u"csp.hci.ic.gov"}};
    const auto* const found = std::ranges::find_if(
        partitions, [&region](const Partition& each) { return region.startsWith(each.regionStart); });
    return u"https://ec2.%1.%2"_s.arg(region,
                                      found == partitions.end() ? QStringView(u"amazonaws.com") : found->domain);
}

std::optional<QString> ociComputeAddress(const QString& region, const QString& tenancy)
{
    static const QRegularExpression realmInId(uR"([.:]oc(\d+)[.:])"_s);
    static const QMap<int, QString> named{{1, u"oraclecloud.com"_s},
                                          {2, u"oraclegovcloud.com"_s},
                                          {3, u"oraclegovcloud.com"_s},
                                          {4, u"oraclegovcloud.uk"_s},
                                          {19, u"oraclecloud.eu"_s}};
    static const QList<int> numbered{8, 9, 10, 14, 15, 20, 21, 23, 24, 26, 29, 35, 42, 51, 52};
    if (region.contains(u'.')) { // it has its domain
        return u"https://iaas."_s + region;
    }
    const QRegularExpressionMatch match = realmInId.match(tenancy);
    const int realm = match.hasMatch() ? match.captured(1).toInt() : 1;
    const QString domain = numbered.contains(realm) ? u"oraclecloud%1.com"_s.arg(realm) : named.value(realm);
    return domain.isEmpty() ? std::nullopt : std::optional(u"https://iaas.%1.%2"_s.arg(region, domain));
}

QString crusoeAddress(const QString& configured)
{
    static const QRegularExpression former(uR"(^https://api\.crusoecloud\.com(/v1(alpha5)?)?/?$)"_s);
    if (configured.isEmpty() || configured.contains(former)) {
        return u"https://api.cloud.crusoe.ai/v1"_s;
    }
    QUrl address(configured);
    address.setPath(address.path().size() > 1 ? address.path() : u"/v1"_s);
    return address.toString();
}

bool asksMetadataService(const cloud::JsonRecord& key)
{
    const cloud::JsonRecord source = key[u"credential_source|source_credentials.credential_source"];
    const bool hasAwsKeys =
        source[u"environment_id"].text().startsWith(u"aws") && !qEnvironmentVariableIsEmpty("AWS_ACCESS_KEY_ID")
        && !qEnvironmentVariableIsEmpty("AWS_SECRET_ACCESS_KEY")
        && !(qEnvironmentVariableIsEmpty("AWS_REGION") && qEnvironmentVariableIsEmpty("AWS_DEFAULT_REGION"));
    return !hasAwsKeys && std::ranges::any_of(source.texts(), [](const QString& value) {
        return isWebAddress(value) && isMetadataHost(QUrl(value).host());
    });
}

} // namespace rackwright::live
