#pragma once

#include "views/canvas/cardcanvas.h"

namespace rackwright {

/// Rack elevations, by row. Where the units are not known, a rack's nodes are stacked in name order.
class RackView final : public CardCanvas {
public:
    explicit RackView(ViewState& state, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<LegendEntry> ownLegend() const override;

protected:
    [[nodiscard]] const Grouping& grouping() const override { return state().cluster().racks; }
    [[nodiscard]] Subject subjectOf(NodeGroupId group) const override { return RackRef{group}; }
    QSizeF shapeCard(const NodeGroup& group, Table<NodeId, QRectF>& cells) const override;
    [[nodiscard]] std::vector<Box> arrange(std::vector<Box> cards) const override;
    void paintFittings(Surface& surface, const Camera& camera, const Card& card) const override;

private:
    void measureAndLayOut();
    void paintUnitNumbers(Surface& surface, const Camera& camera, const Card& card, int units) const;
    [[nodiscard]] int heightOf(NodeId node) const;
    /// 0 if any node's unit is unknown.
    [[nodiscard]] int highestUnitOf(const NodeGroup& group) const;
    /// As it is drawn; 0 for a rack that is only a list.
    [[nodiscard]] int unitsOf(const NodeGroup& group) const;

    std::array<QString, 5> m_fittingNames; // by FittingKind
    int m_commonUnits = 0;                 // so that a unit is at the same level in neighbouring racks
};

} // namespace rackwright
