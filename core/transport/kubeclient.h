#pragma once

#include "core/transport/http.h"
#include "core/transport/kubelogin.h"

#include <QJsonObject>

#include <functional>
#include <memory>

namespace rackwright {

struct KubeAccess {
    /// Asked before a kubeconfig's exec plug-in runs. Without it, none does.
    std::function<bool(const QString& commandLine)> mayRun;
    int pageSize = 500;
};

struct KubeRequest {
    QString path;
    QMap<QString, QString> query;
    QByteArray method = "GET";
    QByteArray contentType;
    QByteArray body;
    QByteArray accepted = "application/json";
};

struct KubeReply {
    static constexpr int unauthorised = 401;
    static constexpr int forbidden = 403;
    static constexpr int notFound = 404;
    static constexpr int expired = 410;

    int status = 0; // 0 if there was no answer
    QByteArray body;
    QString error; // with cause and remedy; empty after a success

    [[nodiscard]] bool isOk() const { return error.isEmpty(); }
    [[nodiscard]] QJsonObject object() const;
};

/// One API server. Every call blocks, on the thread that made it; a stop request ends it. No redirect is followed.
class KubeClient {
public:
    [[nodiscard]] static Result<std::unique_ptr<KubeClient>> open(const KubeAddress& address, const KubeAccess& access,
                                                                  const std::stop_token& stop);
    KubeClient(KubeContext context, int pageSize, const std::stop_token& stop);

    [[nodiscard]] const KubeContext& context() const { return m_context; }
    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }
    void pause(std::chrono::milliseconds time) const { m_http.pause(time); }

    /// Tries again after a passing fault, and once with a new credential.
    [[nodiscard]] KubeReply send(const KubeRequest& request);
    /// Hands each page to `read`, which returns the token for the next or why the page is unreadable. If that token
    /// expires, the list starts again with `isFirst`.
    [[nodiscard]] KubeReply list(KubeRequest request,
                                 const std::function<Parsed<QString>(const QByteArray& page, bool isFirst)>& read);

    struct StreamEnd {
        int request = 0;
        KubeReply reply;
    };
    /// Hands over each line of these replies as it comes, until one of them ends or `read` returns false. `tick` is
    /// called many times a second.
    [[nodiscard]] StreamEnd stream(const std::vector<KubeRequest>& requests,
                                   const std::function<bool(int request, const QByteArray& line)>& read,
                                   const std::function<void()>& tick);

private:
    /// Empty if there is a credential, else why not.
    [[nodiscard]] QString renewLogin();
    [[nodiscard]] HttpRequest toHttp(const KubeRequest& request) const;
    [[nodiscard]] KubeReply conclude(const HttpReply& reply);

    KubeContext m_context;
    int m_pageSize;
    std::stop_token m_stop;
    std::optional<KubeLogin> m_login;
    HttpClient m_http;
};

} // namespace rackwright
