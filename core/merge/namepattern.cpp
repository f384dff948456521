#include "core/merge/namepattern.h"

#include "core/base/names.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>

namespace rackwright {
namespace {

struct CompiledPattern {
    std::string expression;
    bool keepsPrefix = false; // what stands before the capture is a part of the name
    quint64 groupSize = 0;    // of a serial number; 0 when the captured text names the group
    QString nameTemplate;
};

Parsed<CompiledPattern> compilePattern(const QString& pattern)
{
    if (pattern.contains(u'(')) {
        return {CompiledPattern{pattern.toStdString()}};
    }
    static const QRegularExpression shape(uR"(^([^{}]*)\{group(?:/([1-9][0-9]{0,5}))?\}([^{}]*)$)"_s);
    const QRegularExpressionMatch parts = shape.match(pattern);
    if (!parts.hasMatch()) {
        return {std::nullopt, Tr::tr("The pattern needs one {group} or {group/18}, as in gb-r{group}-n*.")};
    }
    const auto literal = [](const QString& text) {
        QStringList pieces = text.split(u'*');
        for (QString& piece : pieces) {
            piece = QString::fromStdString(RE2::QuoteMeta(piece.toStdString()));
        }
        return pieces.join(u".*?").toStdString();
    };
    const quint64 groupSize = parts.capturedView(2).toULongLong();
    const std::string capture = groupSize > 0 ? "([0-9]{1,18})" : "([^-_.]+)";
    return {CompiledPattern{"^" + literal(parts.captured(1)) + capture + literal(parts.captured(3)) + "$", true,
                            groupSize}};
}

const QRegularExpression& captureReference()
{
    static const QRegularExpression reference(uR"(\$(?:\{(\w+)\}|(\w+)))"_s);
    return reference;
}

/// -1 if the expression has no such capture.
int captureIndex(const QRegularExpressionMatch& reference, const RE2& expression)
{
    const QString key = reference.captured(reference.lastCapturedIndex());
    const auto named = expression.NamedCapturingGroups().find(key.toStdString());
    bool isKnown = named != expression.NamedCapturingGroups().end();
    const int index = isKnown ? named->second : key.toInt(&isKnown);
    return isKnown && index <= expression.NumberOfCapturingGroups() ? index : -1;
}

QString expandCaptures(const QString& format, const RE2& expression, const std::vector<re2::StringPiece>& captures)
{
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : captureReference().globalMatch(format)) {
        result += format.mid(end, match.capturedStart() - end);
        if (const int index = captureIndex(match, expression); index >= 0) {
            result += QString::fromUtf8(captures[index].data(), countOf(captures[index]));
        }
        end = match.capturedEnd();
    }
    return result + format.mid(end);
}

Parsed<CompiledPattern> compileWithTemplate(const QString& text)
{
    Parsed<CompiledPattern> compiled = compilePattern(text.section(u"=>"_s, 0, 0).trimmed());
    if (!compiled.value) {
        return compiled;
    }
    const RE2 expression(compiled.value->expression, RE2::Quiet);
    if (!expression.ok()) {
        return {
            std::nullopt,
            Tr::tr("This is not a regular expression: %1.").arg(excerpt(QString::fromStdString(expression.error())))};
    }
    if (expression.NumberOfCapturingGroups() == 0) {
        return {std::nullopt, Tr::tr("Put the part that names the group in parentheses.")};
    }
    const QString& names = compiled.value->nameTemplate = text.section(u"=>"_s, 1).trimmed();
    for (const QRegularExpressionMatch& reference : captureReference().globalMatch(names)) {
        if (captureIndex(reference, expression) < 0) {
            return {std::nullopt, Tr::tr("The pattern has no capture %1. Before a letter, write one as ${1}.")
                                      .arg(excerpt(reference.captured()))};
        }
    }
    if (!names.isEmpty() && !names.contains(u"{group}") && !names.contains(captureReference())) {
        return {std::nullopt, Tr::tr("The name needs {group} or a capture such as ${1}, as in rack-{group}.")};
    }
    return compiled;
}

QString withPlainStart(const QString& name)
{
    const auto* first = std::ranges::find_if(name, [](QChar character) { return character.isLetterOrNumber(); });
    return first == name.end() ? u"group"_s : name.sliced(first - name.begin());
}

struct CapturedName {
    NodeId node;
    QString before;
    QString captured;
    QString filled; // the group's name, once it is known
};

/// Serial numbers count from 1, unless some host has number 0.
QString serialGroupName(const CapturedName& name, quint64 groupSize, quint64 firstNumber)
{
    const quint64 low = (name.captured.toULongLong() - firstNumber) / groupSize * groupSize + firstNumber;
    const qsizetype width = name.captured.startsWith(u'0') ? name.captured.size() : 0;
    return name.before + QString::number(low).rightJustified(width, u'0');
}

/// The name with each run of digits turned to '*'.
QString shapeOf(const QString& name)
{
    QString shape;
    for (const QChar character : name) {
        if (!isAsciiDigit(character)) {
            shape += character;
        } else if (!shape.endsWith(u'*')) {
            shape += u'*';
        }
    }
    return shape;
}

/// Drops the racks or domains that a pattern has emptied, and adds its own.
template <typename GroupId, typename Group>
void regroup(Topology& topology, Table<GroupId, Group>& groups, GroupId Node::* member, const PatternMatch& match,
             Origin origin)
{
    Table<GroupId, int> remaining(groups.size());
    for (const NodeId node : match.unmatched) {
        if (const GroupId group = topology.nodes[node].*member) {
            ++remaining[group];
        }
    }
    Table<GroupId, Group> kept;
    Table<GroupId, GroupId> newIds;
    UniqueNames names;
    for (const GroupId id : groups.ids()) {
        newIds.add(remaining[id] > 0 ? kept.add(groups[id]) : GroupId());
    }
    for (Group& group : kept) {
        group.name = names.claim(group.name);
    }
    for (const NodeId node : match.unmatched) {
        GroupId& group = topology.nodes[node].*member;
        group = group ? newIds[group] : group;
    }
    for (const PatternGroup& matched : match.groups) {
        const GroupId id = kept.add({.name = names.claim(matched.name), .origin = origin});
        for (const NodeId node : matched.nodes) {
            topology.nodes[node].*member = id;
        }
    }
    groups = std::move(kept);
}

} // namespace

