#pragma once

#include "core/model/fragment.h"
#include "core/placement/placement.h"

#include <QJsonArray>

namespace rackwright::test {

/// The fragment of a saved list, with what was noticed on the way.
struct KubeSite {
    explicit KubeSite(const QJsonArray& objects);

    /// Such as "8 GPUs, 2 in use, 6 free"; "?" for a number that is unknown.
    [[nodiscard]] QString gpus() const;
    [[nodiscard]] QString stateOf(const QString& node) const;
    /// With Kueue, unless the flags name a policy.
    [[nodiscard]] Placement place(const QString& flags) const;
    /// The nodes that it gets; empty if it does not start.
    [[nodiscard]] QString nodesFor(const QString& flags) const;
    [[nodiscard]] QString caveatsOf(const QString& flags) const;
    /// Without those about topology labels and namespaces, which small inputs always have.
    [[nodiscard]] QString codes() const;

    Fragment fragment;
    Findings findings;
};

} // namespace rackwright::test
