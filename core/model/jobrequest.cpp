#include "core/model/jobrequest.h"

#include "core/base/hostlist.h"
#include "core/base/ids.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include "core/base/shellwords.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace rackwright {
namespace {

struct ShortOption {
    char16_t letter;
    QStringView name;
};

constexpr std::array<ShortOption, 22> shortOptions{
    {{u'N', u"nodes"},    {u'w', u"nodelist"}, {u'x', u"exclude"},    {u'p', u"partition"},     {u'G', u"gpus"},
     {u'n', u"ntasks"},   {u'J', u"job-name"}, {u't', u"time"},       {u'c', u"cpus-per-task"}, {u'C', u"constraint"},
     {u'o', u"output"},   {u'e', u"error"},    {u'i', u"input"},      {u'A', u"account"},       {u'D', u"chdir"},
     {u'H', u"hold"},     {u'b', u"begin"},    {u'd', u"dependency"}, {u'Q', u"quiet"},         {u'v', u"verbose"},
     {u'L', u"licenses"}, {u'F', u"nodefile"}}};

struct CountOption {
    QStringView name;
    int JobRequest::* field;
    int least;
    QString JobRequest::* type = nullptr; // of the GPUs that it counts
};

constexpr std::array<CountOption, 6> countOptions{
    {{u"ntasks", &JobRequest::tasks, 1},
     {u"ntasks-per-node", &JobRequest::tasksPerNode, 1},
     {u"gpus", &JobRequest::gpus, 0, &JobRequest::gpusType},
     {u"gpus-per-node", &JobRequest::gpusPerNode, 0, &JobRequest::gpusPerNodeType},
     {u"gpus-per-task", &JobRequest::gpusPerTask, 0, &JobRequest::gpusPerTaskType},
     {u"segment", &JobRequest::segment, 0}}};

/// Options that have no bearing on which nodes are picked, with a value and without.
constexpr std::array<QStringView, 12> neutralOptions{u"output", u"error",   u"input",     u"account",
                                                     u"chdir",  u"comment", u"mail-type", u"mail-user",
                                                     u"export", u"wrap",    u"open-mode", u"signal"};
constexpr std::array<QStringView, 6> neutralSwitches{u"quiet",   u"verbose",    u"parsable",
                                                     u"requeue", u"no-requeue", u"no-shell"};

/// Options that decide whether a job starts, or where, by what no source tells.
constexpr std::array<QStringView, 5> decidingOptions{u"begin", u"dependency", u"licenses", u"nodefile", u"prefer"};

/// Options that take no word after them, so that what follows is the script.
constexpr std::array<QStringView, 18> loneOptions{u"--contiguous",
                                                  u"--exclusive",
                                                  u"--get-user-env",
                                                  u"--ignore-pbs",
                                                  u"--nice",
                                                  u"--no-kill",
                                                  u"--overcommit",
                                                  u"--oversubscribe",
                                                  u"--propagate",
                                                  u"--reboot",
                                                  u"--spread-job",
                                                  u"--test-only",
                                                  u"--use-min-nodes",
                                                  u"--wait",
                                                  u"-O",
                                                  u"-W",
                                                  u"-k",
                                                  u"-s"};

QString typedCount(const QString& type, int count)
{
    return type.isEmpty() ? QString::number(count) : u"%1:%2"_s.arg(type, QString::number(count));
}

class FlagParser {
public:
    FlagParser(QStringList words, int namesLeft, JobRequest earlier = {.nodes = 0})
        : m_words(std::move(words))
        , m_namesLeft(namesLeft)
        , m_request(std::move(earlier))
    {
    }

    [[nodiscard]] int namesLeft() const { return m_namesLeft; }

