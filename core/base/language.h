#pragma once

#include <QLocale>
#include <QStringList>

namespace rackwright {

/// Installs the embedded translation for a locale over English, which supplies the plural forms, in place of any
/// earlier one. For the system's locale, LANGUAGE comes first.
void installLanguage(const QLocale& locale);

/// The first of these that there is a translation for, such as "de" for "de_AT"; "en" if none comes before English.
[[nodiscard]] QString languageAmong(const QStringList& preferences);

/// While one lives, Tr::tr and textLocale give English on its thread. What is written for programs is made within one.
class EnglishScope {
public:
    EnglishScope();
    ~EnglishScope();
    Q_DISABLE_COPY_MOVE(EnglishScope)
};

/// For numbers and lists in text. Below the window, it stands for QLocale(), which no EnglishScope can change.
[[nodiscard]] QLocale textLocale();
[[nodiscard]] QLocale englishLocale();

} // namespace rackwright
