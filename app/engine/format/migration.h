#pragma once

#include "app/engine/project.h"

namespace rackwright {

/// Makes a project of the scenarios of format 1 or 2, each of which had a whole topology. They are given one at a time,
/// in the order of their list, as such a file may be larger than memory can hold at once.
class Migration {
public:
    /// `real` is the one that the real cluster is taken from, and `findings` are those of the sources.
    Migration(Fragment real, const Findings& findings);

    /// Whether that scenario is the real cluster itself, and so needs no add().
    [[nodiscard]] bool tookItWhole() const { return m_tookItWhole; }
    ScenarioId add(Fragment stored);
    [[nodiscard]] Project finish() { return std::move(m_project); }

private:
    Project m_project;
    bool m_tookItWhole;
};

} // namespace rackwright
