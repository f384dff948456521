#include "core/transport/kubeclient.h"

#include "core/base/ids.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/transport/files.h"

#include "core/transport/http.h"
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslKey>
#include <QThread>
#include <QTimer>

namespace rackwright {
namespace {

using namespace std::chrono_literals;

constexpr auto kubePollTime = 20ms;

QSslKey privateKeyOf(const QByteArray& pem)
{
    const QSslKey key(pem, QSsl::Rsa);
    return key.isNull() ? QSslKey(pem, QSsl::Ec) : key;
}

QSslConfiguration tlsFor(const KubeContext& context, const KubeCredential& credential)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (!context.authority.isEmpty()) {
        tls.setCaCertificates(QSslCertificate::fromData(context.authority));
    }
    tls.setPeerVerifyMode(context.skipsVerification ? QSslSocket::VerifyNone : QSslSocket::VerifyPeer);
    if (!credential.certificate.isEmpty()) {
        tls.setLocalCertificateChain(QSslCertificate::fromData(credential.certificate));
        tls.setPrivateKey(privateKeyOf(credential.key));
    }
    return tls;
}

QUrl urlFor(const QUrl& server, const KubeRequest& request)
{
    QByteArrayList query;
    for (const auto& [key, value] : request.query.asKeyValueRange()) {
        query.push_back(key.toLatin1() + '=' + QUrl::toPercentEncoding(value));
    }
    return QUrl::fromEncoded(server.toEncoded() + QUrl::toPercentEncoding(request.path, "/")
                             + (query.isEmpty() ? QByteArray() : '?' + query.join('&')));
}

QString describeKubeFailure(const KubeReply& answer, const QNetworkReply& reply)
{
    const QString said = excerpt(answer.object().value(u"message").toString(), 400);
    if (answer.status == KubeReply::unauthorised) {
        return Tr::tr("the server refused the login; renew the context's credentials, so that kubectl works");
    }
    if (answer.status >= 300) {
        return said.isEmpty()
                   ? Tr::tr("the server answered with HTTP status %1; check the address and your access to it")
                         .arg(answer.status)
                   : said;
    }
    if (reply.error() == QNetworkReply::SslHandshakeFailedError) {
        return Tr::tr(
                   "the server is not trusted (%1); check the kubeconfig's certificate-authority and tls-server-name")
            .arg(reply.errorString());
    }
    if (reply.error() == QNetworkReply::OperationCanceledError) {
        return Tr::tr("the server fell silent, or the request was stopped; try again");
    }
    return Tr::tr("cannot reach %1 (%2); check the context and the network")
        .arg(reply.url().host(), reply.errorString());
}

} // namespace

QJsonObject KubeReply::object() const
{
    return QJsonDocument::fromJson(body).object();
}

Result<std::unique_ptr<KubeClient>> KubeClient::open(const KubeAddress& address, const KubeAccess& access,
                                                     const std::stop_token& stop)
{
    const Parsed<KubeContext> context = loadKubeContext(address);
    if (!context.value) {
        return {std::nullopt, {{Severity::Error, u"kubeconfig"_s, context.error, {}, address.toString()}}};
    }
    const QString source = context.value->address.toString();
    if (const std::optional<ExecPlugin>& exec = context.value->exec;
        exec && !(access.mayRun && access.mayRun(exec->commandLine()))) {
        return {
            std::nullopt,
            {{Severity::Error,
              u"exec-not-allowed"_s,
              Tr::tr(
                  "this context logs in by running %1, which you have not allowed; on the command line, add --allow-exec")
                  .arg(excerpt(exec->command)),
              {},
              source}}};
    }
    Findings findings;
    if (context.value->skipsVerification) {
        findings.push_back(
            {Severity::Warning,
             u"unverified-server"_s,
             Tr::tr("the server's certificate is not checked, as the kubeconfig has insecure-skip-tls-verify"),
             {},
             source});
    }
    return {std::make_unique<KubeClient>(*context.value, access.pageSize, stop), findings};
}

KubeClient::KubeClient(KubeContext context, int pageSize, std::stop_token stop)
    : m_context(std::move(context))
    , m_pageSize(pageSize)
    , m_stop(std::move(stop))
    , m_network(std::make_unique<QNetworkAccessManager>())
{
    if (const QUrl& proxy = m_context.proxy; !proxy.isEmpty()) {
        const bool isSocks = proxy.scheme().startsWith(u"socks");
        m_network->setProxy({isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
                             static_cast<quint16>(proxy.port(isSocks ? 1080 : 80)), proxy.userName(),
                             proxy.password()});
    }
}

KubeClient::~KubeClient() = default;

void KubeClient::pause(std::chrono::milliseconds time) const
{
    for (const QDeadlineTimer deadline(time); !deadline.hasExpired() && !isStopped();) {
        QThread::msleep(kubePollTime.count());
    }
}

QString KubeClient::renewLogin()
{
    if (isMetadataHost(m_context.server.host())) {
        return Tr::tr(
            "the server is at a link-local or instance metadata address, which is never contacted; check the kubeconfig");
    }
    if (m_login && !(m_login->expiry.isValid() && m_login->expiry < QDateTime::currentDateTimeUtc())) {
        return {};
    }
    // As with kubectl, no credential travels in the clear.
    const Parsed<KubeLogin> login =
        m_context.server.scheme() == u"https" ? logIn(m_context, m_stop) : Parsed<KubeLogin>{KubeLogin()};
    m_login = login.value;
    m_network->clearConnectionCache(); // an open one would go on with the earlier certificate
    if (m_login && !m_login->credential.certificate.isEmpty() && privateKeyOf(m_login->credential.key).isNull()) {
        m_login.reset();
        return Tr::tr("the client key is missing, encrypted, or neither RSA nor EC; check the kubeconfig's user");
    }
    return login.error;
}

