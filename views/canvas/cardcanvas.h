#pragma once

#include "views/canvas/canvas.h"
#include "views/canvas/cardlayout.h"

namespace rackwright {

class NodePainter;

/// A canvas of cards in sections, each card a group of nodes. The rack and domain views differ only in the cards.
class CardCanvas : public Canvas {
public:
    CardCanvas(ViewState& state, QWidget* parent);

    [[nodiscard]] Hit hitTest(QPointF position) const override;
    [[nodiscard]] const CardLayout& cardLayout() const { return m_layout; }

protected:
    static constexpr double cardHeader = 26;

    [[nodiscard]] virtual const Grouping& grouping() const = 0;
    [[nodiscard]] virtual Subject subjectOf(NodeGroupId group) const = 0;
    /// Sets the cells of the group's nodes, relative to the card, and returns the card's size.
    virtual QSizeF shapeCard(const NodeGroup& group, Table<NodeId, QRectF>& cells) const = 0;
    /// Sorts the cards, which come in the grouping's order, into sections.
    [[nodiscard]] virtual std::vector<Box> arrange(std::vector<Box> cards) const = 0;
    /// Draws what a card holds besides nodes.
    virtual void paintFittings(Surface& surface, const Camera& camera, const Card& card) const = 0;

    void layOut();
    /// Sections by title, in the order in which the titles first appear. A card without a title stands alone.
    [[nodiscard]] static std::vector<Box> sectionsBy(std::vector<Box> cards,
                                                     const std::function<QString(const Box&)>& titleOf);
    /// The name of the switch group that joins this group's leaf to others.
    [[nodiscard]] QString podOf(NodeGroupId group) const;

    [[nodiscard]] QRectF sceneBounds() const override { return m_layout.bounds; }
    [[nodiscard]] QRectF placeOfNode(NodeId node) const override { return m_cells[node]; }
    [[nodiscard]] QRectF placeOf(const Subject& subject) const override;
    [[nodiscard]] bool hasAnythingIn(const QRectF& part) const override;
    void paintScene(Surface& surface, const Camera& camera) const override;

private:
    [[nodiscard]] const NodeList& nodesOn(const Card& card) const;
    /// For a card's contents. It presses them together a little where that makes room for the title.
    [[nodiscard]] Camera cameraWithin(const Card& card, const Camera& camera) const;
    void paintSection(Surface& surface, const Camera& camera, const Section& section) const;
    void paintCardFace(Surface& surface, const Camera& camera, const Card& card) const;
    /// For a header too narrow for the name: its number, on as many of the cards as there is room for.
    void paintNumber(Surface& surface, const Card& card, const QRectF& header) const;
    /// A card too small to show its nodes.
    void paintPatch(Surface& surface, NodePainter& painter, const Card& card, QRectF rect) const;
    [[nodiscard]] QString freeText(int count) const;

    CardLayout m_layout;
    Table<NodeId, QRectF> m_cells;
    QString m_longestNumber;                 // at the end of any card's name
    mutable QHash<int, QString> m_freeTexts; // translating and formatting them anew would cost milliseconds a frame
};

} // namespace rackwright
