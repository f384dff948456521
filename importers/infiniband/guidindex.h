#pragma once

#include <QtGlobal>

#include <utility>
#include <vector>

namespace rackwright {

/// Numbers GUIDs from 0 as they are met. A lookup is one cache miss; with QHash's two, it was the largest cost of
/// reading a dump.
class GuidIndex {
public:
    [[nodiscard]] int size() const { return m_size; }

    /// The GUID's number, which equals the earlier size() if it is new.
    int numberOf(quint64 guid)
    {
        if (static_cast<std::size_t>(m_size) * 2 >= m_slots.size()) {
            grow();
        }
        Slot& slot = slotFor(guid);
        if (slot.number < 0) {
            slot = {guid, m_size++};
        }
        return slot.number;
    }

private:
    struct Slot {
        quint64 guid = 0;
        int number = -1;
    };

    Slot& slotFor(quint64 guid)
    {
        constexpr quint64 goldenRatio = 0x9E37'79B9'7F4A'7C15;
        std::size_t at = guid * goldenRatio >> (64 - m_bits);
        while (m_slots[at].number >= 0 && m_slots[at].guid != guid) {
            at = (at + 1) & (m_slots.size() - 1);
        }
        return m_slots[at];
    }

    void grow()
    {
        for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(std::size_t{1} << ++m_bits))) {
            if (slot.number >= 0) {
                slotFor(slot.guid) = slot;
            }
        }
    }

    std::vector<Slot> m_slots;
    int m_bits = 6;
    int m_size = 0;
};

} // namespace rackwright
