#include "importers/loader.h"

#include "core/model/forget.h"
#include "core/model/merge.h"
#include "core/model/siteedits.h"
#include "core/model/tr.h"
#include "core/model/variants.h"
#include "core/slurm/slurmtopology.h"
#include "core/transport/http.h"
#include "importers/kubernetes/fragments.h"
#include "importers/kubernetes/mirror.h"
#include "importers/kubernetes/places.h"
#include "importers/namemap.h"
#include "importers/slurm/live.h"
#include "importers/text.h"

#include <QDir>

#include <algorithm>

namespace rackwright {
namespace {

struct FetchedSource {
    ImportContext context;
    CleanText text;
};

Parsed<IncludedFile> readCleanInclude(const QString& from, const QString& name)
{
    Parsed<IncludedFile> file = readFileBeside(from, name);
    if (file.value) {
        if (Result<CleanText> text = cleanText(file.value->bytes, file.value->path); text.value) {
            file.value->bytes = std::move(text.value->bytes);
        }
    }
    return file;
}

Result<FetchedSource> fetchSource(const QString& source, const std::stop_token& stop)
{
    ImportContext context{
        .name = source == u"-" ? Tr::tr("standard input") : source, .readInclude = readCleanInclude, .stop = stop};
    Parsed<FileContents> file;
    if (isWebAddress(source) || isSlurmAddress(source)) {
        context.name = isWebAddress(source) ? publicAddress(source) : source;
        context.readInclude = [](const QString&, const QString&) {
            return Parsed<IncludedFile>{
                std::nullopt, Tr::tr("a fetched file may not name others; save them in one folder and open it there")};
        };
        file = isWebAddress(source) ? fetchFile(source, stop) : fetchSlurmSnapshot(source, stop);
    } else {
        file = readWholeFile(source);
    }
    if (!file.value) {
        return {std::nullopt, {{Severity::Error, u"unreadable"_s, file.error, {}, context.name}}};
    }
    context.modified = file.value->modified;
    Result<CleanText> text = cleanText(std::move(file.value->bytes), context.name);
    if (!text.value) {
        return {std::nullopt, text.findings};
    }
    return {FetchedSource{std::move(context), std::move(*text.value)}};
}

bool hasSlurmTopology(const Fragment& fragment)
{
    return !fragment.topology.slurm.topologies.empty()
           || std::ranges::count(fragment.topology.sources, SourceKind::SlurmTopology, &Source::kind) > 0;
}

const Importer* importerFor(QByteArrayView text)
{
    const auto found =
        std::ranges::find_if(importers(), [text](const Importer* importer) { return importer->recognises(text); });
    return found == importers().end() ? nullptr : *found;
}

Result<Fragment> importText(const CleanText& text, const Importer* importer, const ImportContext& context)
{
    if (importer == nullptr) {
        const QString start = QString::fromUtf8(text.bytes.left(200)).trimmed().section(u'\n', 0, 0);
        return {
            std::nullopt,
            {{Severity::Error,
              u"unknown-format"_s,
              Tr::tr(
                  "the format is not recognised; it starts with \"%1\". Open an ibnetdiscover dump, a Slurm file, the output of sinfo, squeue or scontrol, kubectl's nodes and pods, a Topograph model or graph, or a project")
                  .arg(excerpt(start, 40)),
              {},
              context.name,
              1}}};
    }
    Result<Fragment> result = importer->read(text.bytes, context);
    if (text.wasReencoded && importer == &topologyConfImporter) {
        result.findings.push_back(
            {Severity::Warning,
             u"encoding"_s,
             Tr::tr("Slurm cannot read a byte-order mark or UTF-16; deploy an export, not this file"),
             {},
             context.name,
             1});
    }
    return result;
}

class Loader {
public:
    Loader(const LoadRequest& request, Fragment base, std::stop_token stop)
        : m_request(request)
        , m_merged(std::move(base))
        , m_stop(std::move(stop))
    {
        m_merged.isProject = false; // whatever is read on top of it has yet to be settled
    }

