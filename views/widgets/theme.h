#pragma once

#include <QColor>
#include <QIcon>

#include <array>

namespace rackwright {

/// Every colour of the window. Free, busy and down differ in lightness as well as hue.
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
    QRgb down = 0;
    QRgb caution = 0; // warnings, and whatever is a guess
    QRgb success = 0;
    std::array<QRgb, 10> categories{};

    [[nodiscard]] static Theme light();
    [[nodiscard]] static Theme dark();
    [[nodiscard]] QRgb category(int index) const { return categories.at(index % categories.size()); }
};

/// `share` of the way from one colour to the other.
[[nodiscard]] QRgb blend(QRgb from, QRgb to, double share);
/// Near black or white, whichever reads better on this colour.
[[nodiscard]] QRgb inkOn(QRgb background);
[[nodiscard]] QString cssColour(QRgb colour);

/// Styles every widget of the application.
void applyTheme(const Theme& theme);

/// That of the desktop or, once a theme is applied, of the theme.
[[nodiscard]] bool isPaletteDark();
/// One of resources/icons, drawn in this colour.
[[nodiscard]] QIcon tintedIcon(const QString& name, QRgb colour);
[[nodiscard]] QIcon applicationIcon();

} // namespace rackwright
