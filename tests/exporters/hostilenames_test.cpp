#include "core/base/shellwords.h"
#include "core/base/yaml.h"
#include "core/planning/planning.h"
#include "core/transport/graphvizclient.h"
#include "core/transport/process.h"
#include "core/transport/shell.h"
#include "exporters/tables/csv.h"
#include "exporters/writing/exporter.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rackwright::test {
namespace {

/// Each names one thing in the project below, until a hostile name takes its place.
QStringList namePlaces()
{
    return u"xhost xswitch xrack xdomain xjob xuser xpartition xlabel xreason xsource"_s.split(u' ');
}

QByteArray projectNaming(const QStringList& places, const QString& name)
{
    static const QByteArray harmless = [] {
        Topology topology = generated(2).topology;
        const NodeId host(topology.nodes.size() - 1);
        topology.nodes[host].name = u"xhost"_s;
        topology.nodes[host].labels.insert(u"example.com/note"_s, u"xlabel"_s);
        topology.switches[SwitchId(0)].name = u"xswitch"_s;
        topology.racks[RackId(0)].name = u"xrack"_s;
        topology.domains[DomainId(0)].name = u"xdomain"_s;
        topology.sources[SourceId(0)].name = u"xsource"_s;
        topology.slurm.partitions.push_back({u"xpartition"_s, NodeSet::all(topology.nodes.size()).toList(), {}, true});
        Scenario scenario{.down = {NodeId(1)}, .reports = {{{NodeId(1)}, u"down"_s, u"xreason"_s, false, true}}};
        scenario.jobs.add({u"xjob"_s, u"xuser"_s, JobOptions::parse(u"-N 1"_s), {host}});
        return projectText(topology, scenario);
    }();
    const QByteArray quoted = QJsonDocument(QJsonArray{name}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    QByteArray project = harmless;
    for (const QString& place : places) {
        project.replace(QByteArray('"' + place.toUtf8() + '"'), quoted);
    }
    return project;
}

/// What another program makes of a file: how many things it finds there, and their texts.
struct ReadBack {
    qsizetype parts = 0;
    QStringList texts;
};

void addYaml(ReadBack& read, const yaml::Value& value)
{
    static const QRegularExpression notText(uR"(^(no|null|~|1e3|)\z)"_s);
    read.parts += value.isMap() ? 1 : 0; // a host list may fold into another number of items
    if (value.isScalar() && (value.isQuoted || !value.text.contains(notText))) {
        read.texts.push_back(value.text);
    }
    read.texts += value.keys;
    for (const yaml::Value& item : value.items) {
        addYaml(read, item);
    }
}

ReadBack readBackTable(const QByteArray& text)
{
    static const QRegularExpression formula(uR"(^\s*[=+@-])"_s);
    ReadBack read;
    for (const QStringList& row : readCsv(text)) {
        for (const QString& cell : row) {
            read.parts += cell.contains(formula) ? 0 : 1;
            read.texts += {cell, cell.startsWith(u'\'') ? cell.mid(1) : cell};
        }
    }
    return read;
}

ReadBack readBack(const Exporter& exporter, const QByteArray& text)
{
    static const QRegularExpression confLine(uR"(^(# [^\\\p{Cc}]*|(\w+=[\w.,\[\]-]+ ?)*)\z)"_s);
    ReadBack read;
    if (&exporter == &csvExporter) {
        return readBackTable(text);
    }
    if (&exporter == &dotExporter) {
        const DotGraph graph = required(parseWithGraphviz(text, {}).value);
        read.parts = countOf(graph.vertices) + countOf(graph.edges);
    } else if (exporter.usualFileName == u"topology.conf") {
        const QStringList lines = QString::fromUtf8(text).split(u'\n');
        read.parts =
            lines.filter(confLine).size() == lines.size() ? lines.filter(QRegularExpression(u"^\\w"_s)).size() : -1;
    } else if (&exporter == &graphJsonExporter) {
        for (const auto& instance : QJsonDocument::fromJson(text)[u"instances"].toArray()) {
            const QJsonObject record = instance.toObject();
            read.texts.push_back(record[u"id"].toString());
            read.texts += QVariant(record[u"labels"].toObject().toVariantMap().values()).toStringList();
            ++read.parts;
        }
    } else {
        for (const QString& document : QString::fromUtf8(text).split(u"\n---\n"_s)) {
            const Result<yaml::Value> root = yaml::parse(document.toUtf8(), {}, yaml::Aliases::Refused);
            addYaml(read, required(root.value, exporter.id.toString() + textOf(root.findings)));
        }
    }
    return read;
}

/// The words that a real shell makes of a line.
QStringList wordsInShell(const QString& line)
{
    const ProgramOutput ran = required(runToEnd({u"sh"_s, {u"-c"_s, u"printf '%s\\0' "_s + line}}, {}).value);
    return QString::fromUtf8(ran.output).split(QChar(0)) << QString::fromUtf8(ran.errors);
}

} // namespace

/// A name from a source stays text in all that we write, or the export is refused with the cause.
class HostileNamesTest : public QObject {
    Q_OBJECT

