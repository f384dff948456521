#include "app/engine/load/demo.h"
#include "app/engine/load/loader.h"
#include "app/engine/simulationorder.h"
#include "core/base/language.h"
#include "core/base/quantity.h"
#include "core/compare/drift.h"
#include "core/compare/history.h"
#include "core/faults/checks.h"
#include "core/simulation/reports.h"
#include "core/simulation/runformat.h"
#include "exporters/tables/csv.h"
#include "exporters/writing/exporter.h"
#include "tests/support/support.h"

#include <QFile>
#include <QProcess>

#include <clocale>
#include <cstdlib>
#include <fcntl.h>
#include <future>
#include <unistd.h>

namespace rackwright::test {
namespace {

using FilesByName = QMap<QString, QByteArray>;

void addExports(FilesByName& files, const QString& name, const Fragment& fragment)
{
    const Cluster cluster(fragment.topology);
    ExportOptions options{.blocks = {.acceptInferred = true}, .scenario = fragment.scenario};
    for (const Exporter* exporter : exporters()) {
        const Artifact artifact = makeArtifact(*exporter, cluster, options, {});
        files[name + u' ' + exporter->id.toString()] = artifact.text + kube::writeUndoFile(artifact.publication);
    }
    for (const SheetKind sheet : {SheetKind::Jobs, SheetKind::Racks}) {
        options.sheet = sheet;
        files[name + u" tables"_s] += makeArtifact(csvExporter, cluster, options, {}).text;
    }
    files[name + u" fixes"_s] =
        writeCsv([&cluster] { return fixSheet(cluster.topology, checkTopology(cluster.topology, cluster.hierarchy)); });
    files[name + u" project"_s] = projectText(fragment.topology, fragment.scenario);
}

/// Read, worked out and written in the language that is installed, as the window does it.
FilesByName everyKindOfFile()
{
    FilesByName files;
    const QStringList listed = expanded(u"gb-r[1-4]-n[01-18],spare[0001-1500]"_s);
    addExports(files, u"demo"_s, makeDemo());
    addExports(files, u"dump"_s,
               required(loadSources({.sources = {dataPath(u"field/healthy.ibnetdiscover"_s)}, .nodes = listed}).value));
    addExports(files, u"inventory"_s, imported("Name,Status,Rack\nn1,Active,A\nn2,Offline,A\n"));

    const ClusterPtr small = clusterOf(generated(2));
    const ClusterPtr large = clusterOf(generated(64));
    files[u"changes"_s] = writeCsv([&] {
        return changeSheet(
            compareClusters({small->topology, small->hierarchy}, {large->topology, large->hierarchy}).changes);
    });
    const SimulationOrder order{.cluster = small,
                                .recipe = {sim::usualMix(36, 18)},
                                .settings = {.segments = {false, {{1, 4}}}, .until = sim::day, .spares = 1},
                                .policies = {&sim::slurmPolicy}};
    const auto run = std::make_shared<const sim::Run>(required(simulateOrder(order).value).front());
    files[u"run"_s] = sim::writeRun(*run);
    for (const auto make : {sim::runSheet, sim::seriesSheet, sim::waitSheet, sim::positionSheet}) {
        files[u"run tables"_s] += writeCsv(make({run}));
    }
    const sim::Study study = required(studyOf(order, {}).value);
    files[u"sweep"_s] = writeCsv(sim::adviceSheet(sim::advise(study, sim::runCases(study, {}).cases)));
    return files;
}

enum class Audience : std::uint8_t { Pipe, Terminal };

QString cliOutputIn(const QString& language, Audience audience, const QStringList& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LC_ALL"_s, u"de_DE.UTF-8"_s); // Qt needs no such locale to be installed
    environment.insert(u"LANGUAGE"_s, language);
    process.setProcessEnvironment(environment);
    QFile terminal;
    if (audience == Audience::Terminal) {
        const int master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        if (grantpt(master) != 0 || unlockpt(master) != 0
            || !terminal.open(master, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle)) {
            throw std::runtime_error("no terminal");
        }
        process.setStandardOutputFile(QString::fromLocal8Bit(ptsname(master)));
    }
    process.start(QCoreApplication::applicationDirPath() + u"/rackwright-cli"_s, arguments);
    QByteArray output;
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded = process.waitForFinished(10) || process.state() == QProcess::NotRunning;
        std::array<char, 4096> chunk{};
        for (ssize_t size = 0; terminal.isOpen() && (size = read(terminal.handle(), chunk.data(), chunk.size())) > 0;) {
            output.append(chunk.data(), size);
        }
    }
    return QString::fromUtf8(output + process.readAllStandardOutput()).remove(u'\r');
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"de", "ja", "zh_CN"}) {
            QTest::newRow(language) << QString::fromLatin1(language);
        }
    }

