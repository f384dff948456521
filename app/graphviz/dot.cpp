// Reads a DOT graph on standard input, and prints a record for each vertex and edge, with a NUL after each field:
//   v, name, function, label, shape
//   e, tail, its port, head, its port
#include <graphviz/cgraph.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>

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

} // namespace

int main()
{
    int graphs = 0;
    while (Agraph_t* graph = agread(stdin, nullptr)) {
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
