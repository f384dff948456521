#pragma once

#include "views/widgets/drawing.h"
#include "views/widgets/theme.h"

#include <QWidget>

class QCustomPlot;
class QCPAxisRect;

namespace rackwright {

struct ChartSeries {
    QString name;
    QList<double> x;
    QList<double> y;
    int colour = 0; // 0 for the accent, else a category of the theme

    void add(double across, double upward)
    {
        x.push_back(across);
        y.push_back(upward);
    }
};

struct ChartPanel {
    QString title; // of its vertical axis
    std::vector<ChartSeries> series;
    double leastTop = 1;
    bool startsAtZero = true;
};

/// Panels of lines, one above the other, over one horizontal axis.
class LineChart : public QWidget {
public:
    enum class Axis : std::uint8_t { Numbers, Dates };

    LineChart(const Theme& theme, Axis axis, QString axisTitle, QWidget* parent = nullptr);

    /// It takes effect with the next `present`.
    void setTheme(const Theme& theme) { m_theme = theme; }
    /// With `labels`, those stand at 0, 1 and so on in place of numbers.
    void present(const std::vector<ChartPanel>& panels, const QStringList& labels = {});
    /// Upright lines, through all panels.
    void setMarks(const QList<double>& positions);
    [[nodiscard]] Drawing drawing(QSize size) const;

private:
    void addPanel(const ChartPanel& panel, bool isFirst, bool isLast);
    void addLegend();

    Theme m_theme;
    Axis m_axis;
    QString m_axisTitle;
    QCustomPlot* m_plot;
};

} // namespace rackwright
