#include "app/engine/load/loader.h"
#include "tests/support/support.h"

namespace rackwright::test {

/// The fact that docs/extending.md takes as its example. No code of saving or merging names it.
class NodeFactTest : public QObject {
    Q_OBJECT

    static QString factOf(const Project& project)
    {
        const Topology& topology = *project.facts();
        const Node& node = topology.nodes[topology.findNode(u"gb001")];
        return node.slurmdVersion.isEmpty()
                   ? QString()
                   : node.slurmdVersion + u' ' + topology.sources[node.slurmdVersionOrigin.source].name;
    }

private Q_SLOTS:
    void isMergedSavedRefreshedAndRemoved_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray versionKey = QByteArray("'version': '").replace('\'', '"');
        QTest::newRow("text") << contentsOf(dataPath(u"slurm/output/show-nodes.txt"_s))
                                     .replace("NodeHostName=gb001", "NodeHostName=gb001 Version=25.05.3");
        QTest::newRow("JSON") << contentsOf(dataPath(u"slurm/output/show-nodes.json"_s))
                                     .replace(versionKey + '"', versionKey + "25.05.3\"");
    }

    void isMergedSavedRefreshedAndRemoved()
    {
        QFETCH(QByteArray, text);
        Scratch scratch;
        const QString tree = scratch.write(u"tree"_s, "SwitchName=a Nodes=gb[001-072]\n");
        const QString nodes = scratch.write(u"nodes"_s, text);
        Project project = projectIn(writeProject(required(loadProject({{tree, nodes}}).value)));
        QCOMPARE(factOf(project), u"25.05.3 "_s + nodes);

        scratch.write(u"nodes"_s, text.replace("25.05.3", "26.05.1"));
        project = required(loadProject({{nodes}}, project).value);
        QCOMPARE(factOf(project), u"26.05.1 "_s + nodes);

        const Source source = *std::ranges::find(project.facts()->sources, nodes, &Source::name);
        QCOMPARE(factOf(required(withoutSource(project, source, {}).value)), QString());
    }
};

const bool nodeFactRegistered = registerTest<NodeFactTest>();

} // namespace rackwright::test

#include "nodefact_test.moc"
