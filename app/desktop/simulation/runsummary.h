#pragma once

#include "core/simulation/run.h"

#include <QWidget>

class QLabel;

namespace rackwright {

class FigureRow;
struct Theme;

/// The latest that follows Slurm, or else the latest.
[[nodiscard]] const sim::RunPtr& leadingRun(const std::vector<sim::RunPtr>& runs);

/// The answer of some runs: a sentence, and the large figures of the leading one.
class RunSummary : public QWidget {
public:
    RunSummary();

    /// Without runs, it says `otherwise`.
    void present(const std::vector<sim::RunPtr>& runs, const QString& otherwise, const Theme& theme);

private:
    QLabel* m_headline;
    QLabel* m_others;
    FigureRow* m_figures;
};

} // namespace rackwright
