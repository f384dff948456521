#include "core/cluster/cluster.h"
#include "tests/support/services.h"

#include <QJsonDocument>

namespace rackwright::test {

class TopographServiceTest : public QObject {
    Q_OBJECT

    static constexpr QByteArrayView tree = "SwitchName=leaf Nodes=n[1-8]\n";

    /// Four blocks of two nodes, each with a comment that `form` makes of its name and its domain's.
    static QByteArray blocksIn(const QString& domains, const QString& form = u"# %1=%2"_s)
    {
        QString text;
        for (int index = 0; index < 4; ++index) {
            const QString name = u"block%1"_s.arg(index);
            text += QString(form).replace(u"%1"_s, name).replace(u"%2"_s, domains.section(u' ', index, index))
                    + u"\nBlockName=%1 Nodes=n[%2-%3]\n"_s.arg(name).arg((2 * index) + 1).arg((2 * index) + 2);
        }
        return text.toUtf8() + "BlockName=spare\nBlockSizes=2,4\n";
    }

    static QString domainsOf(const Topology& topology)
    {
        QStringList names;
        for (const Domain& domain : topology.domains) {
            names.push_back(domain.name);
        }
        return names.join(u' ');
    }

    static QJsonObject parametersOf(const WebRequest& request)
    {
        return QJsonDocument::fromJson(request.body)[u"engine"][u"params"].toObject();
    }

    static QByteArray answerFor(const QByteArray& plugin)
    {
        return plugin.endsWith("tree") ? tree.toByteArray() : blocksIn(u"a a b b"_s);
    }

private Q_SLOTS:
    void overridesTheServersOwnLayout()
    {
        MockService service(u"topograph"_s);
        service.server.setHandler([](const WebRequest& request) -> WebAnswer {
            if (request.method == "GET") {
                return {200, answerFor(request.item(u"uid"_s).toUtf8())};
            }
            const QJsonObject given = parametersOf(request);
            const bool isPlain =
                given[u"blockSizes"].isNull() && given[u"blockName"].isNull() && given[u"topologies"].isNull();
            return {isPlain ? 202 : 400, given[u"plugin"].toString().toUtf8()};
        });
        const Result<Fragment> result = loadSources(service.request());
        QCOMPARE(domainsOf(required(result.value, textOf(result.findings)).topology), u"a b"_s);
        QCOMPARE(service.server.requests().size(), 4);
    }

    void takesTurnsWithAServerOfOneSlot()
    {
        struct Queue {
            QByteArray plugin;
            int polls = 0;
            int id = 0;
        };
        MockService service(u"topograph"_s);
        service.server.setHandler([queue = Queue()](const WebRequest& request) mutable -> WebAnswer {
            if (request.method == "POST") {
                queue = {parametersOf(request)[u"plugin"].toString().toUtf8(), 0, queue.id + (queue.polls > 1 ? 1 : 0)};
                return {202, QByteArray::number(queue.id)};
            }
            if (++queue.polls < 3) { // it waits, and then works without knowing the id
                return {queue.polls == 1 ? 202 : 404, "no data for request ID"};
            }
            return request.item(u"uid"_s).toInt() == queue.id ? WebAnswer{200, answerFor(queue.plugin)}
                                                              : WebAnswer{500};
        });
        const Result<Fragment> result = loadSources(service.request());
        const Topology topology = required(result.value, textOf(result.findings)).topology;
        QCOMPARE(domainsOf(topology), u"a b"_s);
        QCOMPARE(topology.logicalSwitches.size(), 1);
    }

    void aForgottenRequestFailsAtOnce()
    {
        MockService service(u"topograph"_s);
        service.inject({404, "request ID b2 not found"}, 100, 2);
        const QString fault = textOf(loadSources(service.request()).findings);
        VERIFY_CONTAINS(fault, u"request ID b2 not found");
        QCOMPARE(service.server.requests().size(), 3);
    }

    void aFilesCommentsJoinItsBlocks()
    {
        const auto domainsIn = [](const QByteArray& text) { return domainsOf(imported(text).topology); };
        const QString asStated = u"block0 block1 block2 block3 spare"_s;
        QCOMPARE(domainsIn(blocksIn(u"a a a b"_s)), u"a b"_s);
        QCOMPARE(domainsIn(blocksIn(u"a a b b"_s).replace("\n", "\r\n")), u"a b"_s);
        QCOMPARE(domainsIn(blocksIn(u"a a b b"_s, u"# NVLink domain %2"_s)), u"a b"_s);
        QCOMPARE(domainsIn(blocksIn(u"a a b b"_s).replace("# block3=b\n", "")), u"a b block3"_s);
        QCOMPARE(domainsIn(blocksIn(u"a b c d"_s)), asStated);
        QCOMPARE(domainsIn(blocksIn(u"None None a b"_s)), asStated);
        QCOMPARE(domainsIn(blocksIn(u"a a b b"_s, u"# owner=%2"_s)), asStated);
    }

    void ocisRacksAreSubDomains()
    {
        const QString fabric = u"ocid1.computegpumemoryfabric.oc1.iad."_s;
        const Topology topology = imported(blocksIn(u"%1a.r1 %1a.r2 %1b.r3 %1b.r4"_s.arg(fabric))).topology;
        QCOMPARE(domainsOf(topology), u"%1a %1b"_s.arg(fabric));
        QCOMPARE(topology.nodes[NodeId(2)].subDomain, fabric + u"a.r2"_s);
    }

    void slurmStillSchedulesByTheFilesBlocks()
    {
        const QByteArray text = blocksIn(u"a a b b"_s);
        const Cluster cluster(imported(text).topology);
        QCOMPARE(cluster.topologies.front().entries.size(), 5U);
        QCOMPARE(cluster.topologies.front().blockSizes, (std::vector{2, 4}));
        const QString exported = runCli({u"export"_s, u"-"_s, u"--format"_s, u"slurm-block"_s}, text).output;
        VERIFY_CONTAINS(exported,
                        u"# NVLink domain b\nBlockName=block3 Nodes=n[7-8]\nBlockName=spare\nBlockSizes=2,4\n");
        QCOMPARE(domainsOf(imported(exported.toUtf8()).topology), u"a b"_s);
    }

    void aChangeOfTheCutsIsADifference()
    {
        Scratch scratch;
        const QString before = scratch.write(u"before"_s, blocksIn(u"a a b b"_s));
        const auto differenceTo = [&](const QByteArray& text) {
            return runCli({u"diff"_s, before, scratch.write(u"after"_s, text)}).output;
        };
        VERIFY_CONTAINS(differenceTo(blocksIn(u"a a b b"_s)), u"No difference");
        VERIFY_CONTAINS(differenceTo(blocksIn(u"a a b b"_s).replace("=2,4", "=2,8")), u"block-sizes");
        VERIFY_CONTAINS(differenceTo(blocksIn(u"a a b b"_s).replace("1-2", "1,3").replace("3-4", "2,4")), u"n2");
    }
};

const bool topographServiceRegistered = registerTest<TopographServiceTest>();

} // namespace rackwright::test

#include "topographservice_test.moc"
