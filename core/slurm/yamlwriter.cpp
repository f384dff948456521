#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/slurm/yamlparser.h"

namespace rackwright {
namespace {

using yaml::Value;

Value entriesOf(const SlurmTopology& topology)
{
    Value entries = Value::list();
    for (const SlurmEntry& entry : topology.entries) {
        Value record = Value::map();
        record.add(topology.plugin == Plugin::Tree ? u"switch"_s : pluginKey(topology.plugin),
                   Value::string(entry.name));
        if (!entry.childNames().isEmpty()) {
            record.add(u"children"_s, Value::string(foldHostList(*entry.children)));
        } else if (!entry.nodeNames().isEmpty()) {
            // The order of a ring's nodes is their place in it, and folding would sort them.
            record.add(u"nodes"_s, Value::string(topology.plugin == Plugin::Ring ? entry.nodes->join(u',')
                                                                                 : foldHostList(*entry.nodes)));
        }
        entries.items.push_back(std::move(record));
    }
    return entries;
}

Value bodyOf(const SlurmTopology& topology)
{
    if (topology.verbatim) {
        return *topology.verbatim;
    }
    if (topology.plugin == Plugin::Flat) {
        return Value::literal(u"true"_s);
    }
    Value body = Value::map();
    if (!topology.blockSizes.empty()) {
        Value sizes = Value::list();
        for (const int size : topology.blockSizes) {
            sizes.items.push_back(Value::literal(QString::number(size)));
        }
        body.add(u"block_sizes"_s, std::move(sizes));
    }
    body.add(topology.plugin == Plugin::Tree ? u"switches"_s : pluginKey(topology.plugin) + u's', entriesOf(topology));
    return body;
}

} // namespace

QByteArray writeTopologyYaml(const std::vector<SlurmTopology>& topologies)
{
    Value root = Value::list();
    for (const SlurmTopology& topology : topologies) {
        Value record = Value::map();
        record.add(u"topology"_s, Value::string(topology.name));
        record.add(u"cluster_default"_s, Value::literal(topology.isDefault ? u"true"_s : u"false"_s));
        record.add(pluginKey(topology.plugin), bodyOf(topology));
        root.items.push_back(std::move(record));
    }
    return yaml::write(root);
}

} // namespace rackwright
