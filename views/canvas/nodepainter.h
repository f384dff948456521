#pragma once

#include "views/canvas/surface.h"
#include "views/state/viewstate.h"

namespace rackwright {

/// Fills a rectangle with a look and its mark.
void paintLook(Surface& surface, const QRectF& rect, const NodeLook& look);

/// Draws nodes alike in every view, with as much detail as their size on screen allows.
class NodePainter {
public:
    NodePainter(Surface& surface, const ViewState& state);

    void paint(NodeId node, const QRectF& rect);
    /// For nodes too small to draw: their mean colour, under whatever must not be missed.
    void paintTogether(std::span<const NodeId> nodes, const QRectF& rect);

private:
    [[nodiscard]] NodeLook takenLook(NodeId node, int takenGpus) const;
    void paintShared(const QRectF& rect, const NodeLook& look, int takenGpus, bool isLabelled);
    void paintDetail(NodeId node, const QRectF& rect, const NodeLook& look, int takenGpus);
    void paintParts(const Hardware& hardware, const QRectF& area, const NodeLook& look, int takenGpus);

    Surface& m_surface;
    const ViewState& m_state;
    const Theme& m_theme;
    const JobPreview* m_preview;
    QString m_cpu;
    QString m_gpu;
    QString m_nic;
};

} // namespace rackwright
