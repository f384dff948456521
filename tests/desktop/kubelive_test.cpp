// This test needs a real API server: see "Evidence" in docs/kubernetes.md.

#include "app/desktop/publish/applydialog.h"
#include "tests/support/kubelab.h"
#include "tests/support/kubeobjects.h"
#include "tests/support/windowdriver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace rackwright::test {

class KubeLiveTest : public QObject {
    Q_OBJECT

    static void pressWhenReady(WindowDriver& driver, const QString& name, const QString& text)
    {
        auto& button = driver.find<QPushButton>(name);
        WindowDriver::waitUntil([&] { return button.isEnabled() && button.text().startsWith(text); });
        QTest::mouseClick(&button, Qt::LeftButton);
    }

    static void awaitStatus(WindowDriver& driver, const QString& text)
    {
        WindowDriver::waitUntil([&] { return driver.find<QLabel>(u"applyStatus"_s).text().contains(text); });
    }

private Q_SLOTS:
    void connectsFollowsAppliesAndUndoes()
    {
        KubeLab lab;
        if (!lab.absence().isEmpty()) {
            markSkipped(*this);
            QSKIP(qPrintable(lab.absence()));
        }
        QApplication::setDoubleClickInterval(1500);
        WindowDriver driver;
        const Actions& commands = driver.window().commands();
        commands.connect->trigger();
        driver.find<QComboBox>(u"kind"_s).setCurrentText(u"Kubernetes"_s);
        driver.find<QLineEdit>(u"kubeconfig"_s).setText(lab.kubeconfig());
        driver.find<QComboBox>(u"context"_s).setCurrentText(u"exec"_s);
        int questions = 0;
        QTimer answering; // the question has an event loop of its own
        connect(&answering, &QTimer::timeout, this, [&] {
            if (auto* allow = driver.window().findChild<QPushButton*>(u"allow"_s)) {
                ++questions;
                allow->click();
            }
        });
        answering.start(50);
        driver.confirm();
        WindowDriver::waitUntil([&] { return driver.state().usage().freeGpus == 71; });

        commands.follow->trigger();
        lab.create({podObject(u"new"_s, u"r2-n05"_s, 3)});
        WindowDriver::waitUntil([&] { return driver.state().usage().freeGpus == 68; });
        commands.follow->trigger();
        driver.settle();
        QVERIFY(!driver.window().isWindowModified());

        commands.exportTopology->trigger();
        QTest::keyClicks(&driver.find<QLineEdit>(u"fabricKeys"_s), u"own/leaf"_s);
        pressWhenReady(driver, u"applyToCluster"_s, u"Apply"_s);
        pressWhenReady(driver, u"applyButton"_s, u"Dry run"_s);
        awaitStatus(driver, u"36 to change"_s);
        QVERIFY(!driver.find<QPushButton>(u"applyButton"_s).isEnabled()); // not for the second half of a double click
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>(u"difference"_s).toPlainText(), u"+ own/leaf: leaf-1");
        QCOMPARE(lab.kubectl(u"get nodes -l own/leaf -o name"_s), "");
        pressWhenReady(driver, u"applyButton"_s, u"Apply"_s);
        awaitStatus(driver, u"Changes made: 36 of 36."_s);
        QCOMPARE(lab.kubectl(u"get nodes -l own/leaf -o name"_s).count('\n'), 36);
        const QString undo = driver.find<ApplyDialog>().undoPath();
        driver.find<ApplyDialog>().reject();
        driver.find<QDialog>().reject();

        driver.window().kubernetes().undoApplyFrom(undo);
        pressWhenReady(driver, u"applyButton"_s, u"Dry run"_s);
        pressWhenReady(driver, u"applyButton"_s, u"Apply"_s);
        awaitStatus(driver, u"Changes made: 36 of 36."_s);
        QCOMPARE(lab.kubectl(u"get nodes -l own/leaf -o name"_s), "");
        QCOMPARE(questions, 1);
    }
};

const bool kubeLiveRegistered = registerTest<KubeLiveTest>();

} // namespace rackwright::test

#include "kubelive_test.moc"
