#include "tests/support/services.h"

#include "core/transport/signing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rackwright::test {
namespace {

QByteArray theSecret()
{
    return serviceSecret.toByteArray();
}

/// With characters that a query must escape.
QString pageToken()
{
    return u"cGFnZS8y+w=="_s;
}

WebAnswer refusal(int status, const WebRequest& request)
{
    // As real services do, it quotes what it was sent.
    return {status, QJsonDocument(
                        QJsonObject{{u"code"_s, u"Refused"_s},
                                    {u"message"_s, QString::fromUtf8(request.headers["authorization"] + request.body)}})
                        .toJson()};
}

WebAnswer asAnswer(const QJsonValue& value, const QByteArray& headers = {})
{
    return {200, (value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject())).toJson(),
            headers};
}

QJsonArray exampleItems(const QString& name, const QString& key, int first, int count)
{
    const QJsonDocument example = QJsonDocument::fromJson(exampleReply(name));
    return QJsonArray::fromVariantList(
        (example.isArray() ? example.array() : example[key].toArray()).toVariantList().mid(first, count));
}

/// Three items, an empty page, and the rest.
WebAnswer pageOf(const QString& name, const QString& key, const QString& tokenKey, const QString& token)
{
    const qsizetype number = QStringList{{}, pageToken(), u"last"_s}.indexOf(token);
    if (number < 0) {
        return {400, "wrong paging token"};
    }
    QJsonObject page{{u"unheardOf"_s, QJsonArray{1, QJsonValue()}},
                     {tokenKey, number == 2 ? QJsonValue() : QJsonValue(number == 0 ? pageToken() : u"last"_s)}};
    if (number != 1) {
        page.insert(key, exampleItems(name, key, number == 0 ? 0 : 3, 3));
    }
    return asAnswer(page);
}

HttpRequest asSent(const WebRequest& request)
{
    return {QUrl::fromEncoded("https://" + request.headers["host"] + request.target), request.method, {}, request.body};
}

bool hasBearer(const WebRequest& request, const QByteArray& suffix = {})
{
    return request.headers["authorization"] == "Bearer " + theSecret() + suffix;
}

/// For a JWT that the test key signed, and that has this claim.
WebAnswer tokenFor(const WebRequest& request, const QString& item, const QString& claim)
{
    const QByteArrayList parts = request.item(item).toLatin1().split('.');
    const auto decoded = [&parts](int index) {
        return QByteArray::fromBase64(parts.value(index), QByteArray::Base64UrlEncoding);
    };
    const bool isSound =
        signWithRsa({contentsOf(testKeyFile())}, QByteArray(parts.value(0) + '.' + parts.value(1))) == decoded(2)
        && QJsonDocument::fromJson(decoded(0))[u"kid"] == u"key-1"_s
        && QJsonDocument::fromJson(decoded(1))[claim] == u"robot"_s
        && QJsonDocument::fromJson(decoded(1))[u"exp"].toInteger() > QDateTime::currentSecsSinceEpoch();
    return isSound ? WebAnswer{200, R"({"expires_in": 3600, "access_token": ")" + theSecret() + "-token\"}"}
                   : refusal(400, request);
}

WebAnswer serveAws(const WebRequest& request)
{
    HttpRequest expected = asSent(request);
    expected.headers.insert("content-type", request.headers["content-type"]);
    QDateTime time =
        QDateTime::fromString(QString::fromLatin1(request.headers["x-amz-date"]), u"yyyyMMdd'T'HHmmss'Z'"_s);
    time = QDateTime::fromString(time.toString(u"yyyy-MM-dd'T'HH:mm:ss'Z'"_s), Qt::ISODate);
    signForAws(expected, {"AKIDEXAMPLE", theSecret(), theSecret() + "-session"}, u"us-west-2"_s, u"ec2"_s, time);
    if (expected.headers["authorization"] != request.headers["authorization"]
        || std::abs(time.secsTo(QDateTime::currentDateTimeUtc())) > 300) {
        return refusal(401, request);
    }
    if (request.item(u"Action"_s) == u"DescribeInstances") {
        return {200, exampleReply(u"aws-instances.xml"_s)};
    }
    const qsizetype page = QStringList{{}, pageToken()}.indexOf(request.item(u"NextToken"_s));
    return page < 0 ? refusal(400, request) : WebAnswer{200, exampleReply(u"aws-topology-page%1.xml"_s.arg(page + 1))};
}

