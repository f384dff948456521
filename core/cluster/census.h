#pragma once

#include "core/cluster/usage.h"

#include <array>

namespace rackwright {

inline constexpr std::array allUses{Use::InUse,    Use::Free, Use::Stranded, Use::Blocked,
                                    Use::Reserved, Use::Down, Use::Unknown};
/// Capacity that does no work, and is not known to be on offer.
inline constexpr std::array wasteUses{Use::Stranded, Use::Blocked, Use::Reserved, Use::Down, Use::Unknown};

/// The figures that every page shows. Each node and each GPU counts under exactly one use.
class Census {
public:
    Census() = default;
    Census(const Topology& topology, const Usage& usage, std::span<const NodeId> nodes);
    /// Of the whole cluster.
    Census(const Topology& topology, const Usage& usage);

    /// Whether amounts are GPUs. They are nodes unless the GPUs of most nodes are known.
    [[nodiscard]] bool countsGpus() const { return m_countsGpus; }
    [[nodiscard]] int nodes(Use use) const { return m_nodes.at(static_cast<std::size_t>(use)); }
    [[nodiscard]] int gpus(Use use) const { return m_gpus.at(static_cast<std::size_t>(use)); }
    [[nodiscard]] int amount(Use use) const { return m_countsGpus ? gpus(use) : nodes(use); }
    [[nodiscard]] int total() const;
    [[nodiscard]] int waste() const;
    [[nodiscard]] double shareOf(int part) const { return static_cast<double>(part) / std::max(1, total()); }
    /// An amount with its unit, such as "380 GPUs".
    [[nodiscard]] QString describe(int part) const;

private:
    std::array<int, allUses.size()> m_nodes{};
    std::array<int, allUses.size()> m_gpus{};
    bool m_countsGpus = false;
};

[[nodiscard]] QString titleOf(Use use);
[[nodiscard]] QString definitionOf(Use use);
/// Those that add to this figure. A partly used node is both in use and free.
[[nodiscard]] NodeList nodesWith(const Topology& topology, const Usage& usage, Use use);

} // namespace rackwright
