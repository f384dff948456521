#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/model/labels.h"
#include "importers/reading/switchpaths.h"

#include <QRegularExpression>

#include <ranges>

namespace rackwright {
namespace {

constexpr SourceKind topographModelKind{u"topograph-model", QT_TRANSLATE_NOOP("Tr", "Topograph model"),
                                        traitsOf(Trait::Places, Trait::OwnLabels)};

using TextMap = QMap<QString, QString>;

class ModelReader {
public:
    explicit ModelReader(const ImportContext& context)
        : m_builder(context)
    {
    }

    Result<Fragment> run(const yaml::Value& root)
    {
        const yaml::Value& switches = member(root, u"switches", yaml::Value::Kind::Map);
        for (qsizetype index = 0; index < switches.keys.size(); ++index) {
            const QString& name = switches.keys[index];
            m_definitions.insert(name, &switches.items[index]);
            m_builder.logicalSwitch(name);
            for (const yaml::Value& child : member(switches.items[index], u"switches", yaml::Value::Kind::List).items) {
                m_builder.setPlace(child.line);
                m_tree.link(name, child.text);
                m_children.insert(child.text);
            }
        }
        const std::vector<yaml::Value>& blocks = member(root, u"blocks", yaml::Value::Kind::List).items;
        for (const yaml::Value& block : blocks) {
            for (const yaml::Value& list : member(block, u"nodes", yaml::Value::Kind::List).items) {
                m_builder.setPlace(list.line);
                m_hosts.insert(&list, m_builder.expandDistinct(list.text));
            }
        }
        if (!m_builder.hasFailed()) {
            for (const yaml::Value& block : blocks) {
                readBlock(block);
            }
        }
        m_builder.setPlace(0);
        if (m_builder.topology().nodes.empty() && !m_builder.hasFailed()) {
            m_builder.report(Severity::Error, u"no-hosts"_s,
                             Tr::say("the model has no blocks of nodes; check that it is whole"));
        }
        m_tree.evenOut();
        return m_builder.finish(&topographModelKind);
    }

private:
    /// An absent or blank member reads as an empty one.
    const yaml::Value& member(const yaml::Value& map, QStringView key, yaml::Value::Kind kind)
    {
        static const yaml::Value none;
        const yaml::Value* value = map.find(key);
        if (value == nullptr
            || (value->isScalar() && (value->text.isEmpty() || value->text == u"null" || value->text == u"~"))) {
            return none;
        }
        if (value->kind != kind) {
            m_builder.setPlace(value->line);
            m_builder.report(Severity::Error, u"yaml-type"_s,
                             (kind == yaml::Value::Kind::List ? Tr::say("%1 must be a list; check the indentation")
                                                              : Tr::say("%1 must be a mapping; check the indentation"))
                                 .arg(key));
            return none;
        }
        return *value;
    }

    /// A block inherits from the switches above it, and the closest wins.
    TextMap inherited(const yaml::Value& block, const QString& leaf, QStringView key)
    {
        std::vector<const yaml::Value*> owners{&block};
        for (const QString& name : m_tree.pathFrom(leaf)) {
            if (m_definitions.contains(name)) {
                owners.push_back(m_definitions.value(name));
            }
        }
        TextMap values;
        for (const yaml::Value* owner : std::views::reverse(owners)) {
            const yaml::Value& map = member(*owner, key, yaml::Value::Kind::Map);
            for (qsizetype index = 0; index < map.keys.size(); ++index) {
                values.insert(map.keys[index], map.items[index].text);
            }
        }
        return values;
    }

    void readBlock(const yaml::Value& block)
    {
        const QString leaf = block.textOf(u"switch");
        const TextMap nodeLabels = inherited(block, leaf, u"labels");
        const TextMap annotations = inherited(block, leaf, u"annotations");
        const QString domain = annotations.value(labels::modelDomain.toString());
        const std::vector<yaml::Value>& lists = member(block, u"nodes", yaml::Value::Kind::List).items;
        m_builder.setPlace(block.line);
        if (!leaf.isEmpty() && !m_definitions.contains(leaf) && !m_children.contains(leaf)) {
            m_builder.report(Severity::Error, u"undefined-switch"_s,
                             Tr::say("switch %1 is never defined; list it under switches").arg(excerpt(leaf)));
        } else if (lists.empty() && !m_builder.hasFailed()) {
            m_builder.report(Severity::Error, u"no-nodes"_s,
                             Tr::say("this block has no nodes; add them, or remove it"));
        }
        for (const yaml::Value& list : lists) {
            m_builder.setPlace(list.line);
            if (!list.isScalar()) {
                m_builder.report(Severity::Error, u"yaml-type"_s,
                                 Tr::say("a host list that starts with a bracket must be quoted"));
            }
            for (const NodeId id : m_builder.nodes(m_hosts.value(&list))) {
                Node& node = m_builder.topology().nodes[id];
                if (!node.instanceId.isEmpty()) {
                    m_builder.report(Severity::Error, u"node-in-two-blocks"_s,
                                     Tr::say("%1 is already in a block; remove it from one").arg(excerpt(node.name)),
                                     {node.name});
                    return;
                }
                node.instanceId = u"i-"_s + node.name; // as Topograph's simulation numbers them
                node.labels = nodeLabels;
                node.domain = domain.isEmpty() ? DomainId() : m_builder.domain(domain);
                node.subDomain = domain.isEmpty() ? QString() : annotations.value(labels::modelSubDomain.toString());
                if (!leaf.isEmpty()) {
                    m_tree.attach(leaf, id);
                }
            }
        }
    }

    FragmentBuilder m_builder;
    TreeBuilder m_tree{m_builder};
    QHash<QString, const yaml::Value*> m_definitions;
    QHash<const yaml::Value*, QStringList> m_hosts; // of each list
    QSet<QString> m_children;                       // a leaf needs no definition of its own
};

Result<Fragment> readModel(QByteArrayView text, const ImportContext& context)
{
    const Result<yaml::Value> root = yaml::parse(text, context.name, yaml::Aliases::Expanded);
    return root.value ? ModelReader(context).run(*root.value) : Result<Fragment>{std::nullopt, root.findings};
}

} // namespace

extern const Importer topographModelImporter{
    u"topograph-model",
    &topographModelKind,
    Medium::File,
    [](QByteArrayView text) {
        static const QRegularExpression key(uR"(^(switches|blocks):)"_s, QRegularExpression::MultilineOption);
        return headOf(text).contains(key);
    },
    readModel,
};

} // namespace rackwright
