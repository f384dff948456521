#include "importers/live/endpoints.h"
#include "tests/support/services.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rackwright::test {

/// Who a connection is to each cloud, and where it goes.
class CloudIdentityTest : public QObject {
    Q_OBJECT

    static QByteArray toJson(const QJsonObject& object) { return QJsonDocument(object).toJson(); }

    /// Lines are parted by ";", and "KEYS name" stands for a pair of keys.
    static QByteArray awsFile(QString text)
    {
        static const QRegularExpression keys(u"KEYS (\\w+)"_s);
        return text.replace(keys, u"aws_access_key_id = \\1;aws_secret_access_key = hush"_s)
            .replace(u';', u'\n')
            .toUtf8();
    }

    /// What stands between `start` and `end` in the first request's credential; else why there was no request.
    static QString identityOf(MockService& service, const QString& start, QChar end)
    {
        service.server.setHandler([](const WebRequest&) { return WebAnswer{400}; });
        const Findings findings = loadSources(service.request()).findings;
        const QList<WebRequest> requests = service.server.requests();
        return requests.isEmpty()
                   ? textOf(findings)
                   : QString::fromUtf8(requests.front().headers["authorization"]).section(start, 1).section(end, 0, 0);
    }

private Q_SLOTS:
    void awsCredentialsComeInBotocoresOrder_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("credentials");
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const char* config, const char* credentials, const char* variables,
                            const char* chosen, const char* expected) {
            QTest::newRow(name) << QString::fromUtf8(config) << QString::fromUtf8(credentials)
                                << QString::fromUtf8(variables) << QString::fromUtf8(chosen)
                                << QString::fromUtf8(expected);
        };
        const char* three = "[default];KEYS plain;[a];KEYS ofA;[b];KEYS ofB";
        const char* inEnvironment = "AWS_ACCESS_KEY_ID=variable AWS_SECRET_ACCESS_KEY=hush AWS_PROFILE=a";
        add("default", "", three, "", "", "plain");
        add("AWS_PROFILE", "", three, "AWS_PROFILE=a", "", "ofA");
        add("AWS_DEFAULT_PROFILE", "", three, "AWS_DEFAULT_PROFILE=b", "", "ofB");
        add("both variables", "", three, "AWS_PROFILE=a AWS_DEFAULT_PROFILE=b", "", "ofB");
        add("keys in the environment", "", three, inEnvironment, "", "variable");
        add("a chosen profile", "", three, inEnvironment, "b", "ofB");
        add("half of the keys", "", three, "AWS_ACCESS_KEY_ID=variable", "", "without its secret");
        add("no such profile", "", three, "AWS_PROFILE=c", "", "have no profile c");
        add("profile default", "[profile default];role_arn = r", three, "", "", "command:");
        add("the later default", "[default];role_arn = r;[profile default];KEYS later", "", "", "", "later");
        add("a quoted name", "[profile \"my a\"];KEYS quoted", "", "", "my a", "quoted");
        add("no word profile", "[a];role_arn = r", three, "", "a", "ofA");
        add("colons", "[default];role_arn: r", three, "", "", "command:");
        add("nested keys", "[default];s3 =;  role_arn = r;KEYS outer", "", "", "", "outer");
        add("single sign-on", "[profile a];sso_session = s;sso_account_id = 1", three, "", "a", "command:--profile=a");
        add("a session alone", "[profile a];sso_session = s", three, "", "a", "ofA");
        add("web identity", "", three, "AWS_WEB_IDENTITY_TOKEN_FILE=t AWS_DEFAULT_PROFILE=a", "", "command:a");
        add("web identity of a profile", "[default];web_identity_token_file = t", three, "", "", "command:");
        add("web identity and a choice", "", three, "AWS_WEB_IDENTITY_TOKEN_FILE=t", "b", "ofB");
        add("a process after the credentials file", "[default];credential_process = p", three, "", "", "plain");
        add("a process before the config file", "[default];credential_process = p;KEYS config", "", "", "", "command:");
        add("a log-in before the config file", "[default];login_session = s;KEYS config", "", "", "", "command:");
        add("both files", "[default];KEYS config", three, "", "", "plain");
    }
    void awsCredentialsComeInBotocoresOrder()
    {
        QFETCH(const QString, config);
        QFETCH(const QString, credentials);
        QFETCH(const QString, variables);
        QFETCH(const QString, chosen);
        QFETCH(const QString, expected);
        MockService service(u"aws"_s);
        Scratch scratch;
        const QString answer = scratch.write(
            u"answer"_s, toJson({{u"AccessKeyId"_s, u"command:WHO"_s}, {u"SecretAccessKey"_s, u"hush"_s}}));
        const MockPrograms programs(scratch, {{u"aws"_s, u"sed s/WHO/${5:-$AWS_PROFILE}/ "_s + answer}});
        const ScopedVariables environment(variables);
        service.home.write(u".aws/config"_s, awsFile(config));
        service.home.write(u".aws/credentials"_s, awsFile(credentials));
        service.connection.settings.insert({{u"profile"_s, chosen}, {u"region"_s, u"us-west-2"_s}});
        const QString identity = identityOf(service, u"Credential="_s, u'/');
        QVERIFY2(expected.contains(u' ') ? identity.contains(expected) : identity == expected, qPrintable(identity));
    }

    void awsKeysAndTheirTokenComeFromOneFile()
    {
        MockService service(u"aws"_s);
        service.home.write(u".aws/config"_s,
                           awsFile(u"[profile train];region = r;KEYS old;aws_session_token = stale"_s));
        service.home.write(u".aws/credentials"_s, awsFile(u"[train];KEYS new"_s));
        QCOMPARE(identityOf(service, u"Credential="_s, u'/'), u"new"_s);
        QVERIFY(!service.server.requests().front().headers.contains("x-amz-security-token"));
    }

    void twoAwsProfilesInTheEnvironmentAreSaid()
    {
        MockService service(u"aws"_s);
        service.connection.settings.remove(u"profile"_s);
        const ScopedVariables environment(u"AWS_DEFAULT_PROFILE=train AWS_PROFILE=other"_s);
        QCOMPARE(codesOf(loadSources(service.request()).findings), QStringList{u"two-profiles"_s});
    }

    void anAwsProfileMayGiveTheEndpoint()
    {
        MockService service(u"aws"_s);
        const QString address = service.server.address();
        // No name can be made of this region, so nothing but the mock is ever asked.
        service.connection.settings.insert({{u"endpoint"_s, {}}, {u"region"_s, u"no:where"_s}});
        service.home.write(
            u".aws/config"_s,
            awsFile(
                u"[profile train];endpoint_url = %1/all;services = own;[services own];s3 =;  endpoint_url = %1/s3;ec2 =;  endpoint_url = %1/ec2"_s
                    .arg(address)));
        QCOMPARE(identityOf(service, u"Credential="_s, u'/'), u"AKIDEXAMPLE"_s);
        QCOMPARE(service.server.requests().front().path(), "/ec2/");
    }

    void googleKeepsToTheIdentityOfTheKeyFile_data()
    {
        QTest::addColumn<QString>("type");
        for (const char* type :
             {"external_account", "external_account_authorized_user", "impersonated_service_account"}) {
            QTest::newRow(type) << QString::fromLatin1(type);
        }
    }
    void googleKeepsToTheIdentityOfTheKeyFile()
    {
        QFETCH(const QString, type);
        const auto identityWith = [&type](const QString& file, const QString& chosen, const QString& variables) {
            MockService service(u"gcp"_s);
            Scratch scratch;
            const MockPrograms programs(scratch, {{u"gcloud"_s, u"echo $2:${GOOGLE_APPLICATION_CREDENTIALS##*/}"_s}});
            const ScopedVariables environment(variables + u" CLOUDSDK_CONFIG="_s + service.home.path({}));
            service.home.write(file, toJson({{u"type"_s, type}}));
            service.connection.settings.insert({{u"key_file"_s, chosen}, {u"project"_s, u"demo"_s}});
            return identityOf(service, u"Bearer "_s, u' ');
        };
        const QString usual = u"application_default_credentials.json"_s;
        const QString token = u"CLOUDSDK_AUTH_ACCESS_TOKEN=variable"_s;
        QCOMPARE(identityWith(u"a"_s, u"~/a"_s, {}), u"application-default:a"_s);
        QCOMPARE(identityWith(u"a"_s, {}, u"GOOGLE_APPLICATION_CREDENTIALS=~/a"_s), u"application-default:a"_s);
        QCOMPARE(identityWith(usual, {}, {}), u"application-default:"_s + usual);
        QCOMPARE(identityWith(usual, {}, token), u"variable"_s);
        QCOMPARE(identityWith(u"unused"_s, {}, {}), u"print-access-token:"_s);
    }

    void tellsAGoogleKeyThatNeedsAMetadataService()
    {
        const auto asks = [](const QJsonObject& source) {
            return live::asksMetadataService(cloud::JsonRecord(QJsonObject{{u"credential_source"_s, source}}));
        };
        const QJsonObject onAws{{u"environment_id"_s, u"aws1"_s}, {u"region_url"_s, u"http://instance-data/zone"_s}};
        QVERIFY(asks(onAws));
        QVERIFY(!asks({{u"file"_s, u"metadata"_s}}) && !asks({{u"url"_s, u"http://127.0.0.1/token"_s}}));
        const ScopedVariables keys(u"AWS_ACCESS_KEY_ID=a AWS_SECRET_ACCESS_KEY=b AWS_REGION=c"_s);
        QVERIFY(!asks(onAws));
    }

    void ociFindsItsUserAsItsCommandDoes()
    {
        const auto identityWith = [](const QString& variables, const QByteArray& defaults, const QString& chosen) {
            MockService service(u"oci"_s);
            const ScopedVariables environment(variables);
            service.home.write(u".oci/config"_s,
                               contentsOf(service.home.path(u".oci/config"_s)) + "[A]\nuser=a\n[B]\nuser=b\n");
            service.home.write(u".oci/oci_cli_rc"_s, "[OCI_CLI_SETTINGS]\n" + defaults);
            service.connection.settings.insert(u"profile"_s, chosen);
            return identityOf(service, u"ocid1.tenancy.t/"_s, u'/');
        };
        QCOMPARE(identityWith({}, "default_profile=A", {}), u"a"_s);
        QCOMPARE(identityWith(u"OCI_CLI_PROFILE=B"_s, "default_profile=A", {}), u"b"_s);
        QCOMPARE(identityWith(u"OCI_CLI_USER=variable"_s, {}, {}), u"variable"_s);
        QCOMPARE(identityWith(u"OCI_CLI_USER=variable OCI_CLI_AUTH=instance_principal"_s, {}, u"B"_s), u"b"_s);
        VERIFY_CONTAINS(identityWith(u"OCI_CLI_AUTH=instance_principal"_s, {}, {}), u"asks for instance_principal");
    }

    void ociFollowsInstancesIntoTheirCompartments()
    {
        MockService service(u"oci"_s);
        // An instance is in the compartment that its first letter names, and compartment "x" is closed.
        service.server.setHandler([](const WebRequest& request) -> WebAnswer {
            const QString asked = QString::fromUtf8(request.path()).section(u"ocid1.instance."_s, 1);
            if (!asked.isEmpty()) {
                return asked.startsWith(u'x') ? WebAnswer{404}
                                              : WebAnswer{200, toJson({{u"compartmentId"_s, asked.left(1)}})};
            }
            QJsonArray hosts;
            QJsonArray instances;
            for (const QString& name : u"a1 a2 b1 x1"_s.split(u' ')) {
                const QString id = u"ocid1.instance."_s + name;
                hosts.push_back(QJsonObject{{u"instanceId"_s, id}, {u"localBlockId"_s, u"leaf"_s}});
                if (name.startsWith(request.item(u"compartmentId"_s))) {
                    instances.push_back(
                        QJsonObject{{u"id"_s, id},
                                    {u"displayName"_s, name},
                                    {u"lifecycleState"_s, name == u"b1" ? u"STOPPED"_s : u"RUNNING"_s}});
                }
            }
            return {200, request.path().endsWith("Hosts") ? toJson({{u"items"_s, hosts}})
                                                          : QJsonDocument(instances).toJson()};
        });
        const Result<Fragment> result = loadSources(service.request());
        const Fragment fragment = required(result.value, textOf(result.findings));
        QCOMPARE(fragment.topology.nodes[NodeId(1)].name, u"a2"_s);
        QCOMPARE(fragment.topology.namesOf(fragment.scenario.reports.at(0).nodes), QStringList{u"b1"_s});
        QVERIFY(codesOf(result.findings).contains(u"hidden-instances"));
        QCOMPARE(service.server.requests().size(), 6); // the hosts, two for each compartment, and the refused one
    }

    void knowsEachCloudsAddresses()
    {
        for (const auto& [region, domain] :
             {std::pair("us-east-1", "amazonaws.com"), std::pair("us-gov-west-1", "amazonaws.com"),
              std::pair("cn-north-1", "amazonaws.com.cn"), std::pair("eusc-de-east-1", "amazonaws.eu"),
              std::pair("us-iso-east-1", "c2s.ic.gov"), std::pair("us-isob-east-1", "sc2s.sgov.gov"),
              std::pair("eu-isoe-west-1", "cloud.adc-e.uk"), std::pair("us-isof-south-1", "csp.hci.ic.gov")}) {
            QCOMPARE(live::ec2Address(QString::fromLatin1(region)),
                     u"https://ec2.%1.%2"_s.arg(QString::fromLatin1(region), QString::fromLatin1(domain)));
        }
        for (const auto& [realm, domain] :
             {std::pair(1, "oraclecloud.com"), std::pair(3, "oraclegovcloud.com"), std::pair(4, "oraclegovcloud.uk"),
              std::pair(19, "oraclecloud.eu"), std::pair(26, "oraclecloud26.com")}) {
            QCOMPARE(required(live::ociComputeAddress(u"r"_s, u"ocid1.tenancy.oc%1..aaaa"_s.arg(realm))),
                     u"https://iaas.r."_s + QString::fromLatin1(domain));
        }
        QVERIFY(!live::ociComputeAddress(u"r"_s, u"ocid1.tenancy.oc999..aaaa"_s));
        QCOMPARE(required(live::ociComputeAddress(u"r.own.test"_s, u"ocid1.tenancy.oc999..a"_s)),
                 u"https://iaas.r.own.test"_s);
        for (const char* address : {"", "https://api.crusoecloud.com/v1alpha5", "https://api.crusoecloud.com/v1/",
                                    "https://api.cloud.crusoe.ai"}) {
            QCOMPARE(live::crusoeAddress(QString::fromLatin1(address)), u"https://api.cloud.crusoe.ai/v1"_s);
        }
        QCOMPARE(live::crusoeAddress(u"https://own.test/v1alpha5"_s), u"https://own.test/v1alpha5"_s);
    }
};

const bool cloudIdentityRegistered = registerTest<CloudIdentityTest>();

} // namespace rackwright::test

#include "cloudidentity_test.moc"
