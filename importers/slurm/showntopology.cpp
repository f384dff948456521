#include "core/base/tr.h"
#include "core/slurm/rules.h"
#include "core/slurm/yamlparser.h"
#include "importers/slurm/records.h"
#include "importers/slurm/topologies.h"

#include <QRegularExpression>

#include <set>

namespace rackwright {
namespace {

void dropEmptyValues(yaml::Value& value)
{
    for (auto index = static_cast<qsizetype>(value.items.size()); index-- > 0;) {
        yaml::Value& item = value.items[index];
        dropEmptyValues(item);
        if (value.isMap() && item.text.isEmpty() && item.items.empty()) {
            value.keys.removeAt(index);
            value.items.erase(value.items.begin() + index);
        }
    }
}

Result<Fragment> readTopologyListing(QByteArrayView text, const ImportContext& context)
{
    FragmentBuilder builder(context);
    const std::vector<SlurmTopology> topologies = readShownTopology(QString::fromUtf8(text), builder);
    addRunningTopologies(builder, topologies);
    return builder.finish(&slurmTopologyKind);
}

} // namespace

std::vector<SlurmTopology> readShownTopology(const QString& text, FragmentBuilder& builder)
{
    std::map<Plugin, SlurmTopology> byPlugin;
    std::set<int> sizes;
    for (const ShownRecord& record :
         splitRecords(text, {u"SwitchName"_s, u"BlockName"_s, u"AggregatedBlock"_s, u"RingName"_s})) {
        builder.setPlace(record.line);
        sizes.insert(record.value(u"BlockSize").toInt());
        for (const Plugin plugin : {Plugin::Tree, Plugin::Block, Plugin::Ring}) {
            SlurmEntry entry{.name = record.value(entryKeyword(plugin)), .line = record.line};
            if (entry.name.isEmpty()) {
                continue;
            }
            // An upper switch repeats all the nodes below it.
            if (!record.value(u"Switches").isEmpty()) {
                entry.children = builder.expand(record.value(u"Switches"));
            } else if (record.value(u"Level").toInt() > 0) {
                builder.report(
                    Severity::Error, u"cut-short"_s,
                    Tr::say("this line ends before the children of %1; unset SLURM_TOPO_LEN and save the output again")
                        .arg(excerpt(entry.name)));
            } else if (!record.value(u"Nodes").isEmpty()) {
                entry.nodes = builder.expandDistinct(record.value(u"Nodes"));
            }
            entry.linkSpeed = record.value(u"LinkSpeed").toInt() > 1 ? record.value(u"LinkSpeed") : QString();
            byPlugin[plugin].entries.push_back(std::move(entry));
        }
    }
    if (builder.hasFailed()) {
        return {};
    }
    sizes.erase(0);
    std::vector<SlurmTopology> topologies;
    for (auto& [plugin, topology] : byPlugin) {
        topology.plugin = plugin;
        topology.name = pluginKey(plugin); // the listing does not give it
        topology.blockSizes = plugin == Plugin::Block ? std::vector(sizes.begin(), sizes.end()) : std::vector<int>();
        for (const Finding& finding : judgeTopology(topology, std::nullopt).findings) {
            builder.setPlace(finding.line);
            const bool isMissingPart = finding.code == u"undefined-child";
            builder.report(
                isMissingPart ? Severity::Error : std::min(finding.severity, Severity::Warning), finding.code,
                isMissingPart ? Tr::say("the listing lacks switch %1; save the whole output of scontrol show topology")
                                    .arg(briefHostList(finding.subjects))
                              : finding.message,
                finding.subjects);
        }
        topologies.push_back(std::move(topology));
    }
    return topologies;
}

std::vector<SlurmTopology> readShownTopoconf(QByteArrayView text)
{
    yaml::Value root = yaml::parse(text, {}, yaml::Aliases::Refused).value.value_or(yaml::Value());
    dropEmptyValues(root);
    Findings advice;
    Result<std::vector<SlurmTopology>> parsed = parseTopologyYaml(yaml::write(root), {}, latestRelease, advice);
    return parsed.value && !hasError(parsed.findings) ? std::move(*parsed.value) : std::vector<SlurmTopology>();
}

extern const Importer shownTopologyImporter{
    u"shown-topology",
    &slurmTopologyKind,
    Medium::Terminal,
    [](QByteArrayView text) {
        static const QRegularExpression line(
            uR"(^\s*(SwitchName=\S+\s+Level=|BlockName=\S+\s+BlockIndex=|RingName=.*\sRingSize=))"_s,
            QRegularExpression::MultilineOption);
        return headOf(text).contains(line);
    },
    readTopologyListing,
};

} // namespace rackwright
