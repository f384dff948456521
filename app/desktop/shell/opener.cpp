#include "app/desktop/shell/opener.h"

#include "app/desktop/shell/kubelogins.h"
#include "app/engine/load/demo.h"
#include "core/base/tr.h"
#include "importers/slurm/snapshot.h"

#include "app/engine/history.h"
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
                      .kind = isSlurmAddress(title) ? &slurmLiveKind : &nameMapKind,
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

} // namespace

Opener::Opener(Document& document, EditQueue& edits, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_edits(edits)
{
    connect(&edits, &EditQueue::started, this, &Opener::started);
    connect(&edits, &EditQueue::progressed, this, &Opener::progressed);
    connect(&edits, &EditQueue::ended, this, &Opener::tellIfEnded);
    connect(&edits, &EditQueue::failed, this, &Opener::failed);
}

void Opener::tellIfEnded()
{
    if (!isBusy()) {
        Q_EMIT ended();
    }
}

void Opener::openMade(const QString& activity, const Maker& make, const std::function<void()>& then)
{
    m_task.start(
        [this, make](const std::stop_token& stop) {
            Result<Project> made = make(stop, [this, stop](double share) {
                if (!stop.stop_requested()) {
                    Q_EMIT progressed(share);
                }
            });
            if (made.value && !stop.stop_requested()) {
                recordHistory(*made.value, {});
                std::ignore = made.value->checks();
            }
            return made;
        },
        [this, then, revision = m_document.revision(), hadEdits = m_edits.hasPendingEdits()](Result<Project> made) {
            tellIfEnded();
            const bool hasNewEdits = m_document.revision() != revision || (m_edits.hasPendingEdits() && !hadEdits);
            if (!made.value) {
                Q_EMIT failed(made.findings);
            } else if (!hasNewEdits || !m_mayDiscard || m_mayDiscard()) {
                m_document.open(std::move(*made.value));
                if (then) {
                    then();
                }
            }
        });
    Q_EMIT started(activity);
}

void Opener::recover(const QString& copy, const ProjectFile& origin, const std::function<void()>& then)
{
    openMade(
        Tr::tr("Recovering…"),
        [copy, origin](const std::stop_token& stop, const Progress& progress) {
            Result<Project> recovered = loadProject({{copy}}, {}, stop, progress);
            if (recovered.value) {
                recovered.value->openedFrom = origin;
            }
            return recovered;
        },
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
    openMade(
        Tr::tr("Reading %1…").arg(namesOf(request)),
        [whole = prepared(request)](const std::stop_token& stop, const Progress& progress) {
            return loadProject(whole, {}, stop, progress);
        },
        [this, request] { Q_EMIT opened(prepared(request).sources); });
}

void Opener::openDemo()
{
    openMade(Tr::tr("Building the demo…"),
             [](const std::stop_token&, const Progress&) { return Result<Project>{makeDemoProject()}; });
}

void Opener::load(const QString& description, EditQueue::Kind kind, const LoadRequest& request)
{
    m_lastRequest = request;
    m_resubmit = [this, description, kind](const LoadRequest& again) { load(description, kind, again); };
    QStringList names = prepared(request).sources + request.nameMaps;
    std::ranges::transform(request.connections, std::back_inserter(names), &Connection::title);
    const auto tellStale = [this, names] {
        Findings causes;
        for (const Source& source : m_document.project().facts()->sources) {
            if (!source.staleCause.isEmpty() && names.contains(source.name)) {
                causes.push_back({Severity::Warning, {}, source.staleCause, {}, source.name});
            }
        }
        if (!causes.empty()) {
            Q_EMIT wentStale(causes);
        }
    };
    const auto read = [whole = prepared(request)](const Project& base, const std::stop_token& stop,
                                                  const Progress& progress) {
        Result<Project> loaded = loadProject(whole, base, stop, progress);
        if (loaded.value && !stop.stop_requested()) {
            recordHistory(*loaded.value, base);
        }
        return loaded;
    };
    m_edits.submit(description, kind, read, kind == EditQueue::Kind::News ? std::function<void()>() : tellStale);
}

void Opener::add(const LoadRequest& request)
{
    load(Tr::tr("Add %1").arg(namesOf(request)), EditQueue::Kind::Edit, request);
}

void Opener::refresh(const LoadRequest& request, EditQueue::Kind kind)
{
    load(Tr::tr("Refresh %1").arg(namesOf(request)), kind, request);
}

void Opener::retry(const QHash<QString, Settings>& columns)
{
    LoadRequest request = m_lastRequest;
    request.columns.insert(columns);
    if (const std::function<void(const LoadRequest&)> resubmit = m_resubmit) {
        resubmit(request);
    }
}

void Opener::cancel()
{
    if (m_task.isRunning()) {
        m_task.cancel();
    } else {
        m_edits.cancel();
    }
    tellIfEnded();
}

} // namespace rackwright
