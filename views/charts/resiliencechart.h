#pragma once

#include "core/planning/sheets.h"
#include "views/widgets/drawing.h"
#include "views/widgets/theme.h"

#include <QWidget>

class QCustomPlot;

namespace rackwright {

/// Usable nodes against the share of nodes down, a line for each segment size.
class ResilienceChart : public QWidget {
public:
    explicit ResilienceChart(const Theme& theme, QWidget* parent = nullptr);

    /// Marks `downRate`, and the rate at which the first two sizes change places.
    void present(const Cluster& cluster, const std::vector<int>& segments, double downRate);
    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    [[nodiscard]] Drawing drawing(QSize size) const;

private:
    void addMarker(double rate, const QString& label, Qt::PenStyle style, bool isLow);

    Theme m_theme;
    QCustomPlot* m_plot;
    Sheet m_sheet;
};

} // namespace rackwright
