#pragma once

#include "views/widgets/drawing.h"

#include <QPainter>
#include <QPdfWriter>

namespace rackwright {

/// Sets text and drawings on A4 pages, one under another, and starts a page where the next does not fit.
class PageFlow {
public:
    static constexpr int width = 700;

    PageFlow(QIODevice& output, const QString& title);

    /// The text and the drawing under it stay on one page.
    void add(const QString& html, const Drawing& drawing = {});
    void finish();

private:
    void closePage();

    QPdfWriter m_pdf;
    QPainter m_painter;
    QString m_title;
    double m_height = 0; // of a page
    double m_top = 0;
    int m_page = 1;
};

} // namespace rackwright
