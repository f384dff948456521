#include "core/slurm/validator.h"

#include "core/base/nodeset.h"
#include "core/base/tr.h"
#include "core/slurm/yamlparser.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// topology.conf counts as one topology called "default".
Findings checkPartitions(const std::vector<SlurmTopology>& topologies, const SlurmTarget& target, const QString& file)
{
    Findings findings;
    for (const Partition& partition : target.partitions) {
        const auto isNamed = [&](const SlurmTopology& each) {
            return partition.topology == (each.line > 0 ? each.name : u"default"_s);
        };
        if (!partition.topology.isEmpty() && std::ranges::none_of(topologies, isNamed)) {
            findings.push_back(
                {Severity::Error,
                 u"partition-topology"_s,
                 Tr::say(
                     "partition %1 asks for the topology \"%2\", which this file does not define; add it, or change slurm.conf")
                     .arg(excerpt(partition.name), excerpt(partition.topology)),
                 {},
                 file});
        }
    }
    return findings;
}

Judgement ignoredFile(const QString& file, const QString& message)
{
    return {Verdict::Ok, {{Severity::Error, u"file-ignored"_s, message, {}, file}}};
}

} // namespace

FileSyntax syntaxOf(QByteArrayView bytes, const QString& file)
{
    if (file.endsWith(u".conf")) {
        return FileSyntax::Conf;
    }
    constexpr qsizetype longestPreamble = 1 << 16;
    static const QRegularExpression key(uR"re(^[ \t\[{"-]*(topology|cluster_default)"?\s*:)re"_s,
                                        QRegularExpression::MultilineOption);
    const bool isYaml = file.endsWith(u".yaml") || file.endsWith(u".yml")
                        || QString::fromUtf8(bytes.first(std::min(bytes.size(), longestPreamble))).contains(key);
    return isYaml ? FileSyntax::Yaml : FileSyntax::Conf;
}

SlurmTarget targetOf(const Topology& topology)
{
    const SlurmSetup& slurm = topology.slurm;
    return {releaseFromName(slurm.release).value_or(latestRelease), pluginFromKey(slurm.plugin),
            topology.namesOf(NodeSet::all(topology.nodes.size()).toList()), slurm.partitions};
}

Result<std::vector<SlurmTopology>> parseTopologyFile(QByteArrayView bytes, const QString& file,
                                                     const ConfOptions& options, Findings& advice)
{
    if (syntaxOf(bytes, file) == FileSyntax::Yaml) {
        return parseTopologyYaml(bytes, file, options.release, advice, options.hostListStyle());
    }
    Result<SlurmTopology> conf = parseTopologyConf(bytes, file, options, advice);
    std::vector<SlurmTopology> topologies;
    topologies.push_back(std::move(conf.value).value_or(SlurmTopology()));
    return {std::move(topologies), std::move(conf.findings)};
}

Judgement validateTopologyFile(QByteArrayView bytes, const QString& file, const SlurmTarget& target,
                               const IncludeReader& readInclude)
{
    const bool isYaml = syntaxOf(bytes, file) == FileSyntax::Yaml;
    if (isYaml && target.release < Release::Slurm2505) {
        return ignoredFile(file, Tr::tr("Slurm %1 ignores topology.yaml, which came with 25.05; use topology.conf")
                                     .arg(releaseName(target.release)));
    }
    if (!isYaml && target.plugin == Plugin::Flat) {
        return ignoredFile(
            file,
            Tr::tr(
                "Slurm ignores topology.conf until slurm.conf sets TopologyPlugin; set it, and validate with that plugin"));
    }
    Findings advice;
    Result<std::vector<SlurmTopology>> parsed =
        parseTopologyFile(bytes, file, {target.plugin, readInclude, false, target.release}, advice);
    Judgement judgement{verdictOf(parsed.findings), std::move(parsed.findings)};
    // After a faulty line, what the rest means would only add faults that follow from it.
    if (parsed.value && judgement.verdict != Verdict::Fatal) {
        for (const SlurmTopology& topology : *parsed.value) {
            const Judgement meaning = judgeTopology(topology, target.nodes, target.release);
            judgement.verdict = std::max(judgement.verdict, meaning.verdict);
            append(judgement.findings, meaning.findings);
        }
        const Findings unmet = checkPartitions(*parsed.value, target, file);
        judgement.verdict = std::max(judgement.verdict, verdictOf(unmet));
        append(judgement.findings, unmet);
    }
    append(judgement.findings, advice);
    sortBySeverity(judgement.findings);
    return judgement;
}

} // namespace rackwright
