#include "core/fabric/grouplabels.h"

#include "core/base/names.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace rackwright {
namespace {

bool isNamedByGuid(const SwitchGroup& group, const Topology& topology)
{
    constexpr int shortestPiece = 6;
    static const QRegularExpression guid(u"[[:xdigit:]]{16}"_s);
    const quint64 first = group.switches.empty() ? 0 : topology.switches[group.switches.front()].guid;
    return group.stated.empty()
           && (group.name.contains(guid) || (first != 0 && group.name.endsWith(guidText(first).right(shortestPiece))));
}

/// Longest first. Each starts with a separator.
QList<QStringView> endingsOf(QStringView name)
{
    QList<QStringView> endings;
    for (qsizetype at = 1; at < name.size(); ++at) {
        if (!name[at].isLetterOrNumber()) {
            endings.push_back(name.sliced(at));
        }
    }
    return endings;
}

void labelTier(Hierarchy& hierarchy, const Topology& topology, const std::vector<GroupId>& ids, QSet<QString>& taken)
{
    QHash<QStringView, int> uses;
    for (const GroupId id : ids) {
        for (const QStringView ending : endingsOf(hierarchy.groups[id].name)) {
            ++uses[ending];
        }
    }
    int number = 0;
    for (const GroupId id : ids) {
        SwitchGroup& group = hierarchy.groups[id];
        QString label = group.name;
        if (isNamedByGuid(group, topology)) {
            const QString word = QStringList{u"leaf"_s, u"spine"_s}.value(group.tier, u"core"_s);
            while (taken.contains(label)) {
                label = u"%1-%2"_s.arg(word, QString::number(++number));
            }
        } else {
            const QList<QStringView> endings = endingsOf(group.name);
            const auto common = std::ranges::find_if(
                endings, [&](QStringView ending) { return uses.value(ending) * 2 > std::max(2, countOf(ids)); });
            label.chop(common == endings.end() ? 0 : common->size());
        }
        group.label = taken.contains(label) ? group.name : label;
        taken.insert(group.label);
    }
}

} // namespace

void labelGroups(Hierarchy& hierarchy, const Topology& topology)
{
    std::map<int, std::vector<GroupId>> byTier;
    QSet<QString> taken;
    for (const GroupId id : hierarchy.depthFirst()) {
        byTier[hierarchy.groups[id].tier].push_back(id);
        taken.insert(hierarchy.groups[id].name);
    }
    for (const auto& [tier, ids] : byTier) {
        labelTier(hierarchy, topology, ids, taken);
    }
}

} // namespace rackwright
