#pragma once

#include "core/fabric/grouping.h"

#include <QRectF>

namespace rackwright {

/// A card, or a titled set of boxes, before it has a place.
struct Box {
    QString title;
    NodeGroupId group; // of a card; none for a placeholder
    QSizeF size;       // of a card
    std::vector<Box> children;
    double aspect = 1.4; // the shape that its children aim for, as width over height
};

struct Card {
    QRectF rect;
    QString title;
    NodeGroupId group;
};

/// A frame around consecutive cards.
struct Section {
    QRectF rect;
    QString title;
    int firstCard = 0;
    int cardCount = 0;
    int depth = 0;
};

struct CardLayout {
    static constexpr double sectionHeader = 28;

    std::vector<Section> sections; // outer ones first
    std::vector<Card> cards;
    QRectF bounds;
};

/// Packs the root's children in reading order.
[[nodiscard]] CardLayout arrangeCards(Box root);

} // namespace rackwright
