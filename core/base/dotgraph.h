#pragma once

#include <QString>

#include <vector>

namespace rackwright {

struct DotGraph {
    struct Vertex {
        QString name;
        QString function;
        QString label;
        QString shape;
    };
    struct Edge {
        QString tail;
        QString tailPort;
        QString head;
        QString headPort;
    };

    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
};

} // namespace rackwright
