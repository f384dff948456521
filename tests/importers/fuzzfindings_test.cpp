#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

#include <QDirIterator>

namespace rackwright::test {

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replaysAFinding_data()
    {
        QTest::addColumn<QJsonObject>("finding");
        for (const QJsonObject& each : recordedCases(u"fuzz/findings.jsonl"_s)) {
            QTest::newRow(qPrintable(each[u"name"].toString())) << each;
        }
    }

    void replaysAFinding()
    {
        QFETCH(const QJsonObject, finding);
        const std::vector<fuzz::Target> all = fuzz::targets();
        const auto target = std::ranges::find(all, finding[u"target"].toString(), &fuzz::Target::name);
        QVERIFY(target != all.end());
        const QByteArray input = finding.contains(u"file")
                                     ? contentsOf(dataPath(u"fuzz/"_s + finding[u"file"].toString()))
                                     : finding[u"input"].toString().toUtf8();
        VERIFY_CONTAINS(required(target->run(input)), finding[u"expected"].toString());
    }

    /// A target that nothing gets past would be fuzzed in vain.
    void everyTargetHasASeed()
    {
        constexpr qint64 longestSeed = 12'000; // as in tests/fuzz/run
        QByteArrayList seeds;
        for (QDirIterator files(dataPath({}), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QFileInfo file = files.nextFileInfo();
                file.size() <= longestSeed && file.dir().dirName() != u"limits") {
                seeds.push_back(contentsOf(file.filePath()));
            }
        }
        for (const fuzz::Target& target : fuzz::targets()) {
            const auto isRead = [&target](const QByteArray& seed) {
                return !target.run(seed).value_or(u"refused"_s).startsWith(u"refused");
            };
            QVERIFY2(std::ranges::any_of(seeds, isRead), qPrintable(target.name));
        }
    }
};

const bool fuzzFindingsRegistered = registerTest<FuzzFindingsTest>();

} // namespace rackwright::test

#include "fuzzfindings_test.moc"
