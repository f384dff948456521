#pragma once

#include "core/base/ids.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <limits>
#include <memory>
#include <string_view>
#include <tuple>

namespace rackwright {

/// One field of a record: its key in files, and the rules for its value.
template <typename Record, typename Value>
struct Field {
    std::string_view key; // empty for a record whose own fields stand among those of its owner
    Value Record::* member;
    int least = 0; // a smaller number is raised to it
    int most = std::numeric_limits<int>::max();
    bool isRequired = false;
    bool isInverted = false; // a flag whose key says the opposite

    constexpr Field(std::string_view name, Value Record::* place)
        : key(name)
        , member(place)
    {
    }
    [[nodiscard]] constexpr Field within(int lowest, int highest) const
    {
        Field field = *this;
        field.least = lowest;
        field.most = highest;
        return field;
    }
    [[nodiscard]] constexpr Field required() const
    {
        Field field = *this;
        field.isRequired = true;
        return field;
    }
    [[nodiscard]] constexpr Field inverted() const
    {
        Field field = *this;
        field.isInverted = true;
        return field;
    }
};

/// A record's description is a tuple of its fields. Reading, writing and merging all follow it.
template <typename Record>
inline constexpr std::nullptr_t fieldsOf = nullptr;

template <typename Record>
concept Described = !std::is_null_pointer_v<decltype(fieldsOf<Record>)>;

/// Whether files have it as a list of its values, without keys.
template <typename Record>
inline constexpr bool isPositional = false;

/// An enumeration's words in files, in its order.
template <typename Enum>
inline constexpr std::nullptr_t wordsOf = nullptr;

template <typename Record, typename Visit>
constexpr void forEachField(Visit visit)
{
    std::apply([&visit](const auto&... field) { (visit(field), ...); }, fieldsOf<std::remove_const_t<Record>>);
}

template <typename Value>
inline constexpr bool isList = false;
template <typename Item>
inline constexpr bool isList<std::vector<Item>> = true;
template <typename Item>
inline constexpr bool isList<QList<Item>> = true;
template <typename IdType, typename Item>
inline constexpr bool isList<Table<IdType, Item>> = true;

template <typename List, typename Item>
void addTo(List& list, Item item)
{
    if constexpr (requires { list.add(item); }) {
        list.add(std::move(item));
    } else {
        list.push_back(std::move(item));
    }
}

template <typename Value>
inline constexpr bool isMap = false;
template <typename Key>
inline constexpr bool isMap<QMap<Key, QString>> = true;

template <typename Value>
inline constexpr bool isShared = false;
template <typename Record>
inline constexpr bool isShared<std::shared_ptr<const Record>> = true;

/// Calls `visit` for every value of that type, at any depth. Unless `whole` is const, it may change them.
template <typename Wanted, typename Whole, typename Visit>
void forEachValue(Whole& whole, const Visit& visit)
{
    using Plain = std::remove_const_t<Whole>;
    if constexpr (std::is_same_v<Plain, Wanted>) {
        visit(whole);
    } else if constexpr (isList<Plain> || isMap<Plain>) {
        for (auto& item : whole) {
            forEachValue<Wanted>(item, visit);
        }
    } else if constexpr (isShared<Plain> && std::is_const_v<Whole>) {
        if (whole != nullptr) {
            forEachValue<Wanted>(*whole, visit);
        }
    } else if constexpr (isShared<Plain>) {
        if (whole != nullptr) {
            auto copy = *whole;
            forEachValue<Wanted>(copy, visit);
            whole = std::make_shared<const decltype(copy)>(std::move(copy));
        }
    } else if constexpr (Described<Plain>) {
        forEachField<Plain>([&](const auto& field) { forEachValue<Wanted>(whole.*field.member, visit); });
    }
}

} // namespace rackwright