private Q_SLOTS:
    void cleanup() { installLanguage(englishLocale()); }

    void choosesALanguage_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* row : {"de_AT de", "de_CH de", "ja_JP ja", "zh_CN zh_CN", "zh_SG zh_CN", "zh-Hans zh_CN",
                                "zh zh_CN", "zh_TW en", "zh_HK en", "zh_TW:zh en", "zh_TW:zh_CN zh_CN", "zh_TW:ja ja",
                                "en_GB:de en", "fr:de:en de", "fr en", "C en"}) {
            const QList<QByteArray> words = QByteArray(row).split(' ');
            QTest::newRow(words.front().constData()) << QString::fromLatin1(words.back());
        }
    }

    void choosesALanguage()
    {
        QFETCH(const QString, language);
        const QStringList preferences = QString::fromLatin1(QTest::currentDataTag()).split(u':');
        QCOMPARE(languageAmong(preferences), language);
        installLanguage(QLocale(language));
        const QString expected = Tr::tr("No topology");
        QCOMPARE(expected == u"No topology", language == u"en");
        if (preferences.size() == 1) {
            installLanguage(QLocale(preferences.front()));
            QCOMPARE(Tr::tr("No topology"), expected);
        }
    }

    void aScopeIsEnglishOnlyOnItsThread()
    {
        installLanguage(QLocale(u"de_DE"_s));
        {
            const EnglishScope english;
            QCOMPARE(quantity::nodes(1234), u"1,234 nodes"_s);
            QCOMPARE(quantity::nodes(1), u"1 node"_s);
            QCOMPARE(quantity::percent(0.125, 1), u"12.5%"_s);
            QCOMPARE(std::async(std::launch::async, quantity::number, 1234).get(), u"1.234"_s);
        }
        QVERIFY(quantity::nodes(1234).startsWith(u"1.234"));
        QCOMPARE(std::localeconv()->decimal_point, ".");
    }

    void filesAreTheSameInEveryLanguage_data() { addLanguages(); }

    void filesAreTheSameInEveryLanguage()
    {
        QFETCH(const QString, language);
        static const FilesByName english = everyKindOfFile();
        QVERIFY(english[u"dump tables"_s].contains("No topology"));
        QVERIFY(english[u"dump slurm-tree"_s].contains("Node list"));
        QVERIFY(english[u"changes"_s].contains("1,116"));
        installLanguage(QLocale(language));
        const FilesByName files = everyKindOfFile();
        for (const auto& [name, text] : english.asKeyValueRange()) {
            QVERIFY2(files[name] == text, qPrintable(name));
        }
    }

    void onlyAPersonGetsTheirLanguage_data() { addLanguages(); }

    void onlyAPersonGetsTheirLanguage()
    {
        QFETCH(const QString, language);
        const QString blocks =
            m_scratch.write(u"blocks.conf"_s, "BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-7]\n");
        const auto isTranslated = [&](Audience audience, const QString& line) {
            const QStringList words = line.split(u' ').replaceInStrings(u"BLOCKS"_s, blocks);
            return cliOutputIn(language, audience, words) != runCli(words).output.remove(u'\r');
        };
        QVERIFY(isTranslated(Audience::Pipe, u"--help"_s));
        QVERIFY(isTranslated(Audience::Pipe, u"export --help"_s));
        QVERIFY(isTranslated(Audience::Terminal, u"place BLOCKS --job=-N9"_s));
        QVERIFY(!isTranslated(Audience::Pipe, u"place BLOCKS --job=-N9"_s));
        QVERIFY(!isTranslated(Audience::Pipe, u"capacity BLOCKS --down-rate 0.02"_s));
        for (const QString& line :
             {u"place BLOCKS --job=-N9 --json"_s, u"check BLOCKS --nodes n[1-9] --csv"_s, u"manual"_s,
              u"completion zsh"_s, u"export BLOCKS --format slurm-block --nodes n[1-9]"_s,
              u"generate --system gb200-nvl72 --racks 1"_s}) {
            QVERIFY2(!isTranslated(Audience::Terminal, line), qPrintable(line));
        }
        const QString file = m_scratch.path(u"report"_s);
        cliOutputIn(language, Audience::Terminal, {u"capacity"_s, blocks, u"-o"_s, file});
        QCOMPARE(QString::fromUtf8(contentsOf(file)), runCli({u"capacity"_s, blocks}).output);
        QCOMPARE(cliOutputIn(u"en:"_s + language, Audience::Pipe, {u"--help"_s}), runCli({u"--help"_s}).output);
    }

    void aTerminalGetsNoControlCodes()
    {
        const QString inventory = m_scratch.write(u"racks.csv"_s, "Name,Rack\nn1,A\xc2\x9b"
                                                                  "2J\n");
        const QStringList words{u"export"_s, inventory, u"--format=csv"_s};
        VERIFY_CONTAINS(cliOutputIn(u"en"_s, Audience::Pipe, words), QChar(0x9b));
        VERIFY_CONTAINS(cliOutputIn(u"en"_s, Audience::Terminal, words), u"A?2J");
    }
};

const bool languageRegistered = registerTest<LanguageTest>();

} // namespace rackwright::test

#include "language_test.moc"
