#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace rackwright {

[[nodiscard]] constexpr bool isAsciiDigit(QChar character)
{
    return character.unicode() >= u'0' && character.unicode() <= u'9';
}

/// Slurm's name order: text by character code and digit runs by value, but digit by digit if either starts with 0.
[[nodiscard]] int compareNames(QStringView left, QStringView right);

struct NameOrder {
    bool operator()(QStringView left, QStringView right) const { return compareNames(left, right) < 0; }
};

/// What "GPU01.example.org" and "gpu01" have in common. An address stays whole.
[[nodiscard]] QString looseName(const QString& name);

/// Where the digits that end a name begin; its length if there are none.
[[nodiscard]] qsizetype trailingNumberStart(QStringView name);

/// Slurm keeps the number that ends a name in 64 bits, so in a host list a larger one becomes the largest of those.
[[nodiscard]] bool endsInOverlongNumber(QStringView name);

/// Whether a name means itself in a host list and in topology.conf.
[[nodiscard]] bool isPlainName(QStringView name);

/// The text with everything but letters, digits, '-', '_' and '.' turned to '-'. It starts with a letter or a
/// digit, and is short enough for a Slurm switch. A letter follows an overlong number.
[[nodiscard]] QString toPlainName(QStringView text);

/// Hands out each name once, numbering repeats.
class UniqueNames {
public:
    [[nodiscard]] QString claim(const QString& wanted);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastSuffix;
};

} // namespace rackwright