    static void addNames()
    {
        QTest::addColumn<QString>("name");
        const QMap<QByteArray, QString> names{{"markup", u"<b>a&amp;</b>"_s},
                                              {"quotes", u"a\"b'c, d;e"_s},
                                              {"line", u"a\nBlockName=b Nodes=c\n---\nd: e"_s},
                                              {"last line break", u"a\n"_s},
                                              {"carriage return", u"a\rb"_s},
                                              {"line separator", u"a\u2028- b: c"_s},
                                              {"formula", u"=1+2"_s},
                                              {"option", u"-oProxyCommand=echo"_s},
                                              {"dash", u"-a"_s},
                                              {"substitution", u"$(echo a)`echo b`"_s},
                                              {"no", u"no"_s},
                                              {"null", u"null"_s},
                                              {"number", u"1e3"_s},
                                              {"tilde", u"~"_s},
                                              {"comment", u"a #b"_s},
                                              {"backslashes", u"a\\nb\\"_s},
                                              {"host list", u"a[1-2]"_s},
                                              {"escape", u"a\x1b[2J\x07"_s},
                                              {"direction", QString(u"a"_s + QChar(0x202e) + u'b')},
                                              {"placeholders", u"a%1%2%n"_s}};
        for (const auto& [tag, name] : names.asKeyValueRange()) {
            QTest::newRow(tag.constData()) << name;
        }
    }

    static std::vector<std::pair<const Exporter*, Artifact>> everyExportOf(const QByteArray& project)
    {
        const Fragment fragment = imported(project);
        const Cluster cluster(fragment.topology);
        std::vector<std::pair<const Exporter*, Artifact>> all;
        for (const Exporter* exporter : exporters()) {
            all.emplace_back(exporter, makeArtifact(*exporter, cluster, {.scenario = fragment.scenario}, {}));
        }
        for (const SheetKind sheet : {SheetKind::Jobs, SheetKind::Racks}) {
            all.emplace_back(&csvExporter,
                             makeArtifact(csvExporter, cluster, {.sheet = sheet, .scenario = fragment.scenario}, {}));
        }
        return all;
    }

private Q_SLOTS:
    void inExports_data() { addNames(); }

    void inExports()
    {
        QFETCH(const QString, name);
        static const std::vector<ReadBack> usual = [] {
            std::vector<ReadBack> all;
            for (const auto& [exporter, artifact] : everyExportOf(projectNaming({}, {}))) {
                all.push_back(
                    readBack(*exporter, required(artifact.isRefused() ? std::nullopt : std::optional(artifact.text),
                                                 textOf(artifact.findings))));
            }
            return all;
        }();
        for (const QString& place : namePlaces()) {
            auto expected = usual.begin();
            for (const auto& [exporter, artifact] : everyExportOf(projectNaming({place}, name))) {
                const ReadBack& harmless = *expected++;
                const QString where = u"%1 in %2: %3"_s.arg(place, exporter->id, textOf(artifact.findings));
                if (artifact.isRefused()) {
                    QVERIFY2(textOf(artifact.findings).contains(excerpt(name).trimmed(), Qt::CaseInsensitive),
                             qPrintable(where));
                    continue;
                }
                const ReadBack read = readBack(*exporter, artifact.text);
                // Slurm and Kubernetes get a legal name made from it, and a switch's is only part of its group's.
                const bool mayAdapt = exporter->uses.slurm || exporter->uses.kubernetes || place == u"xswitch";
                QVERIFY2(read.parts == harmless.parts, qPrintable(where));
                QVERIFY2(mayAdapt || !harmless.texts.contains(place) || read.texts.contains(name), qPrintable(where));
            }
        }
    }

    void inCommands_data() { addNames(); }

