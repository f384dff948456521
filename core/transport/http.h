#pragma once

#include "core/base/finding.h"
#include "core/transport/files.h"

#include <QMap>
#include <QUrl>

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

class QNetworkAccessManager;

namespace rackwright {

class SecureProxyRelay;

[[nodiscard]] bool isWebAddress(QStringView text);

/// The address without password and query, either of which may be a secret.
[[nodiscard]] QString publicAddress(const QString& address);

inline constexpr QChar hiddenPathMark = u'…';
/// A public address in which each part of the path that may be a token is replaced by that mark and a short digest.
[[nodiscard]] QString withoutPathSecrets(const QString& address);

/// Whether a host name or address is where a cloud serves an instance its own metadata and credentials.
/// It looks nothing up.
[[nodiscard]] bool isMetadataHost(const QString& host);

struct HttpRequest {
    QUrl url;
    QByteArray method = "GET";
    QMap<QByteArray, QByteArray> headers; // by lower-case name
    QByteArray body;

    /// As the Host header has it.
    [[nodiscard]] QByteArray host() const;
    /// The path and query, as they are sent.
    [[nodiscard]] QByteArray target() const;
};

struct HttpReply {
    enum class Fault : std::uint8_t { None, Refused, Unreachable, Untrusted, Cut, Silent, TooLarge, Stopped };

    Fault fault = Fault::None; // None if a whole answer came, whatever its status
    QString cause;             // of the fault, with its remedy
    int status = 0;
    QMap<QByteArray, QByteArray> headers; // by lower-case name
    QByteArray body;
    QString fingerprint; // SHA-256 of an untrusted certificate
    QString distrust;    // what is wrong with that

    [[nodiscard]] bool isOk() const { return fault == Fault::None && status >= 200 && status < 300; }
};

struct Patience {
    std::chrono::milliseconds silence{30'000};
    std::chrono::milliseconds firstPause{500}; // it doubles with each try
    std::chrono::milliseconds longestPause{120'000};
    int tries = 5;
    qint64 largestReply = qint64{256} << 20;
};

/// What a kubeconfig says of the way to its server.
struct HttpRoute {
    QByteArray authority;   // PEM, trusted in place of the system's
    QByteArray certificate; // PEM, of the client
    QByteArray key;
    QString serverName; // that the server's certificate must have, if not the host's
    bool skipsVerification = false;
    QUrl proxy; // http, https or socks5; empty for none, whatever the system has

    [[nodiscard]] bool hasUsableKey() const;
};

struct HttpOptions {
    QString authorityFile; // PEM, trusted beside the system's
    QString fingerprint;   // of one certificate that is trusted whatever is wrong with it
    Patience patience;
    bool mayLeaveHost = false; // in a redirect; only for requests that carry no credential
    /// Whether an answer means "slow down", though its status does not say so.
    std::function<bool(const HttpReply&)> isThrottled;
    std::function<void(std::chrono::milliseconds)> onPause;
    bool followsRedirects = true;
};

/// Every call blocks, on the thread that made the client; a stop request ends it.
class HttpClient {
public:
    HttpClient(HttpOptions options, std::stop_token stop);
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    [[nodiscard]] HttpOptions& options() { return m_options; }

    /// Tries again after a passing fault, and follows redirects. `sign` is called afresh for each try.
    [[nodiscard]] HttpReply send(HttpRequest request, const std::function<void(HttpRequest&)>& sign = {});
    void pause(std::chrono::milliseconds time) const;
    /// Also closes the open connections, which would go on with the earlier certificate.
    void setRoute(HttpRoute route);

    struct StreamEnd {
        int request = 0;
        HttpReply reply;
    };

    /// Hands over each line of these replies as it comes, until one of them ends or `read` returns false. `tick` is
    /// called many times a second.
    [[nodiscard]] StreamEnd stream(const std::vector<HttpRequest>& requests, std::chrono::milliseconds silence,
                                   const std::function<bool(int request, const QByteArray& line)>& read,
                                   const std::function<void()>& tick);

private:
    class Exchange;

    [[nodiscard]] HttpReply sendOnce(const HttpRequest& request);
    [[nodiscard]] HttpReply conclude(Exchange& exchange);
    /// Why the address must not be contacted, or nothing.
    [[nodiscard]] QString refusalOf(const QUrl& url);
    /// Empty if there is no point in another try.
    [[nodiscard]] std::optional<std::chrono::milliseconds> pauseAfter(const HttpReply& reply, int attempt) const;

    HttpOptions m_options;
    HttpRoute m_route;
    std::stop_token m_stop;
    QString m_vettedHost;
    std::unique_ptr<SecureProxyRelay> m_relay; // for an https proxy
    std::unique_ptr<QNetworkAccessManager> m_network;
};

[[nodiscard]] QDateTime httpDate(const QByteArray& text);

} // namespace rackwright
