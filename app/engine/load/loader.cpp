#include "app/engine/load/loader.h"

#include "app/engine/load/gatherer.h"
#include "core/base/tr.h"
#include "core/fabric/choice.h"
#include "core/merge/absorb.h"
#include "core/merge/merge.h"
#include "core/merge/siteedits.h"
#include "core/merge/variants.h"
#include "core/model/slurmtopology.h"
#include "core/transport/exhaustion.h"
#include "importers/kubernetes/places.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace rackwright {
namespace {

bool hasSlurmTopology(const Fragment& fragment)
{
    return !fragment.topology.slurm.topologies.empty()
           || std::ranges::count(fragment.topology.sources, SourceKind::SlurmTopology, &Source::kind) > 0;
}

SourceKind firstKindOf(const Fragment& fragment)
{
    return fragment.topology.sources.begin()->kind;
}

class Loader {
public:
    Loader(const LoadRequest& request, Fragment base, const std::stop_token& stop)
        : m_request(request)
        , m_merged(std::move(base))
        , m_stop(stop)
        , m_gatherer(request, m_merged.topology.sources, stop)
    {
        m_merged.isProject = false; // whatever is read on top of it has yet to be settled
    }

    Result<Fragment> run(const std::function<void(double)>& reportProgress)
    {
        const bool isLoaded = gather(reportProgress) && merge();
        sortBySeverity(m_findings);
        return {isLoaded ? std::optional(std::move(m_merged)) : std::nullopt, std::move(m_findings)};
    }

    /// After run(): the files of the other sources that a refresh has put in doubt. `findings` gains those that
    /// cannot be read again.
    [[nodiscard]] QStringList filesInDoubt(const Topology& topology, Findings& findings) const
    {
        if (!m_watch) {
            return {};
        }
        const std::vector<SourceId> doubtful = m_watch->sourcesInDoubt(topology);
        const bool hasNewcomer = m_watch->hasUnplacedNewcomer(topology);
        const bool needsKubernetes = std::ranges::any_of( // its objects refer to each other across files
            doubtful, [&](SourceId id) {
                return topology.sources[id].kind == SourceKind::Kubernetes && !wasRead(topology.sources[id]);
            });
        QStringList files;
        for (const SourceId id : topology.sources.ids()) {
            const Source& source = topology.sources[id];
            const bool isDoubtful = std::ranges::count(doubtful, id) > 0 && !wasRead(source);
            const bool mayAdd = (source.kind == SourceKind::Inventory && hasNewcomer)
                                || (source.kind == SourceKind::Imex && !m_gatherer.maps.empty());
            const bool isWanted = isDoubtful || (mayAdd && !wasRead(source))
                                  || (source.kind == SourceKind::Kubernetes && needsKubernetes);
            if (isWanted && !source.isLive() && source.canBeReadAgain()) {
                files.push_back(source.name);
            } else if (isDoubtful) {
                findings.push_back(
                    {Severity::Warning,
                     u"needs-refresh"_s,
                     Tr::tr(
                         "hosts that it describes have changed their names or places in another source, so what it said of them may be lost or misplaced; read it again too"),
                     {},
                     source.name});
            }
        }
        return files;
    }

private:
    [[nodiscard]] bool wasRead(const Source& source) const
    {
        return m_readNames.contains(source.name) || m_staleCauses.contains(source.name);
    }

    /// To be called before the source is merged.
    void watchForRefresh(const Source& source)
    {
        m_readNames.push_back(source.name);
        if (!m_watch && m_merged.topology.sources.size() > 1 && findRefreshed(m_merged.topology, source)) {
            m_watch.emplace(m_merged.topology);
        }
    }

    /// The names of a map's earlier reading must not reach the sources that are read with it.
    void retireEarlierMaps()
    {
        for (const NameMap& map : m_gatherer.maps) {
            watchForRefresh(map.source);
            changeEveryScenario(m_merged, [&map](Fragment& merged) {
                const SourceId earlier = findRefreshed(merged.topology, map.source);
                std::erase_if(merged.topology.nameTables,
                              [earlier](const NameTable& table) { return table.source == earlier; });
                return Findings();
            });
        }
    }

    /// Whether to go on without it.
    bool survives(const QString& name, const Findings& why)
    {
        const Source* earlier = m_request.keepsLastGood ? m_gatherer.ownerOf(name) : nullptr;
        const auto error = std::ranges::find(why, Severity::Error, &Finding::severity);
        if (earlier == nullptr || error == why.end() || error->code == u"exec-not-allowed") {
            append(m_findings, why);
            return false;
        }
        m_gatherer.abandon(earlier->name);
        m_staleCauses.insert(earlier->name,
                             error->line > 0 ? Tr::tr("line %1: %2").arg(QString::number(error->line), error->message)
                                             : error->message);
        return true;
    }

