#pragma once

#include <QLocale>

namespace rackwright {

/// Installs the embedded translation for a locale over English, which supplies the plural forms.
void installLanguage(const QLocale& locale);

} // namespace rackwright
