#include "views/canvas/legend.h"

#include "core/base/tr.h"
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

void Legend::setViewEntries(std::vector<LegendEntry> entries)
{
    m_viewEntries = std::move(entries);
    update();
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    m_surface.begin(size(), devicePixelRatio(), m_state.theme().panel);
    paintLegend(m_surface, m_state, m_viewEntries, 0);
    QPainter(this).drawImage(0, 0, m_surface.finish());
}

void paintLegend(Surface& surface, const ViewState& state, const std::vector<LegendEntry>& viewEntries, double left)
{
    constexpr double swatch = 12;
    const Theme& theme = state.theme();
    std::vector<LegendEntry> entries;
    if (const JobPreview* preview = state.preview(); preview != nullptr && !preview->nodes().empty()) {
        entries.push_back({Tr::tr("Would take"), {{theme.accent}}});
        if (preview->plan() != nullptr) {
            entries.push_back({Tr::tr("Moved from"), {vacatedLook(theme)}});
            entries.push_back({Tr::tr("Moved to"), {arrivalLook(theme)}});
        } else if (preview->isPinned()) {
            entries.push_back({Tr::tr("%1's choice").arg(preview->schedulerName()),
                               {{blend(theme.card, theme.accent, 0.2), theme.accent, Mark::Hollow}}});
        }
    }
    entries.insert(entries.end(), state.looks().legend.begin(), state.looks().legend.end());
    entries.insert(entries.end(), viewEntries.begin(), viewEntries.end());
    const QSizeF size = surface.area().size();
    double x = left;
    for (const LegendEntry& entry : entries) {
        const double textWidth = surface.textWidth(entry.label, Type::Caption) + 1;
        if (x + countOf(entry.looks) * (swatch + 1) + 4 + textWidth > size.width()) {
            break;
        }
        for (const NodeLook& look : entry.looks) {
            paintLook(surface, {x, (size.height() - swatch) / 2, swatch, swatch}, look);
            x += swatch + 1;
        }
        surface.text({x + 4, 0, textWidth, size.height()}, entry.label, Type::Caption, theme.mutedText);
        x += textWidth + 18;
    }
}

} // namespace rackwright
