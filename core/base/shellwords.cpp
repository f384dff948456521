#include "core/base/shellwords.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace rackwright {

QString joinShellWords(QStringList words)
{
    static const QRegularExpression plain(uR"(^(?!=)[\w@%+=:,./-]+\z)"_s); // zsh expands a leading =
    for (QString& word : words) {
        if (!plain.match(word).hasMatch()) {
            const qsizetype value =
                word.startsWith(u"--") && plain.match(word.section(u'=', 0, 0)).hasMatch() ? word.indexOf(u'=') + 1 : 0;
            word = word.first(value) + u'\'' + word.sliced(value).replace(u'\'', u"'\"'\"'"_s) + u'\'';
        }
    }
    return words.join(u' ');
}

} // namespace rackwright
