#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "exporters/slurm/formats.h"
#include "exporters/slurm/slurmdraft.h"

#include <bit>

namespace rackwright {
namespace {

/// 23.11 takes the base size from the blocks, and larger sizes as the number of times that it is doubled.
QString sizesLine(const std::vector<int>& sizes, Release release)
{
    if (release > Release::Slurm2311) {
        return u"BlockSizes="_s + joinSizes(sizes) + u'\n';
    }
    std::vector<int> levels(sizes.size());
    std::ranges::transform(sizes, levels.begin(), [&sizes](int size) {
        return std::countr_zero(static_cast<unsigned>(size / sizes.front()));
    });
    return u"BlockLevels="_s + joinSizes(levels) + u'\n';
}

QByteArray confBody(const SlurmTopology& slurm, Release release)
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
        text += sizesLine(slurm.blockSizes, release);
    }
    if (slurm.plugin == Plugin::Block && !slurm.leftOut.isEmpty()) {
        text += commentLine(u"In no block, as no source gives their NVLink domain: "_s + foldHostList(slurm.leftOut));
    }
    return text.toUtf8();
}

Artifact writeTree(const Cluster& cluster, const ExportOptions& options)
{
    SlurmDraft draft(cluster, options);
    return draft.finish(confBody(draft.tree(), draft.release()), Plugin::Tree);
}

Artifact writeBlocks(const Cluster& cluster, const ExportOptions& options)
{
    SlurmDraft draft(cluster, options);
    const SlurmTopology blocks = draft.blocks(options.blocks);
    if (countOf(blocks.leftOut) == cluster.topology.nodes.size()) {
        draft.refuseForLackOfDomains();
    }
    if (draft.release() == Release::Slurm2311 && !options.blocks.sizes.empty() && !blocks.entries.empty()
        && blocks.entries.front().nodeNames().size() != options.blocks.sizes.front()) {
        draft.remark(Severity::Error, u"block-sizes"_s,
                     Tr::say("Slurm 23.11 takes the base size from the blocks, so it cannot be %1; leave the sizes out")
                         .arg(options.blocks.sizes.front()));
    }
    return draft.finish(confBody(blocks, draft.release()), Plugin::Block);
}

} // namespace

const Exporter slurmTreeExporter{u"slurm-tree",
                                 u"topology.conf",
                                 {.slurm = true, .layout = true, .tiers = true, .domains = false},
                                 [] { return Tr::tr("topology.conf for topology/tree"); },
                                 writeTree};
const Exporter slurmBlockExporter{u"slurm-block",
                                  u"topology.conf",
                                  {.slurm = true, .layout = true, .blocks = true, .fabric = false},
                                  [] { return Tr::tr("topology.conf for topology/block"); },
                                  writeBlocks};

} // namespace rackwright
