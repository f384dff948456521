#include "app/desktop/shell/opener.h"

#include "app/desktop/shell/kubelogins.h"
#include "app/engine/load/demo.h"
#include "core/base/tr.h"
#include "core/transport/http.h"
#include "importers/slurm/snapshot.h"

#include "core/compare/history.h"
#include <QFileInfo>

namespace rackwright {
namespace {

QString namesOf(const LoadRequest& request)
{
    const auto nameOf = [](const Connection& connection) {
        const QString title = connection.title();
        const std::optional<KubeAddress> cluster = KubeAddress::parse(title);
        if (cluster) {
            return cluster->context.isEmpty() ? u"Kubernetes"_s : cluster->context;
        }
        return Source{.name = title,
                      .kind = isSlurmAddress(title) ? SourceKind::SlurmLive : SourceKind(),
                      .connector = connection.connector}
            .shortName();
    };
    QStringList names;
    for (const QString& source : request.sources + request.nameMaps) {
        const std::optional<Connection> connection = connectionAt(source);
        names.push_back(connection ? nameOf(*connection) : source.section(u'/', -1));
    }
    std::ranges::transform(request.connections, std::back_inserter(names), nameOf);
    std::ranges::transform(request.fetched, std::back_inserter(names), nameOf, &Replies::connection);
    return excerpt(names.join(u", "));
}

/// Saving goes back to a project file only if that is all that was opened.
QString projectPathOf(const LoadRequest& request)
{
    const QString first = request.sources.value(0);
    return request.sources.size() == 1 && request.connections.empty() && first.endsWith(u".rackwright")
                   && !isWebAddress(first)
               ? first
               : QString();
}

/// The history is the real cluster's, so it follows a scenario without edits. A source that is only added, or an edit,
/// is no change of that cluster.
void noteHistory(Contents& contents, const Contents& before)
{
    const auto realOf = [](const Contents& each) {
        const std::vector<const Plan*> plans = each.plans();
        const auto unedited =
            std::ranges::find_if(plans, [](const Plan* plan) { return plan->scenario.edits.empty(); });
        return unedited == plans.end() ? plans.front() : *unedited;
    };
    const Plan& real = *realOf(contents);
    const ClusterPtr earlier = before.cluster != nullptr ? realOf(before)->cluster : nullptr;
    const Table<SourceId, Source>& sources = real.cluster->topology.sources;
    const bool isRefresh = earlier != nullptr && sources.size() == earlier->topology.sources.size()
                           && real.scenario.edits == realOf(before)->scenario.edits
                           && real.cluster->topology.schedulingSwitch == earlier->topology.schedulingSwitch
                           && real.cluster->topology.kubernetes.chosenKeys == earlier->topology.kubernetes.chosenKeys;
    recordHistory(contents.records, isRefresh ? earlier : nullptr, *real.cluster, real.scenario);
}

/// Those of a source that was read again, or removed, no longer hold.
void keepEarlierFindings(Result<Fragment>& changed, const Contents& base)
{
    const Table<SourceId, Source>& earlier = base.cluster->topology.sources;
    QSet<QString> reread;
    for (const Source& source : earlier) {
        if (std::ranges::none_of(changed.value->topology.sources, [&source](const Source& now) {
                return now.name == source.name && now.time == source.time;
            })) {
            reread.insert(source.name);
        }
    }
    const bool hasNewKeys =
        changed.value->topology.kubernetes.chosenKeys != base.cluster->topology.kubernetes.chosenKeys;
    QSet<QString> said;
    for (const Finding& finding : changed.findings) {
        said.insert(finding.toString());
    }
    std::ranges::copy_if(base.sourceFindings, std::back_inserter(changed.findings), [&](const Finding& finding) {
        const bool isOfEarlierKeys =
            hasNewKeys && (finding.code == u"no-topology-labels" || finding.code == u"unused-label-key");
        const bool hasComeIn = finding.code == u"only-in-inventory"
                               && std::ranges::any_of(finding.subjects, [&changed](const QString& name) {
                                      return static_cast<bool>(changed.value->topology.findNode(name));
                                  });
        return !isOfEarlierKeys && !hasComeIn && !reread.contains(finding.file) && !said.contains(finding.toString());
    });
}

} // namespace

Opener::Opener(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
}

void Opener::run(const QString& activity, const Maker& make, const std::function<void(Contents&)>& finish,
                 const std::function<void(Contents)>& deliver)
{
    m_task.start(
        [this, make, finish](const std::stop_token& stop) -> Result<Contents> {
            Result<Fragment> made = make(stop, [this, stop](double share) {
                if (!stop.stop_requested()) {
                    Q_EMIT progressed(share);
                }
            });
            if (!made.value || stop.stop_requested()) {
                return {std::nullopt, std::move(made.findings)};
            }
            Contents contents = Contents::from(std::move(*made.value), std::move(made.findings));
            finish(contents);
            return {std::move(contents)};
        },
        [this, deliver](Result<Contents> result) {
            Q_EMIT ended();
            if (result.value) {
                deliver(std::move(*result.value));
            } else {
                Q_EMIT failed(result.findings);
            }
        });
    Q_EMIT started(activity);
}

void Opener::replace(const QString& activity, const Maker& make, const QString& projectPath,
                     const std::function<void()>& then)
{
    run(
        activity, make, [](Contents& contents) { noteHistory(contents, {}); },
        [this, projectPath, then, revision = m_document.revision()](Contents contents) {
            if (m_document.revision() == revision || !m_mayDiscard || m_mayDiscard()) {
                m_document.open(std::move(contents), projectPath);
                if (then) {
                    then();
                }
            }
        });
}

void Opener::recover(const QString& copy, const QString& projectPath, const std::function<void()>& then)
{
    replace(
        Tr::tr("Recovering…"),
        [copy](const std::stop_token& stop, const Progress& progress) {
            return loadSources({{copy}}, {}, stop, progress);
        },
        projectPath,
        [this, then] {
            m_document.history().resetClean();
            then();
        });
}

LoadRequest Opener::prepared(LoadRequest request)
{
    for (QString& source : request.sources) {
        source = QFileInfo::exists(source) ? QFileInfo(source).absoluteFilePath() : source;
    }
    request.access = allowedKubeAccess();
    request.reportActivity = [this](const QString& detail) { Q_EMIT described(detail); };
    return request;
}

void Opener::open(const LoadRequest& request)
{
    m_lastRequest = request;
    m_resubmit = [this](const LoadRequest& again) { open(again); };
    replace(
        Tr::tr("Reading %1…").arg(namesOf(request)),
        [whole = prepared(request)](const std::stop_token& stop, const Progress& progress) {
            return loadSources(whole, {}, stop, progress);
        },
        projectPathOf(prepared(request)), [this, request] { Q_EMIT opened(prepared(request).sources); });
}

void Opener::openDemo()
{
    openMade(Tr::tr("Building the demo…"),
             [](const std::stop_token&, const Progress&) { return Result<Fragment>{makeDemo()}; });
}

void Opener::openMade(const QString& activity, const Maker& make)
{
    replace(activity, make, {});
}

void Opener::load(const QString& description, Scope scope, const LoadRequest& request)
{
    m_lastRequest = request;
    m_resubmit = [this, description, scope](const LoadRequest& again) { load(description, scope, again); };
    QStringList names = prepared(request).sources + request.nameMaps;
    std::ranges::transform(request.connections, std::back_inserter(names), &Connection::title);
    const auto tellStale = [this, names] {
        Findings causes;
        for (const Source& source : m_document.contents().cluster->topology.sources) {
            if (!source.staleCause.isEmpty() && names.contains(source.name)) {
                causes.push_back({Severity::Warning, {}, source.staleCause, {}, source.name});
            }
        }
        if (!causes.empty()) {
            Q_EMIT wentStale(causes);
        }
    };
    amend(
        description, scope,
        [whole = prepared(request)](Fragment base, const std::stop_token& stop, const Progress& progress) {
            return loadSources(whole, std::move(base), stop, progress);
        },
        scope == Scope::News ? std::function<void()>() : tellStale);
}

void Opener::add(const LoadRequest& request)
{
    load(Tr::tr("Add %1").arg(namesOf(request)), Scope::EveryScenario, request);
}

void Opener::refresh(const LoadRequest& request, Scope scope)
{
    load(Tr::tr("Refresh %1").arg(namesOf(request)), scope, request);
}

void Opener::retry(const QHash<QString, Settings>& columns)
{
    LoadRequest request = m_lastRequest;
    request.columns.insert(columns);
    if (const std::function<void(const LoadRequest&)> resubmit = m_resubmit) {
        resubmit(request);
    }
}

void Opener::amend(const QString& description, Scope scope,
                   const std::function<Result<Fragment>(Fragment, const std::stop_token&, const Progress&)>& change,
                   const std::function<void()>& then)
{
    const Contents base = m_document.contents();
    const auto make = [base, scope, change](const std::stop_token& stop, const Progress& progress) {
        Result<Fragment> changed =
            change({base.cluster->topology, base.scenario, false,
                    scope != Scope::OpenScenario ? base.variants() : std::vector<Variant>(), base.records},
                   stop, progress);
        if (changed.value) {
            keepEarlierFindings(changed, base);
        }
        return changed;
    };
    run(
        description + u'…', make, [base](Contents& contents) { noteHistory(contents, base); },
        [this, revision = m_document.revision(), description, scope, change, then](Contents contents) {
            if (m_document.revision() == revision) {
                if (scope == Scope::OpenScenario) {
                    contents.others = m_document.contents().others;
                }
                if (scope == Scope::News) {
                    m_document.update(std::move(contents));
                } else {
                    m_document.edit(description, std::move(contents));
                }
                if (then) {
                    then();
                }
            } else {
                amend(description, scope, change, then); // the user edited meanwhile, and that must not be lost
            }
        });
}

void Opener::cancel()
{
    m_task.cancel();
    Q_EMIT ended();
}

} // namespace rackwright
