#pragma once

#include "core/transport/http.h"

#include <QDateTime>
#include <QJsonObject>

/// The request signatures of the clouds. Each adds headers to a request that is otherwise complete.
namespace rackwright {

struct AwsKeys {
    QByteArray id;
    QByteArray secret;
    QByteArray sessionToken;
};

/// Signature Version 4, over the host and every header that the request has.
void signForAws(HttpRequest& request, const AwsKeys& keys, const QString& region, const QString& service,
                const QDateTime& now);

struct PrivateKey {
    QByteArray pem;
    QByteArray passphrase;
};

/// RSA PKCS#1 v1.5 over SHA-256. Empty if the key is not RSA in PEM form, or the passphrase is wrong.
[[nodiscard]] std::optional<QByteArray> signWithRsa(const PrivateKey& key, QByteArrayView message);

[[nodiscard]] std::optional<QByteArray> makeJwt(const PrivateKey& key, const QString& keyId, const QJsonObject& claims);

/// What OCI signs of a GET that has its date header.
[[nodiscard]] QByteArray ociSigningText(const HttpRequest& request);
/// False if the key is unusable.
[[nodiscard]] bool signForOci(HttpRequest& request, const QByteArray& keyId, const PrivateKey& key,
                              const QDateTime& now);

/// `secret` is in base64url, as Crusoe hands it out.
void signForCrusoe(HttpRequest& request, const QByteArray& keyId, const QByteArray& secret, const QDateTime& now);

} // namespace rackwright
