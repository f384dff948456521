#pragma once

#include "views/canvas/cardcanvas.h"

namespace rackwright {

/// A card for each NVLink domain, nested in the aggregated blocks that Slurm sees, or sorted by room.
class DomainView final : public CardCanvas {
public:
    explicit DomainView(ViewState& state, QWidget* parent = nullptr);

    void setSortedByRoom(bool isSorted);

protected:
    [[nodiscard]] const Grouping& grouping() const override { return state().cluster().domains; }
    [[nodiscard]] Subject subjectOf(NodeGroupId group) const override { return DomainRef{group}; }
    QSizeF shapeCard(const NodeGroup& group, Table<NodeId, QRectF>& cells) const override;
    [[nodiscard]] std::vector<Box> arrange(std::vector<Box> cards) const override;
    void paintFittings(Surface& surface, const Camera& camera, const Card& card) const override;

private:
    /// Of a known domain that has NVSwitches.
    [[nodiscard]] const Hardware* switchedHardware(const NodeGroup& group) const;
    [[nodiscard]] std::vector<Box> nestInBlocks(std::vector<Box> known) const;

    bool m_isSortedByRoom = false;
};

} // namespace rackwright
