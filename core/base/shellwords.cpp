#include "core/base/shellwords.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <utility>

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

std::optional<QStringList> splitShellWords(QString text, ShellDialect dialect)
{
    static const QRegularExpression continuation(uR"(\s\\(\s|$))"_s); // in a command pasted from a terminal
    text.replace(continuation, u" "_s);
    QStringList words;
    QChar quote;
    bool inWord = false;
    bool isEscaped = false;
    for (const QChar character : std::as_const(text)) {
        if (std::exchange(isEscaped, false)) {
            words.back() += character;
            continue;
        }
        if (quote.isNull() && character == u'#' && (!inWord || dialect == ShellDialect::Directive)) {
            break;
        }
        if (quote.isNull() && character.isSpace()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.push_back({});
        }
        if (character == u'\\' && quote != u'\'') {
            isEscaped = true;
        } else if (quote.isNull() && (character == u'"' || character == u'\'')) {
            quote = character;
        } else if (character == quote) {
            quote = {};
        } else {
            words.back() += character;
        }
    }
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

} // namespace rackwright
