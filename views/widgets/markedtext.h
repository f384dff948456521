#pragma once

#include "core/base/finding.h"
#include "views/widgets/theme.h"

#include <QPlainTextEdit>

namespace rackwright {

/// A file's text, read-only, with numbered lines and with those that findings blame marked.
class MarkedText : public QPlainTextEdit {
public:
    explicit MarkedText(QWidget* parent = nullptr);

    /// Marks the lines of the findings about this file.
    void mark(const QString& file, const Findings& findings, const Theme& theme);
    void showLine(int line);
    [[nodiscard]] QList<int> markedLines() const { return m_marks.keys(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitMargin();
    void paintMargin();

    QWidget* m_margin;
    Theme m_theme = Theme::light();
    QMap<int, Severity> m_marks;
};

} // namespace rackwright
