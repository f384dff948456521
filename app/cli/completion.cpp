// The command completion: scripts for three shells, made from the command table.

#include "app/cli/commands.h"
#include "core/base/tr.h"

namespace rackwright::cli {
namespace {

/// What may be typed for an option's value, or for the operands.
struct Candidates {
    enum class Kind : std::uint8_t { Anything, Words, Files, Folders };

    Kind kind = Kind::Anything;
    QString words; // between blanks
};

Candidates candidatesFor(const Command& command, const QCommandLineOption& option)
{
    const QString name = option.names().constLast();
    if (command.choices.contains(name)) {
        return {Candidates::Kind::Words, command.choices[name].join(u' ')};
    }
    if (option.valueName() == u"FOLDER") {
        return {Candidates::Kind::Folders};
    }
    const QStringList ofFiles{u"FILE"_s, u"PODS"_s, u"SCRIPT"_s, u"SOURCE"_s};
    return {ofFiles.contains(option.valueName()) || name == u"connect" ? Candidates::Kind::Files
                                                                       : Candidates::Kind::Anything};
}

Candidates operandCandidates(const Command& command)
{
    if (command.choices.contains(QString())) {
        return {Candidates::Kind::Words, command.choices[QString()].join(u' ')};
    }
    return {command.operands.isEmpty() || command.operands == u"[ADDRESS]" ? Candidates::Kind::Anything
                                                                           : Candidates::Kind::Files};
}

QString bashCandidates(const Candidates& candidates)
{
    switch (candidates.kind) {
    case Candidates::Kind::Words:
        return u"offer=(-W '%1')"_s.arg(candidates.words);
    case Candidates::Kind::Files:
        return u"offer=(-f)"_s;
    case Candidates::Kind::Folders:
        return u"offer=(-d)"_s;
    case Candidates::Kind::Anything:
        break;
    }
    return u"return"_s;
}

QString bashCase(const Command& command)
{
    QStringList all;
    QMap<QString, QStringList> byAction;
    for (const QCommandLineOption& option : command.optionsWithHelp()) {
        all += spellingsOf(option);
        if (!option.valueName().isEmpty()) {
            byAction[bashCandidates(candidatesFor(command, option))] += spellingsOf(option);
        }
    }
    QString text = u"    %1)\n        options='%2'\n        case $previous in\n"_s.arg(command.name, all.join(u' '));
    for (const auto& [action, spellings] : byAction.asKeyValueRange()) {
        text += u"        %1) %2 ;;\n"_s.arg(spellings.join(u" | "), action);
    }
    const Candidates operands = operandCandidates(command);
    if (operands.kind != Candidates::Kind::Anything) { // a verb comes first, and only once
        text += u"        %1) [[ $current == -* ]] || %2 ;;\n"_s.arg(
            operands.kind == Candidates::Kind::Words ? command.name : u"*"_s, bashCandidates(operands));
    }
    return text + u"        esac\n        ;;\n"_s;
}

QString bashScript(const std::vector<Command>& all)
{
    QStringList names;
    QString cases;
    for (const Command& command : all) {
        names.push_back(command.name);
        cases += bashCase(command);
    }
    return uR"sh(# bash completion for rackwright-cli

_rackwright_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]}
    local options='' offer=()
    COMPREPLY=()
    # bash cuts --format=dot into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if ((COMP_CWORD == 1)) || [[ $command == help && $COMP_CWORD == 2 ]]; then
        command=''
    fi
    case $command in
    '') offer=(-W '%1 help --help --version') ;;
%2    esac
    if ((${#offer[@]} == 0)); then
        offer=(-W "$options")
    elif [[ ${offer[0]} != -W ]]; then
        compopt -o filenames 2>/dev/null
    fi
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current")
}

complete -F _rackwright_cli rackwright-cli
)sh"_s.arg(names.join(u' '), cases);
}

/// Within single quotes, and where zsh's completion functions take brackets and colons for syntax.
QString zshText(QString text)
{
    for (const QChar special : u"\\[]:"_s) {
        text.replace(special, u"\\"_s + special);
    }
    return text.replace(u'\'', u"'\\''"_s);
}

QString zshAction(const Candidates& candidates)
{
    switch (candidates.kind) {
    case Candidates::Kind::Words:
        return u'(' + candidates.words + u')';
    case Candidates::Kind::Files:
        return u"_files"_s;
    case Candidates::Kind::Folders:
        return u"_files -/"_s;
    case Candidates::Kind::Anything:
        break;
    }
    return u" "_s;
}

