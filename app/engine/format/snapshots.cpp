#include "app/engine/format/snapshots.h"

#include "app/engine/format/recordreader.h"
#include "app/engine/format/recordwriter.h"
#include "core/base/inputlimits.h"
#include "core/model/fragment.h"

#include <QtEndian>

namespace rackwright {

QByteArray packTopology(const Topology& topology)
{
    return qCompress(RecordWriter::textOf(topology));
}

Topology unpackTopology(const QByteArray& packed)
{
    const bool isPlausible = packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <= limits::fileBytes;
    const QByteArray text = isPlausible ? qUncompress(packed) : QByteArray();
    const std::string_view view(text.constData(), static_cast<std::size_t>(text.size()));
    Fragment fragment;
    RecordReader().parse(view, view, fragment.topology);
    sortNodes(fragment);
    return std::move(fragment.topology);
}

Snapshot snapshotOf(const Topology& topology, const QDateTime& time, const QString& name)
{
    return {time, name, topology.nodes.size(), topology.domains.size(), topology.linkCount(), packTopology(topology)};
}

Result<Topology> topologyOf(const Snapshot& snapshot)
{
    try {
        return {unpackTopology(snapshot.packed)};
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        return {
            std::nullopt,
            {{Severity::Error, u"damaged-project"_s,
              Tr::say("this snapshot is damaged (%1); restore the project from a copy").arg(json::causeOf(error))}}};
    }
}

} // namespace rackwright
