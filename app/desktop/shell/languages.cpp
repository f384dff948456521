#include "app/desktop/shell/languages.h"

#include "core/base/language.h"
#include "core/base/tr.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTranslator>

namespace rackwright {
namespace {

/// The buttons of Qt's message boxes in our own words, where Qt's translations are not installed.
class StandardButtonTexts : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* context, const char* text, const char* /*meaning*/,
                                    int /*count*/) const override
    {
        return QByteArrayView(context) == "QPlatformTheme" ? m_texts.value(text) : QString();
    }

private:
    QHash<QByteArray, QString> m_texts{{"OK", Tr::tr("OK")},
                                       {"Cancel", Tr::tr("Cancel")},
                                       {"Close", Tr::tr("Close")},
                                       {"Save", Tr::tr("Save")},
                                       {"Discard", Tr::tr("Discard it")}};
};

QLocale localeFor(const QString& code)
{
    if (code.isEmpty()) {
        return QLocale::system();
    }
    // A Swiss or a British user keeps their own numbers and dates.
    const QLocale system = QLocale::system();
    const QLocale named(code);
    return named.language() == system.language() && named.script() == system.script()
               ? QLocale(system.language(), system.script(), system.territory())
               : named;
}

/// Chinese and Japanese share characters but not their shapes, and a system in a third language may pick either.
void preferFontsFor(const QLocale& locale)
{
    QFont font = QApplication::font();
    QStringList families{font.family()};
    if (locale.language() == QLocale::Japanese) {
        families += {u"Noto Sans CJK JP"_s, u"Source Han Sans JP"_s};
    } else if (locale.script() == QLocale::SimplifiedHanScript) {
        families += {u"Noto Sans CJK SC"_s, u"Source Han Sans SC"_s};
    }
    if (families.size() > 1 || font.families().size() > 1) {
        font.setFamilies(families);
        QApplication::setFont(font);
    }
}

} // namespace

QStringList languageCodes()
{
    return {u"en"_s, u"de"_s, u"ja"_s, u"zh_CN"_s};
}

QString chosenLanguage()
{
    const QString code = QSettings().value(u"language"_s).toString();
    return languageCodes().contains(code) ? code : QString();
}

void useLanguage(const QString& code)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = localeFor(code);
    installLanguage(locale);
    preferFontsFor(locale);
    auto* qtTexts = new QTranslator(qApp);
    if (qtTexts->load(locale, u"qtbase"_s, u"_"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QApplication::installTranslator(qtTexts);
    } else if (Tr::tr("Cancel") != u"Cancel") {
        QApplication::installTranslator(new StandardButtonTexts(qApp));
    }
}

LanguageMenu::LanguageMenu(QMenu& menu, QWidget& window)
    : m_window(window)
{
    // Each in its own language, so that whoever lands in the wrong one finds the way back.
    const QStringList codes = QStringList{QString()} + languageCodes();
    const QStringList names{Tr::tr("The system's"), u"English"_s, u"Deutsch (von einem Modell übersetzt)"_s,
                            u"日本語（AI モデルによる翻訳）"_s, u"简体中文（由 AI 模型翻译）"_s};
    auto* oneLanguage = new QActionGroup(&menu);
    for (qsizetype index = 0; index < codes.size(); ++index) {
        QAction* action = menu.addAction(names[index], this, [this, code = codes[index]] { choose(code); });
        oneLanguage->addAction(action)->setCheckable(true);
        action->setChecked(codes[index] == chosenLanguage());
    }
}

void LanguageMenu::choose(const QString& code)
{
    QSettings().setValue(u"language"_s, code);
    if (localeFor(code) == QLocale()) {
        return;
    }
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, Tr::tr("Rackwright"),
        Tr::tr(
            "The language changes when Rackwright restarts. You can save your work first, and a saved project opens again."),
        QMessageBox::NoButton, &m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* restart = box->addButton(Tr::tr("Restart now"), QMessageBox::AcceptRole);
    restart->setObjectName(u"restart"_s);
    box->addButton(Tr::tr("Later"), QMessageBox::RejectRole);
    box->setDefaultButton(restart);
    connect(restart, &QPushButton::clicked, this, &LanguageMenu::restartRequested, Qt::QueuedConnection);
    box->open();
}

} // namespace rackwright
