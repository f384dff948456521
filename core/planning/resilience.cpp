#include "core/planning/resilience.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/cluster/usage.h"

#include <cmath>

namespace rackwright {
namespace {

/// Of exactly `up` nodes being up, through logarithms so that large groups do not overflow.
double chanceOf(int up, int nodes, double downRate)
{
    if (downRate <= 0 || downRate >= 1) {
        return up == (downRate <= 0 ? nodes : 0) ? 1 : 0;
    }
    return std::exp(std::lgamma(nodes + 1) - std::lgamma(up + 1) - std::lgamma(nodes - up + 1)
                    + up * std::log1p(-downRate) + (nodes - up) * std::log(downRate));
}

} // namespace

SegmentCapacity::SegmentCapacity(const Cluster& cluster, int segment)
    : m_segment(segment)
    , m_places(resolveEntries(cluster.topology, *cluster.blocks()))
{
    for (const NodeList& place : m_places) {
        ++m_placesBySize[countOf(place)];
    }
}

int SegmentCapacity::usableNow(const Occupancy& occupancy) const
{
    int usable = 0;
    for (const NodeList& place : m_places) {
        const auto free = static_cast<int>(std::ranges::count_if(place, [&occupancy](NodeId node) {
            return !occupancy.busy.contains(node) && !occupancy.down.contains(node);
        }));
        usable += free - free % m_segment;
    }
    return usable;
}

double SegmentCapacity::expected(double downRate) const
{
    double usable = 0;
    for (const auto& [nodes, places] : m_placesBySize) {
        for (int up = m_segment; up <= nodes; ++up) {
            usable += chanceOf(up, nodes, downRate) * places * (up - up % m_segment);
        }
    }
    return usable;
}

std::optional<double> findReversal(const SegmentCapacity& first, const SegmentCapacity& second, double highest)
{
    constexpr int steps = 100;
    const auto lead = [&](double rate) {
        const double difference = first.expected(rate) - second.expected(rate);
        return static_cast<int>(difference > 1e-6) - static_cast<int>(difference < -1e-6);
    };
    int leader = lead(0);
    for (int step = 1; step <= steps; ++step) {
        double above = highest * step / steps;
        if (leader * lead(above) < 0) {
            double below = highest * (step - 1) / steps;
            for (int halving = 0; halving < 24; ++halving) {
                const double middle = (below + above) / 2;
                (lead(middle) == leader ? below : above) = middle;
            }
            return above;
        }
        leader = leader == 0 ? lead(above) : leader;
    }
    return std::nullopt;
}

QString segmentsFault(const Cluster& cluster, const std::vector<int>& segments)
{
    const int base = cluster.blocks()->effectiveBlockSizes().front();
    return std::ranges::any_of(segments, [base](int segment) { return segment < 1 || segment > base; })
               ? Tr::tr("A segment is counted within one block, so its size must be from 1 to %1.").arg(base)
               : QString();
}

std::vector<int> rivalSegments(const Cluster& cluster)
{
    if (cluster.blocks() == nullptr) {
        return {};
    }
    const int base = cluster.blocks()->effectiveBlockSizes().front();
    const int usual = usualSegment(cluster);
    return base == 1 ? std::vector{1} : std::vector{usual == base ? base / 2 : usual, base};
}

QString compareSegments(const Cluster& cluster, const std::vector<int>& segments, double downRate)
{
    const SegmentCapacity first(cluster, segments.front());
    const QString rate = quantity::percent(downRate, 2);
    if (segments.size() == 1) {
        return Tr::tr("With %1 of the nodes down, segments of %2 can use %3.")
            .arg(rate, quantity::number(segments.front()), quantity::nodes(qRound(first.expected(downRate))));
    }
    const SegmentCapacity second(cluster, segments[1]);
    const auto [behind, ahead] = std::minmax(
        {std::pair(first.expected(downRate), segments[0]), std::pair(second.expected(downRate), segments[1])});
    QString text = Tr::tr("With %1 of the nodes down, segments of %2 can use %3 and segments of %4 can use %5.")
                       .arg(rate, quantity::number(ahead.second), quantity::nodes(qRound(ahead.first)),
                            quantity::number(behind.second), quantity::number(qRound(behind.first)));
    if (behind.first >= 1 && ahead.first - behind.first >= 1) {
        text += u' ' + Tr::tr("That is %1 more.").arg(quantity::percent(ahead.first / behind.first - 1, 0));
    }
    if (const std::optional<double> reversal = findReversal(first, second, std::max(0.1, downRate))) {
        text += u' '
                + (*reversal < downRate ? Tr::tr("Below %1 down, the advantage reverses.")
                                        : Tr::tr("Above %1 down, the advantage reverses."))
                      .arg(quantity::percent(*reversal, 2));
    }
    return text;
}

} // namespace rackwright
