#include "tests/support/services.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

namespace rackwright::test {

/// The live sources against the programs that they meet in the field, all on loopback. A test is skipped if its
/// program is not installed.
class RealToolsTest : public QObject {
    Q_OBJECT

    static QString toolPath(const QString& name)
    {
        const QString found = QStandardPaths::findExecutable(name);
        return found.isEmpty() ? QStandardPaths::findExecutable(name, {u"/usr/sbin"_s}) : found;
    }

    /// Returns a script that runs the real ibnetdiscover in a simulated fabric.
    static QString simulate(QProcess& simulator, const Scratch& scratch)
    {
        const QString socket = u"IBSIM_SOCKNAME=rackwright%1"_s.arg(QCoreApplication::applicationPid());
        simulator.setWorkingDirectory(scratch.path({}));
        simulator.setStandardOutputFile(scratch.path(u"sim.log"_s));
        simulator.start(u"env"_s, {socket, u"stdbuf"_s, u"-oL"_s, u"ibsim"_s, u"-s"_s, u"-n"_s,
                                   dataPath(u"field/faulty.ibnetdiscover"_s)});
        if (!QTest::qWaitFor([&] { return contentsOf(scratch.path(u"sim.log"_s)).contains("ready"); }, 30'000)) {
            throw std::runtime_error("ibsim did not start");
        }
        return u"cd '%1' && %2 exec ibsim-run %3 \"$@\" 2>/dev/null"_s.arg(scratch.path({}), socket,
                                                                           toolPath(u"ibnetdiscover"_s));
    }

    static void expectTheFaultyFabric(const Connection& connection)
    {
        const Result<Fragment> result = loadSources({.connections = {connection}});
        const Topology topology = required(result.value, textOf(result.findings)).topology;
        QCOMPARE(textOf(result.findings), QString());
        QCOMPARE((QList{topology.nodes.size(), topology.switchCount(), topology.linkCount()}), (QList{72, 25, 575}));
        QCOMPARE(topology.sources[SourceId(0)].kindName(), u"live InfiniBand"_s);
    }

private Q_SLOTS:
    void runsIbnetdiscoverHereAndThroughSshd()
    {
        if (toolPath(u"ibsim"_s).isEmpty() || toolPath(u"ibnetdiscover"_s).isEmpty()) {
            QSKIP("ibsim and ibnetdiscover are not installed");
        }
        Scratch scratch;
        QProcess simulator;
        QProcess daemon;
        const auto ending = qScopeGuard([&] {
            for (QProcess* process : {&simulator, &daemon}) {
                process->kill();
                process->waitForFinished();
            }
        });
        const MockPrograms programs(
            scratch, {{u"ibnetdiscover"_s, simulate(simulator, scratch)},
                      {u"ssh"_s, u"exec %1 -F '%2' \"$@\""_s.arg(toolPath(u"ssh"_s), scratch.path(u"ssh_config"_s))}});
        expectTheFaultyFabric({{}, u"infiniband"_s});
        if (toolPath(u"sshd"_s).isEmpty()) {
            QSKIP("sshd is not installed");
        }

        QTcpServer spare;
        spare.listen(QHostAddress::LocalHost);
        const quint16 port = spare.serverPort();
        spare.close();
        const QString key = scratch.path(u"key"_s);
        QCOMPARE(QProcess::execute(u"ssh-keygen"_s, {u"-q"_s, u"-t"_s, u"ed25519"_s, u"-N"_s, {}, u"-f"_s, key}), 0);
        scratch.write(u"known_hosts"_s, "* " + contentsOf(key + u".pub"_s));
        scratch.write(u"ssh_config"_s, u"IdentityFile %1\nIdentityAgent none\nUserKnownHostsFile %2\n"_s
                                           .arg(key, scratch.path(u"known_hosts"_s))
                                           .toUtf8());
        const QString settings =
            u"ListenAddress 127.0.0.1:%1\nHostKey %2\nAuthorizedKeysFile %2.pub\nStrictModes no\nUsePAM no\nPasswordAuthentication no\nPidFile none\n"
            "ForceCommand PATH=%3:$PATH; eval \"$SSH_ORIGINAL_COMMAND\"\n"_s.arg(QString::number(port), key,
                                                                                 scratch.path({}));
        QDir().mkpath(u"/run/sshd"_s); // needed only by root, who can make it
        daemon.setStandardErrorFile(scratch.path(u"sshd.log"_s));
        daemon.start(toolPath(u"sshd"_s),
                     {u"-D"_s, u"-e"_s, u"-f"_s, scratch.write(u"sshd_config"_s, settings.toUtf8())});
        QVERIFY(QTest::qWaitFor([&] { return contentsOf(scratch.path(u"sshd.log"_s)).contains("listening"); }, 30'000));
        expectTheFaultyFabric({{}, u"infiniband"_s, {{u"host"_s, u"127.0.0.1:%1"_s.arg(port)}}});
        QVERIFY(contentsOf(scratch.path(u"sshd.log"_s)).contains("Accepted publickey"));
    }

    void optionsReachIbnetdiscoverAsData()
    {
        Scratch scratch;
        const QString log = scratch.path(u"arguments"_s);
        const MockPrograms programs(
            scratch, {{u"sudo"_s, u"printf '%s|' \"$@\" >>'%1'; echo 'ibwarn: timed out' >&2; cat '%2'"_s.arg(
                                      log, dataPath(u"field/healthy.ibnetdiscover"_s))}});
        Connection connection{
            {},
            u"infiniband"_s,
            {{u"sudo"_s, u"yes"_s}, {u"adapters"_s, u"mlx5_0:2, mlx5_8"_s}, {u"name_map"_s, u"-x '$(exit) `a`;"_s}}};
        QCOMPARE(codesOf(loadSources({.connections = {connection}}).findings), QStringList{u"discovery-timeout"_s});
        QCOMPARE(
            contentsOf(log),
            "-n|ibnetdiscover|--Ca=mlx5_0|--Port=2|--node-name-map=-x '$(exit) `a`;|-n|ibnetdiscover|--Ca=mlx5_8|--node-name-map=-x '$(exit) `a`;|");
        connection.settings.insert(u"adapters"_s, u"--help"_s);
        QCOMPARE(codesOf(loadSources({.connections = {connection}}).findings), QStringList{u"connection"_s});
    }

    /// The mock takes a request only if our own signer gives its signature.
    void asksAsTheAwsCommandDoes()
    {
        if (toolPath(u"aws"_s).isEmpty()) {
            QSKIP("the aws command is not installed");
        }
        MockService service(u"aws"_s); // NOLINT(misc-const-correctness): requests change it
        QCOMPARE(
            QProcess::execute(u"env"_s, {u"AWS_EC2_METADATA_DISABLED=true"_s, u"aws"_s, u"ec2"_s,
                                         u"describe-instance-topology"_s, u"--profile=train"_s, u"--page-size=100"_s,
                                         u"--output=text"_s, u"--query=length(Instances)"_s, u"--ca-bundle"_s,
                                         testCertificateFile(), u"--endpoint-url"_s, service.server.address()}),
            0);
        QVERIFY(loadSources(service.request()).value);
        const QList<WebRequest> requests = service.server.requests();
        QCOMPARE(requests.size(), 5);
        for (const int page : {0, 1}) {
            const auto essence = [](const WebRequest& request) {
                return QByteArrayList{request.method,
                                      request.target,
                                      request.body,
                                      request.headers["content-type"],
                                      request.headers["host"],
                                      request.headers["x-amz-security-token"],
                                      request.headers["authorization"].split(',').value(1)};
            };
            QCOMPARE(essence(requests[page + 2]), essence(requests[page]));
        }
    }

    void keepsASecretInARealKeychain()
    {
        if (toolPath(u"gnome-keyring-daemon"_s).isEmpty() || toolPath(u"dbus-run-session"_s).isEmpty()) {
            QSKIP("gnome-keyring is not installed");
        }
        MockService service(u"nmx"_s); // NOLINT(misc-const-correctness): requests change it
        const QString script =
            uR"(echo word | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null & keyring=$!
            trap 'kill $keyring' EXIT
            for try in $(seq 100); do test -e "$XDG_DATA_HOME/keyrings/login.keyring" && break; sleep 0.1; done; sleep 1
            "$0" connections add lab --source nmx --set address="$1" --set user=viewer --set ca_file="$2" --keychain && "$0" inspect --connect lab || exit
            sed -i s/127.0.0.1:/localhost:/ "$XDG_CONFIG_HOME/Rackwright/connections/lab.json"
            "$0" inspect --connect lab 2>&1; "$0" connections remove lab)"_s;
        QProcess session;
        session.start(u"env"_s, {u"XDG_RUNTIME_DIR="_s + service.home.path({}), u"XDG_CURRENT_DESKTOP=GNOME"_s,
                                 u"dbus-run-session"_s, u"sh"_s, u"-c"_s, script,
                                 QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s,
                                 service.server.address(), testCertificateFile()});
        session.write(serviceSecret.toByteArray());
        session.closeWriteChannel();
        QVERIFY(session.waitForFinished(60'000));
        const QString said = QString::fromUtf8(session.readAllStandardOutput() + session.readAllStandardError());
        VERIFY_CONTAINS(said.simplified(), u"NVLink domains 2");
        VERIFY_CONTAINS(said, u"its secret (Password) is not known"); // for another address
    }
};

const bool realToolsRegistered = registerTest<RealToolsTest>();

} // namespace rackwright::test

#include "realtools_test.moc"
