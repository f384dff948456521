#pragma once

#include "tests/support/support.h"

#include <QMutex>
#include <QThread>
#include <QUrlQuery>

class QSslServer;
class QTcpSocket;

namespace rackwright::test {

struct WebRequest {
    QByteArray method;
    QByteArray target;
    QMap<QByteArray, QByteArray> headers; // by lower-case name
    QByteArray body;

    [[nodiscard]] QByteArray path() const { return target.split('?').constFirst(); }
    /// Of the query, or of a form in the body.
    [[nodiscard]] QString item(const QString& key) const;
};

struct WebAnswer {
    enum class Manner : std::uint8_t { Whole, Cut, Stalled };

    int status = 200;
    QByteArray body;
    QByteArray headers; // each ending in CRLF
    Manner manner = Manner::Whole;
};

/// An RSA key in PEM form, with a certificate for 127.0.0.1 that it signed itself. They are made once.
[[nodiscard]] QString testKeyFile();
[[nodiscard]] QString testCertificateFile();

/// HTTPS on a loopback port. It answers on a thread of its own, as the code under test blocks.
class WebServer {
public:
    using Handler = std::function<WebAnswer(const WebRequest&)>;

    explicit WebServer(Handler handler);
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    [[nodiscard]] QString address() const { return u"https://127.0.0.1:%1"_s.arg(m_port); }
    [[nodiscard]] QList<WebRequest> requests() const;
    void setHandler(Handler handler);

private:
    void serve(QTcpSocket& socket);

    QThread m_thread;
    quint16 m_port = 0;
    mutable QMutex m_mutex;
    Handler m_handler;
    QList<WebRequest> m_requests;
};

} // namespace rackwright::test
