#pragma once

#include <compare>
#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace rackwright {

/// A position in one kind of flat array. The default means "none".
template <typename Tag>
struct Id {
    int index = -1;

    constexpr Id() = default;
    constexpr explicit Id(int position)
        : index(position)
    {
    }
    constexpr explicit operator bool() const { return index >= 0; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

using SourceId = Id<struct SourceTag>;
using HardwareId = Id<struct HardwareTag>;
using NodeId = Id<struct NodeTag>;
using RackId = Id<struct RackTag>;
using DomainId = Id<struct DomainTag>;
using SwitchId = Id<struct SwitchTag>;
using LogicalSwitchId = Id<struct LogicalSwitchTag>;
using AdapterId = Id<struct AdapterTag>;
using JobId = Id<struct JobTag>;

using NodeList = std::vector<NodeId>;

template <typename Container>
[[nodiscard]] constexpr int countOf(const Container& container)
{
    return static_cast<int>(std::size(container));
}

/// Every id below a count, for range-based loops.
template <typename IdType>
class IdRange {
public:
    struct Iterator {
        int index = 0;
        IdType operator*() const { return IdType(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    explicit IdRange(int count)
        : m_count(count)
    {
    }
    [[nodiscard]] Iterator begin() const { return {0}; }
    [[nodiscard]] Iterator end() const { return {m_count}; }

private:
    int m_count;
};

/// A vector that only its own kind of id can index.
template <typename IdType, typename Value>
class Table {
public:
    Table() = default;
    explicit Table(int count, const Value& value = Value())
        : m_values(static_cast<std::size_t>(count), value)
    {
    }

    [[nodiscard]] Value& operator[](IdType id) { return m_values[static_cast<std::size_t>(id.index)]; }
    [[nodiscard]] const Value& operator[](IdType id) const { return m_values[static_cast<std::size_t>(id.index)]; }
    [[nodiscard]] int size() const { return countOf(m_values); }
    [[nodiscard]] bool empty() const { return m_values.empty(); }
    [[nodiscard]] IdRange<IdType> ids() const { return IdRange<IdType>(size()); }
    [[nodiscard]] auto begin() { return m_values.begin(); }
    [[nodiscard]] auto end() { return m_values.end(); }
    [[nodiscard]] auto begin() const { return m_values.begin(); }
    [[nodiscard]] auto end() const { return m_values.end(); }

    IdType add(Value value)
    {
        m_values.push_back(std::move(value));
        return IdType(size() - 1);
    }
    void remove(IdType id) { m_values.erase(m_values.begin() + id.index); }
    /// Returns each earlier id's new one; none for those that went.
    template <typename Goes>
    Table<IdType, IdType> eraseWhere(Goes goes)
    {
        Table<IdType, IdType> newIds;
        for (Value& value : std::exchange(m_values, {})) {
            newIds.add(goes(IdType(newIds.size()), value) ? IdType() : add(std::move(value)));
        }
        return newIds;
    }
    void reserve(int count) { m_values.reserve(static_cast<std::size_t>(count)); }
    bool operator==(const Table&) const = default;

private:
    std::vector<Value> m_values;
};

} // namespace rackwright
