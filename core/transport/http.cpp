#include "core/transport/http.h"

#include "core/model/tr.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

#include <memory>

namespace rackwright {
namespace {

constexpr int mostAttempts = 3;
constexpr unsigned long firstPauseMilliseconds = 200;
constexpr int silenceMilliseconds = 30'000;
constexpr int stopPollMilliseconds = 20;

void awaitReply(QNetworkReply& reply, const std::stop_token& stop)
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (stop.stop_requested() || reply.bytesAvailable() > largestFile) {
            reply.abort();
        }
    });
    poll.start(stopPollMilliseconds);
    if (!reply.isFinished()) {
        loop.exec();
    }
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool mayPass(const QNetworkReply& reply)
{
    return statusOf(reply) >= 500 || statusOf(reply) == 429 || reply.error() == QNetworkReply::RemoteHostClosedError;
}

/// Qt's own text for a status quotes the whole address, secrets included.
QString describeFailure(const QNetworkReply& reply)
{
    if (statusOf(reply) >= 400) {
        return Tr::tr("the server answered with HTTP status %1; check the address and your access to it")
            .arg(statusOf(reply));
    }
    if (reply.error() == QNetworkReply::OperationCanceledError) {
        return Tr::tr("the server was silent for 30 seconds, or sent more than 1 GiB; check the address");
    }
    return Tr::tr("cannot fetch it: %1; check the address and the network").arg(reply.errorString());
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

Parsed<FileContents> fetchFile(const QString& address, const std::stop_token& stop)
{
    const QUrl url(address);
    if (!url.isValid() || url.host().isEmpty()) {
        return {std::nullopt, Tr::tr("this is not a whole address; write it as https://host/path")};
    }
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setTransferTimeout(silenceMilliseconds);
    for (int attempt = 1;; ++attempt) {
        const std::unique_ptr<QNetworkReply> reply(network.get(request));
        awaitReply(*reply, stop);
        if (reply->error() == QNetworkReply::NoError) {
            const QDateTime modified = reply->header(QNetworkRequest::LastModifiedHeader).toDateTime();
            return {FileContents{reply->readAll(), modified}};
        }
        if (attempt == mostAttempts || !mayPass(*reply) || stop.stop_requested()) {
            return {std::nullopt, describeFailure(*reply)};
        }
        QThread::msleep(firstPauseMilliseconds << (attempt - 1));
    }
}

} // namespace rackwright