    Parsed<JobRequest> run()
    {
        const bool isCommand = QStringList{u"sbatch"_s, u"salloc"_s, u"srun"_s}.contains(m_words.value(0));
        const QString program = isCommand ? m_words.takeFirst() : QString();
        while (!m_words.isEmpty() && m_error.isEmpty()) {
            if (isCommand && !m_words.first().startsWith(u'-')) {
                m_request.command = QStringList{program} + m_words;
                break;
            }
            readOption(m_words.takeFirst());
        }
        if (!m_error.isEmpty()) {
            return {std::nullopt, m_error};
        }
        m_request.unmodelled.removeDuplicates();
        return {std::move(m_request)};
    }

private:
    void readOption(const QString& word)
    {
        if (!word.startsWith(u'-') || word.size() < 2) {
            m_error =
                Tr::tr("\"%1\" is not an sbatch option; write flags such as -N 32 --segment=16").arg(excerpt(word));
            return;
        }
        m_value.reset();
        m_given = {word};
        if (word.startsWith(u"--")) {
            m_option = word.section(u'=', 0, 0);
            if (word.contains(u'=')) {
                m_value = word.section(u'=', 1);
            }
            applyOption(m_option.sliced(2));
            return;
        }
        m_option = word.first(2);
        if (word.size() > 2) {
            m_value = word.sliced(2);
        }
        const auto* known = std::ranges::find(shortOptions, word[1].unicode(), &ShortOption::letter);
        applyOption(known == shortOptions.end() ? QString() : known->name.toString());
    }

    void applyOption(const QString& name)
    {
        if (const auto* count = std::ranges::find(countOptions, QStringView(name), &CountOption::name);
            count != countOptions.end()) {
            takeCount(*count);
        } else if (name == u"nodes") {
            takeNodeCount();
        } else if (name == u"gres") {
            takeGres();
        } else if (name == u"tres-per-task") {
            takeResourcesOfTask();
        } else if (name == u"switches") {
            const QString text = takeValue();
            m_request.switches = toCount(text.section(u'@', 0, 0), 1);
            m_request.switchesWait = text.section(u'@', 1);
        } else if (name == u"nodelist") {
            m_request.nodeList = takeHosts();
        } else if (name == u"exclude") {
            m_request.exclude = takeHosts();
        } else if (name == u"partition") {
            m_request.partition = takeValue();
        } else if (name == u"job-name") {
            m_request.name = takeValue();
        } else if (name == u"spread-segments") {
            m_request.spreadSegments = true;
        } else if (name == u"consolidate-segments") {
            m_request.consolidateSegments = true;
        } else if (name == u"exclusive" && m_value == u"topo"_s) {
            m_request.exclusiveTopology = true;
            m_request.isExclusive = false;
            m_request.otherWords.removeIf(
                [](const QString& word) { return word.section(u'=', 0, 0) == u"--exclusive"; });
            m_request.unmodelled.removeAll(u"--exclusive"_s);
        } else {
            m_request.exclusiveTopology = m_request.exclusiveTopology && name != u"exclusive";
            keepOther(name);
        }
    }

    void keepOther(const QString& name)
    {
        if (name == u"time") {
            takeTime();
        } else if (name == u"hold") {
            m_request.isHeld = true;
            m_request.unmodelled.push_back(m_option);
        } else if (std::ranges::find(decidingOptions, QStringView(name)) != decidingOptions.end()) {
            takeDeciding(name);
        } else if (takeShare(name)) {
            m_request.otherWords += std::exchange(m_given, {});
        } else if (std::ranges::find(neutralOptions, QStringView(name)) != neutralOptions.end()) {
            takeValue();
        } else if (std::ranges::find(neutralSwitches, QStringView(name)) == neutralSwitches.end()) {
            m_request.unmodelled.push_back(m_option);
            if (!m_value && !m_words.isEmpty() && !m_words.first().startsWith(u'-')
                && std::ranges::count(loneOptions, QStringView(m_option)) == 0) {
                takeValue();
            }
        }
        m_request.otherWords += m_given;
    }

    void takeDeciding(const QString& name)
    {
        const QString value = takeValue();
        if (name == u"dependency" && value == u"singleton") {
            m_request.isSingleton = true;
        } else if (name != u"begin" || value != u"now") {
            m_request.decidedBy = u"--"_s + name;
            m_request.unmodelled.push_back(m_option);
        }
    }

