#include "core/model/labels.h"
#include "importers/reading/jsonfields.h"
#include "importers/reading/placeholders.h"
#include "importers/reading/switchpaths.h"

namespace rackwright {
namespace {

constexpr SourceKind topographGraphKind{u"topograph-graph", QT_TRANSLATE_NOOP("Tr", "Topograph graph"),
                                        traitsOf(Trait::Places)};

void readInstance(const json::Value& record, FragmentBuilder& builder, TreeBuilder& tree)
{
    const QString id = json::name(record, "id");
    const NodeId node = builder.node(record.contains("name") ? json::name(record, "name") : id);
    Node& facts = builder.topology().nodes[node];
    if (!std::exchange(facts.instanceId, id).isEmpty()) {
        builder.report(Severity::Error, u"duplicate-name"_s,
                       Tr::say("instance %1 is listed twice; remove one").arg(excerpt(facts.name)), {facts.name});
    }
    if (record.contains("labels")) {
        for (const auto& [key, value] : record.at("labels").items()) {
            facts.labels.insert(QString::fromStdString(key), json::text(value));
        }
    }
    if (const QString domain = facts.labels.take(labels::domain.toString()); !standsForNoId(domain)) {
        facts.domain = builder.domain(domain);
        facts.subDomain = facts.labels.take(labels::subDomain.toString());
    }
    QString below;
    for (const json::Value& layer : record.value("network_layers", json::Value())) {
        const QString name = json::text(layer);
        if (standsForNoId(name)) {
            continue;
        }
        if (below.isEmpty()) {
            tree.attach(name, node);
        } else {
            tree.link(name, below);
        }
        below = name;
    }
}

Result<Fragment> readGraph(QByteArrayView text, const ImportContext& context)
{
    return json::Listing::readSource(text, context, nullptr, [&context](json::Listing& root) {
        FragmentBuilder builder(context);
        TreeBuilder tree(builder);
        root.forEach("instances", [&](const json::Value& record) { readInstance(record, builder, tree); });
        tree.evenOut();
        return builder.finish(&topographGraphKind);
    });
}

} // namespace

extern const Importer topographGraphImporter{
    u"topograph-graph",
    &topographGraphKind,
    Medium::Terminal,
    [](QByteArrayView text) {
        return text.trimmed().startsWith('{') && text.contains("\"instances\"") && text.contains("\"network_layers\"");
    },
    readGraph,
};

} // namespace rackwright
