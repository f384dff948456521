#include "core/slurm/yamlparser.h"

#include "core/base/ids.h"
#include "core/base/tr.h"
#include "core/slurm/torus.h"
#include "core/slurm/yamlscalars.h"

namespace rackwright {
namespace {

class YamlParser {
public:
    YamlParser(const QString& file, Release release, Findings& advice, HostListStyle style)
        : m_fields(file, release, advice, style)
        , m_release(release)
        , m_advice(advice)
    {
    }

    Result<std::vector<SlurmTopology>> run(const yaml::Value& root)
    {
        std::vector<SlurmTopology> topologies;
        if (root.items.empty()) {
            m_fields.report(Severity::Error, root, u"no-entries"_s,
                            Tr::say("the file must be a list of topologies, each starting with \"- topology: NAME\""));
            return {topologies, m_fields.findings()};
        }
        for (const yaml::Value* record : m_fields.records(&root, u"topology.yaml")) {
            if (std::optional<SlurmTopology> topology = readTopology(*record)) {
                adviseOnRepeats(*topology, topologies);
                topologies.push_back(std::move(*topology));
            }
        }
        return {std::move(topologies), m_fields.findings()};
    }

private:
    [[nodiscard]] bool knows(Plugin plugin) const
    {
        return m_release >= Release::Slurm2605 || (plugin != Plugin::Ring && plugin != Plugin::Torus);
    }

    /// An empty mapping, as scontrol prints for the types that a topology does not have, is no choice.
    bool isChosen(const yaml::Value& record, Plugin plugin)
    {
        const QString key = pluginKey(plugin);
        const yaml::Value* body = record.find(key);
        if (body == nullptr || !knows(plugin)) {
            return false;
        }
        if (plugin == Plugin::Flat) {
            return (body->isMap() && m_release >= Release::Slurm2605) || m_fields.flag(record, key);
        }
        if (!body->isMap()) {
            m_fields.report(Severity::Error, *body, u"yaml-type"_s,
                            Tr::say("%1 must hold a mapping; check the indentation of the lines below it").arg(key));
        }
        return body->isMap() && !body->items.empty();
    }

    std::optional<SlurmTopology> readTopology(const yaml::Value& record)
    {
        SlurmTopology topology{.file = m_fields.file(),
                               .name = m_fields.text(record, u"topology").value_or(QString()),
                               .isDefault = m_fields.flag(record, u"cluster_default"),
                               .line = record.line};
        QStringList keys;
        std::vector<Plugin> chosen;
        for (const Plugin plugin : {Plugin::Block, Plugin::Tree, Plugin::Ring, Plugin::Torus, Plugin::Flat}) {
            if (isChosen(record, plugin)) {
                chosen.push_back(plugin);
            }
            if (knows(plugin)) {
                keys.push_back(pluginKey(plugin));
            }
        }
        m_fields.checkOtherKeys(record, QStringList{u"topology"_s, u"cluster_default"_s} + keys);
        if (chosen.size() != 1) {
            m_fields.report(Severity::Error, record, u"topology-type"_s,
                            Tr::say("Slurm %1 needs topology \"%2\" to have exactly one of %3, and it has %4")
                                .arg(releaseName(m_release), excerpt(topology.name), keys.join(u", "),
                                     QString::number(chosen.size())));
        }
        if (chosen.empty()) {
            return std::nullopt;
        }
        topology.plugin = chosen.front();
        readBody(*record.find(pluginKey(topology.plugin)), topology);
        return topology;
    }

