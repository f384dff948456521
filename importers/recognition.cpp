#include "importers/recognition.h"

#include "core/model/tr.h"
#include "core/transport/files.h"
#include "importers/namemap.h"
#include "importers/table.h"
#include "importers/workbook.h"

#include <algorithm>

namespace rackwright {
namespace {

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

const Importer* importerFor(QByteArrayView text)
{
    const auto found =
        std::ranges::find_if(importers(), [text](const Importer* importer) { return importer->recognises(text); });
    return found == importers().end() ? nullptr : *found;
}

Parsed<QByteArray> chooseSheet(QByteArrayView bytes, const QString& wanted)
{
    const Parsed<std::vector<Worksheet>> sheets = readWorkbook(bytes);
    if (!sheets.value) {
        return {std::nullopt, sheets.error};
    }
    QStringList names;
    for (const Worksheet& sheet : *sheets.value) {
        if (wanted.isEmpty() ? importerFor(sheet.csv) != nullptr : sheet.name == wanted) {
            return {sheet.csv};
        }
        names.push_back(sheet.name);
    }
    if (!wanted.isEmpty()) {
        return {std::nullopt, Tr::tr("there is no sheet \"%1\"; choose one of: %2")
                                  .arg(excerpt(wanted), excerpt(names.join(u", "), 200))};
    }
    return {std::ranges::max(*sheets.value, {}, [](const Worksheet& sheet) { return sheet.csv.size(); }).csv};
}

} // namespace

ImportContext contextFor(const QString& name, const std::stop_token& stop)
{
    return {.name = name, .readInclude = readCleanInclude, .stop = stop, .parseDot = [stop](QByteArrayView text) {
                return parseWithGraphviz(text, stop);
            }};
}

Result<Recognised> recognise(QByteArray bytes, const ImportContext& context)
{
    if (isWorkbook(bytes)) {
        const Parsed<QByteArray> sheet = chooseSheet(bytes, context.settings.value(u"sheet"_s));
        if (!sheet.value) {
            return {std::nullopt, {{Severity::Error, u"workbook"_s, sheet.error, {}, context.name}}};
        }
        bytes = *sheet.value;
    }
    Result<CleanText> text = cleanText(std::move(bytes), context.name);
    if (!text.value) {
        return {std::nullopt, text.findings};
    }
    Recognised source{std::move(*text.value)};
    const QByteArrayView clean = source.text.bytes;
    source.importer = importerFor(clean);
    if (source.importer != nullptr) {
        return {std::move(source)};
    }
    source.isNameMap = !context.settings.contains(u"rack"_s) && recognisesNameMap(clean);
    if (context.name.contains(u"nodes_config")) { // a list of names looks like any other
        source.importer = &imexImporter;
    } else if (!source.isNameMap && !clean.trimmed().startsWith('{') && !clean.trimmed().startsWith('[')
               && guessHeading(clean)) {
        source.importer = &inventoryImporter; // it asks which column is which
    }
    return {std::move(source)};
}

Result<Fragment> importRecognised(const Recognised& source, const ImportContext& context)
{
    if (source.importer == nullptr) {
        const QString start = QString::fromUtf8(source.text.bytes.left(200)).trimmed().section(u'\n', 0, 0);
        return {
            std::nullopt,
            {{Severity::Error,
              u"unknown-format"_s,
              Tr::tr(
                  "the format is not recognised; it starts with \"%1\". Open an InfiniBand dump, the files or output of Slurm, kubectl, Topograph or nvidia-smi, a cloud's or NetQ's reply, an inventory, a cabling plan or a project")
                  .arg(excerpt(start, 40)),
              {},
              context.name,
              1}}};
    }
    Result<Fragment> result = source.importer->read(source.text.bytes, context);
    if (source.text.wasReencoded && source.importer == &topologyConfImporter) {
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

} // namespace rackwright