    bool note(const QString& name, const Result<bool>& result)
    {
        if (result.value) {
            append(m_findings, result.findings);
        }
        return (result.value || survives(name, result.findings)) && !m_stop.stop_requested();
    }

    Result<bool> readIfItFits(const QString& source, const std::function<void(double)>& reportProgress)
    {
        try {
            return m_gatherer.read(source, reportProgress);
        } catch (const std::bad_alloc&) {
            return {std::nullopt, {outOfMemory(isWebAddress(source) ? publicAddress(source) : source)}};
        }
    }

    bool gather(const std::function<void(double)>& reportProgress)
    {
        const int count = countOf(m_request.sources);
        for (int index = 0; index < count; ++index) {
            const auto reportPart = [&](double part) {
                if (reportProgress) {
                    reportProgress((index + part) / count);
                }
            };
            if (!note(m_request.sources[index], readIfItFits(m_request.sources[index], reportPart))) {
                return false;
            }
        }
        return std::ranges::all_of(
                   m_request.fetched,
                   [this](const Replies& each) { return note(each.connection.title(), m_gatherer.read(each)); })
               && std::ranges::all_of(
                   m_request.connections,
                   [this](const Connection& each) { return note(each.title(), m_gatherer.read(each)); })
               && m_gatherer.join(m_request.labelKeys.value_or(m_merged.topology.kubernetes.chosenKeys), m_findings,
                                  [this](const QString& name, const Findings& why) { return survives(name, why); })
               && (m_request.beside == TopologyFiles::Skipped || readTopologyBesideSlurmConf())
               && std::ranges::all_of(m_request.nameMaps,
                                      [this](const QString& each) { return note(each, m_gatherer.readNames(each)); });
    }

    /// Slurm finds its topology beside slurm.conf, so that is read too unless another was given.
    bool readTopologyBesideSlurmConf()
    {
        const std::vector<Fragment>& fragments = m_gatherer.fragments;
        const auto conf = std::ranges::find(fragments, SourceKind::SlurmConf, firstKindOf);
        if (conf == fragments.end() || conf->isProject || hasSlurmTopology(m_merged)
            || std::ranges::any_of(fragments, hasSlurmTopology)) {
            return true;
        }
        const QFileInfo file(conf->topology.sources.begin()->name);
        const bool readsConf = pluginFromKey(conf->topology.slurm.plugin).value_or(Plugin::Flat) != Plugin::Flat;
        const QString beside = QDir::cleanPath(file.dir().filePath(
            file.dir().exists(u"topology.yaml"_s) || !readsConf ? u"topology.yaml"_s : u"topology.conf"_s));
        return !file.isFile() || !QFileInfo::exists(beside) || note(beside, m_gatherer.read(beside, {}));
    }

    /// Every name that any of the sources gives is known before the first is merged, so that their order does not
    /// matter.
    [[nodiscard]] std::vector<NameTable> gatheredNames() const
    {
        std::vector<NameTable> tables;
        for (const Fragment& fragment : m_gatherer.fragments) {
            std::ranges::copy(fragment.topology.nameTables, std::back_inserter(tables));
        }
        for (const NameMap& map : m_gatherer.maps) {
            tables.emplace_back(map.table)
                .byGuid.clear(); // adapters are joined by GUID, and get their names' origin later
        }
        return tables;
    }

    void absorbAll()
    {
        std::vector<Fragment>& fragments = m_gatherer.fragments;
        const std::vector<NameTable> names = gatheredNames();
        // An inventory places the hosts that all others give.
        const auto inventories = std::ranges::stable_partition(fragments, [](const Fragment& each) {
            return each.isProject || firstKindOf(each) != SourceKind::Inventory;
        });
        retireEarlierMaps();
        for (Fragment& fragment : fragments) {
            const bool isProject = fragment.isProject;
            if (!isProject) {
                watchForRefresh(*fragment.topology.sources.begin());
            }
            if (!fragment.variants.empty() && !m_merged.topology.sources.empty()) {
                m_findings.push_back(
                    {Severity::Warning, u"scenarios-left-out"_s,
                     Tr::tr(
                         "a project that is added to other sources gives only its scenario %1; open it first to have all")
                         .arg(excerpt(fragment.scenario.title()))});
            }
            for (const NameMap& map : m_gatherer.maps) {
                if (!inventories.empty() && &fragment == &inventories.front()) {
                    changeEveryScenario(m_merged, [&map](Fragment& merged) {
                        return merged.topology.sources.empty() ? Findings() : applyNameMap(merged, map);
                    });
                }
            }
            const bool isLastUse = m_merged.variants.empty();
            append(m_findings, changeEveryScenario(m_merged, [&](Fragment& merged) {
                       return absorb(merged, isLastUse ? std::move(fragment) : Fragment(fragment), names);
                   }));
            if (isProject) {
                retireEarlierMaps();
            }
        }
    }

    bool refuse(const QString& code, const QString& message, const QString& file)
    {
        m_findings.push_back({Severity::Error, code, message, {}, file});
        return false;
    }

