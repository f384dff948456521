#pragma once

#include "core/model/fragment.h"

namespace rackwright {

/// One fragment on its way into another. The tables tell where its sources and nodes are there.
struct Merge {
    Fragment& merged;
    Fragment other;
    Table<SourceId, SourceId> sourceIds;
    Table<NodeId, NodeId> nodeIds;
    Findings findings;
};

/// What each part of a merge works with.
struct MergeStep {
    explicit MergeStep(Merge& merge)
        : m_merge(merge)
        , m_into(merge.merged.topology)
        , m_from(merge.other.topology)
    {
    }

    [[nodiscard]] SourceId shifted(SourceId source) const { return m_merge.sourceIds[source]; }
    [[nodiscard]] Origin shifted(Origin origin) const { return {shifted(origin.source), origin.certainty}; }

    template <typename Fact>
    [[nodiscard]] Fact adopted(Fact fact) const
    {
        fact.origin = shifted(fact.origin);
        if constexpr (std::is_same_v<Fact, Rack>) {
            fact.power.origin = shifted(fact.power.origin);
        }
        return fact;
    }

    void report(Severity severity, const QString& code, const Message& message, const QStringList& subjects = {})
    {
        m_merge.findings.push_back({severity, code, message, subjects, m_from.sources[SourceId(0)].name});
    }

    Merge& m_merge;
    Topology& m_into;
    const Topology& m_from;
};

/// Racks, NVLink domains and block sizes. The other fragment must still count by its own nodes.
void mergeGroups(Merge& merge);
/// Jobs, node states and reservations. The other fragment must count by the merged nodes.
void mergeScenario(Merge& merge);

} // namespace rackwright
