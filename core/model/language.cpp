#include "core/model/language.h"

#include "core/model/tr.h"

#include <QTranslator>

#include <memory>

namespace rackwright {

void installLanguage(const QLocale& locale)
{
    QLocale::setDefault(locale);
    for (const QLocale& candidate : {QLocale(QLocale::English), locale}) {
        auto translator = std::make_unique<QTranslator>();
        if (translator->load(candidate, u"rackwright"_s, u"_"_s, u":/i18n"_s)) {
            translator->setParent(QCoreApplication::instance());
            QCoreApplication::installTranslator(translator.release());
        }
    }
}

} // namespace rackwright
