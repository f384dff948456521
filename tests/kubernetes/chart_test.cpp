// These tests need a real API server and helm: see "Evidence" in docs/kubernetes.md. No kubelet runs there, so they
// start the pod's command themselves, with the pod's files and its service account's token.

#include "exporters/writing/kubeobjects.h"
#include "tests/support/kubelab.h"

#include <QJsonDocument>
#include <QProcess>
#include <QScopeGuard>
#include <QTcpServer>

namespace rackwright::test {

class ChartTest : public QObject {
    Q_OBJECT

    std::unique_ptr<KubeLab> m_lab;

    void install(QJsonObject values)
    {
        values.insert(u"image"_s, QJsonObject{{u"repository"_s, u"registry.example/rackwright"_s}});
        m_lab->helm(u"upgrade --install -n tools -f - topology"_s.split(u' ')
                        << dataPath(u"../../installer/helm/rackwright"_s),
                    QJsonDocument(values).toJson());
    }

    QJsonObject podSpec()
    {
        const QJsonObject deployment = m_lab->get(u"deployment -n tools topology"_s);
        return kube::valueAt(deployment, {u"spec"_s, u"template"_s, u"spec"_s}).toObject();
    }

    void startPod(QProcess& process, Scratch& volumes, const QStringList& more = {})
    {
        const QJsonObject spec = podSpec();
        const QJsonObject files = m_lab->get(u"configmap -n tools topology"_s)[u"data"].toObject();
        for (auto file = files.begin(); file != files.end(); ++file) {
            volumes.write(file.key(), file.value().toString().toUtf8());
        }
        volumes.write(u"token"_s, m_lab->kubectl(u"create token -n tools "_s + spec[u"serviceAccountName"].toString()));
        volumes.write(u"ca.crt"_s, contentsOf(m_lab->file(u"ca.crt"_s)));
        const QString server = QString::fromUtf8(m_lab->kubectl(u"config view -o jsonpath={..server}"_s));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"RACKWRIGHT_SERVICE_ACCOUNT_DIR"_s, volumes.path({}));
        environment.insert(u"KUBERNETES_SERVICE_HOST"_s, u"127.0.0.1"_s);
        environment.insert(u"KUBERNETES_SERVICE_PORT"_s, server.section(u':', -1));
        QStringList words = spec[u"containers"][0][u"args"].toVariant().toStringList();
        words.replaceInStrings(u"$$"_s, u"$"_s).replaceInStrings(u"/var/lib/rackwright/"_s, volumes.path({}) + u'/');
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(volumes.path({}));
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s,
                      words.first(1) + more + words.sliced(1));
    }

    QString runOnce(Scratch& volumes)
    {
        QProcess process;
        startPod(process, volumes, {u"--once"_s});
        process.waitForFinished(120'000);
        return QString::fromUtf8(process.readAll());
    }

    bool isAllowed(const QString& request)
    {
        try {
            m_lab->kubectl(u"auth can-i --as system:serviceaccount:tools:topology "_s + request);
            return true;
        } catch (const std::runtime_error&) {
            return false;
        }
    }

    QString labelOf(const QString& node, const QString& key)
    {
        return kube::valueAt(m_lab->get(u"node "_s + node), {u"metadata"_s, u"labels"_s, key}).toString();
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_lab = std::make_unique<KubeLab>();
        if (!m_lab->absence().isEmpty()) {
            markSkipped(*this);
            QSKIP(qPrintable(m_lab->absence()));
        }
        m_lab->kubectl(u"create namespace tools"_s);
        m_lab->kubectl(u"label namespace tools pod-security.kubernetes.io/enforce=restricted"_s);
    }

    void cleanupTestCase() { m_lab.reset(); }

    void eachFormatPublishesWithItsOwnRights_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("forbidden");
        QTest::newRow("slinky") << u"slinky"_s << u"configmap -n slurm slurm-topology"_s
                                << u"patch configmap/other -n slurm"_s;
        QTest::newRow("nfd") << u"nfd"_s << u"nodefeaturegroups -n node-feature-discovery"_s
                             << u"create nodefeatures -n slurm"_s;
        QTest::newRow("kueue") << u"kueue"_s << u"topologies.kueue.x-k8s.io gpu-fabric"_s << u"list pods -A"_s;
        QTest::newRow("kai") << u"kai"_s << u"topologies.kai.scheduler gpu-fabric"_s
                             << u"patch topologies.kai.scheduler/other"_s;
    }

    void eachFormatPublishesWithItsOwnRights()
    {
        QFETCH(const QString, format);
        QFETCH(const QString, object);
        QFETCH(const QString, forbidden);
        install({{u"format"_s, format}});
        Scratch volumes;
        const QString first = runOnce(volumes);
        VERIFY_CONTAINS(first, u" published ");
        const QString second = runOnce(volumes);
        VERIFY_CONTAINS(second, u" unchanged ");
        QVERIFY(QJsonDocument(m_lab->get(object)).toJson().contains("\"manager\": \"rackwright-"));
        QVERIFY(contentsOf(volumes.path(u"metrics.prom"_s)).contains("\nrackwright_watch_ok{watch=\"metrics\"} 1\n"));
        QVERIFY(isAllowed(u"list nodes"_s));
        for (const QString& request : {forbidden, u"patch nodes"_s, u"get secrets -n tools"_s}) {
            QVERIFY2(!isAllowed(request), qPrintable(request));
        }
    }

    void rightsFollowTheSourcesAndTheParameters()
    {
        install({{u"format"_s, u"kai"_s}});
        QVERIFY(isAllowed(u"watch resourceslices"_s) && isAllowed(u"list topologies.kai.scheduler"_s));
        QVERIFY(!isAllowed(u"list resourceclaims -A"_s));

        const QJsonObject files{{u"site.conf"_s, u"SwitchName=own-leaf Nodes=r1-n[01-02]\n"_s},
                                {u"params.json"_s, u"{\"useDynamicNodes\": true}"_s}};
        install({{u"format"_s, u"kueue"_s},
                 {u"sources"_s, QJsonArray{u"site.conf"_s}},
                 {u"files"_s, files},
                 {u"objectName"_s, u"from-a-file"_s}});
        Scratch levels;
        const QString levelLog = runOnce(levels);
        VERIFY_CONTAINS(levelLog, u" published ");
        QVERIFY(!isAllowed(u"list nodes"_s) && !isAllowed(u"list resourceslices"_s));

        install(
            {{u"format"_s, u"slinky"_s}, {u"files"_s, files}, {u"extraArgs"_s, QJsonArray{u"--params=params.json"_s}}});
        Scratch annotations;
        const QString annotationLog = runOnce(annotations);
        VERIFY_CONTAINS(annotationLog, u" published ");
        QVERIFY(QJsonDocument(m_lab->get(u"nodes"_s)).toJson().contains("topology.slinky.slurm.net/spec"));
    }

    void labelsNodesFromAFileUnderTheRestrictedPolicy()
    {
        install({{u"sources"_s, QJsonArray{u"-site.conf"_s}},
                 {u"files"_s, QJsonObject{{u"-site.conf"_s, u"SwitchName=own-leaf Nodes=r1-n[01-02]\n"_s}}},
                 {u"extraArgs"_s, QJsonArray{u"--fabric-keys=own/leaf"_s, u"--exec=touch $(HOME)"_s}},
                 {u"secrets"_s, QJsonObject{{u"environment"_s, u"netq"_s}, {u"files"_s, u"keys"_s}}}});
        QJsonObject pod = kube::makeObject(u"v1"_s, u"Pod"_s, u"admitted"_s, u"tools"_s);
        pod.insert(u"spec"_s, podSpec());
        m_lab->create({pod});
        QVERIFY(QJsonDocument(pod).toJson().contains("--exec=touch $$(HOME)"));
        Scratch volumes;
        const QString log = runOnce(volumes);
        VERIFY_CONTAINS(log, u" published ");
        QCOMPARE(labelOf(u"r1-n02"_s, u"own/leaf"_s), u"own-leaf"_s);
        for (const QString& request : {u"watch nodes"_s, u"delete nodes"_s, u"list pods -A"_s}) {
            QVERIFY2(!isAllowed(request), qPrintable(request));
        }
    }

    void followsTheClustersOwnLabels()
    {
        install({{u"extraArgs"_s,
                  QJsonArray{u"--read-fabric-keys=cloud/leaf"_s, u"--fabric-keys=mine/leaf"_s, u"--quiet-time=0"_s}}});
        m_lab->kubectl(u"label node r1-n03 r1-n04 cloud/leaf=east"_s);
        Scratch volumes;
        QProcess watcher;
        startPod(watcher, volumes);
        QTRY_COMPARE_WITH_TIMEOUT(labelOf(u"r1-n04"_s, u"mine/leaf"_s), u"east"_s, 60'000);
        m_lab->kubectl(u"label node r1-n04 cloud/leaf=west --overwrite"_s);
        QTRY_COMPARE_WITH_TIMEOUT(labelOf(u"r1-n04"_s, u"mine/leaf"_s), u"west"_s, 60'000);
        watcher.terminate();
        QVERIFY(watcher.waitForFinished());
        QCOMPARE(watcher.exitCode(), 0);
    }

    void writesConnectionsThatTheCommandLineReads()
    {
        QTcpServer service;
        QVERIFY(service.listen(QHostAddress::LocalHost));
        const QJsonObject settings{{u"address"_s, u"https://127.0.0.1:%1"_s.arg(service.serverPort())},
                                   {u"user"_s, u"a: \"b\""_s}};
        install({{u"connections"_s,
                  QJsonObject{{u"lab"_s, QJsonObject{{u"source"_s, u"nmx"_s}, {u"settings"_s, settings}}}}},
                 {u"sources"_s, QJsonArray()}});
        Scratch volumes;
        const QString log = runOnce(volumes);
        VERIFY_CONTAINS(log, u" source-failed ");
        VERIFY_CONTAINS(log, u"NMX_PASSWORD");
    }
};

const bool chartRegistered = registerTest<ChartTest>();

} // namespace rackwright::test

#include "chart_test.moc"
