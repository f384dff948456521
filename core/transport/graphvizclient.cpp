#include "core/transport/graphvizclient.h"

#include "core/model/ids.h"
#include "core/model/tr.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <algorithm>
#include <map>

namespace rackwright {
namespace {

constexpr double pointsPerInch = 72;
constexpr double widestInPoints = 30'000; // dot refuses distances above 65,535
constexpr int pollMilliseconds = 20;
constexpr int patienceMilliseconds = 120'000;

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
    const QString program = QCoreApplication::applicationDirPath() + u"/rackwright-layout"_s;
    QProcess process;
    process.start(program, {});
    if (!process.waitForStarted()) {
        return {std::nullopt, Tr::tr("Cannot start %1: %2. It must be in the same folder as this program.")
                                  .arg(program, process.errorString())};
    }
    process.write(toDot(graph, pointsPerUnit));
    process.closeWriteChannel();
    const QDeadlineTimer deadline(patienceMilliseconds);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return {std::nullopt, Tr::tr("Graphviz did not finish the layout within two minutes.")};
        }
    }
    std::vector<double> centres(graph.vertices.size());
    int placed = 0;
    for (const QByteArray& line : process.readAllStandardOutput().split('\n')) {
        const QList<QByteArray> fields = line.split(' ');
        if (const int index = fields.front().toInt(); fields.size() == 3 && index >= 0 && index < countOf(centres)) {
            centres[index] = fields[1].toDouble() / pointsPerUnit;
            ++placed;
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 || placed != countOf(centres)) {
        return {std::nullopt, Tr::tr("Graphviz could not lay out the fabric: %1")
                                  .arg(excerpt(QString::fromUtf8(process.readAllStandardError()), 200))};
    }
    return {std::move(centres)};
}

} // namespace rackwright
