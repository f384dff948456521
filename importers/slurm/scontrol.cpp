#include "core/base/tr.h"
#include "importers/slurm/gres.h"
#include "importers/slurm/nodedetails.h"
#include "importers/slurm/records.h"
#include "importers/slurm/state.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// A reason is free text. It ends with who set it and when, else with its line.
QString reasonIn(const ShownRecord& record)
{
    static const QRegularExpression stamped(uR"(\sReason=(.*? \[[^\s@]*@[^\]]*\]))"_s);
    static const QRegularExpression plain(
        uR"(\sReason=(.*?)(?:\s(?:Comment|Extra|InstanceId|InstanceType|ReservationName|Topology)=|$))"_s,
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = stamped.match(record.text);
    return (match.hasMatch() ? match : plain.match(record.text)).captured(1).trimmed();
}

/// It comes after the free text of a reason or a comment, which may hold the same word.
QString placesIn(const ShownRecord& record)
{
    static const QRegularExpression form(uR"(\sTopology=([^\s:=]+:\S+)(?=\s*$|\n|\s+\w+=))"_s);
    const qsizetype start = record.text.lastIndexOf(u"Topology=");
    return start > 0 ? form.match(record.text, start - 1).captured(1) : QString();
}

bool requireKey(const ShownRecord& record, QStringView key, FragmentBuilder& builder)
{
    builder.setPlace(record.line);
    if (record.value(key).isEmpty()) {
        builder.report(Severity::Error, u"cut-short"_s,
                       Tr::say("this record ends before its %1; save the output again, whole").arg(key));
    }
    return !builder.hasFailed();
}

bool hasRecordOf(QByteArrayView text, const QString& firstKey, const QString& ownKey)
{
    const std::vector<ShownRecord> records = splitRecords(headOf(text), {firstKey});
    return !records.empty() && records.front().text.contains(u' ' + ownKey + u'=');
}

Result<Fragment> readScontrol(QByteArrayView bytes, const ImportContext& context)
{
    FragmentBuilder builder(context);
    const QString text = QString::fromUtf8(bytes);
    readShownNodes(text, builder);
    readShownPartitions(text, builder);
    readShownJobs(text, builder);
    if (const Table<NodeId, Node>& nodes = builder.topology().nodes; !nodes.empty()) {
        checkSegmentsShown(builder, nodes.begin()->slurmdVersion);
    }
    return builder.finish(&slurmStateKind);
}

} // namespace

void readShownNodes(const QString& text, FragmentBuilder& builder)
{
    QSet<QString> weights;
    NodeDetails details(builder);
    const std::vector<ShownRecord> records = splitRecords(text, {u"NodeName"_s});
    for (const ShownRecord& record : records) {
        // The weight follows the state, and shows that this is whole, unless a filter has taken it from all records.
        const bool needsWeight = records.front().find(u"Weight") || record.text.endsWith(record.value(u"State"));
        if (!requireKey(record, u"NodeName", builder) || !requireKey(record, u"State", builder)
            || (needsWeight && !requireKey(record, u"Weight", builder))) {
            return;
        }
        doubtUnlistedNodes(builder);
        const NodeId node = builder.node(record.value(u"NodeName"));
        builder.topology().nodes[node].instanceId = record.value(u"InstanceId");
        builder.topology().nodes[node].slurmdVersion = record.value(u"Version");
        addNodeState(builder, {node}, record.value(u"State"), reasonIn(record));
        addNodeHardware(builder, {node},
                        {record.find(u"Gres"), record.value(u"Sockets").toInt(),
                         record.value(u"CoresPerSocket").toInt(), record.value(u"RealMemory").toLongLong()});
        weights.insert(record.value(u"Weight"));
        details.addHosts({node}, record.value(u"NodeHostName"));
        details.addHosts({node}, record.value(u"NodeAddr"));
        details.addPlaces({node}, placesIn(record));
    }
    details.finish();
    checkWeights(builder, weights);
}

