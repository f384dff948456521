#pragma once

#include "core/model/fragment.h"

#include <QHash>

#include <functional>

namespace rackwright {

/// One change of what the sources say, and what it makes of the scenarios over them.
class CarryOver {
public:
    /// Makes the change, together with a scenario that neither adds nor removes nodes.
    CarryOver(const Topology& facts, Scenario first, std::function<void(Fragment&)> change);

    [[nodiscard]] const TopologyPtr& facts() const { return m_facts; }
    /// The scenario over the new facts. Its node ids counted in `topology`. A job that loses a node waits again.
    [[nodiscard]] Scenario of(const Scenario& scenario, const Topology& topology) const;
    [[nodiscard]] QStringList renamed(QStringList hosts) const;

private:
    std::function<void(Fragment&)> m_change;
    Scenario m_firstBefore;
    Scenario m_firstAfter;
    TopologyPtr m_facts;
    QHash<QString, QString> m_newNames;
};

} // namespace rackwright
