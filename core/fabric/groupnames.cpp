#include "core/fabric/groupnames.h"

#include "core/base/names.h"
#include "core/model/topology.h"

#include <algorithm>

namespace rackwright {
namespace {

/// Each word keeps the separator that precedes it.
QList<QStringView> splitWords(QStringView name)
{
    QList<QStringView> words;
    qsizetype start = 0;
    for (qsizetype at = 1; at <= name.size(); ++at) {
        if (at == name.size() || !name[at].isLetterOrNumber()) {
            words.push_back(name.sliced(start, at - start));
            start = at;
        }
    }
    return words;
}

} // namespace

QString sharedName(const QStringList& sortedNames)
{
    QList<QStringView> shared = splitWords(sortedNames.front());
    for (const QString& name : sortedNames) {
        const QList<QStringView> words = splitWords(name);
        for (qsizetype at = 0; at < shared.size(); ++at) {
            if (words.value(at) != shared[at]) {
                shared[at] = {};
            }
        }
    }
    QString joined;
    for (const QStringView word : std::as_const(shared)) {
        joined += word;
    }
    const bool telling =
        std::ranges::any_of(std::as_const(joined), isAsciiDigit)
        && std::ranges::any_of(std::as_const(joined), [](QChar character) { return character.isLetter(); });
    return telling ? toPlainName(joined) : sortedNames.front();
}

QString topName(const QStringList& sortedNames)
{
    constexpr qsizetype shortest = 3;
    const QString& first = sortedNames.front();
    const QString word = first.left(
        std::ranges::find_if_not(first, [](QChar character) { return character.isLetter(); }) - first.begin());
    const QString shared = sharedName(sortedNames);
    const bool standsForAll = sortedNames.size() > 1 && word.size() >= shortest && sortedNames.back().startsWith(word);
    return shared == first && standsForAll ? word : shared;
}

bool isPieceOfGuid(const QString& name, quint64 guid)
{
    constexpr qsizetype shortest = 6; // a rack may well be called "a10"
    return guid != 0 && name.size() >= shortest && guidText(guid).contains(name, Qt::CaseInsensitive);
}

} // namespace rackwright
