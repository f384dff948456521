#include "core/transport/graphvizclient.h"

#include "core/base/ids.h"
#include "core/base/tr.h"

#include "core/transport/process.h"
#include <algorithm>
#include <map>

namespace rackwright {
namespace {

constexpr double pointsPerInch = 72;
constexpr double widestInPoints = 30'000; // dot refuses distances above 65,535
QByteArray toDot(const LayoutGraph& graph, double pointsPerUnit)
{
    const auto inches = [pointsPerUnit](double length) {
        return QByteArray::number(length * pointsPerUnit / pointsPerInch, 'f', 4);
    };
    QByteArray dot = "digraph { graph [splines=none, ordering=out, nodesep=" + inches(graph.gap)
                     + "]; node [shape=box, height=0.1, fixedsize=true, label=\"\"];\n";
    std::map<int, QByteArray> ranks;
    for (int index = 0; index < countOf(graph.vertices); ++index) {
        dot += QByteArray::number(index) + " [width=" + inches(graph.vertices[index].width) + "];\n";
        ranks[graph.vertices[index].rank] += QByteArray::number(index) + ' ';
    }
    for (const auto& [rank, members] : ranks) {
        dot += "{ rank=same; " + members + "}\n";
    }
    for (const LayoutGraph::Edge& edge : graph.edges) {
        dot += QByteArray::number(edge.upper) + " -> " + QByteArray::number(edge.lower) + ";\n";
    }
    return dot + "}\n";
}

} // namespace

Parsed<std::vector<double>> layOutWithGraphviz(const LayoutGraph& graph, const std::stop_token& stop)
{
    if (graph.vertices.empty()) {
        return {std::vector<double>()};
    }
    const double pointsPerUnit =
        std::min(1.0, widestInPoints / std::ranges::max(graph.vertices, {}, &LayoutGraph::Vertex::width).width);
    const Parsed<ProgramOutput> run =
        runToEnd({helperPath(u"rackwright-layout"_s), {}, toDot(graph, pointsPerUnit)}, stop);
    if (!run.value) {
        return {std::nullopt, Tr::tr("Graphviz could not lay out the fabric: %1").arg(run.error)};
    }
    std::vector<double> centres(graph.vertices.size());
    int placed = 0;
    for (const QByteArray& line : run.value->output.split('\n')) {
        const QList<QByteArray> fields = line.split(' ');
        if (const int index = fields.front().toInt(); fields.size() == 3 && index >= 0 && index < countOf(centres)) {
            centres[index] = fields[1].toDouble() / pointsPerUnit;
            ++placed;
        }
    }
    if (run.value->status != 0 || placed != countOf(centres)) {
        return {std::nullopt, Tr::tr("Graphviz could not lay out the fabric: %1").arg(run.value->complaint())};
    }
    return {std::move(centres)};
}

Parsed<DotGraph> parseWithGraphviz(QByteArrayView text, const std::stop_token& stop)
{
    constexpr qsizetype fieldsInRecord = 5;
    const Parsed<ProgramOutput> run = runToEnd({helperPath(u"rackwright-dot"_s), {}, text.toByteArray()}, stop);
    if (run.value && run.value->errors.contains("too many edges")) {
        return {std::nullopt, Tr::tr("its subgraphs stand for more edges than the limit")};
    }
    if (run.value && run.value->errors.contains("memory exhausted")) { // the parser's stack
        return {std::nullopt, Tr::tr("it is nested too deeply")};
    }
    if (!run.value || run.value->status != 0) {
        return {std::nullopt, run.value ? run.value->complaint() : run.error};
    }
    const QStringList fields = QString::fromUtf8(QByteArrayView(run.value->output)).split(u'\0');
    DotGraph graph;
    for (qsizetype at = 0; at + fieldsInRecord < fields.size(); at += fieldsInRecord) {
        if (fields[at] == u"v") {
            graph.vertices.push_back({fields[at + 1], fields[at + 2], fields[at + 3], fields[at + 4]});
        } else {
            graph.edges.push_back({fields[at + 1], fields[at + 2], fields[at + 3], fields[at + 4]});
        }
    }
    return {std::move(graph)};
}

} // namespace rackwright
