#pragma once

#include "importers/live/replies.h"
#include "importers/reading/jsonrecord.h"

#include <QSet>

#include <stdexcept>

namespace rackwright::live {

/// Ends a fetch. The message gives cause and remedy.
struct Failure : std::runtime_error {
    Failure(QString findingCode, QString text, QStringList about = {})
        : std::runtime_error(findingCode.toStdString())
        , code(std::move(findingCode))
        , message(std::move(text))
        , subjects(std::move(about))
    {
    }

    QString code;
    QString message;
    QStringList subjects;
};

/// Items without a value are left out.
using Query = std::vector<std::pair<QString, QString>>;

[[nodiscard]] QByteArray encodeQuery(const Query& query);
[[nodiscard]] HttpRequest getRequest(const QString& base, const QString& path, const Query& query = {});
[[nodiscard]] HttpRequest formRequest(const QString& address, const Query& form);
[[nodiscard]] HttpRequest jsonRequest(const QString& base, const QString& path, const QJsonObject& body);

using Signer = std::function<void(HttpRequest&)>;

/// One fetch from one source: its settings, credential, limits and replies. Whatever fails throws Failure.
class Session {
public:
    Session(const Connection& connection, const FetchContext& context);

    /// Else the first of `variables` that the environment has, else a choice's default.
    [[nodiscard]] QString setting(const QString& key, const QStringList& variables = {}) const;
    [[nodiscard]] bool isOn(const QString& key) const { return setting(key) == u"yes"; }
    /// The setting "endpoint", else `usual`.
    [[nodiscard]] QString endpoint(const QString& usual, const QStringList& variables = {}) const;
    /// Checks a value that goes into an address; `what` names it if it is missing.
    [[nodiscard]] static QString word(const QString& value, const QString& what);
    /// From the connection, else from the environment.
    [[nodiscard]] QString secret();
    /// Keeps it out of every message.
    QByteArray guard(const QString& secret);
    [[nodiscard]] QString redacted(QString text) const;

    /// `logIn` is called before the first request, and again when the service no longer takes its credential.
    /// `remedy` says what to do if that does not help, and `permission` what to ask for if it is not enough.
    void authenticate(std::function<Signer()> logIn, const QString& remedy, const QString& permission);
    [[nodiscard]] Signer bearer(const QString& token);
    [[nodiscard]] HttpOptions& httpOptions() { return m_http.options(); }

    /// A status among `tolerated` is returned like a success.
    HttpReply send(const HttpRequest& request, const QList<int>& tolerated = {});
    /// Says what went wrong with a request.
    [[noreturn]] void fail(const HttpReply& reply) const;
    /// Without the credential, in order to get one. Returns its access_token.
    [[nodiscard]] QString exchangeForToken(const HttpRequest& request, cloud::JsonRecord* whole = nullptr);
    /// Keeps a reply that is one JSON or XML document, and returns it parsed.
    cloud::JsonRecord keep(const QByteArray& body);
    void keepText(const QByteArray& body);
    /// Keeps one page after another. `next` gives the following page's token, or nothing.
    void readPages(const std::function<HttpRequest(const QString& token)>& request,
                   const std::function<QString(const cloud::JsonRecord& page, const HttpReply& reply)>& next);
    void readPages(const std::function<HttpRequest(const QString& token)>& request, QStringView tokenKey);
    /// Waits for this many first pauses.
    void wait(int pauses) const;

    /// A vendor's command line, which is told not to look for a metadata service. Returns what it prints.
    [[nodiscard]] QByteArray run(const QString& program, const QStringList& arguments, const QString& remedy,
                                 const Settings& environment = {});
    void report(const QString& activity) const;
    [[nodiscard]] const std::stop_token& stop() const { return m_context.stop; }
    [[nodiscard]] Replies& replies() { return m_replies; }

private:
    const Connection& m_connection;
    const FetchContext& m_context;
    ConnectorForm m_form;
    HttpClient m_http;
    Replies m_replies;
    QStringList m_secrets;
    std::function<Signer()> m_logIn;
    Signer m_signer;
    QString m_remedy;
    QString m_permission;
    qint64 m_bytes = 0;
};

} // namespace rackwright::live