WebAnswer serveGcp(const WebRequest& request)
{
    if (request.path() == "/token") {
        return tokenFor(request, u"assertion"_s, u"iss"_s);
    }
    if (!hasBearer(request, "-token") || request.path() != "/compute/v1/projects/demo/zones/us-central1-b/instances") {
        return refusal(401, request);
    }
    return pageOf(u"gcp-instances.json"_s, u"items"_s, u"nextPageToken"_s, request.item(u"pageToken"_s));
}

WebAnswer serveOci(const WebRequest& request)
{
    const QByteArray text = "date: " + request.headers["date"] + "\n(request-target): get " + request.target
                            + "\nhost: " + request.headers["host"];
    const QByteArray& authorization = request.headers["authorization"];
    if (!authorization.contains("keyId=\"ocid1.tenancy.t/ocid1.user.u/aa:bb\"")
        || !authorization.contains(required(signWithRsa({contentsOf(testKeyFile())}, text)).toBase64())) {
        return refusal(401, request);
    }
    if (request.path().startsWith("/20160918/instances/")) {
        return {200, R"({"compartmentId": "ocid1.compartment.c"})"};
    }
    if (request.path() != "/20160918/computeHosts") {
        return {200, exampleReply(request.path() == "/20160918/instances" ? u"oci-instances.json"_s
                                                                          : u"oci-compute-host.json"_s)};
    }
    const WebAnswer page = pageOf(u"oci-compute-hosts.json"_s, u"items"_s, u"next"_s, request.item(u"page"_s));
    const QByteArray next = QJsonDocument::fromJson(page.body)[u"next"].toString().toUtf8();
    return {page.status, page.body, next.isEmpty() ? next : "opc-next-page: " + next + "\r\n"};
}

WebAnswer serveNebius(const WebRequest& request)
{
    if (request.path() == "/token") {
        return tokenFor(request, u"subject_token"_s, u"sub"_s);
    }
    return hasBearer(request, "-token") && request.item(u"parentId"_s) == u"project-1"
               ? pageOf(u"nebius-instances.json"_s, u"items"_s, u"nextPageToken"_s, request.item(u"pageToken"_s))
               : refusal(401, request);
}

WebAnswer serveNscale(const WebRequest& request)
{
    if (!hasBearer(request)) {
        return refusal(401, request);
    }
    if (request.path() == "/v2/topology" && request.headers["x-organization"] == "org"
        && request.headers["x-region"] == "north") {
        return asAnswer(QJsonObject{{u"results"_s, exampleItems(u"nscale-radar-v2.json"_s, u"results"_s,
                                                                request.item(u"offset"_s).toInt(), 2)}});
    }
    return {200, exampleReply(request.path() == "/api/v2/instances" ? u"nscale-instances.json"_s
                                                                    : u"nscale-reservation-topology.json"_s)};
}

WebAnswer serveLambda(const WebRequest& request)
{
    if (!hasBearer(request)) {
        return refusal(401, request);
    }
    return request.path() == "/api/v1/instances"
               ? WebAnswer{200, exampleReply(u"lambda-instances.json"_s)}
               : pageOf(u"lambda-topology.json"_s, u"data"_s, u"page_token"_s, request.item(u"page_token"_s));
}

WebAnswer serveCrusoe(const WebRequest& request)
{
    HttpRequest expected = asSent(request);
    signForCrusoe(expected, "key-1", theSecret(),
                  QDateTime::fromString(QString::fromLatin1(request.headers["x-crusoe-timestamp"]), Qt::ISODate));
    return expected.headers["authorization"] == request.headers["authorization"]
                   && request.path() == "/v1/projects/p-1/compute/vms/instances"
               ? pageOf(u"crusoe-instances.json"_s, u"items"_s, u"next_page_token"_s, request.item(u"next_token"_s))
               : refusal(401, request);
}

