#include "core/model/hostlist.h"
#include "core/model/names.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"
#include "exporters/exporter.h"

#include <algorithm>

namespace rackwright {
namespace {

/// A line break would end the comment, and a backslash could pull the next line into it.
/// Comments are not translated, so that the same sources give the same file for every user.
QString commentLine(const QString& text)
{
    return u"# "_s + excerpt(text, countOf(text)).replace(u'\\', u'/') + u'\n';
}

QString header(const Topology& topology, Plugin plugin)
{
    QString text = commentLine(
        u"Written by Rackwright for Slurm %1, with TopologyPlugin=topology/%2"_s.arg(slurmRelease, pluginKey(plugin)));
    for (const Source& source : topology.sources) {
        const QString date = source.time.isValid() ? u" of "_s + source.time.date().toString(Qt::ISODate) : QString();
        text += commentLine(u"Source: "_s + source.name.section(u'/', -1) + date);
    }
    return text + u'\n';
}

QString body(const SlurmTopology& slurm)
{
    QString text;
    for (const SlurmEntry& entry : slurm.entries) {
        if (!entry.comment.isEmpty()) {
            text += commentLine(entry.comment);
        }
        text += entryKeyword(slurm.plugin) + u'=' + entry.name;
        if (entry.nodes) {
            text += u" Nodes="_s + foldHostList(*entry.nodes);
        }
        if (entry.children) {
            text += u" Switches="_s + foldHostList(*entry.children);
        }
        if (!entry.linkSpeed.isEmpty()) {
            text += u" LinkSpeed="_s + entry.linkSpeed;
        }
        text += u'\n';
    }
    if (!slurm.blockSizes.empty()) {
        text += u"BlockSizes="_s + joinSizes(slurm.blockSizes) + u'\n';
    }
    if (slurm.plugin == Plugin::Block && !slurm.leftOut.isEmpty()) {
        text += commentLine(u"In no block, as no source gives their NVLink domain: "_s + foldHostList(slurm.leftOut));
    }
    return text;
}

Artifact refuse(const QString& code, const QString& message, const QStringList& subjects = {})
{
    return {{}, Verdict::Fatal, {{Severity::Error, code, message, subjects}}};
}

/// Names that Slurm would read as syntax, or as other names.
QStringList unsafeNames(const SlurmTopology& slurm)
{
    QStringList names;
    for (const SlurmEntry& entry : slurm.entries) {
        if (!isPlainName(entry.name) || (!entry.linkSpeed.isEmpty() && !isPlainName(entry.linkSpeed))) {
            names.push_back(entry.name);
        }
        std::ranges::copy_if(entry.nodeNames(), std::back_inserter(names),
                             [](const QString& name) { return !isPlainName(name); });
    }
    return names;
}

Artifact writeConf(const Topology& topology, const SlurmTopology& slurm)
{
    if (topology.nodes.empty()) {
        return refuse(u"no-hosts"_s,
                      Tr::tr("no host has a name, so there is nothing to export; add a name map for the adapters"));
    }
    if (const QStringList unsafe = unsafeNames(slurm); !unsafe.isEmpty()) {
        return refuse(
            u"unsafe-name"_s,
            Tr::tr("Slurm would misread the name \"%1\"; correct it in its source").arg(excerpt(unsafe.front())),
            unsafe);
    }
    Artifact artifact{(header(topology, slurm.plugin) + body(slurm)).toUtf8()};
    const QStringList nodes = topology.namesOf(NodeSet::all(topology.nodes.size()).toList());
    Judgement judgement = validateTopologyConf(artifact.text, u"topology.conf"_s, {slurm.plugin}, nodes);
    artifact.verdict = judgement.verdict;
    artifact.findings = std::move(judgement.findings);
    if (const int unnamed = topology.unnamedAdapterCount(); unnamed > 0) {
        artifact.findings.push_back({Severity::Warning, u"unnamed-adapters"_s,
                                     Tr::tr("the hosts of %1 are missing, as they have no name; add a name map")
                                         .arg(quantity::adapters(unnamed))});
    }
    return artifact;
}

Artifact writeTree(const Cluster& cluster, const ExportOptions& /*options*/)
{
    const SlurmTopology tree = deriveTree(cluster.topology, cluster.hierarchy);
    Artifact artifact = writeConf(cluster.topology, tree);
    if (!tree.leftOut.isEmpty()) {
        artifact.findings.push_back(
            {Severity::Warning, u"no-switch"_s,
             Tr::tr("no switch is known for %1, so the file puts them under \"%2\": %3")
                 .arg(quantity::nodes(countOf(tree.leftOut)), tree.entries.back().name, briefHostList(tree.leftOut)),
             tree.leftOut});
    }
    return artifact;
}

Artifact writeBlocks(const Cluster& cluster, const ExportOptions& options)
{
    const SlurmTopology blocks = deriveBlocks(cluster.topology, cluster.hierarchy, cluster.domains, options.blocks);
    if (blocks.entries.empty() && !cluster.topology.nodes.empty()) {
        return refuse(
            u"no-domains"_s,
            Tr::tr(
                "no source gives NVLink domains; add a block file, group hosts by name, accept the inferred groups (--accept-inferred), or export the tree"));
    }
    Artifact artifact = writeConf(cluster.topology, blocks);
    if (const int guessed = cluster.domains.inferredNodeCount() - countOf(blocks.leftOut); guessed > 0) {
        artifact.findings.push_back({Severity::Warning, u"inferred-domains"_s,
                                     Tr::tr("the blocks of %1 are inferred; no source says that they share NVLink")
                                         .arg(quantity::nodes(guessed))});
    }
    return artifact;
}

} // namespace

const Exporter slurmTreeExporter{u"slurm-tree", [] { return Tr::tr("topology.conf for topology/tree"); }, writeTree};
const Exporter slurmBlockExporter{u"slurm-block", [] { return Tr::tr("topology.conf for topology/block"); },
                                  writeBlocks};

} // namespace rackwright
