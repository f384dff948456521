#pragma once

#include <QStringList>

namespace rackwright::test {

/// The path of tests/lab/slurm-lab.
[[nodiscard]] QString labPath();

/// The release of the Slurm in this root of the lab; empty if it is not set up, or cannot run for lack of root.
[[nodiscard]] QString labRelease(const QString& suite);

/// Runs the lab and returns its standard output; empty if it could not answer.
[[nodiscard]] QByteArray askLab(const QStringList& arguments, const QByteArray& input = {});

} // namespace rackwright::test
