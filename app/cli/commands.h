#pragma once

#include "app/cli/invocation.h"

namespace rackwright::cli {

struct Command {
    QString name;
    QString operands;
    QString summary;
    QString example; // the arguments after the name
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Invocation& invocation);
};

[[nodiscard]] std::vector<Command> commands();

// These load and merge sources.
[[nodiscard]] ExitStatus runInspect(const Invocation& invocation);
[[nodiscard]] ExitStatus runCheck(const Invocation& invocation);
[[nodiscard]] ExitStatus runDiff(const Invocation& invocation);
[[nodiscard]] ExitStatus runWatch(const Invocation& invocation);
[[nodiscard]] ExitStatus runExport(const Invocation& invocation);
[[nodiscard]] ExitStatus runPlace(const Invocation& invocation);
[[nodiscard]] ExitStatus runPlaceGang(const Invocation& invocation);
[[nodiscard]] ExitStatus runApply(const Invocation& invocation);
[[nodiscard]] ExitStatus runCapacity(const Invocation& invocation);
[[nodiscard]] ExitStatus runDefrag(const Invocation& invocation);
[[nodiscard]] ExitStatus runSimulate(const Invocation& invocation);
[[nodiscard]] ExitStatus runSweep(const Invocation& invocation);
[[nodiscard]] ExitStatus runFill(const Invocation& invocation);

// These need no cluster.
[[nodiscard]] ExitStatus runConnections(const Invocation& invocation);
[[nodiscard]] ExitStatus runFetch(const Invocation& invocation);
[[nodiscard]] ExitStatus runValidate(const Invocation& invocation);
[[nodiscard]] ExitStatus runGenerate(const Invocation& invocation);
[[nodiscard]] ExitStatus runHostList(const Invocation& invocation);

[[nodiscard]] QString formatIds();
[[nodiscard]] QString systemIds();

} // namespace rackwright::cli
