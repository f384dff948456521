// Reads a DOT graph on standard input, and prints a record for each vertex and edge, with a NUL after each field:
//   v, name, function, label, shape
//   e, tail, its port, head, its port
#include "core/base/inputlimits.h"

#include <graphviz/cgraph.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <string_view>

namespace {

const char* attributeOf(void* object, std::initializer_list<const char*> names)
{
    for (std::string name : names) {
        if (const char* value = agget(object, name.data()); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return "";
}

void printRecord(std::initializer_list<const char*> fields)
{
    for (const char* field : fields) {
        std::fputs(field, stdout);
        std::fputc('\0', stdout);
    }
}

std::int64_t edgesLeft = rackwright::limits::impliedDotEdges;

/// Each edge is written with a dash, but one between two subgraphs stands for the product of their sizes.
int readAndAllowEdges(void* channel, char* buffer, int size)
{
    const int count = AgIoDisc.afread(channel, buffer, size);
    const std::string_view text(buffer, static_cast<std::size_t>(std::max(0, count)));
    edgesLeft += std::ranges::count(text, '-');
    return count;
}

void countEdge(void* /*state*/, int kind, void* /*object*/)
{
    if (kind == AGEDGE && --edgesLeft < 0) {
        std::fputs("too many edges\n", stderr);
        std::exit(EXIT_FAILURE);
    }
}

} // namespace

int main()
{
    Agiddisc_t ids = AgIdDisc;
    ids.idregister = countEdge;
    Agiodisc_t input = AgIoDisc;
    input.afread = readAndAllowEdges;
    Agdisc_t discipline = AgDefaultDisc;
    discipline.id = &ids;
    discipline.io = &input;
    int graphs = 0;
    while (Agraph_t* graph = agread(stdin, &discipline)) {
        ++graphs;
        for (Agnode_t* vertex = agfstnode(graph); vertex != nullptr; vertex = agnxtnode(graph, vertex)) {
            printRecord({"v", agnameof(vertex), attributeOf(vertex, {"function", "role"}),
                         attributeOf(vertex, {"label"}), attributeOf(vertex, {"shape"})});
            for (Agedge_t* edge = agfstout(graph, vertex); edge != nullptr; edge = agnxtout(graph, edge)) {
                printRecord({"e", agnameof(agtail(edge)), attributeOf(edge, {"tailport", "from_port"}),
                             agnameof(aghead(edge)), attributeOf(edge, {"headport", "to_port"})});
            }
        }
        agclose(graph);
    }
    return graphs > 0 && agerrors() == 0 && std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
