#include "views/widgets/theme.h"

#include "core/base/tr.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <cmath>

namespace rackwright {
namespace {

QByteArray resourceBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPixmap rendered(QSvgRenderer& renderer, int size)
{
    QPixmap pixmap(size, size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    renderer.render(&painter);
    painter.end();
    return pixmap;
}

QPalette paletteFor(const Theme& theme)
{
    QPalette palette{QColor(theme.panel), QColor(theme.panel)};
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.section);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(theme.accent));
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.mutedText, theme.panel, 0.35));
    }
    return palette;
}

} // namespace

Theme Theme::light()
{
    return {.isDark = false,
            .canvas = 0xffeceff3,
            .section = 0xfff5f7f9,
            .card = 0xffffffff,
            .panel = 0xfffafbfc,
            .border = 0xffd3d9e0,
            .line = 0xff9aa6b4,
            .text = 0xff1b232e,
            .mutedText = 0xff5a6675,
            .accent = 0xff3757e0,
            .free = 0xff1fa585,
            .busy = 0xffbcc5d1,
            .down = 0xffc4400c,
            .caution = 0xff9a6200,
            .success = 0xff0d7a60,
            .categories = {0xff4477aa, 0xffe6a23c, 0xffaa4499, 0xff66ccee, 0xff999933, 0xffee8899, 0xff44aa99,
                           0xff8f7ad6, 0xffb08968, 0xffddcc77}};
}

Theme Theme::dark()
{
    Theme theme = light();
    theme.isDark = true;
    theme.canvas = 0xff0f1318;
    theme.section = 0xff151a21;
    theme.card = 0xff1e252e;
    theme.panel = 0xff181d24;
    theme.border = 0xff313a46;
    theme.line = 0xff5a6778;
    theme.text = 0xffe4e9ef;
    theme.mutedText = 0xff98a5b5;
    theme.accent = 0xff8ca6ff;
    theme.free = 0xff2fb896;
    theme.busy = 0xff465364;
    theme.down = 0xffff7a45;
    theme.caution = 0xffe8b44c;
    theme.success = 0xff4fd1b0;
    return theme;
}

QRgb blend(QRgb from, QRgb to, double share)
{
    const auto mix = [share](int first, int second) { return qRound(std::lerp(first, second, share)); };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)));
}

QRgb inkOn(QRgb background)
{
    constexpr int midGrey = 122;
    const int luma = (qRed(background) * 54 + qGreen(background) * 183 + qBlue(background) * 19) / 256;
    return luma > midGrey ? 0xff0c1218 : 0xffffffff;
}

QString cssColour(QRgb colour)
{
    return QColor(colour).name();
}

void applyTheme(const Theme& theme)
{
    QString sheet = QString::fromUtf8(resourceBytes(u":/style.qss"_s));
    const std::array<std::pair<QString, QRgb>, 12> colours{{{u"@panel"_s, theme.panel},
                                                            {u"@canvas"_s, theme.canvas},
                                                            {u"@card"_s, theme.card},
                                                            {u"@border"_s, theme.border},
                                                            {u"@line"_s, theme.line},
                                                            {u"@text"_s, theme.text},
                                                            {u"@muted"_s, theme.mutedText},
                                                            {u"@accent"_s, theme.accent},
                                                            {u"@onAccent"_s, inkOn(theme.accent)},
                                                            {u"@tint"_s, blend(theme.panel, theme.accent, 0.16)},
                                                            {u"@hover"_s, blend(theme.panel, theme.text, 0.07)},
                                                            {u"@notice"_s, blend(theme.panel, theme.caution, 0.14)}}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, cssColour(colour));
    }
    sheet.replace(u"@tick"_s, theme.isDark ? u"tick-dark"_s : u"tick-light"_s);
    qApp->setStyleSheet({});
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setPalette(paletteFor(theme));
    qApp->setStyleSheet(sheet);
}

bool isPaletteDark()
{
    return QApplication::palette().window().color().lightnessF() < 0.5F;
}

QIcon tintedIcon(const QString& name, QRgb colour)
{
    QSvgRenderer renderer(
        resourceBytes(u":/icons/%1.svg"_s.arg(name)).replace("currentColor", cssColour(colour).toLatin1()));
    QIcon icon;
    for (const int size : {16, 18, 32, 36, 64}) {
        QPixmap pixmap = rendered(renderer, size);
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 90));
        painter.end();
        icon.addPixmap(pixmap, QIcon::Disabled);
    }
    return icon;
}

QIcon applicationIcon()
{
    // Drawn here, as Qt's plug-in for SVG icons may not be installed.
    QSvgRenderer renderer(u":/icons/rackwright.svg"_s);
    QIcon icon;
    for (const int size : {16, 32, 48, 64, 128}) {
        icon.addPixmap(rendered(renderer, size));
    }
    return icon;
}

} // namespace rackwright
