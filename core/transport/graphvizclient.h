#pragma once

#include "core/base/dotgraph.h"
#include "core/base/finding.h"

#include <stop_token>

namespace rackwright {

/// A layered graph. Vertices of one rank should be given from left to right.
struct LayoutGraph {
    struct Vertex {
        int rank = 0; // from the bottom
        double width = 0;
    };
    struct Edge {
        int lower = 0;
        int upper = 0;
    };
    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
    double gap = 0; // between neighbours, in the unit of the widths
};

/// Each vertex's horizontal centre, from Graphviz's dot. It runs in the program rackwright-layout, because Graphviz
/// is not thread-safe and cannot be cancelled. Blocks; a stop request ends the program.
[[nodiscard]] Parsed<std::vector<double>> layOutWithGraphviz(const LayoutGraph& graph, const std::stop_token& stop);

/// Reads DOT with cgraph, in the program rackwright-dot. The error is in Graphviz's words.
[[nodiscard]] Parsed<DotGraph> parseWithGraphviz(QByteArrayView text, const std::stop_token& stop);

} // namespace rackwright