    /// Reads an option about what the job takes of each node, or which it may have. False if this is none.
    bool takeShare(const QString& name)
    {
        if (name == u"exclusive" && (!m_value || m_value == u"node"_s)) {
            m_request.isExclusive = true;
        } else if (name == u"use-min-nodes") {
            m_request.usesFewestNodes = true;
        } else if (name == u"cpus-per-task") {
            m_request.cpusPerTask = toCount(takeValue(), 1);
        } else if (name == u"cpus-per-gpu") {
            m_request.cpusPerGpu = toCount(takeValue(), 1);
        } else if (name == u"mincpus") {
            m_request.leastCpus = toCount(takeValue(), 1);
        } else if (name == u"mem" || name == u"mem-per-cpu" || name == u"mem-per-gpu") {
            const qint64 amount = takeMemory(); // the last of the three counts
            m_request.mebibytesPerCpu = name == u"mem-per-cpu" ? amount : 0;
            m_request.mebibytesPerGpu = name == u"mem-per-gpu" ? amount : 0;
            m_request.mebibytesPerNode = name == u"mem" || amount == 0 ? std::optional(amount) : std::nullopt;
        } else if (name == u"constraint") {
            m_request.constraint = takeValue();
        } else if (name == u"reservation") {
            m_request.reservation = takeValue();
        } else if (name == u"nice") {
            m_request.nice = m_value ? m_value->toInt() : 100;
        } else {
            return false;
        }
        return true;
    }

    qint64 takeMemory()
    {
        const QString text = takeValue();
        const std::optional<qint64> amount = parseMebibytes(text);
        if (m_error.isEmpty() && !amount) {
            m_error = Tr::tr("%1 needs an amount such as 64G or 4000M, not \"%2\"").arg(m_option, excerpt(text));
        }
        return amount.value_or(0);
    }

    void takeTime()
    {
        const QString text = takeValue();
        m_request.minutes = parseMinutes(text).value_or(0);
        if (m_error.isEmpty() && m_request.minutes == 0) {
            m_error = Tr::tr("%1 needs a time such as 90, 1:30:00 or 2-12, not \"%2\"").arg(m_option, excerpt(text));
        }
    }

    void takeNodeCount()
    {
        const QStringList bounds = takeValue().split(u'-');
        m_request.nodes = toCount(bounds.first(), 1);
        m_request.mostNodes = bounds.first() != bounds.last() ? toCount(bounds.last(), m_request.nodes) : 0;
    }

    /// A count of GPUs may have a type, as in "h100:8". A list of types is kept as it was given.
    void takeCount(const CountOption& option)
    {
        const QString text = takeValue();
        if (option.type == nullptr) {
            m_request.*option.field = toCount(text, option.least);
            return;
        }
        const bool isList = text.contains(u',');
        m_request.*option.field = isList ? 0 : toCount(text.section(u':', -1), 0);
        m_request.*option.type = m_request.*option.field > 0 ? text.section(u':', 0, -2) : QString();
        m_request.usesGres = m_request.usesGres && option.field != &JobRequest::gpusPerNode;
        if (isList) {
            m_request.decidedBy = u"--"_s + option.name.toString();
            m_request.unmodelled.push_back(m_option);
            m_request.otherWords += m_given;
        }
    }

    /// GPUs and CPUs become the options of their own that mean the same. A list with anything else is kept as it is.
    void takeResourcesOfTask()
    {
        static const QRegularExpression known(uR"(^(?:(cpu)|gres[/:]gpu)[:=](?:([^:=]+)[:=])?(\d+)$)"_s);
        QStringList options;
        for (const QString& entry : takeValue().split(u',')) {
            const QRegularExpressionMatch match = known.match(entry);
            if (!match.hasMatch()) {
                keepOther({});
                return;
            }
            options.push_back((match.hasCaptured(1) ? u"--cpus-per-task="_s : u"--gpus-per-task="_s)
                              + typedCount(match.captured(2), toCount(match.captured(3), 0)));
        }
        m_words = options + m_words;
    }