    bool read(const QString& source, bool isNameMap, const std::function<void(double)>& reportProgress)
    {
        if (const std::optional<KubeAddress> address = KubeAddress::parse(source)) {
            return keepInventory(fetchInventory(*address));
        }
        std::optional<FetchedSource> fetched = note(fetchSource(source, m_stop));
        if (!fetched) {
            return false;
        }
        fetched->context.reportProgress = reportProgress;
        const Importer* importer = isNameMap ? nullptr : importerFor(fetched->text.bytes);
        if (isNameMap || (importer == nullptr && recognisesNameMap(fetched->text.bytes))) {
            return keep(readNameMap(fetched->text.bytes, fetched->context), m_maps);
        }
        if (importer == &kubernetesImporter) {
            return keepInventory(kube::readSaved(fetched->text.bytes, fetched->context));
        }
        return keep(importText(fetched->text, importer, fetched->context), m_fragments);
    }

    /// Kubernetes's objects refer to each other across files, so they become fragments only once all are read.
    bool joinInventories()
    {
        std::vector<Result<Fragment>> made = kube::fragmentsOf(
            std::exchange(m_inventories, {}), m_request.labelKeys.value_or(m_merged.topology.kubernetes.chosenKeys));
        for (std::size_t index = 0; index < made.size(); ++index) {
            std::optional<Fragment> fragment = note(std::move(made[index]));
            if (!fragment) {
                return false;
            }
            m_fragments[m_inventoryPlaces[index]] = std::move(*fragment);
        }
        return true;
    }

    /// Slurm finds its topology beside slurm.conf, so that is read too unless another was given.
    bool readTopologyBesideSlurmConf()
    {
        const auto conf = std::ranges::find(m_fragments, SourceKind::SlurmConf, [](const Fragment& fragment) {
            return fragment.topology.sources.begin()->kind;
        });
        if (conf == m_fragments.end() || conf->isProject || hasSlurmTopology(m_merged)
            || std::ranges::any_of(m_fragments, hasSlurmTopology)) {
            return true;
        }
        const QFileInfo file(conf->topology.sources.begin()->name);
        const bool readsConf = pluginFromKey(conf->topology.slurm.plugin).value_or(Plugin::Flat) != Plugin::Flat;
        const QString beside = file.dir().filePath(
            file.dir().exists(u"topology.yaml"_s) || !readsConf ? u"topology.yaml"_s : u"topology.conf"_s);
        return !file.isFile() || !QFileInfo::exists(beside) || read(QDir::cleanPath(beside), false, {});
    }

    Result<Fragment> finish(const std::optional<QStringList>& nodes)
    {
        for (Fragment& fragment : m_fragments) {
            if (!fragment.variants.empty() && !m_merged.topology.sources.empty()) {
                m_findings.push_back(
                    {Severity::Warning, u"scenarios-left-out"_s,
                     Tr::tr(
                         "a project that is added to other sources gives only its scenario %1; open it first to have all")
                         .arg(excerpt(fragment.scenario.title()))});
            }
            const bool isLastUse = m_merged.variants.empty();
            append(m_findings, changeEveryScenario(m_merged, [&](Fragment& merged) {
                       return absorb(merged, isLastUse ? std::move(fragment) : Fragment(fragment));
                   }));
        }
        if (m_merged.topology.sources.empty()) {
            m_findings.push_back(
                {Severity::Error,
                 u"no-topology"_s,
                 Tr::tr("a name map holds no topology; open it together with the dump that it belongs to"),
                 {},
                 m_maps.empty() ? QString() : m_maps.front().source.name});
            return fail();
        }
        if (m_fragments.size() != 1 || !m_merged.isProject || !m_maps.empty() || nodes
            || m_request.labelKeys) { // a lone project is settled
            append(m_findings, changeEveryScenario(m_merged, [&](Fragment& merged) { return settle(merged, nodes); }));
        }
        if (m_merged.topology.nodes.empty()
            && std::ranges::all_of(m_merged.topology.sources, &Source::isFromKubernetes)) {
            m_findings.push_back({Severity::Error,
                                  u"no-hosts"_s,
                                  Tr::tr("no source has nodes; add the output of kubectl get nodes -o json"),
                                  {},
                                  m_merged.topology.sources.begin()->name});
            return fail();
        }
        sortBySeverity(m_findings);
        return {std::move(m_merged), std::move(m_findings)};
    }

