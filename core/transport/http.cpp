#include "core/transport/http.h"

#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostInfo>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QSslConfiguration>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace rackwright {
namespace {

using Fault = HttpReply::Fault;

constexpr std::chrono::milliseconds httpPollTime{20};
constexpr std::chrono::minutes longestRequest{10};

HttpReply failedWith(Fault fault, const QString& cause)
{
    return {fault, cause};
}

/// Runs the loop until it quits, or `mustEnd` holds.
void spin(QEventLoop& loop, const std::function<bool()>& mustEnd)
{
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (mustEnd()) {
            loop.quit();
        }
    });
    poll.start(httpPollTime);
    loop.exec();
}

bool isSameOrigin(const QUrl& left, const QUrl& right)
{
    const int usual = left.scheme() == u"https" ? 443 : 80;
    return left.scheme() == right.scheme() && left.host() == right.host() && left.port(usual) == right.port(usual);
}

std::chrono::milliseconds askedPause(const HttpReply& reply)
{
    const QByteArray text = reply.headers.value("retry-after").trimmed();
    const QDateTime until = httpDate(text);
    return until.isValid() ? std::chrono::milliseconds(QDateTime::currentDateTimeUtc().msecsTo(until))
                           : std::chrono::seconds(text.toUInt());
}

/// Qt's own texts may quote the whole address, secrets included.
HttpReply failureOf(const QNetworkReply& reply, int status)
{
    const QString host = reply.url().host();
    if (status > 0 || reply.error() == QNetworkReply::RemoteHostClosedError) {
        return failedWith(
            Fault::Cut,
            Tr::tr("the reply of %1 was cut short; check the network and any proxy, and try again").arg(host));
    }
    return failedWith(Fault::Unreachable,
                      Tr::tr("cannot reach %1 (%2); check the address and the network")
                          .arg(host, excerpt(reply.errorString().remove(reply.url().toString()), 120)));
}

} // namespace

bool isWebAddress(QStringView text)
{
    return text.startsWith(u"http://", Qt::CaseInsensitive) || text.startsWith(u"https://", Qt::CaseInsensitive);
}

QString publicAddress(const QString& address)
{
    const QUrl url(address);
    return url.isValid() ? url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)
                         : Tr::tr("web address");
}

bool isMetadataHost(const QString& host)
{
    const QString name = (host.endsWith(u'.') ? host.chopped(1) : host).toLower();
    QHostAddress address(name);
    bool isVersion4 = false;
    if (const quint32 number = address.toIPv4Address(&isVersion4); isVersion4) {
        address = QHostAddress(number);
    }
    static const QStringList ranges{u"169.254.0.0/16"_s, u"100.100.100.200/32"_s, u"fe80::/10"_s,
                                    u"fd00:ec2::/32"_s,  u"fd20:ce::/32"_s,       u"fd00:c1::/32"_s};
    static const QStringList names{u"metadata"_s, u"metadata.google.internal"_s, u"metadata.goog"_s, u"instance-data"_s,
                                   u"instance-data.ec2.internal"_s};
    return names.contains(name) || std::ranges::any_of(ranges, [&address](const QString& range) {
               return address.isInSubnet(QHostAddress::parseSubnet(range));
           });
}

QByteArray HttpRequest::host() const
{
    return url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1();
}

QByteArray HttpRequest::target() const
{
    const QByteArray text = url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    return text.startsWith('/') ? text : '/' + text;
}

HttpClient::HttpClient(HttpOptions options, std::stop_token stop)
    : m_options(std::move(options))
    , m_stop(std::move(stop))
    , m_network(std::make_unique<QNetworkAccessManager>())
{
}

HttpClient::~HttpClient() = default;

void HttpClient::pause(std::chrono::milliseconds time) const
{
    for (const QDeadlineTimer deadline(time); !deadline.hasExpired() && !m_stop.stop_requested();) {
        QThread::msleep(std::clamp<qint64>(deadline.remainingTime(), 1, httpPollTime.count()));
    }
}

