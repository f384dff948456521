#pragma once

#include "importers/workloads/rows.h"

namespace rackwright::sim {

/// squeue's JSON has "jobs" too, but other fields.
[[nodiscard]] bool isSacctJson(QByteArrayView text);

/// The jobs of sacct --json, from 21.08 on, as the rows that sacct would print. Several outputs may follow each other.
[[nodiscard]] Result<Rows> sacctJsonRows(QByteArrayView text, const QString& path);

} // namespace rackwright::sim