    bool merge()
    {
        const std::vector<NameMap>& maps = m_gatherer.maps;
        absorbAll();
        if (m_merged.topology.sources.empty()) {
            return refuse(
                u"no-topology"_s,
                Tr::tr("it gives names, but no topology; open it together with the dump or list that it belongs to"),
                maps.empty() ? QString() : maps.front().source.name);
        }
        if (m_gatherer.fragments.size() != 1 || !m_merged.isProject || !maps.empty() || m_request.nodes
            || m_request.labelKeys) { // a lone project is settled
            append(m_findings, changeEveryScenario(m_merged, [this](Fragment& merged) { return settle(merged); }));
        }
        if (m_merged.topology.nodes.empty()
            && std::ranges::all_of(m_merged.topology.sources, &Source::isFromKubernetes)) {
            return refuse(u"no-hosts"_s, Tr::tr("no source has nodes; add the output of kubectl get nodes -o json"),
                          m_merged.topology.sources.begin()->name);
        }
        if (m_request.fabric.isEmpty()) {
            return true;
        }
        const Parsed<QString> chosen = switchOfFabric(m_merged.topology, m_request.fabric);
        changeEveryScenario(m_merged, [&chosen](Fragment& merged) {
            merged.topology.schedulingSwitch = chosen.value.value_or(QString());
            return Findings();
        });
        return chosen.value || refuse(u"unknown-fabric"_s, chosen.error, u"--fabric"_s);
    }

    [[nodiscard]] Findings settle(Fragment& merged) const
    {
        Findings findings;
        for (Source& source : merged.topology.sources) {
            source.staleCause = m_staleCauses.value(source.name, source.staleCause);
        }
        for (const NameTable& table :
             std::vector(merged.topology.nameTables)) { // for an earlier source that knew only addresses
            applyNames(merged, table.isFallback ? table : NameTable(), table.source);
        }
        for (const NameMap& map : m_gatherer.maps) {
            append(findings, applyNameMap(merged, map));
        }
        if (m_request.labelKeys && *m_request.labelKeys != merged.topology.kubernetes.chosenKeys) {
            append(findings, kube::chooseLabelKeys(merged, *m_request.labelKeys));
        }
        for (const NamePattern& pattern : m_request.patterns) {
            const PatternMatch match = matchNamePattern(merged.topology, pattern.text).value.value_or(PatternMatch());
            if (!match.groups.empty()) {
                applyNamePattern(merged.topology, pattern.target, pattern.text, match, QDateTime::currentDateTimeUtc());
            }
        }
        repeatEdits(merged);
        std::optional<QStringList> nodes = m_request.nodes;
        if (const NodeList& slurmNodes = merged.topology.slurm.nodes; !nodes && !slurmNodes.empty()) {
            nodes = merged.topology.namesOf(slurmNodes);
            for (const Node& node : merged.topology.nodes) { // Slinky's Slurm knows them by other names
                if (node.kube != nullptr) {
                    nodes->push_back(node.name);
                }
            }
        }
        if (nodes) {
            append(findings, restrictToNodes(merged, *nodes));
        }
        return findings;
    }

    const LoadRequest& m_request;
    Fragment m_merged;
    std::stop_token m_stop;
    Gatherer m_gatherer;
    QHash<QString, QString> m_staleCauses;
    QStringList m_readNames;
    std::optional<RefreshWatch> m_watch; // set once a known source is read again
    Findings m_findings;
};

} // namespace

Result<Fragment> importBytes(QByteArray bytes, const ImportContext& context)
{
    const Result<Recognised> source = recognise(std::move(bytes), context);
    return source.value ? importRecognised(*source.value, context) : Result<Fragment>{std::nullopt, source.findings};
}

Result<Fragment> loadSources(const LoadRequest& request, Fragment base, const std::stop_token& stop,
                             const std::function<void(double)>& reportProgress)
{
    Loader loader(request, std::move(base), stop);
    Result<Fragment> result = loader.run(reportProgress);
    if (!result.value) {
        return result;
    }
    const LoadRequest others{.sources = loader.filesInDoubt(result.value->topology, result.findings),
                             .nodes = request.nodes,
                             .beside = TopologyFiles::Skipped,
                             .keepsLastGood = true};
    if (!others.isEmpty()) {
        Result<Fragment> whole = Loader(others, std::move(*result.value), stop).run({});
        result.value = std::move(whole.value);
        for (const Finding& finding : whole.findings) {
            if (std::ranges::count(result.findings, finding.toString(), &Finding::toString) == 0) {
                result.findings.push_back(finding);
            }
        }
    }
    sortBySeverity(result.findings);
    return result;
}

std::optional<Topology> readTopology(const QByteArray& text)
{
    Result<Fragment> result = importBytes(text, {});
    return result.value && !hasError(result.findings) ? std::optional(std::move(result.value->topology)) : std::nullopt;
}

} // namespace rackwright
