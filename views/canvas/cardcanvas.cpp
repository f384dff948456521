#include "views/canvas/cardcanvas.h"

#include "core/base/names.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "views/canvas/nodepainter.h"

namespace rackwright {
namespace {

constexpr double smallestCell = 2.2; // pixels; below this a card is one patch of a heat map
constexpr double narrowestNamed = 30;

/// Empty if the name ends in none, or in one too long to be a serial number.
QString numberOf(const Card& card)
{
    const QString digits = card.title.sliced(trailingNumberStart(card.title));
    return digits.size() <= 4 ? digits : QString();
}

} // namespace

CardCanvas::CardCanvas(ViewState& state, QWidget* parent)
    : Canvas(state, false, parent)
{
}

void CardCanvas::layOut()
{
    m_cells = Table<NodeId, QRectF>(state().cluster().topology.nodes.size());
    std::vector<Box> cards;
    for (const NodeGroupId id : grouping().groups.ids()) {
        cards.push_back({grouping().groups[id].label, id, shapeCard(grouping().groups[id], m_cells)});
    }
    m_layout = arrangeCards({.children = arrange(std::move(cards))});
    m_longestNumber.clear();
    for (const Card& card : m_layout.cards) {
        m_longestNumber = std::ranges::max(m_longestNumber, numberOf(card), {}, &QString::size);
        for (const NodeId node : nodesOn(card)) {
            m_cells[node].translate(card.rect.topLeft());
        }
    }
    sceneChanged();
}

std::vector<Box> CardCanvas::sectionsBy(std::vector<Box> cards, const std::function<QString(const Box&)>& titleOf)
{
    std::vector<Box> sections;
    QHash<QString, std::size_t> positions;
    for (Box& card : cards) {
        const QString title = titleOf(card);
        if (title.isEmpty()) {
            sections.push_back(std::move(card));
            continue;
        }
        if (!positions.contains(title)) {
            positions.insert(title, sections.size());
            sections.push_back({title});
        }
        sections[positions.value(title)].children.push_back(std::move(card));
    }
    return sections;
}

QString CardCanvas::podOf(NodeGroupId group) const
{
    const Hierarchy& hierarchy = state().cluster().hierarchy;
    const NodeList& nodes = grouping().groups[group].nodes;
    const GroupId leaf = nodes.empty() ? GroupId() : hierarchy.leafOfNode[nodes.front()];
    const GroupId pod = leaf ? hierarchy.groups[leaf].parent : GroupId();
    return pod ? Tr::tr("Under %1").arg(hierarchy.groups[pod].label) : QString();
}

const NodeList& CardCanvas::nodesOn(const Card& card) const
{
    static const NodeList none;
    return card.group ? grouping().groups[card.group].nodes : none;
}

Camera CardCanvas::cameraWithin(const Card& card, const Camera& camera) const
{
    const double lacking = surface().textHeight() + 3 - cardHeader * camera.scaleY;
    const double contents = (card.rect.height() - cardHeader) * camera.scaleY;
    if (lacking <= 0 || lacking > contents / 4) {
        return camera;
    }
    const double scale = camera.scaleY * (1 - lacking / contents);
    return {
        camera.scaleX, scale, {camera.offset.x(), camera.offset.y() + card.rect.bottom() * (camera.scaleY - scale)}};
}

Hit CardCanvas::hitTest(QPointF position) const
{
    const Camera view = camera();
    const QPointF point = view.toScene(position);
    const auto card =
        std::ranges::find_if(m_layout.cards, [point](const Card& each) { return each.rect.contains(point); });
    if (card == m_layout.cards.end() || !card->group) {
        return {};
    }
    const Subject container = subjectOf(card->group);
    for (const NodeId node : nodesOn(*card)) {
        const QRectF cell = cameraWithin(*card, view).toScreen(m_cells[node]);
        if (cell.height() >= smallestCell && cell.contains(position)) {
            return {node, container, lessGap(cell)};
        }
    }
    return {container, container, view.toScreen(card->rect)};
}

QRectF CardCanvas::placeOf(const Subject& subject) const
{
    for (const Card& card : m_layout.cards) {
        if (card.group && subjectOf(card.group) == subject) {
            return card.rect;
        }
    }
    return Canvas::placeOf(subject);
}

bool CardCanvas::hasAnythingIn(const QRectF& part) const
{
    return std::ranges::any_of(m_layout.cards, [&part](const Card& card) { return card.rect.intersects(part); });
}

QString CardCanvas::freeText(int count) const
{
    QString& text = m_freeTexts[count];
    if (text.isEmpty()) {
        text = Tr::tr("%1 free").arg(quantity::number(count));
    }
    return text;
}

void CardCanvas::paintSection(Surface& surface, const Camera& camera, const Section& section) const
{
    const Theme& theme = state().theme();
    const QRectF rect = camera.toScreen(section.rect);
    if (section.depth == 0) {
        surface.fill(rect, theme.section);
    }
    QRectF header(rect.left() + 6, rect.top(), rect.width() - 12, CardLayout::sectionHeader * camera.scaleY);
    // A title that nearly fits reaches into the gap above, where the frame would cross it.
    if (const double lacking = surface.textHeight() + 0.1 - header.height();
        section.depth == 0 && lacking > 0 && lacking <= 4) {
        header.setTop(header.top() - lacking);
    } else if (header.height() >= 5) {
        surface.frame(rect, theme.border);
    }
    if (!surface.takesText(header) || !header.intersects(surface.area())) {
        return;
    }
    const double used = surface.text(header, section.title, Type::Name, theme.mutedText);
    int free = 0;
    for (const Card& card : std::span(m_layout.cards).subspan(section.firstCard, section.cardCount)) {
        free += state().usage().tally(nodesOn(card)).free;
    }
    surface.text(header.adjusted(used + 10, 0, 0, 0), freeText(free), Type::Caption, theme.mutedText, Qt::AlignRight);
}

void CardCanvas::paintCardFace(Surface& surface, const Camera& camera, const Card& card) const
{
    const Theme& theme = state().theme();
    const QRectF rect = camera.toScreen(card.rect);
    const bool isGuess = card.group && !grouping().groups[card.group].isFact();
    surface.fill(rect, nodesOn(card).empty() ? theme.section : theme.card);
    if (isGuess) {
        surface.dashedFrame(rect, theme.caution);
    } else if (rect.width() >= 24) {
        surface.frame(rect, theme.border);
    }
    const double inset = std::clamp(5 * camera.scaleX, 3.0, 12.0);
    const Camera within = cameraWithin(card, camera);
    const QRectF header(QPointF(rect.left() + inset, rect.top() + 1),
                        QPointF(rect.right() - inset, within.toScreen(QPointF(0, card.rect.top() + cardHeader)).y()));
    if (rect.width() < narrowestNamed) {
        paintNumber(surface, card, {rect.left(), header.top(), rect.width(), header.height()});
    } else if (surface.takesText(header)) {
        const bool isBold = !isGuess && surface.textWidth(card.title, Type::Title) <= header.width();
        // Where the name does not fit, its number tells the cards apart.
        const QString number = card.title.sliced(trailingNumberStart(card.title));
        const bool showsNumber =
            number.size() > 1 && surface.textWidth(card.title, Type::Name) > header.width() && header.width() < 60;
        const double used =
            surface.text(header, showsNumber ? number : card.title, isBold ? Type::Title : Type::Name, theme.text);
        const QString room =
            nodesOn(card).empty() ? Tr::tr("empty") : freeText(state().usage().tally(nodesOn(card)).free);
        surface.text(header.adjusted(used + 8, 0, 0, 0), room, Type::Caption, theme.mutedText, Qt::AlignRight);
    }
    if (card.group) {
        paintFittings(surface, within, card);
    }
}

void CardCanvas::paintNumber(Surface& surface, const Card& card, const QRectF& header) const
{
    if (!surface.takesText(header) || m_longestNumber.isEmpty()) {
        return;
    }
    const auto step =
        static_cast<int>(std::ceil((surface.textWidth(m_longestNumber, Type::Caption) + 1) / header.width()));
    // Counted along the line, so that the labels stand evenly whatever the numbers are.
    int place = 0;
    for (const Card* before = &card; before != m_layout.cards.data() && (before - 1)->rect.top() == card.rect.top();
         --before) {
        ++place;
    }
    if (step <= 1) {
        surface.text(header, numberOf(card), Type::Caption, state().theme().text, Qt::AlignHCenter);
    } else if (place % (step + 1) == 0) {
        surface.text(header.adjusted(0, 0, step * header.width(), 0), numberOf(card), Type::Caption,
                     state().theme().text);
    }
}

void CardCanvas::paintPatch(Surface& surface, NodePainter& painter, const Card& card, QRectF rect) const
{
    const QRectF header(rect.topLeft(), QSizeF(rect.width(), surface.textHeight() + 2));
    if (rect.height() >= 3 * header.height() && surface.takesText(header) && !m_longestNumber.isEmpty()) {
        paintNumber(surface, card, header);
        rect.setTop(header.bottom());
    }
    painter.paintTogether(nodesOn(card), rect);
}

void CardCanvas::paintScene(Surface& surface, const Camera& camera) const
{
    const QRectF seen = camera.toScene(surface.area());
    for (const Section& section : m_layout.sections) {
        if (section.rect.intersects(seen)) {
            paintSection(surface, camera, section);
        }
    }
    NodePainter painter(surface, state());
    for (const Card& card : m_layout.cards) {
        if (!card.rect.intersects(seen)) {
            continue;
        }
        const NodeList& nodes = nodesOn(card);
        const QRectF rect = camera.toScreen(card.rect);
        if (nodes.empty() ? rect.height() < 12 : m_cells[nodes.front()].height() * camera.scaleY < smallestCell) {
            paintPatch(surface, painter, card, rect);
        } else {
            paintCardFace(surface, camera, card);
            const Camera within = cameraWithin(card, camera);
            const bool isAllSeen = within.scaleY != camera.scaleY || seen.contains(card.rect);
            for (const NodeId node : nodes) {
                if (isAllSeen || m_cells[node].intersects(seen)) {
                    painter.paint(node, lessGap(within.toScreen(m_cells[node])));
                }
            }
        }
        const Subject subject = card.group ? subjectOf(card.group) : Subject();
        if (card.group && (subject == state().previewTarget() || subject == state().selection())) {
            surface.frame(rect.adjusted(-1, -1, 1, 1), state().theme().accent, 2);
        }
    }
}

} // namespace rackwright
