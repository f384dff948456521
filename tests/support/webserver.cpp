#include "tests/support/webserver.h"

#include <QProcess>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>

namespace rackwright::test {
namespace {

const Scratch& credentialFolder()
{
    static const Scratch folder;
    static const int status = QProcess::execute(
        u"sh"_s,
        {u"-c"_s,
         u"openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout \"$0\" -out \"$1\" 2>/dev/null"_s,
         folder.path(u"key.pem"_s), folder.path(u"certificate.pem"_s)});
    if (status != 0) {
        throw std::runtime_error("openssl made no certificate");
    }
    return folder;
}

} // namespace

QString testKeyFile()
{
    return credentialFolder().path(u"key.pem"_s);
}

QString testCertificateFile()
{
    return credentialFolder().path(u"certificate.pem"_s);
}

QString WebRequest::item(const QString& key) const
{
    QByteArray text = method == "POST" ? body : target.mid(path().size() + 1);
    return QUrlQuery(QString::fromUtf8(text.replace('+', ' '))).queryItemValue(key, QUrl::FullyDecoded);
}

WebServer::WebServer(Handler handler)
    : m_handler(std::move(handler))
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(QSslCertificate(contentsOf(testCertificateFile())));
    tls.setPrivateKey(QSslKey(contentsOf(testKeyFile()), QSsl::Rsa));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    auto* server = new QSslServer;
    server->setSslConfiguration(tls);
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    QObject::connect(server, &QTcpServer::pendingConnectionAvailable, server, [this, server] {
        QTcpSocket* socket = server->nextPendingConnection();
        socket->setParent(server);
        QObject::connect(socket, &QIODevice::readyRead, socket, [this, socket] { serve(*socket); });
        serve(*socket);
    });
    m_thread.start();
    QMetaObject::invokeMethod(
        server,
        [this, server] {
            server->listen(QHostAddress::LocalHost);
            m_port = server->serverPort();
        },
        Qt::BlockingQueuedConnection);
}

WebServer::~WebServer()
{
    m_thread.quit();
    m_thread.wait();
}

QList<WebRequest> WebServer::requests() const
{
    const QMutexLocker lock(&m_mutex);
    return m_requests;
}

void WebServer::setHandler(Handler handler)
{
    const QMutexLocker lock(&m_mutex);
    m_handler = std::move(handler);
}

void WebServer::serve(QTcpSocket& socket)
{
    const QByteArray bytes = socket.peek(socket.bytesAvailable());
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    const QByteArrayList lines = bytes.left(std::max<qsizetype>(0, end)).split('\n');
    WebRequest request{lines.front().split(' ').value(0), lines.front().split(' ').value(1), {}, bytes.mid(end + 4)};
    for (const QByteArray& line : lines.mid(1)) {
        request.headers.insert(line.left(line.indexOf(':')).toLower(), line.mid(line.indexOf(':') + 1).trimmed());
    }
    if (end < 0 || request.body.size() < request.headers.value("content-length").toInt()) {
        return;
    }
    socket.skip(bytes.size());
    const QMutexLocker lock(&m_mutex);
    m_requests.push_back(request);
    const WebAnswer answer = m_handler(request);
    socket.write("HTTP/1.1 " + QByteArray::number(answer.status) + " Status\r\nConnection: close\r\n" + answer.headers
                 + "Content-Length: " + QByteArray::number(answer.body.size()) + "\r\n\r\n"
                 + answer.body.left(answer.body.size() / (answer.manner == WebAnswer::Manner::Whole ? 1 : 2)));
    if (answer.manner != WebAnswer::Manner::Stalled) {
        socket.disconnectFromHost();
    }
}

} // namespace rackwright::test
