#include "importers/slurm/gres.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "importers/slurm/amounts.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// Without the sockets in brackets, which may hold commas.
QStringList entriesOf(QString gres)
{
    static const QRegularExpression sockets(uR"(\([^()]*\))"_s);
    return gres.remove(sockets).split(u',');
}

struct GpuEntry {
    QString type;
    std::optional<double> count; // empty if it states none, which stands for one
};

/// Reads gpu[:type][:no_consume][:count]. A type may be all digits, so only the last field can be the count.
std::optional<GpuEntry> gpusIn(const QString& entry)
{
    static const QRegularExpression form(
        uR"(^gpu(?::(?!no_consume(?::|$))([^:(]+))??(?::no_consume)?(?::(\d+)([kK])?)?$)"_s);
    const QRegularExpressionMatch match = form.match(entry);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const double count = match.captured(2).toDouble() * (match.hasCaptured(3) ? 1024 : 1);
    return GpuEntry{match.captured(1), match.hasCaptured(2) ? std::optional(count) : std::nullopt};
}

/// Shards and MPS are shares of the GPUs that the list has too, so they add none.
void countGpus(FragmentBuilder& builder, const QString& gres, Hardware& kind)
{
    double total = 0;
    for (const QString& entry : entriesOf(gres)) {
        if (const std::optional<GpuEntry> gpus = gpusIn(entry)) {
            kind.name = gpus->type;
            total += gpus->count.value_or(1);
        } else if (entry.startsWith(u"gpu:") || entry.startsWith(u"gpu(")) {
            builder.report(Severity::Warning, u"odd-gres"_s,
                           Tr::say("%1 is not gpu[:type]:count, so the number of GPUs is unknown").arg(excerpt(entry)));
            return;
        }
    }
    if (total > limits::gpusInSlurmNode) {
        builder.report(Severity::Warning, u"too-large"_s,
                       Tr::say("%1 gives a node more than %2 GPUs, so only that many are counted")
                           .arg(excerpt(gres), QString::number(limits::gpusInSlurmNode)));
    }
    kind.gpus = static_cast<int>(std::min<double>(total, limits::gpusInSlurmNode));
    kind.knowsGpus = true;
}

} // namespace

bool isCutGres(const QString& gres)
{
    if (gres.endsWith(u')')) {
        return false;
    }
    const QString last = entriesOf(gres).last();
    if (gres.count(u'(') > gres.count(u')') || last.isEmpty() || last.endsWith(u':') || last == u"g" || last == u"gp") {
        return true;
    }
    // What is left of gpu:4090:8 may look like a count.
    const std::optional<GpuEntry> gpus = gpusIn(last);
    return gpus && (gpus->count ? gpus->type.isEmpty() && gpus->count > limits::gpusInSlurmNode : last != u"gpu");
}

std::vector<TypedGpus> gpusListedIn(const QString& gres)
{
    // A job's GPUs may be counted only in brackets, as gpu:h100(CNT:2) or gpu(IDX:0-1).
    static const QRegularExpression entry(uR"((?:^|,)(gpu\b[^,(]*(?:\(null\)[^,(]*)?)(?:\((CNT:|IDX:)?([^)]*)\))?)"_s);
    std::vector<TypedGpus> kinds;
    for (const QRegularExpressionMatch& match : entry.globalMatch(gres)) {
        if (const std::optional<GpuEntry> gpus = gpusIn(match.captured(1).remove(u":(null)"_s))) {
            const qint64 inBrackets =
                match.captured(2) == u"CNT:" ? match.captured(3).toUShort() : countInRanges(match.captured(3));
            const double count = gpus->count.value_or(match.hasCaptured(2) ? static_cast<double>(inBrackets) : 1);
            const auto same = std::ranges::find(kinds, gpus->type, &TypedGpus::type);
            TypedGpus& kind = same != kinds.end() ? *same : kinds.emplace_back(TypedGpus{gpus->type});
            kind.count = static_cast<int>(std::min<double>(kind.count + count, limits::gpusInSlurmNode));
        }
    }
    return kinds;
}

QStringList otherGresIn(const QString& gres)
{
    QStringList entries = entriesOf(gres);
    entries.removeIf([](const QString& entry) { return entry.isEmpty() || entry.section(u':', 0, 0) == u"gpu"; });
    return entries;
}

qint64 gpuCountIn(const QString& gres)
{
    qint64 count = 0;
    for (const TypedGpus& kind : gpusListedIn(gres)) {
        count += kind.count;
    }
    return count;
}

void addNodeHardware(FragmentBuilder& builder, const NodeList& nodes, const NodeFacts& facts)
{
    constexpr qint64 mostParts = 64;
    constexpr qint64 largestFigure = 1'000'000;
    const auto limited = [](qint64 value, qint64 most) { return static_cast<int>(std::clamp<qint64>(value, 0, most)); };
    Hardware kind{.cpus = limited(facts.sockets, mostParts),
                  .cores = limited(qint64{facts.sockets} * facts.coresPerSocket, largestFigure),
                  .memoryGb = limited(facts.memoryMb / 1024, largestFigure),
                  .knowsGpus = false};
    if (facts.gres) {
        countGpus(builder, *facts.gres, kind);
    }
    if (nodes.empty() || kind == Hardware{.knowsGpus = false}) {
        return;
    }
    const HardwareId id = builder.hardware(kind);
    for (const NodeId node : nodes) {
        if (kind.knowsGpus || !builder.topology().gpusOf(node)) {
            builder.topology().nodes[node].hardware = id;
        }
    }
}

} // namespace rackwright
