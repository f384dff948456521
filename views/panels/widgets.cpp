#include "views/panels/widgets.h"

#include "core/model/tr.h"

#include <QBoxLayout>

namespace rackwright {

QLabel* plainLabel(const QString& text, const char* role)
{
    QLabel* label = withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QString asHtml(const QString& text)
{
    return u"<span>"_s + text.toHtmlEscaped().replace(u'\n', u"<br>"_s) + u"</span>"_s;
}

QString colouredHtml(const QString& text, QRgb colour)
{
    return u"<span style='color:%1'>%2</span>"_s.arg(cssColour(colour), asHtml(text));
}

QRgb severityColour(Severity severity, const Theme& theme)
{
    if (severity == Severity::Note) {
        return theme.mutedText;
    }
    return severity == Severity::Warning ? theme.caution : theme.down;
}

QIcon severityIcon(Severity severity, const Theme& theme)
{
    return tintedIcon(severityKey(severity), severityColour(severity, theme));
}

QWidget* titledPanel(const QString& title, QWidget* body, QWidget* control)
{
    auto* header = new QWidget;
    header->setMinimumHeight(34);
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 4, 6, 0);
    row->addWidget(plainLabel(title, "heading"), 1);
    if (control != nullptr) {
        row->addWidget(control);
    }
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(body, 1);
    return panel;
}

} // namespace rackwright
