#pragma once

#include "core/transport/kubeclient.h"
#include "exporters/kubernetes/fields.h"
#include "exporters/writing/publication.h"

namespace rackwright::kube {

enum class StepKind : std::uint8_t { Create, Change, Delete };

/// One object that would change, as the server's dry run has it.
struct ApplyStep {
    StepKind kind = StepKind::Change;
    Wish wish; // with the uid, if the object exists
    std::vector<Difference> differences;
    QStringList owners; // the others whose fields it would take
    Wish undo;
    QJsonObject seen; // the object at the time of the dry run

    /// Its title, and then its differences, indented.
    [[nodiscard]] QStringList lines() const;
};

struct ApplyPlan {
    KubeAddress address;
    QUrl server;
    QString manager;
    std::vector<ApplyStep> steps;
    int unchanged = 0;
    Findings findings;     // with an error, it cannot be carried out
    int earlierLosses = 0; // objects that earlier applies took away, and that neither they nor this one give back

    /// The names of the objects that go, or lose a field.
    [[nodiscard]] QStringList losers() const;

    [[nodiscard]] int conflictCount() const;
    [[nodiscard]] QString summary() const;
};

/// Told how many of all the objects are done. Returning false stops the work before the next.
using ApplyProgress = std::function<bool(int done, int total)>;

/// Reads the cluster, and asks for a strict dry run of whatever differs. It changes nothing.
[[nodiscard]] ApplyPlan planApply(KubeClient& client, const Publication& publication,
                                  const ApplyProgress& progress = {});

enum class Conflicts : std::uint8_t { Refuse, TakeOver };

struct ApplyOutcome {
    int done = 0;     // the first steps of the plan
    QString undoPath; // empty if nothing was begun
    Findings findings;
};

/// Saves the file that undoes the plan, which must not exist yet, and then takes its steps until one fails.
[[nodiscard]] ApplyOutcome carryOut(KubeClient& client, const ApplyPlan& plan, Conflicts conflicts,
                                    const QString& undoPath, const ApplyProgress& progress = {});

/// The request that makes the wish come true, with these parameters.
[[nodiscard]] KubeRequest requestFor(const Wish& wish, const QString& manager, bool isDryRun, bool takesOver);

} // namespace rackwright::kube
