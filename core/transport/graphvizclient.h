#pragma once

#include "core/base/dotgraph.h"
#include "core/base/finding.h"

#include <stop_token>

namespace rackwright {

/// Reads DOT with cgraph, in the program rackwright-dot. The error is in Graphviz's words.
/// Graphviz is not thread-safe and cannot be cancelled, but a stop request ends the program.
[[nodiscard]] Parsed<DotGraph> parseWithGraphviz(QByteArrayView text, const std::stop_token& stop);

} // namespace rackwright