WebAnswer serveNetQ(const WebRequest& request)
{
    if (request.path() == "/api/netq/auth/v1/login") {
        return QJsonDocument::fromJson(request.body)[u"password"].toString().toUtf8() == theSecret()
                   ? WebAnswer{200, exampleReply(u"netq-login.json"_s)
                                        .replace("example-login-token", theSecret() + "-login")}
                   : refusal(401, request);
    }
    if (request.path() == "/api/netq/auth/v1/select/opid/20001" && hasBearer(request, "-login")) {
        return {200, R"({"access_token": ")" + theSecret() + "-premises\"}"};
    }
    return hasBearer(request, "-premises") && request.target.endsWith("/fetch-topology?timestamp=0")
               ? WebAnswer{200, exampleReply(u"netq-topology.json"_s)}
               : refusal(401, request);
}

WebAnswer serveNmx(const WebRequest& request)
{
    if (request.headers["authorization"] != "Basic " + QByteArray("viewer:" + theSecret()).toBase64()) {
        return refusal(401, request);
    }
    return request.path().endsWith("/count")
               ? WebAnswer{200, R"({"total": 4})"}
               : asAnswer(exampleItems(u"netq-compute-nodes.json"_s, {}, request.item(u"offset"_s).toInt(), 3));
}

WebServer::Handler topographHandler()
{
    return [polls = std::make_shared<int>()](const WebRequest& request) -> WebAnswer {
        if (request.path() == "/v1/generate") {
            const QJsonValue engine = QJsonDocument::fromJson(request.body)[u"engine"];
            const bool onlyReads = engine[u"name"] == u"slurm"_s && engine[u"params"][u"topologyConfigPath"] == u""_s
                                   && engine[u"params"][u"reconfigure"] == false;
            return onlyReads ? WebAnswer{202, engine[u"params"][u"plugin"] == u"topology/tree"_s ? "a1" : "b2"}
                             : refusal(400, request);
        }
        if (++*polls < 3) {
            return {202, "pending"};
        }
        return {
            200,
            request.item(u"uid"_s) == u"a1"
                ? "SwitchName=top Switches=a,b\nSwitchName=a Nodes=gpu-[01-02]\nSwitchName=b Nodes=gpu-[03-04]\nSwitchName=no-topology Nodes=gpu-05\n"
                : "BlockName=b1 Nodes=gpu-[01-02]\nBlockName=b2 Nodes=gpu-[03-04]\nBlockSizes=2\n"};
    };
}

void writeCredentials(Scratch& home, const QString& tokenAddress)
{
    for (const QString& folder : {u".aws"_s, u".oci"_s, u".crusoe"_s}) {
        QDir().mkpath(home.path(folder));
    }
    const QString key = QString::fromLatin1(contentsOf(testKeyFile()));
    home.write(u".aws/config"_s, "[default]\nregion = eu-north-1\n[profile train]\nregion = us-west-2\n");
    home.write(u".aws/credentials"_s, "[train]\naws_access_key_id = AKIDEXAMPLE\naws_secret_access_key = " + theSecret()
                                          + "\naws_session_token=" + theSecret() + "-session\n");
    home.write(
        u".oci/config"_s,
        "[DEFAULT]\ntenancy=ocid1.tenancy.t\nuser=ocid1.user.u\nfingerprint=aa:bb\nregion=us-ashburn-1\nkey_file=~/.oci/key.pem\n");
    home.write(u".oci/key.pem"_s, key.toLatin1());
    home.write(
        u".crusoe/config"_s,
        "profile = \"train\"\n[default]\nsecret_key = \"x\"\n[train]\naccess_key_id = \"key-1\" # ours\nsecret_key = \""
            + theSecret() + "\"\n");
    home.write(u"gcp.json"_s, QJsonDocument(QJsonObject{{u"type"_s, u"service_account"_s},
                                                        {u"project_id"_s, u"demo"_s},
                                                        {u"private_key_id"_s, u"key-1"_s},
                                                        {u"private_key"_s, key},
                                                        {u"client_email"_s, u"robot"_s},
                                                        {u"token_uri"_s, tokenAddress}})
                                  .toJson());
    home.write(u"nebius.json"_s,
               QJsonDocument(QJsonObject{{u"subject-credentials"_s, QJsonObject{{u"private-key"_s, key},
                                                                                {u"kid"_s, u"key-1"_s},
                                                                                {u"iss"_s, u"robot"_s},
                                                                                {u"sub"_s, u"robot"_s}}}})
                   .toJson());
}

} // namespace