QString HttpClient::refusalOf(const QUrl& url)
{
    if (!url.isValid() || url.host().isEmpty() || !isWebAddress(url.toString())) {
        return Tr::tr("this is not a whole address; write it as https://host/path");
    }
    bool isMetadata = isMetadataHost(url.host());
    if (!isMetadata && url.host() != m_vettedHost && QHostAddress(url.host()).isNull()) {
        // A failed lookup is no refusal: a proxy may know the name.
        QEventLoop loop;
        QHostInfo::lookupHost(url.host(), &loop, [&](const QHostInfo& info) {
            isMetadata = std::ranges::any_of(info.addresses(),
                                             [](const QHostAddress& each) { return isMetadataHost(each.toString()); });
            loop.quit();
        });
        const QDeadlineTimer deadline(m_options.patience.silence);
        spin(loop, [&] { return m_stop.stop_requested() || deadline.hasExpired(); });
    }
    m_vettedHost = isMetadata ? QString() : url.host();
    return isMetadata
               ? Tr::tr(
                     "%1 is a link-local or instance metadata address, which is never contacted; give the service's own address")
                     .arg(url.host())
               : QString();
}

HttpReply HttpClient::sendOnce(const HttpRequest& request)
{
    QNetworkRequest http(request.url);
    http.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    http.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    http.setDecompressedSafetyCheckThreshold(m_options.patience.largestReply); // like records pack very well
    http.setRawHeader("User-Agent", "rackwright/" RACKWRIGHT_VERSION);
    for (const auto& [name, value] : request.headers.asKeyValueRange()) {
        http.setRawHeader(name, value.simplified());
    }
    if (!m_options.authorityFile.isEmpty()) {
        const Parsed<FileContents> file = readWholeFile(m_options.authorityFile);
        const QList<QSslCertificate> authorities = QSslCertificate::fromData(file.value.value_or(FileContents()).bytes);
        if (authorities.isEmpty()) {
            return failedWith(
                Fault::Refused,
                Tr::tr("%1 holds no certificate in PEM form; choose the file of your certificate authority")
                    .arg(m_options.authorityFile));
        }
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.addCaCertificates(authorities);
        http.setSslConfiguration(tls);
    }

    const std::unique_ptr<QNetworkReply> reply(request.method == "GET"
                                                   ? m_network->get(http)
                                                   : m_network->sendCustomRequest(http, request.method, request.body));
    HttpReply answer;
    QEventLoop loop;
    QDeadlineTimer silence(m_options.patience.silence);
    const QDeadlineTimer whole(longestRequest);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        answer.body += reply->readAll();
        silence.setRemainingTime(m_options.patience.silence);
    });
    QObject::connect(reply.get(), &QNetworkReply::sslErrors, &loop, [&](const QList<QSslError>& errors) {
        const QSslCertificate certificate = reply->sslConfiguration().peerCertificate();
        const QString seen = QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex());
        if (!m_options.fingerprint.isEmpty()
            && seen.compare(QString(m_options.fingerprint).remove(u':'), Qt::CaseInsensitive) == 0) {
            reply->ignoreSslErrors();
            return;
        }
        answer = {
            Fault::Untrusted,
            Tr::tr(
                "the certificate of %1 is not trusted (%2). It is issued to %3 by %4, and valid until %5. Give its authority's file or, if this SHA-256 fingerprint is the server's, trust that: %6")
                .arg(request.url.host(), errors.front().errorString(), excerpt(certificate.subjectDisplayName()),
                     excerpt(certificate.issuerDisplayName()), certificate.expiryDate().date().toString(Qt::ISODate),
                     seen)};
        answer.fingerprint = seen;
    });
    const auto isTooLarge = [&] { return answer.body.size() > m_options.patience.largestReply; };
    spin(loop, [&] {
        return m_stop.stop_requested() || silence.hasExpired() || whole.hasExpired() || isTooLarge()
               || reply->isFinished();
    });

    if (m_stop.stop_requested()) {
        return failedWith(Fault::Stopped, Tr::tr("it was cancelled"));
    }
    if (isTooLarge()) {
        return failedWith(Fault::TooLarge,
                          Tr::tr("a reply is larger than the limit of %1 MiB; check the address, or ask for less")
                              .arg(m_options.patience.largestReply >> 20));
    }
    if (!reply->isFinished()) {
        return failedWith(Fault::Silent,
                          Tr::tr("%1 stopped answering for %2 s; check the network, or allow a longer time-out")
                              .arg(request.url.host(),
                                   QString::number(static_cast<double>(m_options.patience.silence.count()) / 1000)));
    }
    answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (answer.fault == Fault::None && reply->error() != QNetworkReply::NoError && answer.status < 300) {
        return failureOf(*reply, answer.status);
    }
    answer.body += reply->isOpen() ? reply->readAll() : QByteArray();
    for (const auto& [name, value] : reply->rawHeaderPairs()) {
        answer.headers.insert(name.toLower(), value);
    }
    return answer;
}