    void takeGres()
    {
        static const QRegularExpression gpu(uR"(^gpu(?::([^:]*[^:\d][^:]*|[^:]+(?=:)))?(?::(\d+))?$)"_s);
        static const QRegularExpression prefix(u"^gres/"_s);
        m_request.otherGres = takeValue().split(u',', Qt::SkipEmptyParts).replaceInStrings(prefix, {});
        if (std::exchange(m_request.usesGres, false)) { // the later --gres replaces the earlier
            m_request.gpusPerNode = 0;
            m_request.gpusPerNodeType.clear();
        }
        if (const QStringList asked = m_request.otherGres.filter(gpu); asked.size() == 1) {
            const QRegularExpressionMatch match = gpu.match(asked.front());
            m_request.gpusPerNode = match.captured(2).isEmpty() ? 1 : toCount(match.captured(2), 0);
            m_request.usesGres = m_request.gpusPerNode > 0;
            m_request.gpusPerNodeType = m_request.usesGres ? match.captured(1) : QString();
            m_request.otherGres.removeAll(m_request.usesGres ? asked.front() : QString());
        }
    }

    QString takeValue()
    {
        if (!m_value && m_words.isEmpty()) {
            m_error = Tr::tr("%1 needs a value").arg(m_option);
            return {};
        }
        if (!m_value) {
            m_value = m_words.takeFirst();
            m_given.push_back(*m_value);
        }
        return *m_value;
    }

    int toCount(const QString& text, int least)
    {
        bool ok = false;
        const int count = text.toInt(&ok);
        if (m_error.isEmpty() && (!ok || count < least || count > maxHostNames)) {
            m_error = Tr::tr("%1 needs a whole number from %2 to %3, not \"%4\"")
                          .arg(m_option, QString::number(least), QString::number(maxHostNames), excerpt(text));
        }
        return count;
    }

    QStringList takeHosts()
    {
        const QString text = takeValue();
        if (text.contains(u'/')) {
            m_error = Tr::tr("%1 names a file, which is not read; give its hosts as a list").arg(m_option);
            return {};
        }
        const HostListExpansion expansion = expandHostList(text, m_namesLeft);
        if (!expansion.names) {
            m_error = u"%1: %2"_s.arg(m_option, expansion.error);
        }
        QStringList names = expansion.names.value_or(QStringList());
        m_namesLeft -= countOf(names);
        names.removeDuplicates();
        return names;
    }

    QStringList m_words;
    int m_namesLeft;
    QString m_option;
    QStringList m_given; // the words of the option being read
    std::optional<QString> m_value;
    JobRequest m_request;
    QString m_error;
};

} // namespace

std::optional<int> parseMinutes(const QString& text)
{
    static const QRegularExpression form(uR"(^(?:(\d{1,5})-)?(\d{1,7})(?::(\d{1,7}))?(?::(\d{1,7}))?$)"_s);
    if (QStringList{u"infinite"_s, u"unlimited"_s, u"-1"_s}.contains(text, Qt::CaseInsensitive)) {
        return unlimitedMinutes;
    }
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto part = [&match](int index) { return match.captured(index).toInt(); };
    const bool hasHours = !match.captured(1).isEmpty() || !match.captured(4).isEmpty();
    const int minutes =
        hasHours ? (part(1) * 24 + part(2)) * 60 + part(3) + (part(4) + 59) / 60 : part(2) + (part(3) + 59) / 60;
    return minutes == 0 ? unlimitedMinutes : minutes;
}

