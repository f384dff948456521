#include "core/transport/kubeclient.h"

#include "core/base/ids.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/transport/files.h"
#include "core/transport/proxy.h"

#include <QJsonDocument>

namespace rackwright {
namespace {

using namespace std::chrono_literals;

QUrl urlFor(const QUrl& server, const KubeRequest& request)
{
    QByteArrayList query;
    for (const auto& [key, value] : request.query.asKeyValueRange()) {
        query.push_back(key.toLatin1() + '=' + QUrl::toPercentEncoding(value));
    }
    return QUrl::fromEncoded(server.toEncoded() + QUrl::toPercentEncoding(request.path, "/")
                             + (query.isEmpty() ? QByteArray() : '?' + query.join('&')));
}

QString describeKubeFailure(const KubeReply& answer, const HttpReply& reply, bool hasIdToken)
{
    if (reply.fault == HttpReply::Fault::Untrusted) {
        return Tr::tr(
                   "the server is not trusted (%1); check the kubeconfig's certificate-authority and tls-server-name")
            .arg(reply.distrust);
    }
    if (reply.fault != HttpReply::Fault::None) {
        return reply.cause;
    }
    if (answer.status == KubeReply::unauthorised) {
        return hasIdToken
                   ? Tr::tr("the server refused the kubeconfig's id-token; run any kubectl command, which renews it")
                   : Tr::tr("the server refused the login; renew the context's credentials, so that kubectl works");
    }
    const QString said = excerpt(answer.object().value(u"message").toString(), 400);
    return said.isEmpty() ? Tr::tr("the server answered with HTTP status %1; check the address and your access to it")
                                .arg(answer.status)
                          : said;
}

// The server gives up after a minute.
constexpr Patience kubePatience{.silence = 70s, .firstPause = 200ms, .largestReply = limits::fileBytes};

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
              Tr::say(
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
             Tr::say("the server's certificate is not checked, as the kubeconfig has insecure-skip-tls-verify"),
             {},
             source});
    }
    return {std::make_unique<KubeClient>(*context.value, access.pageSize, stop), findings};
}

KubeClient::KubeClient(KubeContext context, int pageSize, const std::stop_token& stop)
    : m_context(std::move(context))
    , m_pageSize(pageSize)
    , m_stop(stop)
    , m_http({.patience = kubePatience, .followsRedirects = false}, stop)
{
}

QString KubeClient::renewLogin()
{
    const QUrl proxy = m_context.proxy.isEmpty() ? proxyFor(m_context.server, QProcessEnvironment::systemEnvironment())
                                                 : m_context.proxy;
    if (isMetadataHost(m_context.server.host()) || isMetadataHost(proxy.host())) {
        return Tr::tr(
            "the server is at a link-local or instance metadata address, which is never contacted; check the kubeconfig");
    }
    if (m_login && !(m_login->expiry.isValid() && m_login->expiry < QDateTime::currentDateTimeUtc())) {
        return {};
    }
    // As with kubectl, no credential travels in the clear.
    const Parsed<KubeLogin> login =
        m_context.server.scheme() == u"https" ? logIn(m_context, m_stop) : Parsed<KubeLogin>{KubeLogin()};
    const KubeCredential credential = login.value.value_or(KubeLogin()).credential;
    const HttpRoute route{m_context.authority,  credential.certificate,      credential.key,
                          m_context.serverName, m_context.skipsVerification, proxy};
    if (!route.hasUsableKey()) {
        m_login.reset();
        return Tr::tr("the client key is missing, encrypted, or neither RSA nor EC; check the kubeconfig's user");
    }
    m_login = login.value;
    m_http.setRoute(route);
    return login.error;
}

HttpRequest KubeClient::toHttp(const KubeRequest& request) const
{
    HttpRequest http{urlFor(m_context.server, request), request.method, m_context.impersonation, request.body};
    if (const KubeCredential& credential = m_login->credential; !credential.token.isEmpty()) {
        http.headers.insert("authorization", "Bearer " + credential.token);
    } else if (!credential.userAndPassword.isEmpty()) {
        http.headers.insert("authorization", "Basic " + credential.userAndPassword.toBase64());
    }
    for (const auto& [name, value] :
         {std::pair("accept", request.accepted), std::pair("content-type", request.contentType)}) {
        if (!value.isEmpty()) {
            http.headers.insert(name, value);
        }
    }
    return http;
}

KubeReply KubeClient::conclude(const HttpReply& reply)
{
    KubeReply answer{reply.status, reply.body};
    answer.error = reply.isOk() ? QString() : describeKubeFailure(answer, reply, m_context.hasIdToken);
    if (answer.status == KubeReply::unauthorised) {
        m_login.reset();
    }
    return answer;
}

KubeReply KubeClient::send(const KubeRequest& request)
{
    for (bool isLastTry = false;; isLastTry = true) {
        if (const QString fault = renewLogin(); !fault.isEmpty()) {
            return {.error = fault};
        }
        if (KubeReply answer = conclude(m_http.send(toHttp(request)));
            isLastTry || answer.status != KubeReply::unauthorised) {
            return answer;
        }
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
    std::vector<HttpRequest> all;
    std::ranges::transform(requests, std::back_inserter(all), std::bind_front(&KubeClient::toHttp, this));
    const HttpClient::StreamEnd end = m_http.stream(all, 6min, read, tick);
    return isStopped() ? StreamEnd() : StreamEnd{end.request, conclude(end.reply)};
}

} // namespace rackwright
