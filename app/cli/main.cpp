#include "app/cli/commands.h"
#include "app/engine/design.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/transport/exhaustion.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace rackwright::cli {
namespace {

QString overview()
{
    constexpr int nameWidth = 13;
    QString text = Tr::tr("Usage: rackwright-cli COMMAND [SOURCE...] [options]") + u"\n\n"_s;
    for (const Command& command : commands()) {
        text += u"  "_s + padded(command.name, nameWidth) + command.summary + u'\n';
    }
    return text + u'\n'
           + Tr::tr(
               "A SOURCE is a file, recognised by its content, a web address, or - for standard input. Several are merged.\n"
               "slurm:// reads the Slurm of this machine, and slurm://USER@HOST one over ssh.\n"
               "kubernetes://CONTEXT reads a cluster through your kubeconfig.\n"
               "--connect NAME adds a saved connection to a cloud, NetQ, InfiniBand or Topograph.\n"
               "Exit status: 0 done; 1 an error finding, a fatal verdict or a refused export; 2 bad usage or unreadable input.\n"
               "rackwright-cli COMMAND --help gives a command's options.\n\n"
               "Example:\n  rackwright-cli export fabric.ibnetdiscover --format slurm-tree -o topology.conf\n");
}

std::optional<Command> findCommand(const QString& name)
{
    const std::vector<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    return command == all.end() ? std::nullopt : std::optional(*command);
}

/// For a column that starts at `indent`.
QString wrapped(const QString& text, int indent)
{
    constexpr int pageWidth = 100;
    QStringList lines;
    for (const QString& word : text.split(u' ')) {
        if (lines.isEmpty() || indent + widthOf(lines.back()) + widthOf(word) >= pageWidth) {
            lines.push_back(word);
        } else {
            lines.back() += u' ' + word;
        }
    }
    return lines.join(u'\n' + QString(indent, u' '));
}

QString helpFor(const Command& command)
{
    constexpr int optionWidth = 28;
    QString text = Tr::tr("Usage: rackwright-cli %1 [options]").arg((command.name + u' ' + command.operands).trimmed())
                   + u'\n' + command.summary + u"\n\n"_s;
    for (const QCommandLineOption& option : command.optionsWithHelp()) {
        const QString spelling = spellingsOf(option).join(u", ") + u' ' + option.valueName();
        text += u"  "_s + padded(spelling, optionWidth) + wrapped(option.description(), optionWidth + 2) + u'\n';
    }
    return text + u'\n' + Tr::tr("Example:\n  rackwright-cli %1 %2").arg(command.name, command.example) + u'\n';
}

/// The letters to add, drop or change to make one the other.
int editDistance(const QString& left, const QString& right)
{
    std::vector<int> row(static_cast<std::size_t>(right.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : left) {
        int diagonal = row[0]++;
        for (int column = 1; column < countOf(row); ++column) {
            const int changed = diagonal + (letter == right[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({changed, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

void suggestNearest(const QString& typed, const QStringList& known)
{
    const auto distance = [&typed](const QString& word) {
        return word.startsWith(typed) ? 1 : editDistance(typed.left(40), word);
    };
    if (const QString nearest = std::ranges::min(known, {}, distance); typed.size() > 3 && distance(nearest) <= 2) {
        report({{Severity::Note, u"usage"_s, Tr::say("did you mean %1?").arg(nearest), {}, u"rackwright-cli"_s}});
    }
}

ExitStatus refuseCommand(const QString& name)
{
    reportUsage(name.isEmpty()
                    ? Tr::tr("name a command; rackwright-cli --help lists them")
                    : Tr::tr("there is no command \"%1\"; rackwright-cli --help lists them").arg(excerpt(name)));
    QStringList names;
    std::ranges::transform(commands(), std::back_inserter(names), &Command::name);
    suggestNearest(name, names);
    return ExitStatus::Unusable;
}

ExitStatus refuseOptions(const Command& command, const QCommandLineParser& parser)
{
    const QString unknown = parser.unknownOptionNames().value(0);
    const QString typed = (unknown.size() == 1 ? u"-"_s : u"--"_s) + unknown;
    const QString cause = unknown.isEmpty() ? parser.errorText() : Tr::tr("There is no option %1.").arg(excerpt(typed));
    reportUsage(Tr::tr("%1 See rackwright-cli %2 --help.").arg(cause, command.name));
    if (command.name == u"place" && QStringList{u"-N"_s, u"-p"_s, u"-w"_s, u"--segment"_s}.contains(typed)) {
        return reportUsage(
            Tr::tr("describe the job with --job, as in --job '-N 32 --segment=16', or with --script FILE"));
    }
    QStringList spellings;
    for (const QCommandLineOption& option : command.optionsWithHelp()) {
        spellings += spellingsOf(option);
    }
    suggestNearest(typed, spellings);
    return ExitStatus::Unusable;
}

/// Whether its result is for a person. An export's text is English in any language, so its messages may always be
/// theirs.
bool speaksToPerson(const Command& command, const Invocation& invocation)
{
    const QStringList ofFiles{u"completion"_s, u"fetch"_s, u"generate"_s, u"manual"_s};
    return isTerminal(stdout) && !invocation.wantsJson() && !invocation.has(u"csv"_s) && !ofFiles.contains(command.name)
           && (invocation.outputFile().isEmpty() || command.name == u"export" || command.name == u"watch");
}

/// A report must not replace what it is made from. Only an export may, as it compares first and keeps a copy.
bool overwritesInput(const Command& command, const Invocation& invocation)
{
    QStringList inputs = invocation.operands() + QStringList{ownCataloguePath()};
    for (const QString& option :
         u"against calibrate failures history jobs log names pairing params routes script undo with workload"_s.split(
             u' ')) {
        inputs += invocation.values(option);
    }
    for (const QString& option : {u"nodes"_s, u"busy"_s, u"down"_s, u"leave-out"_s, u"on"_s, u"hosts"_s}) {
        if (const QString list = invocation.value(option); list.startsWith(u'@')) {
            inputs.push_back(list.sliced(1));
        }
    }
    const QStringList outputs{invocation.outputFile(), invocation.value(u"starts"_s),
                              invocation.value(u"write-array"_s), invocation.value(u"hostfile"_s)};
    const auto isOutput = [&outputs](const QString& path) {
        return QFileInfo(path).isFile()
               && std::ranges::any_of(outputs, [&path](const QString& output) { return isSameFile(output, path); });
    };
    const auto isTwice = [&outputs](const QString& path) {
        return !path.isEmpty() && path != u"-" && std::ranges::count_if(outputs, [&path](const QString& output) {
                                                      return isSameFile(output, path);
                                                  }) > 1;
    };
    return std::ranges::any_of(outputs, isTwice)
           || (command.name != u"export" && command.name != u"watch" && std::ranges::any_of(inputs, isOutput));
}

ExitStatus runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.optionsWithHelp());
    const bool isParsed = parser.parse(arguments);
    const Invocation invocation(parser);
    const bool wantsHelp = isParsed && parser.isSet(u"help"_s);
    if (wantsHelp || speaksToPerson(command, invocation)) {
        installLanguage(QLocale::system());
    }
    if (!isParsed) {
        return refuseOptions(command, parser);
    }
    if (wantsHelp) {
        return deliver(helpFor(findCommand(command.name).value_or(command)).toUtf8()); // anew, in that language
    }
    if (overwritesInput(command, invocation)) {
        return reportUsage(
            Tr::tr("the result would replace one of its inputs, or its other output; name another file"));
    }
    return command.run(invocation);
}

ExitStatus run(QStringList arguments)
{
    if (arguments.size() > 1 && arguments.front() == u"help") {
        arguments = {arguments[1], u"--help"_s};
    }
    const QString name = arguments.value(0);
    if (name == u"--version") {
        return deliver("rackwright-cli " RACKWRIGHT_VERSION "\n");
    }
    if (const std::optional<Command> command = findCommand(name)) {
        return runCommand(*command, arguments);
    }
    const bool wantsHelp = name == u"--help" || name == u"-h" || name == u"help";
    if (wantsHelp || isTerminal(stdout)) {
        installLanguage(QLocale::system());
    }
    return wantsHelp ? deliver(overview().toUtf8()) : refuseCommand(name);
}

} // namespace
} // namespace rackwright::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // Scripts and files get English. The user's language follows only where a person is known to read.
    rackwright::installLanguage(rackwright::englishLocale());
    rackwright::reportExhaustion();
    rackwright::cli::report(rackwright::ownCatalogueFindings());
    return static_cast<int>(rackwright::cli::run(QCoreApplication::arguments().mid(1)));
}
