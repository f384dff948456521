#include "app/cli/commands.h"
#include "app/cli/jsonreports.h"
#include "core/model/hostlist.h"
#include "core/model/tr.h"
#include "core/transport/files.h"
#include "exporters/projectwriter.h"
#include "importers/generator.h"

namespace rackwright::cli {

ExitStatus runValidate(const Invocation& invocation)
{
    if (invocation.operands().size() != 1) {
        return reportUsage(Tr::tr("name one FILE to validate"));
    }
    const ConfOptions options{pluginFromKey(invocation.value(u"plugin"_s)), readFileBeside};
    if (invocation.has(u"plugin"_s) && !options.plugin) {
        return reportUsage(Tr::tr("--plugin must be tree, block or ring"));
    }
    if (invocation.has(u"slurm-version"_s)
        && invocation.value(u"slurm-version"_s).section(u'.', 0, 1) != slurmRelease) {
        return reportUsage(
            Tr::tr("--slurm-version must be %1; the rules of other releases are not known").arg(slurmRelease));
    }
    std::optional<QStringList> nodes;
    if (!invocation.readHostList(u"nodes"_s, nodes)) {
        return ExitStatus::Unusable;
    }
    const QString path = invocation.operands().constFirst();
    const Parsed<FileContents> file = readWholeFile(path);
    if (!file.value) {
        invocation.reportUnreadable({{Severity::Error, u"unreadable"_s, file.error, {}, path}});
        return ExitStatus::Unusable;
    }
    // The bytes are judged as they are, since slurmctld would not clean them either.
    const Judgement judgement = validateTopologyConf(file.value->bytes, path, options, nodes);
    const QString text = formatFindings(judgement.findings)
                         + Tr::tr("Verdict of Slurm %1: %2").arg(slurmRelease, verdictKey(judgement.verdict)) + u'\n';
    return deliver(invocation.wantsJson() ? judgementJson(judgement) : text.toUtf8(), invocation.outputFile(),
                   hasError(judgement.findings) ? ExitStatus::Faulty : ExitStatus::Done);
}

ExitStatus runGenerate(const Invocation& invocation)
{
    const SystemDesign* system = findSystem(invocation.value(u"system"_s));
    if (system == nullptr) {
        return reportUsage(Tr::tr("--system must be one of: %1").arg(systemIds()));
    }
    if (!invocation.operands().isEmpty()) {
        return reportUsage(Tr::tr("generate reads no file; name the one to write with -o"));
    }
    const Result<Fragment> generated = generateCluster(*system, invocation.value(u"racks"_s).toInt());
    report(generated.findings);
    if (!generated.value) {
        return ExitStatus::Unusable;
    }
    return deliver(writeProject(generated.value->topology, generated.value->scenario, generated.findings),
                   invocation.outputFile());
}

ExitStatus runHostList(const Invocation& invocation)
{
    const QStringList operands = invocation.operands();
    if (operands.size() < 2 || (operands.front() != u"expand" && operands.front() != u"fold")) {
        return reportUsage(Tr::tr("write hostlist expand TEXT, or hostlist fold TEXT"));
    }
    const QString text = operands.mid(1).join(u' ');
    const std::optional<QStringList> names = expandArgument(text == u"-" ? u"@-"_s : text, u"hostlist"_s);
    if (!names) {
        return ExitStatus::Unusable;
    }
    const QString result = operands.front() == u"fold" ? foldHostList(*names) : names->join(u'\n');
    return deliver(result.isEmpty() ? QByteArray() : result.toUtf8() + '\n', invocation.outputFile());
}

} // namespace rackwright::cli
