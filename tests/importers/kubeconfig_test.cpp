#include "core/transport/kubeclient.h"
#include "core/transport/proxy.h"
#include "tests/support/services.h"

#include <QDir>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>

namespace rackwright::test {

class KubeconfigTest : public QObject {
    Q_OBJECT

    /// An API server on loopback, and kubeconfigs for it.
    struct Site {
        KubeAddress addressWith(const QString& user, const QString& cluster = {})
        {
            const QString config =
                u"{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}], users: [{name: u, user: {%1}}], "
                u"clusters: [{name: c, cluster: {server: '%2', certificate-authority: '%3', %4}}]}"_s;
            return {{},
                    scratch.write(u"config"_s,
                                  config.arg(user, server.address(), testCertificateFile(), cluster).toUtf8())};
        }

        /// Why a request failed, or nothing.
        QString ask(const QString& user, const QString& cluster = {})
        {
            const Result<std::unique_ptr<KubeClient>> client = KubeClient::open(addressWith(user, cluster), {}, {});
            return client.value ? (*client.value)->send({u"/version"_s}).error : textOf(client.findings);
        }

        Scratch scratch;
        WebServer server{[](const WebRequest& request) {
            return WebAnswer{request.headers["authorization"] == "Bearer old" ? 401 : 200, QByteArray(300'000, ' ')};
        }};
    };

    /// Has a server act as a proxy that makes tunnels to loopback ports, and keeps the requests for them.
    static void serveTunnels(QTcpServer& proxy, QByteArrayList& requests)
    {
        connect(&proxy, &QTcpServer::pendingConnectionAvailable, &proxy, [&proxy, &requests] {
            QTcpSocket* client = proxy.nextPendingConnection();
            auto* server = new QTcpSocket(client);
            connect(server, &QIODevice::readyRead, client, [client, server] { client->write(server->readAll()); });
            connect(client, &QIODevice::readyRead, client, [client, server, &requests] {
                if (server->state() != QAbstractSocket::UnconnectedState) {
                    server->write(client->readAll());
                } else if (client->peek(client->bytesAvailable()).endsWith("\r\n\r\n")) {
                    requests.push_back(client->readAll());
                    server->connectToHost(QHostAddress::LocalHost,
                                          requests.back().split(' ').value(1).split(':').value(1).toUShort());
                    client->write("HTTP/1.1 200 Connected\r\n\r\n");
                }
            });
        });
        proxy.listen(QHostAddress::LocalHost);
    }

private Q_SLOTS:
    void choosesTheCredentialAsKubectlDoes_data()
    {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QByteArray>("authorization");
        const QString exec = u", exec: {command: never-run}"_s;
        const QString oidc = u"auth-provider: {name: oidc, config: {id-token: id}}"_s;
        const auto add = [](const char* name, const QString& user, const char* authorization) {
            QTest::newRow(name) << user << QByteArray(authorization);
        };
        add("a token before a plug-in", u"token: t"_s + exec, "Bearer t");
        add("a token's file before a plug-in", u"tokenFile: token"_s + exec, "Bearer filed");
        add("a certificate before a plug-in",
            u"client-certificate: '%1', client-key: '%2'"_s.arg(testCertificateFile(), testKeyFile()) + exec, "");
        add("a password before a plug-in", u"username: a, password: b"_s + exec, "Basic YTpi");
        add("a file before a token", u"token: t, tokenFile: token"_s, "Bearer filed");
        add("a token if its file is gone", u"token: t, tokenFile: gone"_s, "Bearer t");
        add("an id-token", oidc, "Bearer id");
        add("a token before an id-token", u"token: t, "_s + oidc, "Bearer t");
        add("nulls", u"token: t, auth-provider: null, tokenFile: ~, username: '', as-groups: [], as: , exec: null"_s,
            "Bearer t");
        add("a null token", u"token: null"_s, "");
        add("a key without a certificate", u"token: t, client-key: gone"_s, "Bearer t");
    }
    void choosesTheCredentialAsKubectlDoes()
    {
        QFETCH(const QString, user);
        QFETCH(const QByteArray, authorization);
        Site site;
        site.scratch.write(u"token"_s, "filed\n");
        QCOMPARE(site.ask(user, u"proxy-url: null"_s), QString());
        QCOMPARE(site.server.requests().at(0).headers["authorization"], authorization);
    }

    void saysWhyALoginFails()
    {
        Site site;
        VERIFY_CONTAINS(site.ask(u"auth-provider: {name: oidc, config: {id-token: old}}"_s),
                        u"run any kubectl command");
        VERIFY_CONTAINS(site.ask(u"auth-provider: {name: gcp}"_s), u"auth-provider gcp is not supported");
        VERIFY_CONTAINS(site.ask(u"token: null, auth-provider: null, exec: {command: x}"_s), u"--allow-exec");
        VERIFY_CONTAINS(site.ask({}, u"proxy-url: 'ftp://127.0.0.1'"_s), u"the proxy-url is not an address");
    }

    void impersonatesWhollyOrNotAtAll()
    {
        Site site;
        QCOMPARE(site.ask(u"token: t, as: ana, as-uid: '7', as-groups: [ops]"_s), QString());
        const QMap<QByteArray, QByteArray> headers = site.server.requests().at(0).headers;
        QCOMPARE(
            (QByteArrayList{headers["impersonate-user"], headers["impersonate-uid"], headers["impersonate-group"]}),
            (QByteArrayList{"ana", "7", "ops"}));
        VERIFY_CONTAINS(site.ask(u"as: ana, as-groups: [a, b]"_s), u"several as-groups");
        VERIFY_CONTAINS(site.ask(u"as: ana, as-user-extra: {scopes: [view]}"_s), u"as-user-extra");
    }

    void goesThroughAnHttpOrHttpsProxy()
    {
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(contentsOf(testCertificateFile())));
        tls.setPrivateKey(QSslKey(contentsOf(testKeyFile()), QSsl::Rsa));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        QByteArrayList requests;
        QTcpServer plain;
        QSslServer secure;
        secure.setSslConfiguration(tls);
        serveTunnels(plain, requests);
        serveTunnels(secure, requests);
        Site site;
        const auto through = [&site](const QString& address, const QTcpServer& proxy) {
            return site.ask(u"token: t"_s, u"proxy-url: '%1:%2'"_s.arg(address).arg(proxy.serverPort()));
        };
        QCOMPARE(through(u"http://127.0.0.1"_s, plain), QString());
        QCOMPARE(through(u"https://a:b@127.0.0.1"_s, secure), QString());
        QVERIFY(requests.back().startsWith("CONNECT 127.0.0.1:"));
        // Its certificate does not have this name.
        VERIFY_CONTAINS(through(u"https://localhost"_s, secure), u"cannot use the proxy localhost");
        QCOMPARE(site.server.requests().size(), 2);
        QCOMPARE(requests.size(), 2);
    }