QString faultOfPattern(const QString& pattern)
{
    return compileWithTemplate(pattern).error;
}

Parsed<PatternMatch> matchNamePattern(const Topology& topology, const QString& pattern)
{
    const Parsed<CompiledPattern> compiled = compileWithTemplate(pattern);
    if (!compiled.value) {
        return {std::nullopt, compiled.error};
    }
    const RE2 expression(compiled.value->expression, RE2::Quiet);
    const QString& nameTemplate = compiled.value->nameTemplate;
    std::vector<re2::StringPiece> pieces(static_cast<std::size_t>(expression.NumberOfCapturingGroups()) + 1);
    PatternMatch match;
    std::vector<CapturedName> captures;
    quint64 firstNumber = 1;
    for (const NodeId node : topology.nodes.ids()) {
        const std::string name = topology.nodes[node].name.toStdString();
        if (!expression.Match(name, 0, name.size(), RE2::UNANCHORED, pieces.data(), countOf(pieces))
            || pieces[1].empty()) {
            match.unmatched.push_back(node);
            continue;
        }
        const qsizetype start = compiled.value->keepsPrefix ? pieces[1].data() - name.data() : 0;
        captures.push_back({node, QString::fromUtf8(name.data(), start),
                            QString::fromUtf8(pieces[1].data(), countOf(pieces[1])),
                            expandCaptures(nameTemplate, expression, pieces)});
        firstNumber = std::min(firstNumber, captures.back().captured.toULongLong());
    }
    if (captures.empty()) {
        return {std::nullopt, Tr::tr("No host name matches the pattern.")};
    }
    // A serial group is keyed without padding, so that gb099 and gb100 can share one.
    const quint64 groupSize = compiled.value->groupSize;
    std::map<std::pair<QString, quint64>, PatternGroup> groups;
    for (CapturedName& name : captures) {
        const quint64 serial = groupSize > 0 ? (name.captured.toULongLong() - firstNumber) / groupSize : 0;
        if (!nameTemplate.isEmpty()) {
            name.filled.replace(u"{group}"_s, groupSize > 0 ? QString::number(serial + 1) : name.captured);
        } else {
            name.filled = groupSize > 0 ? serialGroupName(name, groupSize, firstNumber) : name.before + name.captured;
        }
        PatternGroup& group =
            groupSize > 0 && nameTemplate.isEmpty() ? groups[{name.before, serial}] : groups[{name.filled, 0}];
        group.name = group.nodes.empty() ? withPlainStart(name.filled) : group.name;
        group.nodes.push_back(name.node);
    }
    for (auto& [key, group] : groups) {
        match.groups.push_back(std::move(group));
    }
    std::ranges::sort(match.groups, NameOrder(), &PatternGroup::name);
    return {std::move(match)};
}