std::optional<qint64> parseMebibytes(const QString& text)
{
    static const QRegularExpression form(uR"(^(\d{1,9}(?:\.\d+)?)(?:([KMGT])B?)?$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const auto steps = static_cast<int>(match.hasCaptured(2) ? u"KMGT"_s.indexOf(match.captured(2).toUpper()) - 1 : 0);
    constexpr double most = 1 << 30;
    return match.hasMatch() ? std::optional(static_cast<qint64>(
                                  std::min(most, std::ceil(std::ldexp(match.captured(1).toDouble(), 10 * steps)))))
                            : std::nullopt;
}

Parsed<JobRequest> parseJobFlags(const QString& flags)
{
    const std::optional<QStringList> words = splitShellWords(flags);
    if (!words) {
        return {std::nullopt, Tr::tr("a quote is not closed; add the closing quote")};
    }
    int namesLeft = maxHostNames;
    return parseJobWords(*words, namesLeft);
}

Parsed<JobRequest> parseJobWords(const QStringList& words, int& namesLeft)
{
    FlagParser parser(words, namesLeft);
    Parsed<JobRequest> request = parser.run();
    namesLeft = parser.namesLeft();
    return request;
}

bool JobRequest::listsGpuTypes() const
{
    return std::ranges::count_if(otherGres, [](const QString& entry) { return entry.startsWith(u"gpu:"); }) > 1;
}

QStringList JobRequest::describeUnmodelled() const
{
    QStringList parts = unmodelled;
    if (!command.isEmpty()) {
        parts.push_back(excerpt(command.value(1))); // the script may hold more options
    }
    parts.removeDuplicates();
    return parts;
}

void JobRequest::addOption(const QString& option, const QString& value)
{
    if (!value.isEmpty()) {
        *this = FlagParser({option + u'=' + value}, 0, *this).run().value.value_or(*this);
    }
}

void JobRequest::setMinutes(int limit)
{
    for (qsizetype index = otherWords.size() - 1; index >= 0; --index) {
        const QString word = otherWords[index];
        if (word == u"-t" || word == u"--time") {
            otherWords.remove(index, std::min<qsizetype>(2, otherWords.size() - index));
        } else if (word.startsWith(u"--time=") || (word.startsWith(u"-t") && parseMinutes(word.sliced(2)))) {
            otherWords.remove(index);
        }
    }
    addOption(u"--time"_s, u"%1:%2:00"_s.arg(limit / 60).arg(limit % 60, 2, 10, QChar(u'0')));
}

void JobRequest::setExclusive()
{
    if (!exclusiveTopology && !std::exchange(isExclusive, true)) {
        otherWords.push_back(u"--exclusive"_s);
    }
}

QString toJobFlags(const JobRequest& request)
{
    QStringList words;
    const auto add = [&words](bool isGiven, const QString& word) {
        if (isGiven) {
            words.push_back(word);
        }
    };
    add(request.nodes > 0, u"-N"_s);
    add(request.nodes > 0, QString::number(request.nodes)
                               + (request.mostNodes > request.nodes ? u"-%1"_s.arg(request.mostNodes) : QString()));
    for (const CountOption& option : countOptions) {
        const QString count =
            typedCount(option.type != nullptr ? request.*option.type : QString(), request.*option.field);
        add(request.*option.field > 0 && (!request.usesGres || option.field != &JobRequest::gpusPerNode),
            u"--%1=%2"_s.arg(option.name, count));
    }
    QStringList gres = request.otherGres;
    if (request.usesGres && request.gpusPerNode > 0) {
        gres.prepend(u"gpu:"_s + typedCount(request.gpusPerNodeType, request.gpusPerNode));
    }
    if (!gres.isEmpty()) {
        words.push_back(u"--gres="_s + gres.join(u','));
    }
    add(request.spreadSegments, u"--spread-segments"_s);
    add(request.consolidateSegments, u"--consolidate-segments"_s);
    add(request.exclusiveTopology, u"--exclusive=topo"_s);
    add(request.switches > 0, u"--switches=%1"_s.arg(request.switches)
                                  + (request.switchesWait.isEmpty() ? QString() : u'@' + request.switchesWait));
    add(!request.partition.isEmpty(), u"--partition="_s + request.partition);
    add(!request.nodeList.isEmpty(), u"--nodelist="_s + foldHostList(request.nodeList));
    add(!request.exclude.isEmpty(), u"--exclude="_s + foldHostList(request.exclude));
    add(!request.name.isEmpty(), u"--job-name="_s + request.name);
    QStringList others = request.otherWords;
    others.removeIf([&request](const QString& word) {
        return request.exclusiveTopology && word.section(u'=', 0, 0) == u"--exclusive";
    });
    return joinShellWords(request.command.mid(0, 1) + words + others + request.command.mid(1));
}

} // namespace rackwright
