#include "core/model/nodefacts.h"

#include "core/model/fields.h"

namespace rackwright {
namespace {

/// The fields that share an origin. The first of them says whether there is such a fact.
struct Fact {
    std::vector<void (*)(Node& to, const Node& from)> copies;
    bool (*isKnown)(const Node& node) = nullptr;
    bool refersToAList = false;
    Origin Node::* origin = nullptr;
};

template <std::size_t index>
void describeField(std::vector<Fact>& facts)
{
    static constexpr auto member = std::get<index>(fieldsOf<Node>).member;
    using Value = std::remove_cvref_t<decltype(Node().*member)>;
    if constexpr (std::is_same_v<Value, Origin>) {
        facts.back().origin = member;
        facts.emplace_back();
    } else {
        Fact& fact = facts.back();
        if (fact.copies.empty()) {
            fact.isKnown = [](const Node& node) { return node.*member != Value(); };
            fact.refersToAList = requires(Value value) { value.index; };
        }
        fact.copies.push_back([](Node& to, const Node& from) { to.*member = from.*member; });
    }
}

/// Without the first, which is the node's identity.
const std::vector<Fact>& nodeFacts()
{
    static const std::vector<Fact> all = []<std::size_t... index>(std::index_sequence<index...>) {
        std::vector<Fact> facts(1);
        (describeField<index>(facts), ...);
        return std::vector(facts.begin() + 1, facts.end() - 1);
    }(std::make_index_sequence<std::tuple_size_v<decltype(fieldsOf<Node>)>>());
    return all;
}

void copyFact(const Fact& fact, Node& to, const Node& from)
{
    for (const auto copy : fact.copies) {
        copy(to, from);
    }
    to.*fact.origin = from.*fact.origin;
}

} // namespace

void fillGaps(Node& node, const Node& other)
{
    node.instanceId = node.instanceId.isEmpty() ? other.instanceId : node.instanceId;
    node.hardware = node.hardware ? node.hardware : other.hardware;
    node.labels = node.labels.isEmpty() ? other.labels : node.labels;
    node.kube = node.kube != nullptr ? node.kube : other.kube;
    for (const Fact& fact : nodeFacts()) {
        if (!fact.isKnown(node)) {
            copyFact(fact, node, other);
        }
    }
}

void takeOverFacts(Node& node, const Node& other, const Table<SourceId, SourceId>& newSources)
{
    for (const Fact& fact : nodeFacts()) {
        if (!fact.refersToAList && !fact.isKnown(node) && fact.isKnown(other)) {
            copyFact(fact, node, other);
            (node.*fact.origin).source = newSources[(other.*fact.origin).source];
        }
    }
}

void forgetFacts(Node& node, SourceId source)
{
    static const Node blank;
    for (const Fact& fact : nodeFacts()) {
        if ((node.*fact.origin).source == source) {
            copyFact(fact, node, blank);
        }
    }
}

} // namespace rackwright
