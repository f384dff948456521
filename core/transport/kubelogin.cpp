#include "core/transport/kubelogin.h"

#include "core/base/tr.h"
#include "core/transport/files.h"

#include "core/transport/process.h"
#include <QJsonDocument>
#include <QJsonObject>

namespace rackwright {
namespace {

QProcessEnvironment environmentFor(const KubeContext& context)
{
    QJsonObject spec{{u"interactive"_s, false}};
    if (context.exec->wantsCluster) {
        spec[u"cluster"] =
            QJsonObject{{u"server"_s, context.server.toString()},
                        {u"certificate-authority-data"_s, QString::fromLatin1(context.authority.toBase64())},
                        {u"proxy-url"_s, context.proxy.toString()},
                        {u"tls-server-name"_s, context.serverName},
                        {u"insecure-skip-tls-verify"_s, context.skipsVerification}};
    }
    const QJsonObject request{
        {u"apiVersion"_s, context.exec->apiVersion}, {u"kind"_s, u"ExecCredential"_s}, {u"spec"_s, spec}};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : context.exec->environment.asKeyValueRange()) {
        environment.insert(name, value);
    }
    environment.insert(u"KUBERNETES_EXEC_INFO"_s,
                       QString::fromUtf8(QJsonDocument(request).toJson(QJsonDocument::Compact)));
    return environment;
}

Parsed<KubeLogin> runPlugin(const KubeContext& context, const std::stop_token& stop)
{
    const QString& command = context.exec->command;
    // It may wait for a login in the browser.
    const Parsed<ProgramOutput> run =
        runToEnd({command, context.exec->arguments, {}, environmentFor(context), std::chrono::minutes(3)}, stop);
    if (!run.value) {
        return {std::nullopt, run.error};
    }
    const QJsonObject status = QJsonDocument::fromJson(run.value->output).object().value(u"status").toObject();
    const KubeLogin login{{status[u"token"].toString().toUtf8(), status[u"clientCertificateData"].toString().toUtf8(),
                           status[u"clientKeyData"].toString().toUtf8()},
                          QDateTime::fromString(status[u"expirationTimestamp"].toString(), Qt::ISODate)};
    if (run.value->status != 0 || (login.credential.token.isEmpty() && login.credential.certificate.isEmpty())) {
        return {std::nullopt, Tr::tr("%1 gave no credential (%2); log in so that kubectl works without a prompt")
                                  .arg(command, run.value->complaint())};
    }
    return {login};
}

} // namespace

Parsed<KubeLogin> logIn(const KubeContext& context, const std::stop_token& stop)
{
    if (context.exec) {
        return runPlugin(context, stop);
    }
    KubeLogin login{context.credential};
    if (!context.tokenFile.isEmpty()) {
        const Parsed<FileContents> file = readWholeFile(context.tokenFile);
        if (!file.value && login.credential.token.isEmpty()) {
            return {std::nullopt, u"%1: %2"_s.arg(context.tokenFile, file.error)};
        }
        login.credential.token = file.value ? file.value->bytes.trimmed() : login.credential.token;
        login.expiry = QDateTime::currentDateTimeUtc().addSecs(60); // such a token is rotated
    }
    return {login};
}

} // namespace rackwright