QString zshCase(const Command& command)
{
    QStringList lines{u"        _arguments -S"_s};
    for (const QCommandLineOption& option : command.optionsWithHelp()) {
        const bool hasValue = !option.valueName().isEmpty();
        const QString value =
            hasValue ? u":%1:%2"_s.arg(zshText(option.valueName()), zshAction(candidatesFor(command, option)))
                     : QString();
        for (const QString& spelling : spellingsOf(option)) {
            const QString joint = spelling.startsWith(u"--") ? u"="_s : u"+"_s;
            // One with a value may be repeated.
            lines.push_back(u"'%1[%2]%3'"_s.arg(hasValue ? u'*' + spelling + joint : spelling,
                                                zshText(option.description()), value));
        }
    }
    const Candidates operands = operandCandidates(command);
    if (operands.kind == Candidates::Kind::Words) {
        lines += {u"'1:operand:%1'"_s.arg(zshAction(operands)), u"'*: : '"_s};
    } else if (!command.operands.isEmpty()) {
        lines.push_back(u"'*:%1:%2'"_s.arg(zshText(command.operands), zshAction(operands)));
    }
    return u"    %1)\n%2\n        ;;\n"_s.arg(command.name, lines.join(u" \\\n            "));
}

QString zshScript(const std::vector<Command>& all)
{
    QString names;
    QString cases;
    for (const Command& command : all) {
        names += u"        '%1:%2'\n"_s.arg(command.name, zshText(command.summary));
        cases += zshCase(command);
    }
    return uR"sh(#compdef rackwright-cli

_rackwright-cli() {
    local -a subcommands=(
%1    )
    if ((CURRENT == 2)) && [[ $PREFIX == -* ]]; then
        compadd -- --help --version
        return
    elif ((CURRENT == 2)) || [[ $words[2] == help && $CURRENT == 3 ]]; then
        _describe command subcommands
        return
    fi
    shift words
    ((CURRENT--))
    case $words[1] in
%2    esac
}

# It works from a folder of $fpath, and when it is sourced.
if [[ $funcstack[1] == _rackwright-cli ]]; then
    _rackwright-cli "$@"
else
    compdef _rackwright-cli rackwright-cli
fi
)sh"_s.arg(names, cases);
}

QString fishText(QString text)
{
    return u'\'' + text.replace(u'\\', u"\\\\"_s).replace(u'\'', u"\\'"_s) + u'\'';
}

QString fishValue(const Candidates& candidates)
{
    switch (candidates.kind) {
    case Candidates::Kind::Words:
        return u" -x -a "_s + fishText(candidates.words);
    case Candidates::Kind::Files:
        return u" -r -F"_s;
    case Candidates::Kind::Folders:
        return u" -x -a '(__fish_complete_directories)'"_s;
    case Candidates::Kind::Anything:
        break;
    }
    return u" -x"_s;
}

QString fishScript(const std::vector<Command>& all)
{
    QString text = uR"sh(# fish completion for rackwright-cli

# Whether the words after the program begin with this one; with --only, whether no other follows it.
function __rackwright_cli_at
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"; and test "$argv[2]" != --only -o (count $words) -le 2
end

complete -c rackwright-cli -f
complete -c rackwright-cli -n '__rackwright_cli_at ""' -l help -l version
)sh"_s;
    for (const Command& command : all) {
        text += u"\ncomplete -c rackwright-cli -n '__rackwright_cli_at \"\"; or __rackwright_cli_at help --only' "
                "-a %1 -d %2\n"_s.arg(command.name, fishText(command.summary));
        const QString start = u"complete -c rackwright-cli -n '__rackwright_cli_at "_s + command.name;
        const Candidates operands = operandCandidates(command);
        if (operands.kind == Candidates::Kind::Words) {
            text += start + u" --only' -a "_s + fishText(operands.words) + u'\n';
        } else if (operands.kind == Candidates::Kind::Files) {
            text += start + u"' -F\n"_s;
        }
        for (const QCommandLineOption& option : command.optionsWithHelp()) {
            text += start + u'\'';
            for (const QString& name : option.names()) {
                text += (name.size() == 1 ? u" -s "_s : u" -l "_s) + name;
            }
            text += (option.valueName().isEmpty() ? QString() : fishValue(candidatesFor(command, option))) + u" -d "_s
                    + fishText(option.description()) + u'\n';
        }
    }
    return text;
}

using ScriptWriter = QString (*)(const std::vector<Command>&);

QMap<QString, ScriptWriter> scriptWriters()
{
    return {{u"bash"_s, bashScript}, {u"fish"_s, fishScript}, {u"zsh"_s, zshScript}};
}

} // namespace

QStringList shellNames()
{
    return scriptWriters().keys();
}

ExitStatus runCompletion(const Invocation& invocation)
{
    const ScriptWriter write = scriptWriters().value(invocation.operands().join(u' '));
    if (write == nullptr) {
        return reportUsage(Tr::tr("name one of these shells: %1").arg(shellNames().join(u", ")));
    }
    return deliver(write(commands()).toUtf8(), invocation.output());
}

} // namespace rackwright::cli
