#pragma once

#include "core/model/finding.h"
#include "views/theme.h"

#include <QLabel>

/// Small parts that panels and dialogs share.
namespace rackwright {

/// Gives a widget one of the roles that resources/style.qss styles.
template <typename Widget>
Widget* withRole(Widget* widget, const char* role)
{
    widget->setProperty("role", QString::fromLatin1(role));
    return widget;
}

/// A label that never reads its text as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {}, const char* role = "");
[[nodiscard]] QLabel* wrappedLabel(const QString& text = {}, const char* role = "");

/// Text as markup that shows exactly that text, for tooltips and rich labels.
[[nodiscard]] QString asHtml(const QString& text);
[[nodiscard]] QString colouredHtml(const QString& text, QRgb colour);

[[nodiscard]] QRgb severityColour(Severity severity, const Theme& theme);
[[nodiscard]] QIcon severityIcon(Severity severity, const Theme& theme);

/// A panel with a heading, and perhaps a control beside that.
[[nodiscard]] QWidget* titledPanel(const QString& title, QWidget* body, QWidget* control = nullptr);

} // namespace rackwright
