// These tests need a real API server: see "Evidence" in docs/kubernetes.md.

#include "app/engine/load/loader.h"
#include "core/cluster/ledger.h"
#include "core/cluster/usage.h"
#include "core/planning/gangs.h"
#include "exporters/writing/kubeobjects.h"
#include "importers/kubernetes/objects.h"
#include "importers/live/kubemirror.h"
#include "tests/support/kubelab.h"
#include "tests/support/kubeobjects.h"

#include <QProcess>
#include <QScopeGuard>

namespace rackwright::test {

class ReadingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<KubeLab> m_lab;

    static Fragment loaded(const QString& source, int pageSize = 500)
    {
        const Result<Fragment> result =
            loadSources({.sources = {source}, .access = {[](const QString&) { return true; }, pageSize}});
        return required(result.value, textOf(result.findings));
    }

    static int freeGpus(const Fragment& fragment)
    {
        return Usage(Cluster(fragment.topology), fragment.scenario, 0).freeGpus;
    }

    /// A source whose kubeconfig has these fields for its user and its cluster.
    QString sourceWith(Scratch& scratch, const QString& user,
                       const QString& cluster = u"certificate-authority: CA"_s) const
    {
        const QString text =
            u"{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}], users: [{name: u, user: {%1}}], clusters: [{name: c, cluster: {server: '%2', %3}}]}"_s;
        return u"kubernetes://?kubeconfig="_s
               + scratch.write(u"config"_s, text.arg(user, context().server.toString(),
                                                     QString(cluster).replace(u"CA"_s, m_lab->file(u"ca.crt"_s)))
                                                .toUtf8());
    }

    [[nodiscard]] KubeContext context() const
    {
        return required(loadKubeContext({u"token"_s, m_lab->kubeconfig()}).value);
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_lab = std::make_unique<KubeLab>();
        if (!m_lab->absence().isEmpty()) {
            markSkipped(*this);
            QSKIP(qPrintable(m_lab->absence()));
        }
    }

    void cleanupTestCase() { m_lab.reset(); }

    void readsWithEachLoginAndInPages()
    {
        for (const QString& name : {u"cert"_s, u"token"_s, u"exec"_s, u"viewer"_s}) {
            const Fragment fragment = loaded(m_lab->address(name), 5);
            QCOMPARE(fragment.topology.nodes.size(), 37);
            QCOMPARE(freeGpus(fragment), 71);
        }
        QCOMPARE(runCli({u"inspect"_s, m_lab->address(u"exec"_s)}).status, 2);
        QCOMPARE(runCli({u"inspect"_s, u"kubernetes://exec"_s, u"--kubeconfig"_s, m_lab->kubeconfig(),
                         u"--allow-exec"_s, u"--json"_s})
                     .json()[u"gpus"],
                 143);
        QCOMPARE(freeGpus(imported(m_lab->kubectl(u"get nodes,pods -A -o yaml --show-managed-fields"_s))), 71);
    }

    void readsWithAnEllipticCertificate()
    {
        Scratch scratch;
        const QString words =
            u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /O=system:masters/CN=ec -keyout %1 -out %2 -CA %3 -CAkey %4"_s;
        QCOMPARE(QProcess::execute(u"openssl"_s, words
                                                     .arg(scratch.path(u"key"_s), scratch.path(u"crt"_s),
                                                          m_lab->file(u"ca.crt"_s), m_lab->file(u"ca.key"_s))
                                                     .split(u' ')),
                 0);
        QCOMPARE(freeGpus(loaded(sourceWith(scratch, u"client-certificate: crt, client-key: key"_s))), 71);
    }

