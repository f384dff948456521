#pragma once

#include <QtGlobal>

#include <utility>
#include <vector>

namespace rackwright::sim {

/// SplitMix64, as the standard library's distributions differ between compilers.
class Random {
public:
    explicit Random(quint64 seed)
        : m_state(seed)
    {
    }

    [[nodiscard]] qint64 below(qint64 bound)
    {
        m_state += 0x9E37'79B9'7F4A'7C15U;
        quint64 mixed = (m_state ^ (m_state >> 30U)) * 0xBF58'476D'1CE4'E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D0'49BB'1331'11EBU;
        return static_cast<qint64>((mixed ^ (mixed >> 31U)) % static_cast<quint64>(bound));
    }

    template <typename Value>
    void shuffle(std::vector<Value>& values)
    {
        for (auto count = static_cast<qint64>(values.size()); count > 1; --count) {
            std::swap(values[count - 1], values[below(count)]);
        }
    }

private:
    quint64 m_state;
};

} // namespace rackwright::sim
