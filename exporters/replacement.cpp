#include "exporters/replacement.h"

#include "core/model/tr.h"
#include "core/transport/files.h"

#include <QFileInfo>

namespace rackwright {

QString Replacement::summary() const
{
    switch (kind) {
    case Kind::NewFile:
        return Tr::tr("The file does not exist yet.");
    case Kind::Identical:
        return Tr::tr("The existing file has exactly this text.");
    case Kind::Foreign:
        return Tr::tr("The existing file is of another kind, or cannot be read. All of it is replaced.");
    default:
        return changes.empty() ? Tr::tr("The existing file means the same; only its wording differs.")
                               : Tr::tr("%Ln change(s) to the existing file.", nullptr, countOf(changes));
    }
}

Replacement compareWithFile(const Artifact& artifact, const QString& path)
{
    if (!QFileInfo(path).isFile()) {
        return {};
    }
    const QByteArray existing = readWholeFile(path).value.value_or(FileContents()).bytes;
    if (existing == artifact.text) {
        return {Replacement::Kind::Identical};
    }
    Findings advice;
    const Result<SlurmTopology> before = parseTopologyConf(existing, path, {std::nullopt, readFileBeside}, advice);
    const Result<SlurmTopology> after = parseTopologyConf(artifact.text, path, {}, advice);
    if (!before.value || !after.value || before.value->entries.empty()) {
        return {Replacement::Kind::Foreign};
    }
    return {Replacement::Kind::Comparable, compareTopologies(*before.value, *after.value)};
}

} // namespace rackwright