    void takesAProxyFromTheEnvironmentAsKubectlDoes()
    {
        const auto proxyOf = [](const QString& server, const QString& variables) {
            QProcessEnvironment environment;
            for (const QString& each : variables.split(u';')) {
                environment.insert(each.section(u'=', 0, 0), each.section(u'=', 1));
            }
            return proxyFor(QUrl(server), environment).toString();
        };
        const QString server = u"https://api.site.test:6443"_s;
        QCOMPARE(proxyOf(server, u"http_proxy=p:1;all_proxy=q:1"_s), QString());
        QCOMPARE(proxyOf(u"http://api.site.test"_s, u"http_proxy=p:1"_s), u"http://p:1"_s);
        QCOMPARE(proxyOf(server, u"https_proxy=p:1;HTTPS_PROXY=https://q"_s), u"https://q"_s);
        const auto isDirect = [&](const QString& address, const QString& exempt) {
            return proxyOf(address, u"https_proxy=p:1;NO_PROXY=other, "_s + exempt).isEmpty();
        };
        for (const QString& exempt : u"* site.test .site.test *.site.test API.site.test site.test:6443"_s.split(u' ')) {
            QVERIFY2(isDirect(server, exempt), qPrintable(exempt));
        }
        for (const QString& exempt : u"ite.test .api.site.test site.test:443 192.0.2.0/24"_s.split(u' ')) {
            QVERIFY2(!isDirect(server, exempt), qPrintable(exempt));
        }
        QVERIFY(isDirect(u"https://192.0.2.7"_s, u"192.0.2.0/24"_s)
                && isDirect(u"https://192.0.2.7"_s, u"192.0.2.7:443"_s));
        QVERIFY(isDirect(u"https://[2001:db8::1]"_s, u"2001:db8::1"_s) && !isDirect(u"https://192.0.2.7"_s, u"2.7"_s));
        QVERIFY(isDirect(u"https://127.0.0.1"_s, {}) && isDirect(u"https://localhost"_s, {}));
    }

    void theFirstFileToNameAThingHasAllOfIt()
    {
        Scratch scratch;
        QDir().mkpath(scratch.path(u"far/away"_s));
        QVERIFY(QFile::link(scratch.path(u"far/away"_s), scratch.path(u"link"_s)));
        scratch.write(u"ca"_s, "beside the link");
        const QStringList files{
            scratch.write(u"empty"_s, {}),
            {},
            scratch.write(u"first"_s, "current-context: null\nusers: [{name: u}]\nclusters: null"),
            scratch.write(
                u"link/second"_s,
                "current-context: c\nusers: [{name: u, user: {token: later}}]\ncontexts: [{name: c, context: {cluster: c, user: u}}]\n"
                "clusters: [{name: c, cluster: {server: '127.0.0.1', certificate-authority: ../ca, insecure-skip-tls-verify: True}}]")};
        const ScopedVariables listed(u"KUBECONFIG="_s + files.join(u':'));
        const Parsed<KubeContext> loaded = loadKubeContext({});
        const KubeContext context = required(loaded.value, loaded.error);
        QCOMPARE(context.credential.token, QByteArray());
        QCOMPARE(context.authority, "beside the link");
        QVERIFY(context.skipsVerification);
    }

    void saysWhatIsWrongWithAFile()
    {
        Scratch scratch;
        const auto faultOf = [&scratch](const QByteArray& text) {
            return loadKubeContext({{},
                                    scratch.write(u"config"_s,
                                                  "contexts: [{name: c, context: {cluster: c, user: gone}}]\n" + text)})
                .error;
        };
        const QByteArray cluster = "- {name: c, cluster: {server: 'http://127.0.0.1:1'}}\n";
        VERIFY_CONTAINS(faultOf("clusters:\n" + cluster), u"no kubeconfig has a current-context");
        VERIFY_CONTAINS(faultOf("current-context: c\nclusters:\n" + cluster + cluster), u"config:5: the cluster");
        QCOMPARE(faultOf("current-context: c\nclusters:\n" + cluster), QString()); // over http, no user is needed
    }
};

const bool kubeconfigRegistered = registerTest<KubeconfigTest>();

} // namespace rackwright::test

#include "kubeconfig_test.moc"
