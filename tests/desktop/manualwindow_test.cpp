#include "app/desktop/manual/manualwindow.h"
#include "tests/support/windowtour.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace rackwright::test {

class ManualWindowTest : public QObject {
    Q_OBJECT

    static QTextBrowser& viewOf(const ManualWindow& manual) { return *manual.findChild<QTextBrowser*>(); }

    static QList<QTextCharFormat> formatsIn(const QTextDocument& document)
    {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            std::ranges::transform(block.textFormats(), std::back_inserter(formats), &QTextLayout::FormatRange::format);
        }
        return formats;
    }

    static ManualWindow& openManual(WindowDriver& driver)
    {
        driver.press(Qt::Key_F1);
        WindowDriver::waitUntil([] { return ManualWindow::opened() != nullptr; });
        return *ManualWindow::opened();
    }

public Q_SLOTS:
    void openInBrowser(const QUrl& url) { setProperty("browsed", url); }

private Q_SLOTS:
    void pagesFollowTheReadmeAndEveryLinkAndPictureIsThere()
    {
        WindowDriver driver;
        ManualWindow& manual = openManual(driver);
        const std::vector<ManualPage> pages = readManual();
        QCOMPARE(manual.page().path, u"docs/window.md"_s);
        QVERIFY(pages.size() > 14);
        QVERIFY(std::ranges::find(pages, u"docs/window.md"_s, &ManualPage::path)
                < std::ranges::find(pages, u"docs/cli.md"_s, &ManualPage::path));
        for (const ManualPage& page : pages) {
            QVERIFY(manual.go(page.path));
            QVERIFY2(viewOf(manual).horizontalScrollBar()->maximum() == 0, qPrintable(page.path));
            keepPicture(manual.grab(), u"manual-"_s + page.path.section(u'/', -1));
            for (const QTextCharFormat& format : formatsIn(*viewOf(manual).document())) {
                const QString target = resolveManualLink(page.path, format.anchorHref());
                QVERIFY2(!format.isAnchor() || !target.contains(u".md") || manual.go(target),
                         qPrintable(page.path + u": "_s + target));
                QVERIFY2(!format.isImageFormat() || format.toImageFormat().width() > 100, qPrintable(page.path));
            }
        }
    }

    void followsLinksAndGoesBack()
    {
        WindowDriver driver;
        ManualWindow& manual = openManual(driver);
        QTextBrowser& view = viewOf(manual);
        manual.go(u"docs/window.md"_s);
        view.verticalScrollBar()->setValue(120);
        Q_EMIT view.anchorClicked(QUrl(u"planning.md#measures"_s));
        QTRY_COMPARE(manual.page().path, u"docs/planning.md"_s);
        QCOMPARE(view.cursorForPosition({40, 30}).block().text(), u"Measures"_s);
        manual.findChild<QPushButton*>(u"back"_s)->click();
        QCOMPARE(manual.page().path, u"docs/window.md"_s);
        QCOMPARE(view.verticalScrollBar()->value(), 120);

        QDesktopServices::setUrlHandler(u"https"_s, this, "openInBrowser");
        Q_EMIT view.anchorClicked(QUrl(u"https://example.org/a"_s));
        QTRY_COMPARE(property("browsed").toUrl().path(), u"/a"_s);
        QDesktopServices::unsetUrlHandler(u"https"_s);
        QCOMPARE(manual.page().path, u"docs/window.md"_s);
    }

    void findsTextOnOtherPages()
    {
        WindowDriver driver;
        const ManualWindow& manual = openManual(driver);
        manual.findChild<QLineEdit*>()->setText(u"proven MINIMAL"_s);
        QCOMPARE(manual.page().path, u"docs/planning.md"_s);
        QCOMPARE(viewOf(manual).textCursor().selectedText(), u"Proven minimal"_s);
        QVERIFY(manual.findChild<QListWidget*>()->isRowHidden(0));
        driver.window().setDark(true);
        QTRY_VERIFY(qGray(viewOf(manual).grab().toImage().pixel(2, 2)) < 64);
        keepPicture(ManualWindow::opened()->grab(), u"manual-dark"_s);
    }

    void aDialogAndAboutOpenTheirOwnPages()
    {
        WindowDriver driver;
        driver.openDemo();
        driver.window().commands().about->trigger();
        VERIFY_CONTAINS(driver.find<QMessageBox>().text(), u"GNU General Public License, version 3 or later");
        driver.find<QPushButton>(u"licences"_s).click();
        QTRY_VERIFY(ManualWindow::opened() != nullptr);
        QCOMPARE(ManualWindow::opened()->page().path, u"docs/licences.md"_s);

        driver.window().commands().exportTopology->trigger();
        auto& dialog = driver.find<QDialog>();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::keyClick(&dialog, Qt::Key_F1);
        QCOMPARE(ManualWindow::opened()->page().path, u"docs/exports.md"_s);
    }
};

const bool manualWindowRegistered = registerTest<ManualWindowTest>();

} // namespace rackwright::test

#include "manualwindow_test.moc"