    void inCommands()
    {
        static const QRegularExpression control(u"(?!\n)[\\p{Cc}\\p{Cf}]"_s);
        QFETCH(const QString, name);
        Scratch scratch;
        const QString harmless = scratch.write(u"harmless"_s, projectNaming({}, {}));
        const QString project = scratch.write(QString(name).remove(u'/') + u".x"_s, projectNaming(namePlaces(), name));
        for (const QString& line :
             {u"inspect"_s, u"check --strict"_s, u"diff "_s + harmless, u"place --job=-N36"_s, u"place --job=-N17"_s,
              u"place --policy=kueue --pods=9"_s, u"capacity"_s, u"defrag --for=-N18"_s, u"simulate --until=1h"_s}) {
            const QStringList words = line.split(u' ') << project;
            const ProgramRun run = runCli(words);
            QVERIFY2(run.status == 0 || run.status == 1, qPrintable(line + run.errors));
            QVERIFY2(!(run.output + run.errors).contains(control), qPrintable(line));
            QVERIFY2(!runCli(words + QStringList{u"--json"_s}).json().isEmpty(), qPrintable(line));
        }
        QCOMPARE(runCli({u"inspect"_s, project, u"--json"_s}).json()[u"jobs"][0][u"name"].toString(), name);
        for (const QStringList& words :
             {QStringList{u"check"_s, u"--nodes=other"_s}, {u"diff"_s, harmless}, {u"defrag"_s, u"--for=-N18"_s}}) {
            const QByteArray text = runCli(words + QStringList{project, u"--csv"_s}).output.toUtf8();
            const QList<QStringList> rows = readCsv(text);
            QVERIFY2(rows.size() > 1, text);
            QCOMPARE(readBackTable(text).parts, rows.size() * rows.front().size());
        }
    }

    void inShells_data() { addNames(); }

    void inShells()
    {
        QFETCH(const QString, name);
        const Fragment fragment = imported(projectNaming({u"xjob"_s}, name));
        QCOMPARE(wordsInShell(sbatchLine(Cluster(fragment.topology), fragment.scenario.jobs[JobId(0)])),
                 (QStringList{
                     u"sbatch"_s, u"-N"_s, u"1"_s, u"--job-name="_s + name, u"--exclusive"_s, u"job.sh"_s, {}, {}}));
        QCOMPARE(ShellHost::parse(name).value.has_value(), name == u"no" || name == u"null" || name == u"1e3");

        Scratch scratch;
        const QString file = QString(name).remove(u'/');
        const QString blocks = scratch.write(u"in "_s + file, "BlockName=a Nodes=n[1-4]\n");
        const QString script = scratch.path(u"array.sh"_s);
        QCOMPARE(runCli({u"sweep"_s, blocks, u"--until=1h"_s, u"--segments=2"_s, u"--seeds=1"_s, u"--dir"_s,
                         scratch.path(file), u"--write-array"_s, script})
                     .status,
                 0);
        QCOMPARE(wordsInShell(u"\"$(sh %1 --part=1/1)\""_s.arg(joinShellWords({script}))).join(QString()), QString());
        QCOMPARE(QDir(scratch.path(file)).entryList(QDir::Files).size(), 1);
    }

    void inWatch_data() { addNames(); }

    void inWatch()
    {
        static const QRegularExpression sample(
            u"^(# .*|\\w+(\\{(,?\\w+=\"([^\"\\\\]|\\\\[\"n\\\\])*\")+\\})? [\\d.e+-]+|)\\z"_s);
        QFETCH(const QString, name);
        Scratch scratch;
        const QString source = scratch.write(u"in "_s + QString(name).remove(u'/'), "BlockName=a Nodes=n[1-4]\n");
        const QString metrics = scratch.path(u"metrics"_s);
        const ProgramRun run =
            runCli({u"watch"_s, source, u"--once"_s, u"--format=slurm-yaml"_s, u"-o"_s, source + u".out"_s,
                    u"--metrics"_s, metrics, u"--exec=touch "_s + scratch.path(u"$(echo);a"_s)});
        QVERIFY2(run.status == 0 && run.output.count(u'\n') == 1, qPrintable(run.output + run.errors));
        QVERIFY(QFile::exists(scratch.path(u"$(echo);a"_s)));
        const QStringList lines = QString::fromUtf8(contentsOf(metrics)).split(u'\n');
        QCOMPARE(lines.filter(sample), lines);
        QCOMPARE(lines.filter(u",source="_s).size(), 1);
    }
};

const bool hostileNamesRegistered = registerTest<HostileNamesTest>();

} // namespace rackwright::test

#include "hostilenames_test.moc"
