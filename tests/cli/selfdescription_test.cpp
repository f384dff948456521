#include "tests/support/support.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rackwright::test {
namespace {

QStringList firstCaptures(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found.push_back(match.captured(1));
    }
    return found;
}

QStringList listedCommands()
{
    return firstCaptures(runCli({u"--help"_s}).output, u"^  ([a-z]+)  "_s);
}

QStringList listedOptions(const QString& command)
{
    return firstCaptures(runCli({command, u"--help"_s}).output, u"^  (?:-\\w, )?(--[a-z-]+)"_s);
}

/// For each shell, a program that loads the script ./completion and prints what it offers after the line $1.
QString completionDriver(const QString& shell)
{
    if (shell == u"bash") {
        return u"source ./completion; read -ra COMP_WORDS <<<\"${1//=/ = }\"; [[ $1 == *' ' ]] && COMP_WORDS+=('')\n"
               "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _rackwright_cli; printf '%s\\n' \"${COMPREPLY[@]}\""_s;
    }
    if (shell == u"fish") {
        return u"source ./completion; complete -C $argv[1] | string replace -r '\\t.*' '' | string replace -r '.*=' ''"_s;
    }
    // zsh completes only in its line editor, which needs a terminal.
    return u"print -r 'autoload -U compinit; compinit -D -u; source ./completion; : >offers\n"
           "compadd() { local -a hits; (( ${@[(I)-[OAD]]} )) || { builtin compadd -O hits \"$@\"; print -rl -- $hits >>offers }\n"
           "  builtin compadd \"$@\" }\n"
           "offer() { zle complete-word; exit }; zle -N offer; bindkey \"^I\" offer; print set$((1))' >setup\n"
           "zmodload zsh/zpty; zpty editor zsh -f -i; zpty -w editor 'source ./setup'; zpty -r editor seen '*set1*'\n"
           "zpty -n -w editor \"$1\"$'\\t'; while zpty -r editor seen; do :; done; cat offers"_s;
}

} // namespace

class SelfDescriptionTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    [[nodiscard]] ProgramRun runHere(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path({}));
        process.start(program, arguments);
        process.waitForFinished();
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    [[nodiscard]] QString offers(const QString& shell, const QString& line)
    {
        const ProgramRun run = runHere(
            shell, {m_scratch.write(u"driver"_s, completionDriver(shell).toUtf8()), u"rackwright-cli "_s + line});
        QStringList words = run.output.split(u'\n', Qt::SkipEmptyParts).replaceInStrings(u"/"_s, QString());
        words.sort();
        words.removeDuplicates();
        return words.join(u' ') + run.errors;
    }

private Q_SLOTS:
    void completes_data()
    {
        QTest::addColumn<QString>("shell");
        for (const char* shell : {"bash", "zsh", "fish"}) {
            QTest::newRow(shell) << QString::fromLatin1(shell);
        }
    }

    void completes()
    {
        QFETCH(const QString, shell);
        if (QStandardPaths::findExecutable(shell).isEmpty()) {
            QSKIP("this shell is not installed");
        }
        m_scratch.write(u"qq.conf"_s, "");
        QDir().mkpath(m_scratch.path(u"qqruns"_s));
        QCOMPARE(runCli({u"completion"_s, shell, u"-o"_s, m_scratch.path(u"completion"_s)}).status, 0);
        QCOMPARE(offers(shell, u"expo"_s), u"export"_s);
        QCOMPARE(offers(shell, u"export --format slurm-"_s), u"slurm-block slurm-tree slurm-yaml"_s);
        QCOMPARE(offers(shell, u"export --format=kue"_s), u"kueue"_s);
        QCOMPARE(offers(shell, u"apply --format "_s), u"k8s-labels kai kueue nfd slinky"_s);
        QCOMPARE(offers(shell, u"place qq.conf --policy "_s), u"kai kueue pack slurm"_s);
        QCOMPARE(offers(shell, u"fill --policy "_s), u"fgd shared whole"_s);
        QCOMPARE(offers(shell, u"hostlist "_s), u"expand fold"_s);
        QCOMPARE(offers(shell, u"check qq"_s), u"qq.conf qqruns"_s);
        QCOMPARE(offers(shell, u"check -o qq."_s), u"qq.conf"_s);
        QCOMPARE(offers(shell, u"sweep --dir qq"_s), u"qqruns"_s);
        QCOMPARE(offers(shell, u"generate --racks "_s), QString());
        for (const QString& command : listedCommands()) {
            QStringList options = listedOptions(command);
            options.sort();
            QCOMPARE(offers(shell, command + u" --"_s), options.join(u' '));
        }
    }

    void refusesAnotherShell()
    {
        const ProgramRun run = runCli({u"completion"_s, u"csh"_s});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, u"bash, fish, zsh");
    }

    void theManualHasEveryCommandAndOption()
    {
        const QString page = runCli({u"manual"_s}).output.replace(u"\\-"_s, u"-"_s);
        QCOMPARE(firstCaptures(page, u"^\\.SH (.*)"_s).join(u','),
                 u"NAME,SYNOPSIS,DESCRIPTION,COMMON OPTIONS,COMMANDS,EXIT STATUS,ENVIRONMENT,FILES,SEE ALSO"_s);
        QCOMPARE(firstCaptures(page, u"^\\.SS (.*)"_s), listedCommands());
        const QString common = page.section(u".SH "_s, 4, 4);
        for (const QString& command : listedCommands()) {
            const QString own = page.section(u".SS "_s + command + u'\n', 1).section(u"\n.S"_s, 0, 0);
            const QString told = own.contains(u"common options") ? own + common : own;
            VERIFY_CONTAINS(own, u"Example:\n.IP\n\\fBrackwright-cli "_s + command);
            for (const QString& option : listedOptions(command)) {
                QVERIFY2(option == u"--help" || told.contains(option + u"\\fR"_s), qPrintable(command + option));
            }
        }
    }

    void theDocsNameEveryOption()
    {
        QString pages;
        for (const QString& page : {u"cli"_s, u"exports"_s, u"kubernetes"_s}) {
            pages += QString::fromUtf8(contentsOf(dataPath(u"../../docs/%1.md"_s.arg(page))));
        }
        const QStringList named = firstCaptures(pages, u"(--[a-z-]+)"_s);
        for (const QString& command : listedCommands()) {
            QVERIFY2(pages.contains(u"| `"_s + command), qPrintable(command));
            for (const QString& option : listedOptions(command)) {
                QVERIFY2(named.contains(option), qPrintable(option));
            }
        }
    }

    void theManualIsSoundRoff()
    {
        if (QStandardPaths::findExecutable(u"groff"_s).isEmpty()) {
            QSKIP("groff is not installed");
        }
        QCOMPARE(runCli({u"manual"_s, u"-o"_s, m_scratch.path(u"page.1"_s)}).status, 0);
        const ProgramRun run = runHere(u"groff"_s, {u"-man"_s, u"-ww"_s, u"-Tutf8"_s, u"-P-cbou"_s, u"page.1"_s});
        QCOMPARE(run.errors, QString());
        VERIFY_CONTAINS(run.output, u"topology.conf --nodes 'gb[001-072]'");
    }
};

const bool selfDescriptionRegistered = registerTest<SelfDescriptionTest>();

} // namespace rackwright::test

#include "selfdescription_test.moc"
