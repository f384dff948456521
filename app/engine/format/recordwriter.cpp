#include "app/engine/format/recordwriter.h"

#include "core/simulation/runformat.h"
#include "core/slurm/yamlparser.h"

#include <nlohmann/json.hpp>

namespace rackwright {

void RecordWriter::writeQuoted(std::string_view plain)
{
    out += '"';
    out += QByteArrayView(plain);
    out += '"';
}

void RecordWriter::write(quint64 guid)
{
    writeQuoted("0x" + QByteArray::number(guid, 16).rightJustified(16, '0').toStdString());
}

void RecordWriter::write(const QString& text)
{
    const std::string bytes = text.toStdString();
    if (std::ranges::all_of(bytes, [](char byte) { return byte >= ' ' && byte != '"' && byte != '\\'; })) {
        writeQuoted(bytes);
    } else {
        out += QByteArrayView(nlohmann::json(bytes).dump());
    }
}

void RecordWriter::write(const QByteArray& bytes)
{
    writeQuoted(bytes.toBase64().toStdString());
}

void RecordWriter::write(const QDateTime& time)
{
    write(time.toUTC().toString(Qt::ISODate));
}

void RecordWriter::write(const Message& message)
{
    if (!message.isPattern()) {
        write(message.source());
        return;
    }
    out += '[';
    write(message.source());
    out += ',';
    write(message.count());
    for (const Message& argument : message.arguments()) {
        out += ',';
        write(argument);
    }
    out += ']';
}

void RecordWriter::write(const SourceKind* kind)
{
    write(kind->id.toString());
}

/// As text, since a large cluster has a million of them.
void RecordWriter::write(const Cable& cable)
{
    out += '"';
    for (const Port port : {cable.from, cable.to}) {
        out += port.switchId() ? 's' : 'a';
        write(std::max(port.switchId().index, port.adapterId().index));
        out += '/';
        write(port.number());
        out += ' ';
    }
    out += cable.rate.toString().toLatin1();
    out += ' ';
    write(cable.source);
    if (cable.state != LinkState()) {
        out += cable.state.isInactive ? " inactive " : " active ";
        out += cable.state.best.toString().toLatin1();
        out += ' ';
        write(cable.stateSource);
    }
    out += '"';
}

void RecordWriter::write(const Fitting& fitting)
{
    writePositions(fitting);
    if (constexpr QByteArrayView usualEnd = ",1,\"\"]"; fitting.heightUnits == 1 && fitting.name.isEmpty()) {
        out.chop(usualEnd.size());
        out += ']';
    }
}

/// As the text of a topology.yaml, so that one that we cannot preview loses nothing.
void RecordWriter::write(const SlurmTopology& topology)
{
    out += '{';
    writeIf(true, "yaml", QString::fromUtf8(writeTopologyYaml({topology})));
    writeFields(topology);
    out += '}';
}

void RecordWriter::write(const sim::Run& run)
{
    out += sim::writeRun(run);
}

} // namespace rackwright
