#include "views/canvas/patch.h"
#include <algorithm>
#include <ranges>

namespace rackwright {
namespace {

enum BandRank : std::uint8_t { WorkRank, FreeRank, WasteRank, FaultRank, PreviewRank };

BandRank rankOf(const NodeLook& look, const Theme& theme)
{
    if (look.mark == Mark::Cross || look.mark == Mark::Alert) {
        return FaultRank;
    }
    if (look.mark == Mark::Hatched) {
        return WasteRank;
    }
    return look.fill == theme.free ? FreeRank : WorkRank;
}

} // namespace

Patch::Patch(const ViewState& state, std::span<const NodeId> nodes)
    : m_count(countOf(nodes))
{
    const Theme& theme = state.theme();
    const JobPreview* preview = state.preview();
    for (const NodeId node : nodes) {
        const NodeLook& look = state.looks().ofNode[node];
        if (preview != nullptr && preview->wouldTake(node)) {
            add(theme.accent, PreviewRank);
        } else if (state.health().nodes.contains(node)) {
            add(theme.down, FaultRank);
        } else {
            add(look.farColour(), rankOf(look, theme));
        }
        if (preview != nullptr && (preview->schedulerPicks(node) || preview->isMovedTo(node))) {
            m_outline = theme.accent;
        } else if (!m_outline && state.selectedNodes().contains(node)) {
            m_outline = theme.text;
        }
    }
    std::ranges::sort(m_bands, std::greater(),
                      [](const Band& band) { return std::tuple(band.rank, band.nodes, band.colour); });
}

void Patch::add(QRgb colour, int rank)
{
    constexpr int mostHues = 3; // more would be thinner than a pixel
    auto* band = std::ranges::find(m_bands, colour, &Band::colour);
    if (band == m_bands.end() && rank == WorkRank && std::ranges::count(m_bands, rank, &Band::rank) >= mostHues) {
        band = std::ranges::find(m_bands, rank, &Band::rank);
    }
    if (band == m_bands.end()) {
        m_bands.push_back({colour, 1, rank});
    } else {
        ++band->nodes;
    }
}

void Patch::paint(Surface& surface, const QRectF& rect) const
{
    // From the bottom up, so that a rare fault keeps its pixel.
    double bottom = rect.bottom();
    for (const Band& band : std::views::reverse(m_bands)) {
        const double height = rect.height() * band.nodes / m_count;
        surface.fill({rect.left(), bottom - height, rect.width(), height}, band.colour);
        bottom -= height;
    }
    if (m_outline) {
        surface.frame(rect, *m_outline);
    }
}

} // namespace rackwright