    void readBody(const yaml::Value& body, SlurmTopology& topology)
    {
        if (topology.plugin == Plugin::Flat) {
            std::ignore = m_fields.flag(body, u"alpha_step_rank");
            topology.verbatim = body.items.empty() ? std::nullopt : std::optional(body);
            return;
        }
        if (topology.plugin == Plugin::Torus) {
            topology.verbatim = body;
            for (const yaml::Value* record : m_fields.records(body.find(u"toruses"), u"toruses")) {
                topology.entries.push_back(readTorus(*record, m_fields));
            }
            return;
        }
        const QString list = topology.plugin == Plugin::Tree ? u"switches"_s : pluginKey(topology.plugin) + u's';
        m_fields.checkOtherKeys(body, topology.plugin == Plugin::Block ? QStringList{list, u"block_sizes"_s}
                                                                       : QStringList{list});
        for (const yaml::Value* record : m_fields.records(body.find(list), list)) {
            readEntry(*record, topology);
        }
        if (const yaml::Value* sizes = body.find(u"block_sizes");
            sizes != nullptr && topology.plugin == Plugin::Block) {
            topology.blockSizesFile = m_fields.file();
            topology.blockSizesLine = sizes->line;
            for (const yaml::Value& size : m_fields.items(sizes, u"block_sizes")) {
                topology.blockSizes.push_back(m_fields.number(size, u"block_sizes"));
            }
        }
    }

    void readEntry(const yaml::Value& record, SlurmTopology& topology)
    {
        const bool isTree = topology.plugin == Plugin::Tree;
        const bool isRing = topology.plugin == Plugin::Ring;
        const QString key = isTree ? u"switch"_s : pluginKey(topology.plugin);
        m_fields.checkOtherKeys(record,
                                isTree ? QStringList{key, u"nodes"_s, u"children"_s} : QStringList{key, u"nodes"_s});
        const std::optional<QString> name = m_fields.text(record, key);
        if (!name) {
            m_fields.report(Severity::Error, record, u"no-name"_s,
                            Tr::say("this item has no name; add \"%1: NAME\"").arg(key));
            return;
        }
        SlurmEntry entry{.name = *name,
                         .nodes = m_fields.hosts(record, u"nodes", isRing ? Severity::Warning : Severity::Error),
                         .file = m_fields.file(),
                         .line = record.line};
        if (entry.nodes && !isRing) {
            entry.nodes->removeDuplicates();
        }
        if (isTree && entry.nodes && m_fields.text(record, u"children")) {
            m_fields.report(
                Severity::Warning, record, u"nodes-and-switches"_s,
                Tr::say("switch %1 has both nodes and children, so Slurm ignores its children; remove one key")
                    .arg(excerpt(entry.name)));
        } else if (isTree) {
            entry.children = m_fields.hosts(record, u"children");
            if (entry.children) {
                entry.writtenChildren = record.find(u"children")->text;
            }
        }
        topology.entries.push_back(std::move(entry));
    }

    void adviseOnRepeats(const SlurmTopology& topology, const std::vector<SlurmTopology>& earlier)
    {
        const auto advise = [&](const QString& code, const Message& message) {
            m_advice.push_back(
                {Severity::Warning, code, message.arg(excerpt(topology.name)), {}, topology.file, topology.line});
        };
        if (std::ranges::find(earlier, topology.name, &SlurmTopology::name) != earlier.end()) {
            advise(
                u"repeated-topology"_s,
                Tr::say(
                    "an earlier topology is also called \"%1\", so no partition can choose between them; rename one"));
        }
        if (topology.isDefault && std::ranges::any_of(earlier, &SlurmTopology::isDefault)) {
            advise(u"two-defaults"_s,
                   Tr::say("an earlier topology is already the default, so \"%1\" is not; remove one cluster_default"));
        }
    }

    YamlFields m_fields;
    Release m_release;
    Findings& m_advice;
};

} // namespace

Result<std::vector<SlurmTopology>> parseTopologyYaml(QByteArrayView bytes, const QString& file, Release release,
                                                     Findings& advice, HostListStyle style)
{
    const qsizetype nul = bytes.indexOf('\0'); // slurmctld reads no further
    Result<yaml::Value> root = yaml::parse(nul < 0 ? bytes : bytes.first(nul), file, yaml::Aliases::Refused);
    if (!root.value) {
        return {std::nullopt, root.findings};
    }
    const Findings faults = convertAsSlurmDoes(*root.value, file);
    Result<std::vector<SlurmTopology>> result = YamlParser(file, release, advice, style).run(*root.value);
    append(result.findings, faults);
    return result;
}

} // namespace rackwright
