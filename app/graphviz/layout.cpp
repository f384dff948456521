// Reads a DOT graph on standard input, lays it out with dot, and prints "name x y" in points for each vertex.

#include <gvc.h>

#include <cstdio>
#include <cstdlib>

int main()
{
    GVC_t* context = gvContext();
    Agraph_t* graph = agread(stdin, nullptr);
    if (graph == nullptr || gvLayout(context, graph, "dot") != 0) {
        std::fputs("rackwright-layout: expected a DOT graph on standard input\n", stderr);
        return EXIT_FAILURE;
    }
    for (Agnode_t* vertex = agfstnode(graph); vertex != nullptr; vertex = agnxtnode(graph, vertex)) {
        const pointf centre = reinterpret_cast<const Agnodeinfo_t*>(vertex->base.data)->coord;
        std::printf("%s %.2f %.2f\n", agnameof(vertex), centre.x, centre.y);
    }
    return std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