std::optional<std::chrono::milliseconds> HttpClient::pauseAfter(const HttpReply& reply, int attempt) const
{
    const Patience& patience = m_options.patience;
    const bool mayPass = reply.status == 408 || reply.status == 429 || (reply.status >= 500 && reply.status != 501)
                         || reply.fault == Fault::Cut || (reply.fault == Fault::Silent && attempt == 1)
                         || (reply.status >= 400 && m_options.isThrottled && m_options.isThrottled(reply));
    if (!mayPass || attempt >= patience.tries || askedPause(reply) > patience.longestPause) {
        return std::nullopt;
    }
    // At random, so that clients that were throttled together do not return together.
    const int percent = QRandomGenerator::global()->bounded(75, 125);
    return std::max(askedPause(reply), patience.firstPause * (1 << (attempt - 1)) * percent / 100);
}

HttpReply HttpClient::send(HttpRequest request, const std::function<void(HttpRequest&)>& sign)
{
    constexpr int mostRedirects = 8;
    for (int attempt = 1, redirects = 0;;) {
        if (const QString refusal = refusalOf(request.url); !refusal.isEmpty()) {
            return failedWith(Fault::Refused, refusal);
        }
        HttpRequest signedRequest = request;
        if (sign) {
            sign(signedRequest);
        }
        HttpReply reply = sendOnce(signedRequest);
        if (reply.status >= 300 && reply.status < 400 && reply.headers.contains("location")) {
            QUrl next = request.url.resolved(QUrl::fromEncoded(reply.headers.value("location")));
            const bool stays = isSameOrigin(request.url, next);
            const bool mayLeave =
                m_options.mayLeaveHost && (next.scheme() == u"https" || request.url.scheme() != u"https");
            if (++redirects > mostRedirects || !(stays || mayLeave)) {
                return failedWith(
                    Fault::Refused,
                    Tr::tr(
                        "the server redirects to %1, and credentials do not follow it there; if you trust that address, give it instead")
                        .arg(excerpt(publicAddress(next.toString()), 100)));
            }
            next.setUserInfo(stays ? request.url.userInfo() : QString());
            request.url = next;
            continue;
        }
        const std::optional<std::chrono::milliseconds> wait = pauseAfter(reply, attempt++);
        if (!wait) {
            return reply;
        }
        if (m_options.onPause) {
            m_options.onPause(*wait);
        }
        pause(*wait);
    }
}

QDateTime httpDate(const QByteArray& text)
{
    return QDateTime::fromString(QString::fromLatin1(text).replace(u"GMT"_s, u"+0000"_s), Qt::RFC2822Date);
}

} // namespace rackwright