    Result<Fragment> fail()
    {
        sortBySeverity(m_findings);
        return {std::nullopt, std::move(m_findings)};
    }

private:
    [[nodiscard]] Result<kube::InventorySource> fetchInventory(const KubeAddress& address) const
    {
        if (m_request.mirrored != nullptr && m_request.mirrored->source.name == address.toString()) {
            return {*m_request.mirrored};
        }
        Result<std::unique_ptr<KubeClient>> client = KubeClient::open(address, m_request.access, m_stop);
        if (!client.value) {
            return {std::nullopt, client.findings};
        }
        kube::Mirror mirror(**client.value);
        append(client.findings, mirror.read());
        return {hasError(client.findings) ? std::nullopt : std::optional(mirror.snapshot()), client.findings};
    }

    bool keepInventory(Result<kube::InventorySource> result)
    {
        m_inventoryPlaces.push_back(m_fragments.size());
        m_fragments.emplace_back();
        return keep(std::move(result), m_inventories);
    }

    static Findings absorb(Fragment& merged, Fragment fragment)
    {
        const SourceId earlier =
            fragment.isProject ? SourceId() : findRefreshed(merged.topology, *fragment.topology.sources.begin());
        if (!earlier) {
            return mergeInto(merged, std::move(fragment));
        }
        const QStringList names = fragment.topology.namesOf(NodeSet::all(fragment.topology.nodes.size()).toList());
        forgetSource(merged, earlier);
        Findings findings = mergeInto(merged, std::move(fragment));
        append(findings, dropNodesGoneFrom(merged, earlier, names));
        return findings;
    }

    [[nodiscard]] Findings settle(Fragment& merged, std::optional<QStringList> nodes) const
    {
        Findings findings;
        for (const NameMap& map : m_maps) {
            append(findings, applyNameMap(merged, map));
        }
        if (m_request.labelKeys && *m_request.labelKeys != merged.topology.kubernetes.chosenKeys) {
            append(findings, kube::chooseLabelKeys(merged, *m_request.labelKeys));
        }
        repeatEdits(merged);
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

    template <typename Value>
    std::optional<Value> note(Result<Value> result)
    {
        append(m_findings, result.findings);
        return std::move(result.value);
    }

    template <typename Value>
    bool keep(Result<Value> result, std::vector<Value>& kept)
    {
        std::optional<Value> value = note(std::move(result));
        if (value) {
            kept.push_back(std::move(*value));
        }
        return value.has_value();
    }

    const LoadRequest& m_request;
    Fragment m_merged;
    std::stop_token m_stop;
    std::vector<Fragment> m_fragments;
    std::vector<kube::InventorySource> m_inventories;
    std::vector<std::size_t> m_inventoryPlaces; // among the fragments, whose order decides conflicts
    std::vector<NameMap> m_maps;
    Findings m_findings;
};

} // namespace

Result<Fragment> importBytes(QByteArray bytes, const ImportContext& context)
{
    const Result<CleanText> text = cleanText(std::move(bytes), context.name);
    if (!text.value) {
        return {std::nullopt, text.findings};
    }
    return importText(*text.value, importerFor(text.value->bytes), context);
}

Result<Fragment> loadSources(const LoadRequest& request, Fragment base, const std::stop_token& stop,
                             const std::function<void(double)>& reportProgress)
{
    Loader loader(request, std::move(base), stop);
    const int count = countOf(request.sources);
    for (int index = 0; index < count; ++index) {
        const auto reportPart = [&](double part) {
            if (reportProgress) {
                reportProgress((index + part) / count);
            }
        };
        if (!loader.read(request.sources[index], false, reportPart) || stop.stop_requested()) {
            return loader.fail();
        }
    }
    if (!loader.joinInventories() || (request.beside == TopologyFiles::Read && !loader.readTopologyBesideSlurmConf())
        || (!request.nameMap.isEmpty() && !loader.read(request.nameMap, true, {}))) {
        return loader.fail();
    }
    return loader.finish(request.nodes);
}

std::optional<Topology> readTopology(const QByteArray& text)
{
    Result<Fragment> result = importBytes(text, {});
    return result.value && !hasError(result.findings) ? std::optional(std::move(result.value->topology)) : std::nullopt;
}

} // namespace rackwright
