#include "core/slurm/siterules.h"

#include "core/base/finding.h"
#include "core/base/tr.h"

namespace rackwright {
namespace {

/// From a list such as "bf_continue,bf_window=4320".
std::optional<qint64> parameterIn(const QString& list, QStringView key)
{
    for (const QString& entry : list.split(u',')) {
        if (entry.section(u'=', 0, 0).compare(key, Qt::CaseInsensitive) == 0) {
            return entry.section(u'=', 1).toInt();
        }
    }
    return std::nullopt;
}

bool isOn(const QString& value)
{
    static const QStringList off{{}, u"no"_s, u"off"_s, u"0"_s, u"false"_s, u"preempt/none"_s};
    return !off.contains(value, Qt::CaseInsensitive);
}

int smallNumber(qint64 value)
{
    return static_cast<int>(std::clamp<qint64>(value, 0, 65'533));
}

} // namespace

Settings queueSettings(const std::function<QString(QStringView key)>& setting)
{
    constexpr QStringView keys =
        u"AccountingStorageEnforce AllowAccounts AllowGroups AllowQos ClusterName DefaultTime DefCpuPerGPU DefMemPerCPU DefMemPerGPU "
        "DefMemPerNode DenyAccounts DenyQos EnforcePartLimits Exclusive "
        "ExclusiveUser JobDefaults LLN MaxCPUsPerNode MaxMemPerCPU MaxMemPerNode OverSubscribe PreemptType Priority PriorityFlags "
        "PriorityJobFactor PriorityTier PriorityType PriorityWeightAssoc PriorityWeightFairShare PriorityWeightJobSize "
        "PriorityWeightPartition PriorityWeightQOS PriorityWeightTRES QoS ReqResv RootOnly SchedulerParameters SchedulerType SelectType "
        "SelectTypeParameters Shared TopologyParam";
    static const QStringList unset{{}, u"unlimited"_s, u"none"_s, u"n/a"_s, u"(null)"_s};
    Settings settings;
    for (const QStringView key : keys.tokenize(u' ')) {
        if (const QString value = setting(key); !unset.contains(value, Qt::CaseInsensitive)) {
            settings.insert(key.toString().toLower(), value);
        }
    }
    return settings;
}

PartitionRules::PartitionRules(const SlurmSetup& site, const Partition& partition)
{
    const Settings& own = partition.settings;
    const auto either = [&](const QString& key) { return own.value(key, site.settings.value(key)); };
    const auto perGpu = [&](const QString& key) {
        return std::max<qint64>(0, parameterIn(either(u"jobdefaults"_s), key).value_or(either(key).toInt()));
    };
    const QString both = own.value(u"priority"_s, u"1"_s);
    tier = smallNumber(own.value(u"prioritytier"_s, both).toInt());
    jobFactor = smallNumber(own.value(u"priorityjobfactor"_s, both).toInt());
    defaultMinutes = parseMinutes(own.value(u"defaulttime"_s))
                         .value_or(partition.maxMinutes > 0 ? partition.maxMinutes : unlimitedMinutes);
    const QString sharing = own.value(u"oversubscribe"_s, own.value(u"shared"_s)).toUpper();
    const QString exclusive = own.value(u"exclusive"_s).toUpper();
    givesWholeNodes = sharing == u"EXCLUSIVE" || exclusive == u"NODE" || either(u"selecttype"_s) == u"select/linear";
    const QString selection = either(u"selecttypeparameters"_s);
    countsMemory = selection.isEmpty() || selection.contains(u"memory", Qt::CaseInsensitive);
    const bool hasOwnMemory = own.contains(u"defmempercpu"_s) || own.contains(u"defmempernode"_s);
    const Settings& memory = hasOwnMemory ? own : site.settings;
    knowsDefaults = hasOwnMemory || !site.settings.isEmpty();
    mebibytesPerCpu = parseMebibytes(memory.value(u"defmempercpu"_s)).value_or(0);
    mebibytesPerNode = parseMebibytes(memory.value(u"defmempernode"_s)).value_or(0);
    mebibytesPerGpu = perGpu(u"defmempergpu"_s);
    cpusPerGpu = smallNumber(perGpu(u"defcpupergpu"_s));
    const Settings& limits = own.contains(u"maxmempercpu"_s) || own.contains(u"maxmempernode"_s) ? own : site.settings;
    mostMebibytesPerCpu = parseMebibytes(limits.value(u"maxmempercpu"_s)).value_or(0);
    mostMebibytesPerNode = parseMebibytes(limits.value(u"maxmempernode"_s)).value_or(0);
    mostCpusPerNode = smallNumber(own.value(u"maxcpuspernode"_s).toInt());
    enforcesLimits = isOn(site.settings.value(u"enforcepartlimits"_s));
    enforcesForAll = site.settings.value(u"enforcepartlimits"_s).toUpper() == u"ALL";
    needsReservation = isOn(own.value(u"reqresv"_s));

    const auto name = [this](bool isUsed, const QString& words) {
        unmodelled += isUsed ? QStringList{words} : QStringList();
    };
    for (const QString& key :
         u"LLN ExclusiveUser AllowAccounts AllowGroups AllowQos DenyAccounts DenyQos RootOnly TopologyParam"_s.split(
             u' ')) {
        name(isOn(either(key.toLower())) && either(key.toLower()).toUpper() != u"ALL", key);
    }
    name(sharing.startsWith(u"FORCE") && sharing != u"FORCE:1", u"OverSubscribe=FORCE"_s);
    name(exclusive == u"USER", u"Exclusive=USER"_s);
    name(selection.contains(u"socket", Qt::CaseInsensitive), u"CR_Socket"_s);
    name(selection.contains(u"CR_LLN", Qt::CaseInsensitive), u"CR_LLN"_s);
    const QString selector = either(u"selecttype"_s);
    name(!selector.isEmpty() && selector != u"select/cons_tres", excerpt(selector));
}

SchedulerRules::SchedulerRules(const SlurmSetup& site)
{
    const Settings& settings = site.settings;
    const QString parameters = settings.value(u"schedulerparameters"_s);
    const auto parameter = [&parameters](QStringView key, qint64 usual, qint64 most) {
        return std::clamp<qint64>(parameterIn(parameters, key).value_or(usual), 1, most);
    };
    backfills = settings.value(u"schedulertype"_s) != u"sched/builtin" && parameterIn(parameters, u"bf_interval") != -1;
    interval = parameter(u"bf_interval", interval, 10'800);
    resolution = parameter(u"bf_resolution", resolution, 3600);
    window = 60 * parameter(u"bf_window", window / 60, 43'200);
    depth = static_cast<int>(parameter(u"bf_max_job_test", depth, 1'000'000));
    mostPeriods = static_cast<int>(parameter(u"bf_node_space_size", depth, 2'000'000));

    tasksPlanned = static_cast<int>(parameter(u"bf_max_job_array_resv", tasksPlanned, 1000));
    const bool isFifo = settings.value(u"prioritytype"_s) == u"priority/basic";
    const auto weighs = [&](const QString& factor) {
        return !isFifo && isOn(settings.value(u"priorityweight"_s + factor));
    };
    const QString enforced = settings.value(u"accountingstorageenforce"_s).toLower();
    const auto name = [this](bool isUsed, const QString& words) {
        unmodelled += isUsed ? QStringList{words} : QStringList();
    };
    name(weighs(u"fairshare"_s) || weighs(u"assoc"_s), Tr::tr("fair share"));
    name(weighs(u"qos"_s) || enforced.contains(u"qos")
             || std::ranges::any_of(site.partitions,
                                    [](const Partition& each) { return each.settings.contains(u"qos"_s); }),
         Tr::tr("QOS"));
    name(weighs(u"jobsize"_s) || weighs(u"tres"_s), Tr::tr("priority by job size"));
    const bool hasOtherFactors =
        weighs(u"fairshare"_s) || weighs(u"assoc"_s) || weighs(u"qos"_s) || weighs(u"jobsize"_s) || weighs(u"tres"_s);
    if (weighs(u"partition"_s) && !hasOtherFactors
        && !settings.value(u"priorityflags"_s).contains(u"NO_NORMAL", Qt::CaseInsensitive)) {
        partitionWeight = settings.value(u"priorityweightpartition"_s).toUInt();
    }
    name(enforced.contains(u"limits") || enforced.contains(u"safe") || enforced == u"all",
         Tr::tr("limits on accounts"));
    name(isOn(settings.value(u"preempttype"_s)), Tr::tr("preemption"));
    for (const QStringView key :
         {u"bf_max_job_user", u"bf_max_job_part", u"bf_max_job_assoc", u"bf_max_job_user_part", u"bf_max_job_start",
          u"bf_min_age_reserve", u"bf_min_prio_reserve", u"bf_job_part_count_reserve", u"bf_busy_nodes",
          u"bf_topopt_enable", u"bf_one_resv_per_job", u"bf_window_linear", u"bf_running_job_reserve", u"bf_licenses",
          u"bf_hetjob_prio", u"pack_serial_at_end"}) {
        name(parameterIn(parameters, key).has_value(), key.toString());
    }
}

} // namespace rackwright
