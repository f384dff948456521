#include "core/base/language.h"

#include "core/base/tr.h"

#include <QDir>
#include <QPointer>
#include <QSet>
#include <QTranslator>

#include <clocale>

namespace rackwright {
namespace {

thread_local int openEnglishScopes = 0;

class ScopedTranslator : public QTranslator {
public:
    explicit ScopedTranslator(const QString& language)
        : QTranslator(QCoreApplication::instance())
    {
        std::ignore = m_english.load(u":/i18n/rackwright_en.qm"_s);
        std::ignore = m_chosen.load(u":/i18n/rackwright_%1.qm"_s.arg(language));
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        QString text = openEnglishScopes > 0 ? QString() : m_chosen.translate(context, source, comment, count);
        text = text.isEmpty() ? m_english.translate(context, source, comment, count) : text;
        if (openEnglishScopes == 0) {
            return text;
        }
        // Qt would go on to other translators, and write the count in the default locale.
        text = text.isEmpty() ? QString::fromUtf8(source) : text;
        return count < 0 ? text : text.replace(u"%Ln"_s, englishLocale().toString(count));
    }

private:
    QTranslator m_english;
    QTranslator m_chosen;
};

QStringList preferencesOf(const QLocale& locale)
{
    if (locale != QLocale::system()) {
        return locale.uiLanguages();
    }
    // LC_ALL=C is how scripts ask for English.
    if (const QString all = qEnvironmentVariable("LC_ALL"); all == u"C" || all == u"POSIX") {
        return {};
    }
    const QStringList listed = qEnvironmentVariable("LANGUAGE").split(u':', Qt::SkipEmptyParts);
    return listed.isEmpty() ? locale.uiLanguages() : listed;
}

} // namespace

QString languageAmong(const QStringList& preferences)
{
    QSet<QLocale::Language> passedOver;
    for (const QString& preference : preferences) {
        const QLocale wanted(preference);
        // A bare "zh" follows "zh_TW" in most lists, and does not ask for the other script.
        if (preference.size() <= 3 && passedOver.contains(wanted.language())) {
            continue;
        }
        for (const QString& file : QDir(u":/i18n"_s).entryList()) {
            QString language = file.section(u'_', 1).section(u'.', 0, 0);
            if (const QLocale offered(language);
                offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return language;
            }
        }
        passedOver.insert(wanted.language());
    }
    return u"en"_s;
}

void installLanguage(const QLocale& locale)
{
    // QCoreApplication has given the C library the user's decimal mark, which the libraries below us do not expect.
    std::ignore = std::setlocale(LC_NUMERIC, "C");
    const QString language = languageAmong(preferencesOf(locale));
    QLocale::setDefault(locale.language() == QLocale::C ? QLocale(language) : locale);
    static QPointer<QTranslator> installed;
    delete installed;
    installed = new ScopedTranslator(language);
    QCoreApplication::installTranslator(installed);
}

EnglishScope::EnglishScope()
{
    ++openEnglishScopes;
}

EnglishScope::~EnglishScope()
{
    --openEnglishScopes;
}

QLocale textLocale()
{
    return openEnglishScopes > 0 ? englishLocale() : QLocale();
}

QLocale englishLocale()
{
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return english;
}

} // namespace rackwright
