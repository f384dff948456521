#include "views/domains/domainview.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"

#include <cmath>

namespace rackwright {
namespace {

constexpr double cellPitch = 25;
constexpr double stripGap = 2;
constexpr double cardSide = 4;
constexpr double switchStrip = 7;

/// Puts each run of `span` positions in a section.
std::vector<std::optional<Box>> gather(std::vector<std::optional<Box>> positions, int span, int nodes)
{
    std::vector<std::optional<Box>> sections((positions.size() + span - 1) / span);
    for (int index = 0; index < countOf(positions); ++index) {
        if (std::optional<Box>& section = sections[index / span]; positions[index]) {
            if (!section) {
                section.emplace(
                    Box{Tr::tr("%1-node block %2").arg(quantity::number(nodes), quantity::number(index / span + 1))});
            }
            section->children.push_back(std::move(*positions[index]));
        }
    }
    return sections;
}

} // namespace

DomainView::DomainView(ViewState& state, QWidget* parent)
    : CardCanvas(state, parent)
{
    setAccessibleName(Tr::tr("NVLink domains"));
    connect(&state, &ViewState::clusterChanged, this, [this] { layOut(); });
    connect(&state, &ViewState::usageChanged, this, [this] {
        if (m_isSortedByRoom) {
            layOut();
        }
    });
    layOut();
}

void DomainView::setSortedByRoom(bool isSorted)
{
    m_isSortedByRoom = isSorted;
    layOut();
    fit();
}

const Hardware* DomainView::switchedHardware(const NodeGroup& group) const
{
    const Hardware* hardware =
        group.isFact() && !group.nodes.empty() ? state().cluster().topology.hardwareOf(group.nodes.front()) : nullptr;
    return hardware != nullptr && hardware->nvSwitchesPerDomain > 0 ? hardware : nullptr;
}

QSizeF DomainView::shapeCard(const NodeGroup& group, Table<NodeId, QRectF>& cells) const
{
    const int count = countOf(group.nodes);
    const int columns = std::max(6, static_cast<int>(std::ceil(std::sqrt(1.5 * count))));
    const int rows = count == 0 ? 3 : (count + columns - 1) / columns;
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, columns);
        cells[group.nodes[index]] = {cardSide + column * cellPitch, cardHeader + row * cellPitch, cellPitch, cellPitch};
    }
    return {columns * cellPitch + 2 * cardSide,
            cardHeader + rows * cellPitch + cardSide + (switchedHardware(group) != nullptr ? switchStrip : 0)};
}

std::vector<Box> DomainView::nestInBlocks(std::vector<Box> known) const
{
    const Cluster& cluster = state().cluster();
    if (cluster.blocks() == nullptr || known.empty()) {
        return known;
    }
    // Slurm counts positions in the file, so placeholders take one here too. A domain of several blocks stands at its
    // first.
    std::vector<std::optional<Box>> level;
    std::vector<char> isShown(known.size());
    int blocksWithNodes = 0;
    for (const SlurmEntry& entry : cluster.blocks()->entries) {
        const NodeId first = cluster.topology.findNode(entry.nodeNames().value(0));
        const int index = first ? grouping().groupOfNode[first].index : countOf(known);
        blocksWithNodes += first ? 1 : 0;
        level.push_back(index < countOf(known) && std::exchange(isShown[index], 1) == 0 ? std::optional(known[index])
                                                                                        : std::nullopt);
    }
    const bool isOneEach = blocksWithNodes == std::ranges::count(isShown, 1);
    for (int index = 0; isOneEach && index < countOf(level); ++index) {
        level[index] = level[index].value_or(Box{cluster.blocks()->entries[index].name, {}, known.front().size});
    }
    const std::vector<int> sizes = cluster.blocks()->effectiveBlockSizes();
    for (std::size_t step = 1; step < sizes.size() && sizes[step] / sizes[step - 1] < countOf(level); ++step) {
        level = gather(std::move(level), sizes[step] / sizes[step - 1], sizes[step]);
    }
    std::vector<Box> boxes;
    for (std::optional<Box>& box : level) {
        if (box) {
            boxes.push_back(std::move(*box));
        }
    }
    std::ranges::copy_if(known, std::back_inserter(boxes), [&](const Box& card) {
        return isShown[card.group.index] == 0 && !grouping().groups[card.group].nodes.empty();
    });
    return boxes;
}

std::vector<Box> DomainView::arrange(std::vector<Box> cards) const
{
    if (m_isSortedByRoom) {
        Table<NodeGroupId, int> room;
        for (const NodeGroup& group : grouping().groups) {
            room.add(state().usage().tally(group.nodes).free);
        }
        std::ranges::stable_sort(cards, std::greater(), [&room](const Box& card) { return room[card.group]; });
        return cards;
    }
    const auto firstGuess =
        std::ranges::find_if(cards, [this](const Box& card) { return !grouping().groups[card.group].isFact(); });
    std::vector<Box> boxes = nestInBlocks({cards.begin(), firstGuess});
    std::ranges::move(sectionsBy({firstGuess, cards.end()}, [this](const Box& card) { return podOf(card.group); }),
                      std::back_inserter(boxes));
    return boxes;
}

void DomainView::paintFittings(Surface& surface, const Camera& camera, const Card& card) const
{
    const Hardware* hardware = switchedHardware(grouping().groups[card.group]);
    const QRectF strip =
        camera.toScreen(QRectF(card.rect.left() + cardSide, card.rect.bottom() - switchStrip - stripGap,
                               card.rect.width() - 2 * cardSide, switchStrip - stripGap));
    if (hardware == nullptr || strip.height() < 2 || strip.width() < 4 * hardware->nvSwitchesPerDomain) {
        return;
    }
    const Theme& theme = state().theme();
    const bool hasCaption = strip.height() >= 2 * surface.textHeight();
    const QRectF chips(strip.topLeft(), QSizeF(strip.width(), strip.height() * (hasCaption ? 0.4 : 0.8)));
    const double pitch = (chips.width() + 2) / hardware->nvSwitchesPerDomain;
    for (int chip = 0; chip < hardware->nvSwitchesPerDomain; ++chip) {
        surface.fill({chips.left() + chip * pitch, chips.top(), pitch - std::min(2.0, pitch / 4), chips.height()},
                     theme.border);
    }
    if (hasCaption) {
        surface.text(
            strip.adjusted(0, chips.height() + 2, 0, 2),
            Tr::tr("%1 NVSwitch chips, %2 GB/s for each GPU")
                .arg(quantity::number(hardware->nvSwitchesPerDomain), quantity::number(hardware->nvlinkGigabytes)),
            Type::Caption, theme.mutedText, Qt::AlignHCenter);
    }
}

} // namespace rackwright