void readShownPartitions(const QString& text, FragmentBuilder& builder)
{
    for (const ShownRecord& record : splitRecords(text, {u"PartitionName"_s})) {
        if (!requireKey(record, u"State", builder)) {
            return;
        }
        NodeList nodes = builder.nodesIn(record.value(u"Nodes"));
        Partition& partition = partitionNamed(builder, record.value(u"PartitionName"));
        partition.nodes = std::move(nodes);
        partition.topology = record.value(u"Topology");
        partition.isDefault = record.value(u"Default") == u"YES";
        partition.minNodes = std::max(0, record.value(u"MinNodes").toInt());
        partition.maxNodes = std::max(0, record.value(u"MaxNodes").toInt());
        partition.maxMinutes = minutesOrZero(record.value(u"MaxTime"));
        partition.isExclusiveByTopology =
            record.value(u"Exclusive") == u"TOPO" || record.value(u"ExclusiveTopo") == u"YES";
        setPartitionState(partition, record.value(u"State"));
    }
}

void readShownJobs(const QString& text, FragmentBuilder& builder)
{
    // Users write a job's name, comment and command, so keys are looked for only where scontrol puts them.
    static const QRegularExpression name(uR"(\sJobName=(.*?)\sUserId=([^\s(]*)\(\d+\) GroupId=)"_s,
                                         QRegularExpression::DotMatchesEverythingOption);
    // Before a listing is shared, its users are often masked or taken out.
    static const QRegularExpression masked(
        uR"(\sJobName=(.*?)\s+(?:UserId=([^\s(]*)|(?=(?:GroupId|MCS_label|Priority|JobState)=)))"_s,
        QRegularExpression::DotMatchesEverythingOption);
    for (const ShownRecord& whole : splitRecords(text, {u"JobId"_s})) {
        const QRegularExpressionMatch exact = name.match(whole.text);
        const QRegularExpressionMatch named = exact.hasMatch() ? exact : masked.match(whole.text);
        const ShownRecord record{whole.text.mid(named.capturedEnd()), whole.line};
        builder.setPlace(record.line);
        if (!named.hasMatch() || record.value(u"NumNodes").isEmpty()) {
            builder.report(Severity::Warning, u"skipped-line"_s,
                           Tr::say("skipped this job, as its record is not whole"));
            doubtUnlistedNodes(builder);
            continue;
        }
        JobRequest request{.nodes = record.value(u"NumNodes").section(u'-', 0, 0).toInt(),
                           .segment = record.value(u"SegmentSize").toInt(),
                           .spreadSegments = record.value(u"SpreadSegments") == u"Yes",
                           .consolidateSegments = record.value(u"ConsolidateSegments") == u"Yes",
                           .exclusiveTopology =
                               record.value(u"Exclusive") == u"TOPO" || record.value(u"OverSubscribe") == u"TOPO",
                           .switches = record.value(u"Switches").section(u'@', 0, 0).toInt(),
                           .nodeList = builder.expand(record.value(u"ReqNodeList")),
                           .exclude = builder.expand(record.value(u"ExcNodeList")),
                           .partition = record.value(u"Partition"),
                           .switchesWait = record.value(u"Switches").section(u'@', 1)};
        addStatedOptions(request, {record.value(u"TimeLimit"), record.value(u"Features"), record.value(u"Reservation"),
                                   record.value(u"QOS"), record.value(u"TresPerNode")});
        // Its times have no zone, so they are not read.
        addListedJob(builder, {whole.value(u"JobId"),
                               named.captured(1).simplified(),
                               named.captured(2),
                               record.value(u"JobState"),
                               record.value(u"NodeList"),
                               request,
                               record.value(u"Account"),
                               {},
                               {},
                               record.value(u"Priority").toLongLong()});
    }
}

extern const Importer scontrolImporter{
    u"scontrol",
    &slurmStateKind,
    Medium::Terminal,
    [](QByteArrayView text) {
        return hasRecordOf(text, u"NodeName"_s, u"CPUTot"_s) || hasRecordOf(text, u"PartitionName"_s, u"TotalNodes"_s)
               || hasRecordOf(text, u"JobId"_s, u"JobName"_s);
    },
    readScontrol,
};

} // namespace rackwright