    void runsThePluginAgainWhenItsTokenIsRefused()
    {
        Scratch scratch;
        scratch.write(
            u"login"_s,
            "cd $(dirname $0); echo $KUBERNETES_EXEC_INFO > asked; [ -e ran ] || TOKEN=stale; touch ran\nprintf '{\"status\": {\"token\": \"%s\"}}' $TOKEN");
        const QString user =
            u"exec: {apiVersion: client.authentication.k8s.io/v1, command: sh, args: [%1], provideClusterInfo: true, env: [{name: TOKEN, value: '%2'}]}"_s;
        QCOMPARE(freeGpus(loaded(sourceWith(
                     scratch, user.arg(scratch.path(u"login"_s), QString::fromLatin1(context().credential.token))))),
                 71);
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(scratch.path(u"asked"_s))), context().server.toString());
    }

    void refusesAWrongTokenAndAServerThatItCannotTrust()
    {
        Scratch scratch;
        const QString token = u"token: '%1'"_s.arg(QString::fromLatin1(context().credential.token));
        const QString refusal = textOf(loadSources({{sourceWith(scratch, u"token: hunter2"_s)}}).findings);
        QVERIFY2(refusal.contains(u"refused the login") && !refusal.contains(u"hunter2"), qPrintable(refusal));
        for (const QString& cluster : {QString(), u"certificate-authority: CA, tls-server-name: other"_s}) {
            VERIFY_CONTAINS(textOf(loadSources({{sourceWith(scratch, token, cluster)}}).findings),
                            u"the server is not trusted");
        }
        QVERIFY(codesOf(loadSources({{sourceWith(scratch, token, u"insecure-skip-tls-verify: true"_s)}}).findings)
                    .contains(u"unverified-server"));
    }

    void aServiceAccountThatMayNotListPodsSeesUnknownUse()
    {
        m_lab->kubectl(u"create serviceaccount planner"_s);
        m_lab->kubectl(u"create clusterrole nodes --verb list --resource nodes"_s);
        m_lab->kubectl(u"create clusterrolebinding nodes --clusterrole nodes --serviceaccount default:planner"_s);
        Scratch scratch;
        scratch.write(u"token"_s, m_lab->kubectl(u"create token planner"_s));
        scratch.write(u"ca.crt"_s, context().authority);
        qputenv("RACKWRIGHT_SERVICE_ACCOUNT_DIR", scratch.path({}).toUtf8());
        qputenv("KUBERNETES_SERVICE_HOST", "127.0.0.1");
        qputenv("KUBERNETES_SERVICE_PORT", QByteArray::number(context().server.port()));
        const auto restore = qScopeGuard([] { qunsetenv("KUBERNETES_SERVICE_HOST"); });
        Fragment fragment = loaded(u"kubernetes://"_s);
        const Cluster cluster(fragment.topology);
        const Tally tally = Usage(cluster, fragment.scenario, 0).whole;
        QCOMPARE(tally.toString(), u"0 free, 0 busy, 2 down, 35 of unknown use"_s);
        QCOMPARE(cluster.gangs().place(usualGang(cluster, 2), Ledger(cluster, fragment.scenario).podRoom()).state,
                 PlacementState::Unknown);
        fragment.scenario.markNodes(nodesNamed(cluster.topology, u"r2-n[01-02]"_s), reportFor(NodeMark::Free), 37);
        QCOMPARE(cluster.gangs().place(usualGang(cluster, 2), Ledger(cluster, fragment.scenario).podRoom()).state,
                 PlacementState::Placed);
    }

    void followsPodsAndNodes()
    {
        std::stop_source stop;
        KubeClient client(context(), 500, stop.get_token());
        kube::Mirror mirror(client);
        QVERIFY(mirror.read().empty());
        m_lab->create({podObject(u"new"_s, u"r2-n05"_s, 3)});
        m_lab->kubectl(u"delete node r2-n06"_s);
        m_lab->kubectl(u"delete pod -n serving chat-0 --force --grace-period=0"_s);
        const auto hasAll = [&mirror] {
            const kube::Inventory now = mirror.snapshot().inventory;
            return now.nodes.size() == 36 && now.pods.contains(u"default/new"_s)
                   && !now.pods.contains(u"serving/chat-0"_s);
        };
        QString failure;
        mirror.follow(
            [&] {
                if (hasAll()) {
                    stop.request_stop();
                }
            },
            [&](const QString& cause) {
                failure = cause;
                stop.request_stop();
            });
        QCOMPARE(failure, QString());
        const Result<Fragment> fragment =
            loadSources({.sources = {m_lab->address()},
                         .mirrored = std::make_shared<const kube::InventorySource>(mirror.snapshot())});
        QCOMPARE(freeGpus(required(fragment.value)), 71 - 3 - 4 + 1);
    }

    void recognisesTheServersOwnExpiry()
    {
        KubeClient client(context(), 500, {});
        QVERIFY(client.send({u"/apis/kai.scheduler/v1alpha1/topologies"_s}).isOk());
        kube::Inventory inventory;
        int code = 0;
        const KubeClient::StreamEnd end = client.stream(
            {{u"/apis/kai.scheduler/v1alpha1/topologies"_s,
              {{u"watch"_s, u"1"_s}, {u"resourceVersion"_s, u"1"_s}, {u"timeoutSeconds"_s, u"20"_s}}}},
            [&](int, const QByteArray& line) {
                code = line.contains("\"code\":410") ? kube::readWatchEvent(line, inventory).errorCode : -1;
                return false;
            },
            [] {});
        QCOMPARE(std::pair(end.reply.status, code), std::pair(200, 410));
    }

    void readsRealResourceSlicesAndClaims()
    {
        const QString devices = u"[{'name': 'gpu-0'}, {'name': 'gpu-1'}]"_s;
        const QJsonObject claim = with(
            kube::makeObject(u"resource.k8s.io/v1"_s, u"ResourceClaim"_s, u"mine"_s, u"default"_s),
            u"spec|devices|requests"_s, json(u"[{'name': 'gpu', 'exactly': {'deviceClassName': 'gpu.nvidia.com'}}]"_s));
        const int before = freeGpus(loaded(m_lab->address()));
        m_lab->create(
            {nodeObject(u"dra"_s, 0), claim,
             with(
                 kube::makeObject(u"resource.k8s.io/v1"_s, u"ResourceSlice"_s, u"dra"_s), u"spec"_s,
                 json(
                     u"{'driver': 'gpu.nvidia.com', 'nodeName': 'dra', 'pool': {'name': 'dra', 'generation': 1, 'resourceSliceCount': 1}, 'devices': %1}"_s
                         .arg(devices)))});
        QCOMPARE(freeGpus(loaded(m_lab->address())), before + 2);
        m_lab->kubectl(
            u"replace --subresource status -f -"_s,
            kube::toYaml(
                {with(claim, u"status|allocation|devices|results"_s,
                      json(u"[{'request': 'gpu', 'driver': 'gpu.nvidia.com', 'pool': 'dra', 'device': 'gpu-1'}]"_s))}));
        QCOMPARE(freeGpus(loaded(m_lab->address())), before + 1);
    }
};

const bool readingRegistered = registerTest<ReadingTest>();

} // namespace rackwright::test

#include "reading_test.moc"
