#include "core/model/tr.h"
#include "core/slurm/rules.h"
#include "importers/importer.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

Fragment toFragment(const SlurmTopology& slurm)
{
    Fragment fragment;
    Topology& topology = fragment.topology;
    QHash<QString, NodeId> nodeIds;
    QHash<QString, LogicalSwitchId> switchIds;
    for (const SlurmEntry& entry : slurm.entries) {
        NodeList members;
        for (const QString& name : entry.nodeNames()) {
            NodeId& node = nodeIds[name];
            node = node ? node : topology.nodes.add({name});
            members.push_back(node);
        }
        if (slurm.plugin == Plugin::Tree) {
            switchIds.insert(entry.name,
                             topology.logicalSwitches.add({entry.name, std::move(members), {}, entry.linkSpeed}));
            continue;
        }
        const DomainId domain = topology.domains.add({entry.name});
        for (const NodeId node : members) {
            DomainId& known = topology.nodes[node].domain;
            known = known ? known : domain;
        }
    }
    for (const LogicalSwitchId id : topology.logicalSwitches.ids()) {
        for (const QString& name : slurm.entries[id.index].childNames()) {
            if (const LogicalSwitchId child = switchIds.value(name)) {
                topology.logicalSwitches[id].children.push_back(child);
            }
        }
    }
    topology.domainsAreBlocks = slurm.plugin == Plugin::Block;
    if (blockSizesFault(slurm.blockSizes).isEmpty()) {
        topology.blockSizes = slurm.blockSizes;
    }
    sortNodes(fragment);
    return fragment;
}

Result<Fragment> readConf(QByteArrayView text, const ImportContext& context)
{
    Findings advice;
    Result<SlurmTopology> parsed =
        parseTopologyConf(text, context.name, {std::nullopt, context.readInclude, true}, advice);
    Findings findings = std::move(parsed.findings);
    if (!parsed.value) {
        return {std::nullopt, findings};
    }
    if (parsed.value->plugin == Plugin::Ring) {
        return {std::nullopt,
                {{Severity::Error,
                  u"unsupported-plugin"_s,
                  Tr::tr("topology/ring can be validated but not opened; open a tree or block file"),
                  {},
                  context.name,
                  1}}};
    }
    append(findings, judgeTopology(*parsed.value, std::nullopt).findings);
    append(findings, advice);
    if (parsed.value->entries.empty()) {
        return {std::nullopt, findings};
    }
    Fragment fragment = toFragment(*parsed.value);
    fragment.topology.sources.add({context.name, SourceKind::SlurmTopology, context.modified});
    return {std::move(fragment), findings};
}

bool recognisesConf(QByteArrayView text)
{
    constexpr qsizetype longestPreamble = 1 << 20;
    static const QRegularExpression key(
        uR"(^[ \t]*((SwitchName|BlockName|BlockSizes|RingName)[ \t]*=|Include[ \t]+\S+[ \t]*$))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(text.first(std::min(text.size(), longestPreamble))).contains(key);
}

} // namespace

const Importer topologyConfImporter{[] { return Tr::tr("Slurm's topology.conf"); }, recognisesConf, readConf};

} // namespace rackwright
