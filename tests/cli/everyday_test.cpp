#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>

namespace rackwright::test {

/// Small inputs that restate real sites' files, each with a command and a jq expression for the right answer.
class EverydayTest : public QObject {
    Q_OBJECT

    QString m_earlierFolder = QDir::currentPath();

    static QByteArray judged(const QString& expression, const QString& json)
    {
        QProcess jq;
        jq.start(u"jq"_s, {expression});
        jq.write(json.toUtf8());
        jq.closeWriteChannel();
        return jq.waitForFinished() ? jq.readAllStandardOutput().trimmed() : "jq is not installed"_ba;
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(dataPath(u"everyday"_s))); }
    void cleanupTestCase() { QDir::setCurrent(m_earlierFolder); }

    void givesTheRightAnswer_data()
    {
        QTest::addColumn<QJsonObject>("recorded");
        for (const QJsonObject& recorded : recordedCases(u"everyday/cases.jsonl"_s)) {
            QTest::newRow(qPrintable(recorded[u"id"].toString())) << recorded;
        }
    }

    void givesTheRightAnswer()
    {
        QFETCH(const QJsonObject, recorded);
        const ProgramRun run = runCli(recorded[u"args"].toVariant().toStringList());
        QCOMPARE(run.status, recorded[u"exit"].toInt(run.status));
        if (recorded.contains(u"jq")) {
            QCOMPARE(judged(recorded[u"jq"].toString(), run.output), "true");
        } else {
            VERIFY_CONTAINS(run.output, QRegularExpression(recorded[u"text"].toString()));
        }
    }
};

const bool everydayRegistered = registerTest<EverydayTest>();

} // namespace rackwright::test

#include "everyday_test.moc"
