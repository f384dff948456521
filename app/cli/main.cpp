#include "app/cli/commands.h"
#include "core/model/language.h"
#include "core/model/tr.h"

#include <algorithm>

namespace rackwright::cli {
namespace {

QString overview(const std::vector<Command>& all)
{
    constexpr int nameWidth = 13;
    QString text = Tr::tr("Usage: rackwright-cli COMMAND [SOURCE...] [options]") + u"\n\n"_s;
    for (const Command& command : all) {
        text += u"  "_s + command.name.leftJustified(nameWidth) + command.summary + u'\n';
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

ExitStatus runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.optionsWithHelp());
    if (!parser.parse(arguments)) {
        return reportUsage(Tr::tr("%1 See rackwright-cli %2 --help.").arg(parser.errorText(), command.name));
    }
    if (parser.isSet(u"help"_s)) {
        const QString usage =
            Tr::tr("Usage: rackwright-cli %1 [options]").arg((command.name + u' ' + command.operands).trimmed());
        const QString example = Tr::tr("Example:\n  rackwright-cli %1 %2").arg(command.name, command.example);
        return deliver((usage + u'\n' + parser.helpText().section(u'\n', 1) + u'\n' + example + u'\n').toUtf8());
    }
    return command.run(Invocation(parser));
}

ExitStatus run(const QStringList& arguments)
{
    const std::vector<Command> all = commands();
    const QString name = arguments.value(1);
    if (name == u"--version") {
        return deliver("rackwright-cli " RACKWRIGHT_VERSION "\n");
    }
    if (name == u"help" && arguments.size() > 2) {
        return run({arguments[0], arguments[2], u"--help"_s});
    }
    if (name == u"--help" || name == u"-h" || name == u"help") {
        return deliver(overview(all).toUtf8());
    }
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end()) {
        return reportUsage(
            name.isEmpty() ? Tr::tr("name a command; rackwright-cli --help lists them")
                           : Tr::tr("there is no command \"%1\"; rackwright-cli --help lists them").arg(excerpt(name)));
    }
    return runCommand(*command, arguments.mid(1));
}

} // namespace
} // namespace rackwright::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // Scripts read this output, so it does not follow the user's locale.
    rackwright::installLanguage(QLocale(QLocale::English, QLocale::UnitedStates));
    return static_cast<int>(rackwright::cli::run(QCoreApplication::arguments()));
}
