#pragma once

#include <QProcessEnvironment>
#include <QUrl>

#include <memory>

class QSslConfiguration;
class QTcpServer;
class QTcpSocket;

namespace rackwright {

/// The proxy that kubectl would take from HTTPS_PROXY or HTTP_PROXY, by the server's scheme, and NO_PROXY. Empty for
/// none.
[[nodiscard]] QUrl proxyFor(const QUrl& server, const QProcessEnvironment& environment);

/// Qt speaks to a proxy only in the clear. This stands in for an https proxy on a loopback port, and passes each
/// connection on over TLS. It adds no credential, and works while its thread runs an event loop.
class SecureProxyRelay {
public:
    SecureProxyRelay(QUrl proxy, const QSslConfiguration& tls);
    ~SecureProxyRelay();
    Q_DISABLE_COPY_MOVE(SecureProxyRelay)

    [[nodiscard]] quint16 port() const;
    /// Why the proxy could not be reached since the last call, with the remedy; else nothing.
    [[nodiscard]] QString takeFault() { return std::exchange(m_fault, {}); }

private:
    void pass(QTcpSocket* client, const QSslConfiguration& tls);

    QUrl m_proxy;
    QString m_fault;
    std::unique_ptr<QTcpServer> m_server; // the parent of all sockets
};

} // namespace rackwright
