#pragma once

#include "core/base/tr.h"

/// Counts with their nouns, as arguments of a Message. quantity:: has the same as text.
namespace rackwright::counted {

[[nodiscard]] inline Message nodes(int count)
{
    return Tr::say("%Ln node(s)", nullptr, count);
}

[[nodiscard]] inline Message racks(int count)
{
    return Tr::say("%Ln rack(s)", nullptr, count);
}

[[nodiscard]] inline Message domains(int count)
{
    return Tr::say("%Ln NVLink domain(s)", nullptr, count);
}

[[nodiscard]] inline Message blocks(int count)
{
    return Tr::say("%Ln block(s)", nullptr, count);
}

[[nodiscard]] inline Message switches(int count)
{
    return Tr::say("%Ln switch(es)", nullptr, count);
}

[[nodiscard]] inline Message leaves(int count)
{
    return Tr::say("%Ln leaf switch(es)", nullptr, count);
}

[[nodiscard]] inline Message cables(int count)
{
    return Tr::say("%Ln cable(s)", nullptr, count);
}

[[nodiscard]] inline Message adapters(int count)
{
    return Tr::say("%Ln adapter(s)", nullptr, count);
}

[[nodiscard]] inline Message gpus(int count)
{
    return Tr::say("%Ln GPU(s)", nullptr, count);
}

[[nodiscard]] inline Message segments(int count)
{
    return Tr::say("%Ln segment(s)", nullptr, count);
}

[[nodiscard]] inline Message jobs(int count)
{
    return Tr::say("%Ln job(s)", nullptr, count);
}

[[nodiscard]] inline Message pods(int count)
{
    return Tr::say("%Ln pod(s)", nullptr, count);
}

} // namespace rackwright::counted
