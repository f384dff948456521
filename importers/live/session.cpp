#include "importers/live/session.h"

#include "core/base/inputlimits.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/transport/process.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace rackwright::live {
namespace {

constexpr int unauthorisedStatus = 401;
constexpr int forbiddenStatus = 403;

QString firstVariable(const QStringList& variables)
{
    for (const QString& name : variables) {
        if (QString value = qEnvironmentVariable(name.toLatin1().constData()); !value.isEmpty()) {
            return value;
        }
    }
    return {};
}

/// What the service said went wrong. A page of markup says nothing useful.
QString complaintIn(const HttpReply& reply)
{
    const Result<std::vector<cloud::JsonRecord>> records = cloud::parseRecords(reply.body, {});
    if (records.value && !records.value->empty()) {
        return cloud::errorIn(records.value->front());
    }
    return reply.body.trimmed().startsWith('<') ? QString() : QString::fromUtf8(reply.body.left(1 << 16));
}

/// AWS and Google say these with statuses that mean something else too.
bool meansSlowDown(const HttpReply& reply)
{
    static const QRegularExpression words(u"RequestLimitExceeded|Throttl|[rR]ateLimitExceeded"_s);
    return QString::fromUtf8(reply.body.left(1 << 12)).contains(words);
}

bool meansExpired(const HttpReply& reply)
{
    return reply.status == unauthorisedStatus
           || (reply.status >= 400 && (reply.body.contains("RequestExpired") || reply.body.contains("ExpiredToken")));
}

} // namespace

QByteArray encodeQuery(const Query& query)
{
    QByteArrayList items;
    for (const auto& [key, value] : query) {
        if (!value.isEmpty()) {
            items.push_back(QUrl::toPercentEncoding(key) + '=' + QUrl::toPercentEncoding(value));
        }
    }
    return items.join('&');
}

HttpRequest getRequest(const QString& base, const QString& path, const Query& query)
{
    QUrl url((base.endsWith(u'/') ? base.chopped(1) : base) + path);
    if (const QByteArray text = encodeQuery(query); !text.isEmpty()) {
        url.setQuery(QString::fromLatin1(text), QUrl::StrictMode);
    }
    return {url};
}

HttpRequest formRequest(const QString& address, const Query& form)
{
    return {QUrl(address),
            "POST",
            {{"content-type", "application/x-www-form-urlencoded; charset=utf-8"}},
            encodeQuery(form)};
}

