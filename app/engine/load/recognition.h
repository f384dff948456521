#pragma once

#include "core/base/text.h"
#include "importers/reading/importer.h"
#include "importers/reading/workbook.h"

namespace rackwright {

/// A source's text, with its reader.
struct Recognised {
    DecodedText text;
    bool isProject = false;
    const Importer* importer = nullptr; // null for a project, a name map, or an unknown format
    bool isNameMap = false;
    std::vector<Worksheet> sheets; // all of a workbook that has several, unless one was chosen
};

/// Decodes the bytes and finds their reader. Of a workbook, it takes the sheet that the setting "sheet" names, else
/// the first that a reader knows. An inventory goes on in every other sheet that fits.
[[nodiscard]] Result<Recognised> recognise(QByteArray bytes, const ImportContext& context);

[[nodiscard]] Result<Fragment> importRecognised(const Recognised& source, const ImportContext& context);

/// Makes it an error if a byte that is not UTF-8 has got into what was read. One in a comment or in a column that is
/// not used changes nothing.
void refuseBadBytes(Result<Fragment>& result, const DecodedText& text, const QString& file);

/// With the functions that read included files and parse DOT.
[[nodiscard]] ImportContext contextFor(const QString& name, const std::stop_token& stop);

} // namespace rackwright
