#include "core/transport/proxy.h"

#include "core/base/finding.h"
#include "core/base/tr.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QTcpServer>

#include <algorithm>

namespace rackwright {
namespace {

constexpr int usualHttpPort = 80;
constexpr int usualHttpsPort = 443;

/// An entry of NO_PROXY is "*", a subnet, or an address or a domain with or without a port.
bool isExempt(const QUrl& server, const QString& entry)
{
    const QHostAddress address(server.host());
    if (entry == u"*" || entry.contains(u'/')) {
        return entry == u"*" || address.isInSubnet(QHostAddress::parseSubnet(entry));
    }
    const bool hasPort = entry.count(u':') == 1 || entry.contains(u"]:");
    const int port = server.port(server.scheme() == u"https" ? usualHttpsPort : usualHttpPort);
    if (hasPort && entry.section(u':', -1).toInt() != port) {
        return false;
    }
    const QString host = entry.section(u':', 0, hasPort ? -2 : -1).remove(u'[').remove(u']').remove(u'*');
    if (!address.isNull()) {
        return address == QHostAddress(host);
    }
    return host.startsWith(u'.') ? server.host().endsWith(host)
                                 : server.host() == host || server.host().endsWith(u'.' + host);
}

} // namespace

QUrl proxyFor(const QUrl& server, const QProcessEnvironment& environment)
{
    const auto variable = [&environment](const QString& name) {
        const QString value = environment.value(name.toUpper());
        return value.isEmpty() ? environment.value(name) : value;
    };
    const QString proxy = variable(server.scheme() + u"_proxy"_s);
    const QStringList exempt = variable(u"no_proxy"_s).toLower().remove(u' ').split(u',', Qt::SkipEmptyParts);
    if (proxy.isEmpty() || server.host() == u"localhost" || QHostAddress(server.host()).isLoopback()
        || std::ranges::any_of(exempt, [&server](const QString& entry) { return isExempt(server, entry); })) {
        return {};
    }
    return {proxy.contains(u"://") ? proxy : u"http://"_s + proxy};
}

SecureProxyRelay::SecureProxyRelay(QUrl proxy, const QSslConfiguration& tls)
    : m_proxy(std::move(proxy))
    , m_server(std::make_unique<QTcpServer>())
{
    m_server->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(m_server.get(), &QTcpServer::newConnection, m_server.get(),
                     [this, tls] { pass(m_server->nextPendingConnection(), tls); });
    m_server->listen(QHostAddress::LocalHost);
}

SecureProxyRelay::~SecureProxyRelay()
{
    for (const QTcpSocket* socket : m_server->findChildren<QTcpSocket*>()) {
        QObject::disconnect(socket, nullptr, m_server.get(), nullptr); // or each would close a partner that is gone
    }
}

quint16 SecureProxyRelay::port() const
{
    return m_server->serverPort();
}

void SecureProxyRelay::pass(QTcpSocket* client, const QSslConfiguration& tls)
{
    auto* proxy = new QSslSocket(client);
    proxy->setProxy(QNetworkProxy::NoProxy);
    proxy->setSslConfiguration(tls);
    const QObject* owner = m_server.get();
    QObject::connect(client, &QIODevice::readyRead, owner, [client, proxy] { proxy->write(client->readAll()); });
    const auto hasAnswered = std::make_shared<bool>();
    QObject::connect(proxy, &QIODevice::readyRead, owner, [client, proxy, hasAnswered] {
        *hasAnswered = true;
        client->write(proxy->readAll());
    });
    QObject::connect(proxy, &QAbstractSocket::errorOccurred, owner, [this, client, proxy, hasAnswered] {
        if (!*hasAnswered) {
            m_fault = Tr::tr("cannot use the proxy %1 (%2); check its address and its certificate authority")
                          .arg(m_proxy.host(), excerpt(proxy->errorString(), 120));
        }
        // Qt would go on waiting for a proxy that only hangs up.
        client->write(*hasAnswered ? proxy->readAll() : "HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n"_ba);
        client->disconnectFromHost();
    });
    QObject::connect(client, &QAbstractSocket::disconnected, owner, [owner, client, proxy] {
        QObject::disconnect(proxy, nullptr, owner, nullptr);
        client->deleteLater();
    });
    proxy->connectToHostEncrypted(m_proxy.host(), static_cast<quint16>(m_proxy.port(usualHttpsPort)));
}

} // namespace rackwright
