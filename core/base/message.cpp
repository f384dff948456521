#include "core/base/message.h"

#include "core/base/ids.h"
#include "core/base/names.h"
#include "core/base/tr.h"

namespace rackwright {

Message::Message(QString pattern, int count, std::vector<Message> arguments)
    : m_text(std::move(pattern))
    , m_isPattern(true)
    , m_count(count)
    , m_arguments(std::move(arguments))
{
}

QString Message::toString() const
{
    if (!m_isPattern) {
        return m_text;
    }
    // In one pass, so that an argument which holds "%2" stays text.
    const QString pattern = Tr::tr(m_text.toUtf8().constData(), nullptr, m_count);
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() && isAsciiDigit(pattern[at + 1])
                               ? pattern[at + 1].digitValue()
                               : 0;
        if (number >= 1 && number <= countOf(m_arguments)) {
            text += m_arguments[number - 1].toString();
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace rackwright
