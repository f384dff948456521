#include "app/engine/publish/replacement.h"

#include "app/engine/load/loader.h"
#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "core/base/yamljson.h"
#include "core/slurm/derive.h"
#include "core/slurm/validator.h"
#include "core/slurm/yamlparser.h"
#include "core/transport/files.h"
#include "core/transport/writing.h"
#include "exporters/kubernetes/fields.h"
#include "exporters/tables/csv.h"
#include "exporters/writing/kubeobjects.h"

#include <QDir>
#include <QJsonDocument>

#include <ranges>

namespace rackwright {
namespace {

/// By their titles.
std::map<QString, QJsonObject> objectsIn(const QByteArray& text)
{
    std::map<QString, QJsonObject> objects;
    const QJsonArray documents =
        QJsonDocument::fromJson(yaml::toJsonList(text, {}).value.value_or(QByteArray())).array();
    for (const auto& document : documents) {
        const QJsonObject root = document.toObject();
        for (const auto& object : root[u"items"].toArray({root})) {
            if (object.toObject().contains(u"kind")) {
                objects[kube::titleOf(object.toObject())] = object.toObject();
            }
        }
    }
    return objects;
}

Replacement compareObjects(const QByteArray& existing, const QByteArray& text)
{
    std::map<QString, QJsonObject> before = objectsIn(existing);
    Replacement replacement{before.empty() ? Replacement::Kind::Foreign : Replacement::Kind::Comparable};
    for (const auto& [title, object] : before.empty() ? before : objectsIn(text)) {
        const auto earlier = before.extract(title);
        QStringList lines;
        for (const kube::Difference& difference :
             earlier ? kube::differencesBetween(earlier.mapped(), object) : std::vector<kube::Difference>()) {
            lines += difference.lines();
        }
        if (!earlier || !lines.isEmpty()) {
            replacement.changes.push_back({earlier ? u"object-changed"_s : u"object-added"_s,
                                           earlier ? title + u": "_s + lines.join(u"; ") : Tr::tr("New: %1").arg(title),
                                           {kube::metadataOf(object, u"name"_s)}});
        }
    }
    for (const auto& [title, object] : before) {
        replacement.changes.push_back(
            {u"object-removed"_s, Tr::tr("Gone: %1").arg(excerpt(title, 120)), {kube::metadataOf(object, u"name"_s)}});
    }
    return replacement;
}

/// By their first cell, which jobs may share. Which source told of a row is no part of its meaning.
std::map<QString, QList<QStringList>> rowsByName(const QList<QStringList>& table)
{
    const qsizetype source = table.front().indexOf(u"source");
    std::map<QString, QList<QStringList>> rows;
    for (const QStringList& row : table.sliced(1)) {
        rows[row.front()].push_back(source < 0 ? row : row.mid(0, source) + row.mid(source + 1));
    }
    return rows;
}

Replacement compareTables(const QList<QStringList>& existing, const QList<QStringList>& table)
{
    if (existing.isEmpty() || existing.front() != table.value(0)) {
        return {Replacement::Kind::Foreign};
    }
    std::map<QString, QList<QStringList>> before = rowsByName(existing);
    QStringList added;
    QStringList changed;
    for (const auto& [name, rows] : rowsByName(table)) {
        const auto earlier = before.extract(name);
        if (!earlier || earlier.mapped() != rows) {
            (earlier ? changed : added).push_back(name);
        }
    }
    QStringList removed;
    std::ranges::copy(std::views::keys(before), std::back_inserter(removed));
    Replacement replacement{Replacement::Kind::Comparable};
    for (const auto& [kind, pattern, names] : {std::tuple(u"rows-added"_s, Tr::tr("New: %1"), added),
                                               std::tuple(u"rows-changed"_s, Tr::tr("Changed: %1"), changed),
                                               std::tuple(u"rows-removed"_s, Tr::tr("Gone: %1"), removed)}) {
        if (!names.isEmpty()) {
            replacement.changes.push_back({kind, pattern.arg(briefHostList(names)), names});
        }
    }
    return replacement;
}

std::vector<SlurmTopology> meaningOf(const QByteArray& text, const Exporter& exporter, const QString& path)
{
    if (exporter.uses.kubernetes) {
        for (const auto& [title, object] : exporter.uses.slurm ? objectsIn(text) : std::map<QString, QJsonObject>()) {
            for (const auto& file : object[u"data"].toObject().toVariantMap()) {
                Findings advice;
                return parseTopologyFile(file.toByteArray(), {}, {std::nullopt, {}, true}, advice)
                    .value.value_or(std::vector<SlurmTopology>());
            }
        }
        return {};
    }
    if (exporter.uses.slurm) {
        Findings advice;
        const ConfOptions options{std::nullopt, readFileBeside, true};
        Result<std::vector<SlurmTopology>> parsed =
            exporter.uses.topologies
                ? parseTopologyYaml(text, path, latestRelease, advice)
                : parseTopologyFile(text, QFileInfo(path).dir().filePath(u"topology.conf"_s), options, advice);
        const bool isUsable = parsed.value && !hasError(parsed.findings)
                              && (exporter.uses.topologies || !parsed.value->front().entries.empty());
        return isUsable ? std::move(*parsed.value) : std::vector<SlurmTopology>();
    }
    std::optional<Topology> topology = readTopology(text);
    if (!topology) {
        return {};
    }
    const Cluster cluster(std::move(*topology));
    std::vector<SlurmTopology> meaning{
        deriveTree(cluster.topology, cluster.hierarchy),
        layOutBlocks(cluster.topology, cluster.hierarchy, cluster.domains, {{.pads = false}}).topology};
    meaning[0].name = Tr::tr("Fabric");
    meaning[1].name = Tr::tr("NVLink domains");
    meaning[1].blockSizes = {1}; // these formats have none
    return meaning;
}

} // namespace

QString Replacement::summary() const
{
    switch (kind) {
    case Kind::NewFile:
        return Tr::tr("This makes a new file.");
    case Kind::Identical:
        return Tr::tr("The existing file has exactly this text.");
    case Kind::Foreign:
        return Tr::tr("The existing file is of another kind, or cannot be read. All of it is replaced.");
    default:
        return changes.empty() ? Tr::tr("The existing file means the same; only its wording differs.")
                               : Tr::tr("%Ln change(s) to the existing file.", nullptr, countOf(changes));
    }
}

DeployedFile::DeployedFile(const QString& path, const Exporter& exporter)
    : m_path(path)
    , m_exporter(exporter)
    , m_text(contentsIfAny(path))
    , m_meaning(m_text.isEmpty() || exporter.uses.table ? std::vector<SlurmTopology>()
                                                        : meaningOf(m_text, exporter, path))
{
}

Replacement DeployedFile::compareWith(const Artifact& artifact) const
{
    if (!QFileInfo(m_path).isFile()) {
        return {};
    }
    if (m_text == artifact.text) {
        return {Replacement::Kind::Identical};
    }
    if (m_exporter.uses.kubernetes) {
        return compareObjects(m_text, artifact.text);
    }
    if (m_exporter.uses.table) {
        return compareTables(readCsv(m_text), readCsv(artifact.text));
    }
    const std::vector<SlurmTopology> after = meaningOf(artifact.text, m_exporter, m_path);
    if (m_meaning.empty() || after.empty()) {
        return {Replacement::Kind::Foreign};
    }
    return {Replacement::Kind::Comparable, compareTopologies(m_meaning, after)};
}

QSet<QString> namesInObjects(const QByteArray& text, const Exporter& exporter)
{
    QStringList names;
    for (const auto& [title, object] : objectsIn(text)) {
        names.push_back(kube::metadataOf(object, u"name"_s));
    }
    for (const SlurmTopology& slurm : meaningOf(text, exporter, {})) {
        std::ranges::for_each(slurm.entries, [&names](const SlurmEntry& entry) { names += entry.nodeNames(); });
    }
    return {names.begin(), names.end()};
}

} // namespace rackwright
