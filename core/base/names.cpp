#include "core/base/names.h"

#include "core/base/tr.h"

#include <algorithm>

namespace rackwright {
namespace {

constexpr qsizetype longestPlainName = 56; // Slurm allows 64; the rest is room for a suffix

qsizetype digitRunLength(QStringView text, qsizetype start)
{
    qsizetype end = start;
    while (end < text.size() && isAsciiDigit(text[end])) {
        ++end;
    }
    return end - start;
}

bool isPlainCharacter(QChar character)
{
    const char16_t code = character.unicode();
    return isAsciiDigit(character) || (code >= u'a' && code <= u'z') || (code >= u'A' && code <= u'Z') || code == u'-'
           || code == u'_' || code == u'.';
}

} // namespace

int compareNames(QStringView left, QStringView right)
{
    const qsizetype shared = std::min(left.size(), right.size());
    // What both start with is passed over, up to the start of the number in which they may differ.
    const qsizetype same = std::mismatch(left.begin(), left.begin() + shared, right.begin()).first - left.begin();
    for (qsizetype at = trailingNumberStart(left.first(same)); at < shared;) {
        if (!isAsciiDigit(left[at]) || !isAsciiDigit(right[at])) {
            if (left[at] != right[at]) {
                return left[at] < right[at] ? -1 : 1;
            }
            ++at;
            continue;
        }
        const qsizetype leftRun = digitRunLength(left, at);
        const qsizetype rightRun = digitRunLength(right, at);
        if (leftRun != rightRun && left[at] != u'0' && right[at] != u'0') {
            return leftRun < rightRun ? -1 : 1;
        }
        if (const int order = left.sliced(at, leftRun).compare(right.sliced(at, rightRun)); order != 0) {
            return order;
        }
        at += leftRun;
    }
    return static_cast<int>(left.size() - right.size());
}

QString looseName(const QString& name)
{
    return (name.isEmpty() || isAsciiDigit(name.front()) ? name : name.section(u'.', 0, 0)).toLower();
}

qsizetype trailingNumberStart(QStringView name)
{
    qsizetype start = name.size();
    while (start > 0 && isAsciiDigit(name[start - 1])) {
        --start;
    }
    return start;
}

bool endsInOverlongNumber(QStringView name)
{
    constexpr qsizetype safeDigits = 19;
    bool fits = name.size() <= safeDigits || name.size() - trailingNumberStart(name) <= safeDigits;
    if (!fits) {
        std::ignore = name.sliced(trailingNumberStart(name)).toULongLong(&fits);
    }
    return !fits;
}

bool isPlainName(QStringView name)
{
    return !name.isEmpty() && std::ranges::all_of(name, isPlainCharacter) && !endsInOverlongNumber(name);
}

QString toPlainName(QStringView text)
{
    QString name;
    for (const QChar character : text) {
        if (isPlainCharacter(character) && (name.isEmpty() ? character.isLetterOrNumber() : character != u'-')) {
            name += character;
        } else if (!name.isEmpty() && !name.endsWith(u'-')) {
            name += u'-';
        }
    }
    name.truncate(longestPlainName);
    if (endsInOverlongNumber(name)) {
        return name + u'x';
    }
    return name.endsWith(u'-') ? name.chopped(1) : name;
}

QString UniqueNames::claim(const QString& wanted)
{
    QString name = wanted;
    while (m_taken.contains(name)) {
        name = u"%1-%2"_s.arg(wanted, QString::number(++m_lastSuffix[wanted] + 1));
    }
    m_taken.insert(name);
    return name;
}

} // namespace rackwright
