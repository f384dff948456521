#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <array>

namespace rackwright {

/// The one scale of distances, in pixels. resources/style.qss has the scale of type, and the size of controls.
namespace space {
constexpr int small = 4;
constexpr int medium = 8;
constexpr int large = 12;
constexpr int page = 16;
} // namespace space

constexpr int cornerRadius = 6;

/// Every colour of the window. On a map, amber is waste, red is a fault and the accent is the preview, so no category
/// comes near those.
struct Theme {
    bool isDark = false;
    QRgb canvas = 0;
    QRgb section = 0;
    QRgb card = 0;
    QRgb panel = 0;
    QRgb border = 0;
    QRgb line = 0;
    QRgb text = 0;
    QRgb mutedText = 0;
    QRgb accent = 0;
    QRgb free = 0;
    QRgb busy = 0;
    QRgb waste = 0;
    QRgb down = 0;
    QRgb caution = 0; // the text of warnings, and of whatever is a guess
    QRgb success = 0;
    std::array<QRgb, 14> categories{};
    std::array<QRgb, 7> lines{}; // of charts

    [[nodiscard]] static Theme light();
    [[nodiscard]] static Theme dark();

    [[nodiscard]] QRgb category(int index) const { return categories.at(index % categories.size()); }
    [[nodiscard]] QRgb series(int index) const { return lines.at(index % lines.size()); }
};

/// `share` of the way from one colour to the other.
[[nodiscard]] QRgb blend(QRgb from, QRgb to, double share);

/// As WCAG defines it, from 1 to 21.
[[nodiscard]] double contrastOf(QRgb first, QRgb second);

/// Black or white, whichever reads better on this colour.
[[nodiscard]] QRgb inkOn(QRgb background);

[[nodiscard]] QString cssColour(QRgb colour);

/// Styles every widget of the application.
void applyTheme(const Theme& theme);

/// Before any widget is made. A larger size of the desktop's is kept.
void useHouseFont();

/// That of the desktop or, once a theme is applied, of the theme.
[[nodiscard]] bool isPaletteDark();

/// The font at a multiple of its size, and in medium weight.
[[nodiscard]] QFont emphasised(QFont font, double factor = 1);

/// One of resources/icons, drawn in this colour.
[[nodiscard]] QIcon tintedIcon(const QString& name, QRgb colour);

[[nodiscard]] QIcon applicationIcon();

} // namespace rackwright
