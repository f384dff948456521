#include "importers/workloads/pods.h"

#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "importers/workloads/rows.h"

#include <QRegularExpression>

#include <map>

namespace rackwright::sim {
namespace {

constexpr qint64 mostMilliCpus = 100'000'000;
constexpr qint64 mostMebibytes = 1'000'000'000;
constexpr qint64 mostCards = 1024;
constexpr int mostCores = 8192;

/// Of "0-71,144-215".
int coresIn(const QString& ranges)
{
    return countOf(expandHostList(u"c[%1]"_s.arg(ranges), mostCores).names.value_or(QStringList()));
}

/// The GPUs of each set of cores, by the nodes that it is stated for.
using Affinities = std::map<QString, std::map<QString, int>>;

Affinities affinitiesIn(const QString& text)
{
    static const QRegularExpression matrixRow(uR"(^GPU\d+\s+(?:[A-Z][A-Z\d]*\s+)+(\d[\d,-]*))"_s);
    static const QRegularExpression setting(uR"((\w+)\s*=\s*(\S+))"_s);
    Affinities affinities;
    for (const QString& line : text.split(u'\n')) {
        if (const QRegularExpressionMatch row = matrixRow.match(line.trimmed()); row.hasMatch()) {
            ++affinities[{}][row.captured(1)];
        }
        QMap<QString, QString> values;
        for (const QRegularExpressionMatch& match : setting.globalMatch(line.section(u'#', 0, 0))) {
            values.insert(match.captured(1).toLower(), match.captured(2));
        }
        if (const QString cores = values.value(u"cores"_s, values.value(u"cpus"_s));
            values.value(u"name"_s).toLower() == u"gpu" && !cores.isEmpty()) {
            const QStringList files = expandHostList(values.value(u"file"_s), mostCards).names.value_or(QStringList());
            affinities[values.value(u"nodename"_s)][cores] +=
                std::clamp<int>(files.isEmpty() ? values.value(u"count"_s).toInt() : countOf(files), 1, mostCards);
        }
    }
    return affinities;
}

} // namespace

Result<std::vector<Pod>> readPods(const QByteArray& bytes, const QString& path)
{
    std::optional<Rows> rows = Rows::under(bytes, path, {u"cpumilli"_s, u"memorymib"_s, u"numgpu"_s});
    if (!rows) {
        return {
            std::nullopt,
            {{Severity::Error,
              u"no-pods"_s,
              Tr::say(
                  "this is not a list of pods. Give CSV with cpu_milli, memory_mib, num_gpu and, for a share of one GPU, gpu_milli"),
              {},
              path,
              1}}};
    }
    std::vector<Pod> pods;
    while (rows->next()) {
        const std::optional<qint64> milliCpus = rows->number(u"cpumilli"_s, mostMilliCpus);
        const std::optional<qint64> mebibytes = rows->number(u"memorymib"_s, mostMebibytes);
        const std::optional<qint64> cards = rows->number(u"numgpu"_s, mostCards);
        const std::optional<qint64> share = cards == 1 ? rows->number(u"gpumilli"_s, wholeCard, wholeCard) : wholeCard;
        if (milliCpus && mebibytes && cards && share && *share > 0) {
            pods.push_back({*milliCpus, *mebibytes, static_cast<int>(*cards), static_cast<int>(*share),
                            rows->text(u"gpuspec"_s).split(u'|', Qt::SkipEmptyParts)});
        } else {
            rows->skip(Tr::tr("an amount is missing, out of range or not a whole number"));
        }
    }
    const Findings findings = rows->findings(pods.size());
    return {pods.empty() ? std::nullopt : std::optional(std::move(pods)), findings};
}

Result<std::vector<Machine>> readMachines(const QByteArray& bytes, const QString& path)
{
    std::optional<Rows> rows = Rows::under(bytes, path, {u"cpumilli"_s, u"memorymib"_s, u"gpu"_s});
    if (!rows) {
        return {};
    }
    std::vector<Machine> machines;
    while (rows->next()) {
        const std::optional<qint64> milliCpus = rows->number(u"cpumilli"_s, mostMilliCpus);
        const std::optional<qint64> mebibytes = rows->number(u"memorymib"_s, mostMebibytes);
        const std::optional<qint64> cards = rows->number(u"gpu"_s, mostCards);
        if (milliCpus && mebibytes && cards) {
            machines.push_back({rows->text(u"sn|name"_s),
                                rows->text(u"model"_s),
                                {{*milliCpus, *mebibytes, std::vector(static_cast<std::size_t>(*cards), wholeCard)}}});
        } else {
            rows->skip(Tr::tr("an amount is missing, out of range or not a whole number"));
        }
    }
    const Findings findings = rows->findings(machines.size());
    return {std::move(machines), findings};
}

Findings pairAsInFile(std::vector<Machine>& machines, const QByteArray& bytes, const QString& path)
{
    int count = 0;
    int namesLeft = maxHostNames;
    for (const auto& [hosts, gpusByCores] : affinitiesIn(QString::fromUtf8(bytes))) {
        const HostListExpansion expansion = expandHostList(hosts, namesLeft);
        if (expansion.isTooLarge) {
            return {{Severity::Error, u"host-list"_s, expansion.error, {}, path}};
        }
        Pairing pairing{expansion.names.value_or(QStringList{hosts})};
        namesLeft -= countOf(pairing.hosts);
        for (const auto& [cores, gpus] : gpusByCores) {
            pairing.sockets.emplace_back(gpus, coresIn(cores));
        }
        count += applyPairing(machines, pairing);
    }
    if (count == 0) {
        return {
            {Severity::Error,
             u"no-pairing"_s,
             Tr::say(
                 "this file does not pair GPUs with cores for any node. Give a gres.conf with Cores=, or the output of nvidia-smi topo -m, for nodes with the same number of GPUs"),
             {},
             path}};
    }
    return {
        {Severity::Note,
         u"pairing"_s,
         Tr::say("this file pairs the GPUs of %1 with cores").arg(counted::nodes(std::min(count, countOf(machines)))),
         {},
         path}};
}

} // namespace rackwright::sim
