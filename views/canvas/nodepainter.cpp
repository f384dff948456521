#include "views/canvas/nodepainter.h"

#include "core/base/tr.h"

#include <cmath>

namespace rackwright {
namespace {

constexpr double smallestMarked = 4; // pixels
constexpr double smallestLabelled = 34;
constexpr double lowestWithParts = 46;

/// Busy GPUs come first, then those that a preview would take.
QRgb gpuFill(const NodeLook& look, int gpu, int taken, QRgb takenFill)
{
    if (gpu < look.busyGpus) {
        return look.fill;
    }
    return gpu < look.busyGpus + taken ? takenFill : look.freeFill;
}

void paintGpus(Surface& surface, const QRectF& rect, const NodeLook& look, int taken, QRgb takenFill)
{
    const double pitch = rect.width() / look.gpus;
    for (int gpu = 0; gpu < look.gpus; ++gpu) {
        surface.fill({rect.left() + gpu * pitch, rect.top(), pitch, rect.height()},
                     gpuFill(look, gpu, taken, takenFill));
        if (gpu > 0 && pitch >= 7) {
            surface.fill({rect.left() + gpu * pitch, rect.top(), 1, rect.height()},
                         blend(look.fill, look.freeFill, 0.5));
        }
    }
}

} // namespace

void paintLook(Surface& surface, const QRectF& rect, const NodeLook& look)
{
    surface.fill(rect, look.fill);
    if (look.gpus > 0) {
        paintGpus(surface, rect, look, 0, 0);
    }
    const double side = std::min(rect.width(), rect.height());
    if (look.mark == Mark::None || side < smallestMarked) {
        return;
    }
    if (look.mark != Mark::Cross) {
        surface.frame(rect, look.markColour, look.mark == Mark::Alert && side >= 12 ? 2 : 1);
        return;
    }
    // In the corner of a cell that has room for a label.
    const double size = std::min(side, 16.0);
    QRectF cross(rect.right() - size, rect.top(), size, size);
    if (rect.width() < smallestLabelled) {
        cross.moveCenter(rect.center());
    }
    cross.adjust(size / 4, size / 4, -size / 4, -size / 4);
    surface.line({cross.topLeft(), cross.bottomRight()}, look.markColour);
    surface.line({cross.bottomLeft(), cross.topRight()}, look.markColour);
}

NodePainter::NodePainter(Surface& surface, const ViewState& state)
    : m_surface(surface)
    , m_state(state)
    , m_theme(state.theme())
    , m_preview(state.preview())
    , m_cpu(Tr::tr("CPU"))
    , m_gpu(Tr::tr("GPU"))
    , m_nic(Tr::tr("NIC"))
{
}

NodeLook NodePainter::takenLook(NodeId node, int takenGpus) const
{
    if (const Hardware* hardware = m_state.cluster().topology.hardwareOf(node);
        takenGpus > 0 && hardware != nullptr && takenGpus < hardware->gpus) {
        const int busy = std::min<int>(m_state.usage().busyGpus[node], hardware->gpus - takenGpus);
        return {m_theme.busy, 0, Mark::None, static_cast<std::uint8_t>(hardware->gpus), static_cast<std::uint8_t>(busy),
                m_theme.free};
    }
    return m_preview->isVacated(node) ? NodeLook{m_theme.accent, m_theme.category(1), Mark::Hollow}
                                      : NodeLook{m_theme.accent};
}

void NodePainter::paint(NodeId node, const QRectF& rect)
{
    NodeLook look = m_state.looks().ofNode[node];
    const bool isTaken = m_preview != nullptr && m_preview->wouldTake(node);
    const bool isPassedOver = m_preview != nullptr && !isTaken && m_preview->schedulerPicks(node);
    const bool isSelected = m_state.selectedNodes().contains(node);
    const double side = std::min(rect.width(), rect.height());
    const int takenGpus = isTaken ? m_preview->gpusTakenOn(node) : 0;
    if (isTaken) {
        look = takenLook(node, takenGpus);
    } else if (m_preview != nullptr && (m_preview->isMovedTo(node) || m_preview->isVacated(node))) {
        look = m_preview->isMovedTo(node) ? arrivalLook(m_theme) : vacatedLook(m_theme);
    } else if (isPassedOver) {
        look = {blend(m_theme.card, m_theme.accent, side < smallestMarked ? 0.6 : 0.2)};
    } else if (isSelected && side < smallestMarked && look.mark != Mark::Alert) {
        look.fill = blend(look.fill, m_theme.text, 0.7);
    }
    const bool isLabelled = rect.width() >= smallestLabelled && m_surface.takesText(rect);
    if (look.gpus > 0) {
        paintShared(rect, look, takenGpus, isLabelled);
    } else {
        paintLook(m_surface, rect, look);
    }
    if (side < smallestMarked) {
        return;
    }
    if (isPassedOver || (isSelected && !isTaken)) {
        m_surface.frame(rect, isPassedOver ? m_theme.accent : m_theme.text, side < 12 ? 1 : 2);
    }
    if (isLabelled) {
        paintDetail(node, rect, look, takenGpus);
    }
}

/// A label needs one colour behind it, so the GPUs then keep to a strip below it.
void NodePainter::paintShared(const QRectF& rect, const NodeLook& look, int takenGpus, bool isLabelled)
{
    const double strip = std::clamp(rect.height() / 4, 3.0, 8.0);
    m_surface.fill(rect, blend(look.fill, m_theme.card, 0.6));
    if (!isLabelled || rect.height() < lowestWithParts || rect.width() < 64) {
        paintGpus(m_surface, isLabelled ? rect.adjusted(0, rect.height() - strip, 0, 0) : rect, look, takenGpus,
                  m_theme.accent);
    }
}

void NodePainter::paintDetail(NodeId node, const QRectF& rect, const NodeLook& look, int takenGpus)
{
    const QRgb fill = look.gpus > 0 ? blend(look.fill, m_theme.card, 0.6) : look.fill;
    const Topology& topology = m_state.cluster().topology;
    const Hardware* hardware = topology.hardwareOf(node);
    const bool showsParts = hardware != nullptr && rect.height() >= lowestWithParts && rect.width() >= 64;
    const double margin = rect.width() < 64 ? 2 : 5;
    const bool hasCross = m_state.looks().ofNode[node].mark == Mark::Cross;
    QRectF label = rect.adjusted(margin, 0, -margin, 0);
    if (showsParts) {
        label.setHeight(m_surface.textHeight() + 8);
        paintParts(*hardware, rect.adjusted(margin, label.height(), -margin, -margin), look, takenGpus);
    }
    if (look.gpus > 0 && !showsParts) {
        label.adjust(0, 0, 0,
                     -std::clamp(label.height() - m_surface.textHeight(), 0.0, 6.0)); // clear of the strip of GPUs
    }
    if (hasCross && label.height() < 40) {
        label.setRight(rect.right() - 16);
    }
    const QRgb ink = inkOn(fill);
    const double used = m_surface.text(label, topology.nodes[node].name, Type::Name, ink);
    if (const JobId job = m_state.usage().job[node]) {
        m_surface.text(label.adjusted(used + 14, 0, 0, 0), m_state.scenario().jobs[job].name, Type::Caption,
                       blend(ink, fill, 0.25), Qt::AlignRight);
    }
}

void NodePainter::paintParts(const Hardware& hardware, const QRectF& area, const NodeLook& look, int takenGpus)
{
    constexpr double gap = 3;

    const auto paintRow = [&](const QRectF& row, const QString& kind, int first, int count) {
        const double pitch = (row.width() + gap) / count;
        for (int index = 0; index < count; ++index) {
            const QRectF part(row.left() + index * pitch, row.top(), pitch - gap, row.height());
            const QRgb chip = look.gpus > 0 && &kind == &m_gpu ? gpuFill(look, first + index, takenGpus, m_theme.accent)
                                                               : blend(look.fill, m_theme.card, 0.8);
            m_surface.fill(part, chip);
            if (part.width() >= 30 && m_surface.takesText(part)) {
                m_surface.text(part, kind + QString::number(first + index), Type::Caption, inkOn(chip),
                               Qt::AlignHCenter);
            }
        }
    };
    // A tray that is large enough shows each CPU with the GPUs and NICs that are closest to it.
    const int sockets = std::max(1, hardware.cpus);
    const int gpus = hardware.gpus / sockets;
    const int nics = hardware.nics / sockets;
    const double pitch = (area.width() + 3 * gap) / sockets;
    if (gpus > 0 && pitch >= 36 * (1 + gpus + nics) && area.width() > 3 * area.height()) {
        const double each = (pitch - 2 * gap) / (1 + gpus + nics);
        for (int socket = 0; socket < sockets; ++socket) {
            const QRectF row(area.left() + socket * pitch, area.top(), each - gap, area.height());
            paintRow(row, m_cpu, socket, 1);
            paintRow(row.adjusted(each, 0, each * gpus, 0), m_gpu, socket * gpus, gpus);
            paintRow(row.adjusted(each * (1 + gpus), 0, each * (gpus + nics), 0), m_nic, socket * nics, nics);
        }
        return;
    }
    if (gpus > 0 && pitch >= 40 * gpus && area.height() >= 90) {
        const double height = (area.height() + gap) / 4;
        for (int socket = 0; socket < sockets; ++socket) {
            const QRectF row(area.left() + socket * pitch, area.top(), pitch - 3 * gap, height - gap);
            paintRow(row.adjusted(0, 0, 0, height), m_gpu, socket * gpus, gpus);
            paintRow(row.translated(0, 2 * height), m_cpu, socket, 1);
            paintRow(row.translated(0, 3 * height), m_nic, socket * nics, nics);
        }
        return;
    }
    const int rows = area.width() > 3 * area.height() || hardware.gpus % 2 != 0 ? 1 : 2;
    const double height = (area.height() + gap) / rows;
    for (int row = 0; row < rows && hardware.gpus > 0; ++row) {
        paintRow({area.left(), area.top() + row * height, area.width(), height - gap}, m_gpu,
                 row * hardware.gpus / rows, hardware.gpus / rows);
    }
}

void NodePainter::paintTogether(std::span<const NodeId> nodes, const QRectF& rect)
{
    std::array<int, 3> sums{};
    std::optional<QRgb> alert; // a mean would hide it
    bool hasDown = false;
    bool isTaken = false;
    bool isPicked = false;
    bool isSelected = false;
    for (const NodeId node : nodes) {
        const NodeLook& look = m_state.looks().ofNode[node];
        sums = {sums[0] + qRed(look.fill), sums[1] + qGreen(look.fill), sums[2] + qBlue(look.fill)};
        hasDown = hasDown || look.mark == Mark::Cross;
        alert = look.mark == Mark::Alert ? look.fill : alert;
        isSelected = isSelected || m_state.selectedNodes().contains(node);
        isTaken = isTaken || (m_preview != nullptr && m_preview->wouldTake(node));
        isPicked =
            isPicked || (m_preview != nullptr && (m_preview->schedulerPicks(node) || m_preview->isMovedTo(node)));
    }
    const int count = countOf(nodes);
    const QRgb mean = count == 0 ? m_theme.card : qRgb(sums[0] / count, sums[1] / count, sums[2] / count);
    m_surface.fill(rect, isTaken ? m_theme.accent : alert.value_or(mean));
    if (hasDown) {
        m_surface.fill({rect.left(), rect.top(), rect.width(), std::min(2.0, rect.height() / 3)}, m_theme.down);
    }
    if (!isTaken && (isPicked || isSelected)) {
        m_surface.frame(rect, isPicked ? m_theme.accent : m_theme.text);
    }
}

} // namespace rackwright