HttpRequest jsonRequest(const QString& base, const QString& path, const QJsonObject& body)
{
    return {getRequest(base, path).url,
            "POST",
            {{"content-type", "application/json"}},
            QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

Session::Session(const Connection& connection, const FetchContext& context)
    : m_connection(connection)
    , m_context(context)
    , m_form(findConnector(connection.connector)->form())
    , m_http({setting(u"ca_file"_s), setting(u"fingerprint"_s), context.patience, false, meansSlowDown}, context.stop)
    , m_replies{{connection.name, connection.connector, connection.publicSettings()}, QDateTime::currentDateTimeUtc()}
{
    if (const double seconds = setting(u"timeout"_s).toDouble(); seconds > 0) {
        httpOptions().patience.silence = std::chrono::milliseconds(qRound(seconds * 1000));
    }
    httpOptions().onPause = [this](std::chrono::milliseconds time) {
        report(Tr::tr("Trying again in %1 s…").arg((time.count() + 999) / 1000));
    };
}

QString Session::setting(const QString& key, const QStringList& variables) const
{
    QString value = m_connection.settings.value(key);
    value = value.isEmpty() ? firstVariable(variables) : value;
    const auto field = std::ranges::find(m_form.fields, key, &ConnectorField::key);
    return value.isEmpty() && field != m_form.fields.end() ? field->choices.value(0) : value;
}

QString Session::endpoint(const QString& usual, const QStringList& variables) const
{
    const QString chosen = setting(u"endpoint"_s, variables);
    return chosen.isEmpty() ? usual : chosen;
}

QString Session::word(const QString& value, const QString& what)
{
    static const QRegularExpression form(uR"(^\w[\w.:-]*\z)"_s);
    if (!value.contains(form)) {
        throw Failure(
            u"connection"_s,
            Tr::tr("no usable %1 is set in the connection, the environment or the profile; give it in the connection")
                .arg(what));
    }
    return value;
}

QString Session::secret()
{
    QString value = m_connection.secret.isEmpty() ? firstVariable(m_form.secretVariables) : m_connection.secret;
    if (value.isEmpty() && m_form.needsSecret) {
        throw Failure(u"no-credential"_s,
                      Tr::tr("its secret (%1) is not known; type it in the Connect dialog, or set %2")
                          .arg(QString(m_form.secretLabel).remove(u'&'), m_form.secretVariables.value(0)));
    }
    guard(value);
    return value;
}

QByteArray Session::guard(const QString& secret)
{
    if (!secret.isEmpty() && !m_secrets.contains(secret)) {
        m_secrets += {secret, QString::fromLatin1(QUrl::toPercentEncoding(secret))};
    }
    return secret.toUtf8();
}

QString Session::redacted(QString text) const
{
    constexpr qsizetype shortestTelling = 4;
    for (const QString& secret : m_secrets) {
        if (secret.size() >= shortestTelling) {
            text.replace(secret, u"[secret]"_s);
        }
    }
    return text;
}

void Session::authenticate(std::function<Signer()> logIn, const QString& remedy, const QString& permission)
{
    m_logIn = std::move(logIn);
    m_signer = {};
    m_remedy = remedy;
    m_permission = permission;
}

Signer Session::bearer(const QString& token)
{
    return [header = QByteArray("Bearer " + guard(token.trimmed()))](HttpRequest& request) {
        request.headers.insert("authorization", header);
    };
}

void Session::fail(const HttpReply& reply) const
{
    const auto pages = static_cast<int>(m_replies.bodies.size());
    const QString place = pages == 0 ? QString() : Tr::tr("after %Ln reply(ies), which are not used: ", nullptr, pages);
    if (reply.fault == HttpReply::Fault::Untrusted) {
        throw Failure(u"untrusted-certificate"_s, reply.cause, {reply.fingerprint});
    }
    if (reply.fault != HttpReply::Fault::None) {
        throw Failure(u"unreachable"_s, place + reply.cause);
    }
    const QString said = excerpt(redacted(complaintIn(reply)).simplified(), 200);
    const QString status = said.isEmpty() ? Tr::tr("HTTP status %1").arg(reply.status)
                                          : Tr::tr("HTTP status %1, %2").arg(QString::number(reply.status), said);
    if (reply.status == 429 || meansSlowDown(reply)) {
        throw Failure(u"throttled"_s,
                      place + Tr::tr("the service goes on throttling (%1); try again later").arg(status));
    }
    if (m_logIn && meansExpired(reply)) {
        throw Failure(u"unauthorised"_s,
                      place + Tr::tr("the service does not accept the credential (%1); %2").arg(status, m_remedy));
    }
    if (m_logIn && reply.status == forbiddenStatus) {
        throw Failure(u"forbidden"_s,
                      place + Tr::tr("the service refuses (%1); the account needs %2").arg(status, m_permission));
    }
    throw Failure(u"service-failed"_s,
                  place
                      + (reply.status >= 500
                             ? Tr::tr("the service failed (%1); try again later")
                             : Tr::tr("the service answered with %1; check the address, the settings and your access"))
                            .arg(status));
}

HttpReply Session::send(const HttpRequest& request, const QList<int>& tolerated)
{
    if (m_logIn && request.url.scheme() != u"https") {
        throw Failure(u"connection"_s,
                      Tr::tr("credentials are sent only over https; change the address of %1").arg(request.url.host()));
    }
    HttpReply reply;
    for (int logins = 0; logins < 2 && (logins == 0 || (m_logIn && meansExpired(reply))); ++logins) {
        if (m_logIn && (!m_signer || logins > 0)) {
            m_signer = m_logIn();
        }
        reply = m_http.send(request, m_signer);
    }
    if (!reply.isOk() && !tolerated.contains(reply.status)) {
        fail(reply);
    }
    return reply;
}

QString Session::exchangeForToken(const HttpRequest& request, cloud::JsonRecord* whole)
{
    if (request.url.scheme() != u"https") {
        throw Failure(u"connection"_s,
                      Tr::tr("credentials are sent only over https; change the address of %1").arg(request.url.host()));
    }
    report(Tr::tr("Logging in…"));
    HttpReply reply = m_http.send(request);
    if (!reply.isOk()) {
        reply.status = reply.status == 400 ? unauthorisedStatus : reply.status; // as OAuth refuses a grant
        fail(reply);
    }
    const cloud::JsonRecord answer = cloud::JsonRecord::parse(reply.body);
    QString token = answer[u"access_token"].text();
    if (token.isEmpty()) {
        throw Failure(u"unauthorised"_s,
                      Tr::tr("the log-in at %1 gave no token; check the address").arg(request.url.host()));
    }
    guard(token);
    if (whole != nullptr) {
        *whole = answer;
    }
    return token;
}

void Session::keepText(const QByteArray& body)
{
    constexpr qsizetype shortestUnmistakable = 16; // a short password may also be part of a host's name
    m_bytes += body.size();
    if (m_replies.bodies.size() >= m_context.mostPages || m_bytes > limits::fileBytes) {
        throw Failure(u"too-large"_s,
                      Tr::tr("the list goes on past the limit of %1 replies or 1 GiB; ask for less of it")
                          .arg(quantity::number(m_context.mostPages)));
    }
    QByteArray& kept = m_replies.bodies.emplace_back(body);
    for (const QString& secret : std::as_const(m_secrets)) {
        if (secret.size() >= shortestUnmistakable) {
            kept.replace(secret.toUtf8(), "removed");
        }
    }
    report(Tr::tr("Read %Ln reply(ies)…", nullptr, countOf(m_replies.bodies)));
}

cloud::JsonRecord Session::keep(const QByteArray& body)
{
    const Result<std::vector<cloud::JsonRecord>> records = cloud::parseRecords(body, {});
    if (!records.value || records.value->size() != 1 || body.left(200).toLower().contains("<html")) {
        throw Failure(
            u"damaged-reply"_s,
            Tr::tr("reply %1 is cut short, or is not the service's; check the address and any proxy, and try again")
                .arg(m_replies.bodies.size() + 1));
    }
    keepText(body);
    return records.value->front();
}

void Session::readPages(const std::function<HttpRequest(const QString&)>& request,
                        const std::function<QString(const cloud::JsonRecord&, const HttpReply&)>& next)
{
    QSet<QString> seen;
    for (QString token; seen.isEmpty() || !token.isEmpty();) {
        if (seen.contains(token)) {
            throw Failure(u"paging"_s,
                          Tr::tr("the service hands out the same page again, so the list has no end; try again later"));
        }
        seen.insert(token);
        const HttpReply reply = send(request(token));
        token = next(keep(reply.body), reply);
    }
}

void Session::readPages(const std::function<HttpRequest(const QString&)>& request, QStringView tokenKey)
{
    readPages(request, [tokenKey](const cloud::JsonRecord& page, const HttpReply&) { return page[tokenKey].text(); });
}

void Session::wait(int pauses) const
{
    m_http.pause(m_context.patience.firstPause * pauses);
}

QByteArray Session::run(const QString& program, const QStringList& arguments, const QString& remedy,
                        const Settings& environment)
{
    ProgramCall call{program, arguments};
    for (const auto& [name, value] : environment.asKeyValueRange()) {
        call.environment.insert(name, value);
    }
    call.environment.insert(u"AWS_EC2_METADATA_DISABLED"_s, u"true"_s);
    call.environment.remove(u"AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"_s);
    call.environment.remove(u"AWS_CONTAINER_CREDENTIALS_FULL_URI"_s);
    call.environment.insert(u"CLOUDSDK_CORE_CHECK_GCE_METADATA"_s, u"false"_s);
    call.environment.insert(u"NO_GCE_CHECK"_s, u"true"_s);
    report(Tr::tr("Running %1…").arg(program));
    Parsed<ProgramOutput> ran = runToEnd(call, m_context.stop);
    if (ran.value && ran.value->status == 0) {
        return std::move(ran.value->output);
    }
    if (ran.value) { // before the message is shortened, which could leave half a secret
        ran.value->errors = redacted(QString::fromUtf8(ran.value->errors)).toUtf8();
    }
    throw Failure(u"no-credential"_s,
                  Tr::tr("%1 did not work (%2); %3")
                      .arg(program, ran.value ? ran.value->complaint() : ran.error.section(u';', 0, 0), remedy));
}

void Session::report(const QString& activity) const
{
    if (m_context.reportActivity) {
        m_context.reportActivity(activity);
    }
}

} // namespace rackwright::live