QByteArray exampleReply(const QString& name)
{
    return contentsOf(dataPath(u"sources/"_s + name));
}

ScopedVariables::ScopedVariables(const QString& assignments)
{
    for (const QString& each : assignments.split(u' ', Qt::SkipEmptyParts)) {
        const QByteArray name = each.section(u'=', 0, 0).toUtf8();
        m_earlier.insert(name, qgetenv(name.constData()));
        qputenv(name.constData(), each.section(u'=', 1).toUtf8());
    }
}

ScopedVariables::~ScopedVariables()
{
    for (const auto& [name, value] : m_earlier.asKeyValueRange()) {
        if (value.isNull()) {
            qunsetenv(name.constData());
        } else {
            qputenv(name.constData(), value);
        }
    }
}

QStringList mockedConnectors()
{
    return u"aws gcp oci nebius nscale lambda crusoe netq nmx topograph"_s.split(u' ');
}

MockService::MockService(const QString& connector)
    : server({})
    , connection{{}, connector}
{
    const std::map<QString, std::pair<WebServer::Handler, QString>> kinds{
        {u"aws"_s, {serveAws, u"endpoint=@ profile=train"_s}},
        {u"gcp"_s, {serveGcp, u"endpoint=@ zone=us-central1-b key_file=~/gcp.json"_s}},
        {u"oci"_s, {serveOci, u"endpoint=@"_s}},
        {u"nebius"_s, {serveNebius, u"endpoint=@ token_endpoint=@/token project=project-1 key_file=~/nebius.json"_s}},
        {u"nscale"_s, {serveNscale, u"endpoint=@ radar_address=@ organization=org region=north"_s}},
        {u"lambda"_s, {serveLambda, u"endpoint=@ region=us-west-1 workspace=w-1"_s}},
        {u"crusoe"_s, {serveCrusoe, u"endpoint=@ project=p-1"_s}},
        {u"netq"_s, {serveNetQ, u"address=@ user=viewer"_s}},
        {u"nmx"_s, {serveNmx, u"address=@ user=viewer"_s}},
        {u"topograph"_s, {topographHandler(), u"address=@"_s}}};
    m_handler = kinds.at(connector).first;
    server.setHandler(m_handler);
    for (const QString& pair : QString(kinds.at(connector).second).replace(u'@', server.address()).split(u' ')) {
        connection.settings.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    }
    connection.settings.insert(u"ca_file"_s, testCertificateFile());
    connection.secret = findConnector(connector)->form().needsSecret ? QString::fromLatin1(serviceSecret) : QString();
    writeCredentials(home, server.address() + u"/token"_s);
    qputenv("HOME", home.path({}).toUtf8());
}

void MockService::inject(const WebAnswer& answer, int count, int skipped)
{
    server.setHandler([handler = m_handler, answer, count, skipped](const WebRequest& request) mutable {
        WebAnswer right = handler(request);
        if (request.path() == "/token" || request.path().contains("/auth/") || skipped-- > 0 || count-- <= 0) {
            return right;
        }
        const QByteArray body = answer.status == 200 ? right.body : refusal(answer.status, request).body;
        return WebAnswer{answer.status, answer.body.isEmpty() ? body : answer.body, answer.headers, answer.manner};
    });
}

LoadRequest MockService::request() const
{
    return {.connections = {connection}, .patience = {.firstPause = std::chrono::milliseconds(1)}};
}

} // namespace rackwright::test