std::unique_ptr<QNetworkReply> KubeClient::start(const KubeRequest& request, std::chrono::milliseconds patience)
{
    QNetworkRequest http(urlFor(m_context.server, request));
    http.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    http.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    http.setDecompressedSafetyCheckThreshold(limits::fileBytes); // a list of like pods packs very well
    http.setTransferTimeout(static_cast<int>(patience.count()));
    http.setSslConfiguration(tlsFor(m_context, m_login->credential));
    http.setPeerVerifyName(m_context.serverName);
    http.setRawHeader("Accept", request.accepted);
    http.setRawHeader("User-Agent", "rackwright/" RACKWRIGHT_VERSION);
    const QByteArray& token = m_login->credential.token;
    for (const auto& [name, value] :
         {std::pair("Content-Type", request.contentType),
          std::pair("Impersonate-User", m_context.impersonated.toUtf8()),
          std::pair("Authorization", token.isEmpty() ? token : QByteArray("Bearer " + token))}) {
        if (!value.isEmpty()) {
            http.setRawHeader(name, value.simplified());
        }
    }
    return std::unique_ptr<QNetworkReply>(request.method == "GET"
                                              ? m_network->get(http)
                                              : m_network->sendCustomRequest(http, request.method, request.body));
}

KubeReply KubeClient::conclude(QNetworkReply& reply)
{
    KubeReply answer{reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                     reply.isOpen() ? reply.readAll() : QByteArray()};
    if (reply.error() != QNetworkReply::NoError || answer.status >= 300) {
        answer.error = describeKubeFailure(answer, reply);
    }
    if (answer.status == KubeReply::unauthorised) {
        m_login.reset();
    }
    return answer;
}

KubeReply KubeClient::send(const KubeRequest& request)
{
    constexpr int mostTries = 5;
    constexpr int tooManyRequests = 429;
    for (int attempt = 1;; ++attempt) {
        if (const QString fault = renewLogin(); !fault.isEmpty()) {
            return {.error = fault};
        }
        const std::unique_ptr<QNetworkReply> reply = start(request, 70s); // the server gives up after a minute
        QEventLoop loop;
        QTimer poll;
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
            if (isStopped() || reply->bytesAvailable() > limits::fileBytes) {
                reply->abort();
            }
        });
        poll.start(kubePollTime);
        loop.exec();
        KubeReply answer = conclude(*reply);
        const bool mayPass = answer.status == tooManyRequests || answer.status > 500
                             || reply->error() == QNetworkReply::RemoteHostClosedError
                             || (answer.status == KubeReply::unauthorised && attempt == 1);
        if (!mayPass || attempt == mostTries || isStopped()) {
            return answer;
        }
        pause(std::max<std::chrono::milliseconds>(
            100ms * (1 << attempt), std::chrono::seconds(std::min(60, reply->rawHeader("Retry-After").toInt()))));
    }
}

KubeReply KubeClient::list(KubeRequest request, const std::function<Parsed<QString>(const QByteArray&, bool)>& read)
{
    constexpr int mostRestarts = 3;
    const QString continuation = u"continue"_s;
    request.query.insert(u"limit"_s, QString::number(m_pageSize));
    for (int restarts = 0;;) {
        KubeReply page = send(request);
        if (page.status == KubeReply::expired && request.query.remove(continuation) > 0 && ++restarts <= mostRestarts) {
            continue;
        }
        if (!page.isOk()) {
            return page;
        }
        const Parsed<QString> next = read(page.body, !request.query.contains(continuation));
        if (!next.value || next.value->isEmpty()) {
            return {page.status, {}, next.error};
        }
        if (*next.value == request.query.value(continuation)) {
            return {.error = Tr::tr("the server repeats one page of the list; check any proxy in front of it")};
        }
        request.query.insert(continuation, *next.value);
    }
}

KubeClient::StreamEnd KubeClient::stream(const std::vector<KubeRequest>& requests,
                                         const std::function<bool(int, const QByteArray&)>& read,
                                         const std::function<void()>& tick)
{
    if (const QString fault = renewLogin(); !fault.isEmpty()) {
        return {0, {.error = fault}};
    }
    std::vector<std::unique_ptr<QNetworkReply>> replies;
    std::ranges::transform(requests, std::back_inserter(replies),
                           [this](const KubeRequest& request) { return start(request, 6min); });
    std::vector<QByteArray> unread(replies.size());
    std::optional<StreamEnd> end;
    const auto drain = [&](int index) {
        QNetworkReply& reply = *replies[index];
        if (reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() == 200 && reply.isOpen()) {
            QByteArrayList lines = (unread[index] + reply.readAll()).split('\n');
            unread[index] = lines.takeLast();
            if (!std::ranges::all_of(lines,
                                     [&](const QByteArray& line) { return line.isEmpty() || read(index, line); })) {
                end = {index, {200}};
            }
        }
        if (!end && reply.isFinished()) {
            end = {index, conclude(reply)};
        }
    };
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        for (int index = 0; index < countOf(replies) && !end; ++index) {
            drain(index);
        }
        tick();
        if (end || isStopped()) {
            poll.stop();
            loop.quit();
        }
    });
    poll.start(kubePollTime);
    loop.exec();
    return end.value_or(StreamEnd());
}

} // namespace rackwright
