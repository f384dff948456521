#include "views/panels/legend.h"

#include "core/model/tr.h"
#include "views/canvas/nodepainter.h"

#include <QPainter>

namespace rackwright {

Legend::Legend(const ViewState& state, QWidget* parent)
    : QWidget(parent)
    , m_state(state)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&state, &ViewState::appearanceChanged, this, qOverload<>(&QWidget::update));
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double swatch = 12;
    const Theme& theme = m_state.theme();
    std::vector<LegendEntry> entries = m_state.looks().legend;
    if (const JobPreview* preview = m_state.preview(); preview != nullptr && !preview->nodes().empty()) {
        entries.push_back({Tr::tr("Would take"), {{theme.accent}}});
        if (preview->isPinned()) {
            entries.push_back(
                {Tr::tr("Slurm's choice"), {{blend(theme.card, theme.accent, 0.2), theme.accent, Mark::Hollow}}});
        }
    }
    Surface surface(font());
    surface.begin(size(), devicePixelRatio(), theme.panel);
    double x = 0;
    for (const LegendEntry& entry : entries) {
        const double textWidth = surface.textWidth(entry.label, Type::Caption) + 1;
        if (x + countOf(entry.looks) * (swatch + 1) + 4 + textWidth > width()) {
            break;
        }
        for (const NodeLook& look : entry.looks) {
            paintLook(surface, {x, (height() - swatch) / 2, swatch, swatch}, look);
            x += swatch + 1;
        }
        surface.text({x + 4, 0, textWidth, surface.area().height()}, entry.label, Type::Caption, theme.mutedText);
        x += textWidth + 18;
    }
    QPainter(this).drawImage(0, 0, surface.finish());
}

} // namespace rackwright
