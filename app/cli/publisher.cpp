#include "app/cli/publisher.h"

#include "app/engine/publish/applyplan.h"
#include "app/engine/publish/replacement.h"
#include "core/base/hostlist.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/faults/checks.h"
#include "core/faults/faults.h"
#include "core/transport/files.h"
#include "core/transport/process.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

namespace rackwright::cli {
namespace {

/// Ends a run, and leaves the last good output as it is.
struct Halt : std::runtime_error {
    Halt(RunResult how, QString why)
        : std::runtime_error("halted")
        , result(how)
        , cause(std::move(why))
    {
    }

    RunResult result;
    QString cause;
};

QString firstError(const Findings& findings)
{
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    return error == findings.end() ? Tr::tr("it was stopped") : error->toString();
}

/// In one step, and only if `fresh` exists.
void replaceUndoFile(const QString& path, const QString& fresh)
{
    std::ignore = std::rename(QFile::encodeName(fresh).constData(), QFile::encodeName(path).constData());
}

bool takesAway(const kube::ApplyStep& step)
{
    return step.kind == kube::StepKind::Delete
           || std::ranges::any_of(step.differences,
                                  [](const kube::Difference& each) { return each.after.isUndefined(); });
}

} // namespace

QString resultKey(RunResult result)
{
    return u"unchanged published source-failed refused shrunk publish-failed command-failed"_s.section(
        u' ', static_cast<int>(result), static_cast<int>(result));
}

Publisher::Publisher(ExportProfile profile, QString statePath)
    : m_profile(std::move(profile))
    , m_statePath(std::move(statePath))
{
}

Publisher::Placed Publisher::placedIn(const Topology& topology)
{
    const Hierarchy hierarchy = buildHierarchy(topology);
    Placed placed;
    for (const NodeId node : topology.nodes.ids()) {
        if (hierarchy.isPlaced(node)) {
            placed[0].insert(topology.nodes[node].name);
        }
        if (topology.nodes[node].domain) {
            placed[1].insert(topology.nodes[node].name);
        }
    }
    return placed;
}

const std::optional<Topology>& Publisher::topologyIn(const QByteArray& text)
{
    const auto [entry, isNew] = m_readTexts.try_emplace(text);
    if (isNew) {
        entry->second = readTopology(text);
    }
    return entry->second;
}

void Publisher::readState()
{
    const QJsonObject state = QJsonDocument::fromJson(contentsIfAny(m_statePath)).object();
    const auto setOf = [&state](QStringView key) {
        const QStringList names = expandHostList(state[key].toString()).names.value_or(QStringList());
        return QSet<QString>(names.begin(), names.end());
    };
    m_owesCommand = state[u"owes_command"].toBool(m_owesCommand);
    m_hasBackup = state[u"backed_up"].toBool(m_hasBackup);
    m_published =
        state.contains(u"with_leaf") ? std::optional(Placed{setOf(u"with_leaf"), setOf(u"with_domain")}) : m_published;
}

void Publisher::saveState() const
{
    QJsonObject state{{u"owes_command"_s, m_owesCommand}, {u"backed_up"_s, m_hasBackup}};
    if (m_published) {
        state.insert(u"with_leaf", foldHostList(m_published->at(0).values()));
        state.insert(u"with_domain", foldHostList(m_published->at(1).values()));
    }
    const QByteArray text = QJsonDocument(state).toJson();
    if (m_statePath.isEmpty() || contentsIfAny(m_statePath) == text) {
        return;
    }
    if (const std::optional<Finding> fault = writeAtomically(m_statePath, text)) {
        throw Halt(RunResult::PublishFailed, fault->toString());
    }
}

/// Before the change, so that the next program runs the command if this one is killed between the two.
void Publisher::oweCommand()
{
    m_owesCommand = !m_profile.command.isEmpty();
    saveState();
}

QString Publisher::judgeDrop(qsizetype dropped, qsizetype known, const QStringList& names) const
{
    if (100.0 * static_cast<double>(dropped) <= m_profile.mostDroppedPercent * static_cast<double>(known)) {
        return {};
    }
    return Tr::
        tr("%1 of %2 would lose their place, over the limit of %3 % (%4). If that is right, run once with --max-drop 100")
            .arg(quantity::number(dropped), quantity::nodes(static_cast<int>(known)),
                 QString::number(m_profile.mostDroppedPercent), briefHostList(names));
}

QString Publisher::writeFile(const Artifact& artifact)
{
    const Replacement replacement = compareWithFile(artifact, *findExporter(m_profile.format), m_profile.output,
                                                    [this](const QByteArray& text) { return topologyIn(text); });
    if (replacement.meansTheSame()) {
        return {};
    }
    oweCommand();
    // One backup, of the file as it was found: one for each change would fill the folder.
    const Result<QString> saved = saveArtifact(artifact, m_profile.output, m_hasBackup ? Backup::Skip : Backup::Keep);
    if (!saved.value) {
        throw Halt(RunResult::PublishFailed, firstError(saved.findings));
    }
    m_hasBackup = true;
    QStringList told;
    for (const Change& change :
         std::span(replacement.changes).first(std::min<std::size_t>(3, replacement.changes.size()))) {
        told.push_back(change.message);
    }
    return told.isEmpty() ? Tr::tr("wrote %1").arg(m_profile.output)
                          : Tr::tr("wrote %1, with %Ln change(s): %2", nullptr, countOf(replacement.changes))
                                .arg(m_profile.output, told.join(u"; "));
}

QString Publisher::applyToCluster(const Artifact& artifact, const std::stop_token& stop)
{
    const Result<std::unique_ptr<KubeClient>> client =
        KubeClient::open(*m_profile.cluster, m_profile.sources.access, stop);
    if (!client.value) {
        throw Halt(RunResult::PublishFailed, firstError(client.findings));
    }
    const kube::ApplyPlan plan = kube::planApply(**client.value, artifact.publication);
    if (hasError(plan.findings)) {
        throw Halt(RunResult::PublishFailed, firstError(plan.findings));
    }
    if (plan.steps.empty()) {
        return {};
    }
    // With no record of an earlier run, what the cluster has is the last good output.
    QStringList losers;
    for (const kube::ApplyStep& step : plan.steps) {
        losers += takesAway(step) ? QStringList{step.wish.object[u"metadata"][u"name"].toString()} : QStringList();
    }
    if (const QString tooMuch = judgeDrop(losers.size(), countOf(plan.steps) + plan.unchanged, losers);
        !m_published && !tooMuch.isEmpty()) {
        throw Halt(RunResult::Shrunk, tooMuch);
    }
    oweCommand();
    const QTemporaryDir scratch;
    const QString undoPath = m_statePath.isEmpty() ? scratch.filePath(u"undo.json"_s) : m_statePath + u".undo.json"_s;
    // The earlier file goes only once this run has changed something. A program that was killed may have left one.
    const QString freshPath = undoPath + u".new"_s;
    replaceUndoFile(undoPath, freshPath);
    const kube::ApplyOutcome outcome = kube::carryOut(**client.value, plan, kube::Conflicts::Refuse, freshPath,
                                                      [&stop](int, int) { return !stop.stop_requested(); });
    if (outcome.done > 0) {
        replaceUndoFile(undoPath, freshPath);
    } else {
        QFile::remove(freshPath);
    }
    if (outcome.done < countOf(plan.steps)) {
        throw Halt(RunResult::PublishFailed, firstError(outcome.findings));
    }
    return Tr::tr("applied %Ln change(s) to %1", nullptr, outcome.done).arg(plan.address.context);
}

QString Publisher::publish(const Artifact& artifact, const Topology& topology, const std::stop_token& stop)
{
    readState();
    // A file that reads back is its own record, which holds even if someone else has replaced it.
    const bool readsBack = !findExporter(m_profile.format)->uses.kubernetes && m_profile.format != csvExporter.id;
    const std::optional<Topology> none;
    const std::optional<Topology>& written = readsBack ? topologyIn(artifact.text) : none;
    const std::optional<Topology>& existing = written ? topologyIn(contentsIfAny(m_profile.output)) : none;
    const Placed now = placedIn(written ? *written : topology);
    if (const std::optional<Placed> before = existing ? placedIn(*existing) : m_published) {
        const QSet<QString> dropped = (before->at(0) - now[0]) + (before->at(1) - now[1]);
        if (const QString tooMuch = judgeDrop(dropped.size(), (before->at(0) + before->at(1)).size(), dropped.values());
            !tooMuch.isEmpty()) {
            throw Halt(RunResult::Shrunk, tooMuch);
        }
    }
    QStringList done{m_profile.cluster ? applyToCluster(artifact, stop) : QString(),
                     m_profile.output.isEmpty() ? QString() : writeFile(artifact)};
    m_published = now;
    saveState();
    if (m_owesCommand && !m_profile.command.isEmpty()) {
        const Parsed<ProgramOutput> ran = runToEnd({m_profile.command.front(), m_profile.command.mid(1)}, stop);
        if (!ran.value || ran.value->status != 0) {
            done.push_back(Tr::tr("%1 failed (%2), and is run again next time")
                               .arg(m_profile.command.join(u' '), ran.value ? ran.value->complaint() : ran.error));
            done.removeAll(QString());
            throw Halt(RunResult::CommandFailed, done.join(u"; "));
        }
        done.push_back(Tr::tr("ran %1").arg(m_profile.command.join(u' ')));
        m_owesCommand = false;
        saveState();
    }
    done.removeAll(QString());
    return done.join(u"; ");
}

RunReport Publisher::run(const std::stop_token& stop)
{
    Result<Fragment> loaded = loadSources(m_profile.sources, {}, stop);
    if (!loaded.value || hasError(loaded.findings)) {
        return {RunResult::SourceFailed, firstError(loaded.findings)};
    }
    RunReport report{.cluster = std::make_shared<const Cluster>(std::move(loaded.value->topology)),
                     .scenario = std::move(loaded.value->scenario),
                     .findings = loaded.findings};
    append(report.findings, checkTopology(report.cluster->topology, report.cluster->hierarchy));
    report.findings = faults::openFindings(std::move(report.findings), loaded.value->records);
    ExportOptions options = m_profile.options;
    options.scenario = report.scenario;
    if (m_profile.format == slurmBlockExporter.id && options.blocks.sizes.empty()
        && report.cluster->topology.blockSizes.empty()) {
        const std::optional<Topology>& existing = topologyIn(contentsIfAny(m_profile.output));
        options.blocks.sizes = existing ? existing->blockSizes : std::vector<int>(); // someone chose them
    }
    const Artifact artifact = makeArtifact(*findExporter(m_profile.format), *report.cluster, options, loaded.findings);
    try {
        if (artifact.isRefused()) {
            throw Halt(RunResult::Refused, firstError(artifact.findings));
        }
        report.detail = publish(artifact, report.cluster->topology, stop);
        report.result = report.detail.isEmpty() ? RunResult::Unchanged : RunResult::Published;
    } catch (const Halt& halt) {
        report.result = halt.result;
        report.detail = halt.cause;
    }
    m_readTexts.clear();
    return report;
}

} // namespace rackwright::cli
