#include "core/transport/signing.h"

#include "core/base/tr.h"

#include <QJsonDocument>
#include <QLocale>
#include <QMessageAuthenticationCode>

#include <openssl/evp.h>
#include <openssl/pem.h>

#include <algorithm>

namespace rackwright {
namespace {

QByteArray hmacOf(const QByteArray& key, const QByteArray& message)
{
    return QMessageAuthenticationCode::hash(message, key, QCryptographicHash::Sha256);
}

QByteArray hexDigestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray toBase64Url(const QByteArray& bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

QByteArray pathOf(const HttpRequest& request)
{
    return request.target().split('?').constFirst();
}

/// By key, with everything but unreserved characters escaped.
QByteArray sortedQueryOf(const HttpRequest& request)
{
    std::vector<std::pair<QByteArray, QByteArray>> items;
    const auto canonical = [](const QString& text) {
        return QByteArray::fromPercentEncoding(text.toLatin1()).toPercentEncoding();
    };
    for (const QString& item : request.url.query(QUrl::FullyEncoded).split(u'&', Qt::SkipEmptyParts)) {
        items.emplace_back(canonical(item.section(u'=', 0, 0)), canonical(item.section(u'=', 1)));
    }
    std::ranges::sort(items);
    QByteArrayList parts;
    for (const auto& [key, value] : items) {
        parts.push_back(key + '=' + value);
    }
    return parts.join('&');
}

} // namespace

void signForAws(HttpRequest& request, const AwsKeys& keys, const QString& region, const QString& service,
                const QDateTime& now)
{
    const QByteArray time = now.toUTC().toString(u"yyyyMMdd'T'HHmmss'Z'"_s).toLatin1();
    request.headers.insert("host", request.host());
    request.headers.insert("x-amz-date", time);
    if (!keys.sessionToken.isEmpty()) {
        request.headers.insert("x-amz-security-token", keys.sessionToken);
    }
    QByteArray headerLines;
    for (const auto& [name, value] : request.headers.asKeyValueRange()) {
        headerLines += name + ':' + value.simplified() + '\n';
    }
    const QByteArray names = request.headers.keys().join(';');
    const QByteArrayList canonical{request.method, pathOf(request), sortedQueryOf(request),
                                   headerLines,    names,           hexDigestOf(request.body)};
    const QByteArrayList scope{time.left(8), region.toUtf8(), service.toUtf8(), "aws4_request"};
    QByteArray key = "AWS4" + keys.secret;
    for (const QByteArray& part : scope) {
        key = hmacOf(key, part);
    }
    const QByteArrayList text{"AWS4-HMAC-SHA256", time, scope.join('/'), hexDigestOf(canonical.join('\n'))};
    request.headers.insert("authorization", "AWS4-HMAC-SHA256 Credential=" + keys.id + '/' + scope.join('/')
                                                + ", SignedHeaders=" + names
                                                + ", Signature=" + hmacOf(key, text.join('\n')).toHex());
}

std::optional<QByteArray> signWithRsa(const PrivateKey& key, QByteArrayView message)
{
    const std::unique_ptr<BIO, decltype(&BIO_free)> text(
        BIO_new_mem_buf(key.pem.constData(), static_cast<int>(key.pem.size())), BIO_free);
    QByteArray passphrase = key.passphrase; // even an empty one keeps OpenSSL from asking on the terminal
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> parsed(
        PEM_read_bio_PrivateKey(text.get(), nullptr, nullptr, passphrase.data()), EVP_PKEY_free);
    if (parsed == nullptr || EVP_PKEY_is_a(parsed.get(), "RSA") != 1) {
        return std::nullopt;
    }
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    QByteArray signature(EVP_PKEY_get_size(parsed.get()), '\0');
    auto length = static_cast<std::size_t>(signature.size());
    if (EVP_DigestSignInit(digest.get(), nullptr, EVP_sha256(), nullptr, parsed.get()) != 1
        || EVP_DigestSign(digest.get(), reinterpret_cast<unsigned char*>(signature.data()), &length,
                          reinterpret_cast<const unsigned char*>(message.data()),
                          static_cast<std::size_t>(message.size()))
               != 1) {
        return std::nullopt;
    }
    return signature.left(static_cast<qsizetype>(length));
}

std::optional<QByteArray> makeJwt(const PrivateKey& key, const QString& keyId, const QJsonObject& claims)
{
    const auto encoded = [](const QJsonObject& part) {
        return toBase64Url(QJsonDocument(part).toJson(QJsonDocument::Compact));
    };
    const QByteArray text =
        encoded({{u"alg"_s, u"RS256"_s}, {u"typ"_s, u"JWT"_s}, {u"kid"_s, keyId}}) + '.' + encoded(claims);
    const std::optional<QByteArray> signature = signWithRsa(key, text);
    return signature ? std::optional<QByteArray>(text + '.' + toBase64Url(*signature)) : std::nullopt;
}

QByteArray ociSigningText(const HttpRequest& request)
{
    return "date: " + request.headers.value("date") + "\n(request-target): " + request.method.toLower() + ' '
           + request.target() + "\nhost: " + request.host();
}

bool signForOci(HttpRequest& request, const QByteArray& keyId, const PrivateKey& key, const QDateTime& now)
{
    request.headers.insert("host", request.host());
    request.headers.insert("date", QLocale::c().toString(now.toUTC(), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'"_s).toLatin1());
    const std::optional<QByteArray> signature = signWithRsa(key, ociSigningText(request));
    request.headers.insert("authorization", R"(Signature version="1",headers="date (request-target) host",keyId=")"
                                                + keyId + R"(",algorithm="rsa-sha256",signature=")"
                                                + signature.value_or(QByteArray()).toBase64() + '"');
    return signature.has_value();
}

void signForCrusoe(HttpRequest& request, const QByteArray& keyId, const QByteArray& secret, const QDateTime& now)
{
    const QByteArray time = now.toUTC().toString(Qt::ISODate).toLatin1();
    const QByteArrayList lines{pathOf(request), sortedQueryOf(request).replace("%20", "+"), request.method, time, {}};
    const QByteArray signature =
        hmacOf(QByteArray::fromBase64(secret, QByteArray::Base64UrlEncoding), lines.join('\n'));
    request.headers.insert("x-crusoe-timestamp", time);
    request.headers.insert("authorization", "Bearer 1.0:" + keyId + ':' + toBase64Url(signature));
}

} // namespace rackwright
