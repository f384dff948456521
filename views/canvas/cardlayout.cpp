#include "views/canvas/cardlayout.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

constexpr double boxGap = 8;
constexpr double sectionPadding = 7;

/// Puts boxes on shelves of at most this width. Returns the size of the whole.
QSizeF shelve(const std::vector<Box>& boxes, double width, std::vector<QPointF>* positions)
{
    QSizeF whole(0, 0);
    QPointF next;
    for (const Box& box : boxes) {
        if (next.x() > 0 && next.x() + box.size.width() > width + 1) {
            next = {0, whole.height() + boxGap};
        }
        if (positions != nullptr) {
            positions->push_back(next);
        }
        whole = whole.expandedTo({next.x() + box.size.width(), next.y() + box.size.height()});
        next.rx() += box.size.width() + boxGap;
    }
    return whole;
}

/// The shelf width at which the children, scaled to fill their aspect, are largest.
double bestShelfWidth(const Box& box)
{
    double area = 0;
    for (const Box& child : box.children) {
        area += (child.size.width() + boxGap) * (child.size.height() + boxGap);
    }
    const double ideal = std::sqrt(area * box.aspect);
    double best = 0;
    double leastExtent = 0;
    double width = -boxGap;
    for (const Box& child : box.children) {
        width += child.size.width() + boxGap;
        const QSizeF whole = shelve(box.children, width, nullptr);
        const double slack = (whole.width() + boxGap) * (whole.height() + boxGap) / area; // 1 for a full grid
        const double extent = std::max(whole.width() / box.aspect, whole.height()) * (box.title.isEmpty() ? 1 : slack);
        if (best == 0 || extent < leastExtent) {
            best = width;
            leastExtent = extent;
        }
        if (width > 1.5 * ideal) {
            break;
        }
    }
    return best;
}

void measure(Box& box)
{
    if (box.children.empty()) {
        return;
    }
    std::ranges::for_each(box.children, measure);
    box.size = shelve(box.children, bestShelfWidth(box), nullptr)
               + QSizeF(2 * sectionPadding, CardLayout::sectionHeader + sectionPadding);
}

void placeChildren(const Box& box, QPointF origin, int depth, CardLayout& layout)
{
    std::vector<QPointF> positions;
    shelve(box.children, box.size.width() - 2 * sectionPadding, &positions);
    for (int index = 0; index < countOf(box.children); ++index) {
        const Box& child = box.children[index];
        const QRectF rect(origin + positions[index], child.size);
        layout.bounds |= rect;
        if (child.children.empty()) {
            layout.cards.push_back({rect, child.title, child.group});
            continue;
        }
        const std::size_t section = layout.sections.size();
        layout.sections.push_back({rect, child.title, countOf(layout.cards), 0, depth});
        placeChildren(child, rect.topLeft() + QPointF(sectionPadding, CardLayout::sectionHeader), depth + 1, layout);
        layout.sections[section].cardCount = countOf(layout.cards) - layout.sections[section].firstCard;
    }
}

} // namespace

CardLayout arrangeCards(Box root)
{
    CardLayout layout;
    measure(root);
    placeChildren(root, {}, 0, layout);
    return layout;
}

} // namespace rackwright