QStringList suggestNamePatterns(const Topology& topology, int usualSize)
{
    std::map<QString, int> shapes;
    for (const Node& node : topology.nodes) {
        ++shapes[shapeOf(node.name)];
    }
    if (shapes.empty()) {
        return {};
    }
    const QString shape = std::ranges::max_element(shapes, {}, &std::pair<const QString, int>::second)->first;
    const qsizetype last = shape.lastIndexOf(u'*');
    QStringList patterns;
    for (qsizetype star = shape.indexOf(u'*'); star < last; star = shape.indexOf(u'*', star + 1)) {
        patterns.prepend(QString(shape).replace(star, 1, u"{group}"_s));
    }
    for (const int size : {usualSize, 18, 4}) {
        if (last >= 0 && size > 1) {
            patterns.push_back(QString(shape).replace(last, 1, u"{group/%1}"_s.arg(size)));
        }
    }
    patterns.removeDuplicates();
    return patterns;
}

std::vector<NamePattern> namePatternsOf(const Topology& topology)
{
    std::vector<NamePattern> patterns;
    for (const SourceId id : topology.sources.ids()) {
        const auto isFromIt = [&](const auto& group) {
            return group.origin.source == id && topology.sources[id].kind == &namePatternKind;
        };
        if (std::ranges::any_of(topology.racks, isFromIt)) {
            patterns.push_back({topology.sources[id].name, PatternTarget::Racks});
        }
        if (std::ranges::any_of(topology.domains, isFromIt)) {
            patterns.push_back({topology.sources[id].name, PatternTarget::Domains});
        }
    }
    return patterns;
}

void applyNamePattern(Topology& topology, PatternTarget target, const QString& pattern, const PatternMatch& match,
                      const QDateTime& time)
{
    const auto known = std::ranges::find_if(topology.sources, [&pattern](const Source& each) {
        return each.kind == &namePatternKind && each.name == pattern;
    });
    const Origin origin{known != topology.sources.end() ? SourceId(static_cast<int>(known - topology.sources.begin()))
                                                        : topology.sources.add({pattern, &namePatternKind, time}),
                        Certainty::Edited};
    if (target == PatternTarget::Racks) {
        regroup(topology, topology.racks, &Node::rack, match, origin);
    } else {
        regroup(topology, topology.domains, &Node::domain, match, origin);
        topology.domainsAreBlocks = false;
        topology.blockSizes.clear();
    }
    for (const PatternGroup& group : match.groups) {
        for (const NodeId id : group.nodes) {
            Node& node = topology.nodes[id];
            if (target == PatternTarget::Racks) {
                node.rackOrigin = origin;
                node.rackUnit = 0;
            } else {
                node.domainOrigin = origin;
                node.subDomain.clear();
            }
        }
    }
}

Parsed<QStringList> rewriteNames(const QStringList& names, const QString& pattern, const QString& format)
{
    const RE2 expression(pattern.toStdString(), RE2::Quiet);
    if (!expression.ok()) {
        return {
            std::nullopt,
            Tr::tr("the name pattern is not a regular expression: %1").arg(QString::fromStdString(expression.error()))};
    }

    std::vector<re2::StringPiece> captures(static_cast<std::size_t>(expression.NumberOfCapturingGroups()) + 1);
    QStringList results;
    for (const QString& name : names) {
        const std::string text = name.toStdString();
        if (!expression.Match(text, 0, text.size(), RE2::UNANCHORED, captures.data(), countOf(captures))) {
            return {std::nullopt, Tr::tr("the name pattern %1 does not match %2").arg(excerpt(pattern), excerpt(name))};
        }
        results.push_back(expandCaptures(format, expression, captures));
    }
    return {results};
}

} // namespace rackwright
