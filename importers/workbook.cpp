#include "importers/workbook.h"

#include "core/model/ids.h"
#include "core/model/tr.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <zip.h>

namespace rackwright {
namespace {

constexpr qint64 largestExpansion = qint64{128} << 20;
constexpr int mostSheetColumns = 256;
constexpr int mostSheetRows = 1'048'576;

struct CellPlace {
    int row = 0;    // from 1
    int column = 0; // from 1
};

CellPlace placeOfCell(QStringView reference)
{
    CellPlace place;
    for (; !reference.isEmpty() && reference.front().isUpper(); reference = reference.sliced(1)) {
        place.column = std::min(place.column * 26 + (reference.front().unicode() - u'A' + 1), mostSheetColumns + 1);
    }
    place.row = reference.toInt();
    return place;
}

/// The text within an element, without the readings that Japanese text carries.
QString cellText(QXmlStreamReader& xml)
{
    const bool mayBeEmpty = xml.attributes().value(u"t"_s) == u"str"; // the result of a formula, as text
    bool isFormula = false;
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v")) {
            text += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else {
            isFormula = isFormula || xml.name() == u"f";
            depth += static_cast<int>(xml.isStartElement()) - static_cast<int>(xml.isEndElement());
        }
    }
    if (isFormula && text.isEmpty() && !mayBeEmpty) {
        return uncalculatedCell.toString();
    }
    return text.replace(u"_x000D_"_s, u" "_s).simplified();
}

class WorkbookReader {
public:
    explicit WorkbookReader(QByteArrayView bytes)
    {
        zip_source_t* source =
            zip_source_buffer_create(bytes.data(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
        m_archive.reset(source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (m_archive == nullptr) {
            zip_source_free(source);
        }
    }

    Parsed<std::vector<Worksheet>> run()
    {
        QHash<QString, QString> parts;
        forEachElement(u"xl/_rels/workbook.xml.rels"_s, [&](QXmlStreamReader& xml) {
            const QString target = xml.attributes().value(u"Target"_s).toString();
            parts.insert(xml.attributes().value(u"Id"_s).toString(),
                         target.startsWith(u'/') ? target.mid(1) : u"xl/"_s + target);
        });
        if (const QStringList shared = QStringList(parts.values()).filter(u"sharedStrings"_s, Qt::CaseInsensitive);
            !shared.isEmpty()) {
            forEachElement(shared.front(), [this](QXmlStreamReader& xml) {
                if (xml.name() == u"si") {
                    m_strings.push_back(cellText(xml));
                }
            });
        }
        std::vector<Worksheet> sheets;
        forEachElement(u"xl/workbook.xml"_s, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const auto* id = std::ranges::find_if(attributes.constData(), attributes.constData() + attributes.size(),
                                                  [](const QXmlStreamAttribute& each) { return each.name() == u"id"; });
            if (xml.name() == u"sheet" && id != attributes.constData() + attributes.size()
                && !attributes.value(u"state"_s).endsWith(u"idden")) {
                sheets.push_back(
                    {attributes.value(u"name"_s).toString(), readSheet(parts.value(id->value().toString()))});
            }
        });
        std::erase_if(sheets, [](const Worksheet& sheet) { return sheet.csv.isEmpty(); });
        if (m_error.isEmpty() && sheets.empty()) {
            m_error = Tr::tr("the workbook has no visible sheet with any text");
        }
        return {m_error.isEmpty() ? std::optional(sheets) : std::nullopt, m_error};
    }

private:
    using Rows = std::map<int, QStringList>;

    bool spend(qint64 bytes)
    {
        m_budget -= bytes;
        if (m_budget < 0 && m_error.isEmpty()) {
            m_error = Tr::tr(
                "the workbook unpacks to more than the limit of 128 MiB; save the one sheet that is needed as CSV");
        }
        return m_error.isEmpty();
    }

    void forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit)
    {
        zip_stat_t facts{};
        const QByteArray name = part.toUtf8();
        const bool exists =
            m_archive != nullptr && zip_stat(m_archive.get(), name.constData(), ZIP_FL_NOCASE, &facts) == 0;
        if (!spend(static_cast<qint64>(std::min<zip_uint64_t>(facts.size, largestExpansion + 1)))) {
            return;
        }
        // One more byte is asked for, so that the checksum is checked.
        QByteArray bytes(static_cast<qsizetype>(facts.size) + 1, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            exists ? zip_fopen_index(m_archive.get(), facts.index, 0) : nullptr, zip_fclose);
        const bool isWhole = file != nullptr && zip_fread(file.get(), bytes.data(), facts.size + 1) == bytes.size() - 1;
        QXmlStreamReader xml(isWhole ? bytes.chopped(1) : QByteArray());
        while (!xml.atEnd() && m_error.isEmpty()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                visit(xml);
            }
        }
        if (xml.hasError() && m_error.isEmpty()) {
            m_error =
                Tr::tr("the workbook is damaged or cut short at %1; save it again as xlsx or CSV").arg(excerpt(part));
        }
    }

    void put(Rows& rows, CellPlace place, const QString& text)
    {
        if (text.isEmpty() || place.row < 1 || place.row > mostSheetRows || place.column < 1
            || place.column > mostSheetColumns) {
            return;
        }
        QStringList& cells = rows[place.row];
        if (spend(text.size() + 8 * std::max<qint64>(1, place.column - cells.size()))) {
            cells.resize(std::max<qsizetype>(cells.size(), place.column));
            cells[place.column - 1] = text;
        }
    }

    void fillDown(Rows& rows, QStringView range)
    {
        const CellPlace top = placeOfCell(range.left(range.indexOf(u':')));
        const CellPlace bottom = placeOfCell(range.mid(range.indexOf(u':') + 1));
        const QString text = rows.contains(top.row) ? rows[top.row].value(top.column - 1) : QString();
        for (auto row = rows.upper_bound(top.row); row != rows.end() && row->first <= bottom.row && spend(8); ++row) {
            put(rows, {row->first, top.column}, text);
        }
    }

    QByteArray readSheet(const QString& part)
    {
        Rows rows;
        CellPlace place;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QStringView reference = attributes.value(u"r"_s);
            if (xml.name() == u"row") {
                place = {std::min(reference.isEmpty() ? place.row + 1 : reference.toInt(), mostSheetRows + 1), 0};
            } else if (xml.name() == u"c") {
                place.column = reference.isEmpty() ? place.column + 1 : placeOfCell(reference).column;
                const QString text = cellText(xml);
                put(rows, place, attributes.value(u"t"_s) == u"s" ? m_strings.value(text.toInt()) : text);
            } else if (xml.name() == u"mergeCell") {
                fillDown(rows, attributes.value(u"ref"_s));
            }
        });
        qsizetype width = 0;
        for (const auto& [number, cells] : rows) {
            width = std::max(width, cells.size());
        }
        QByteArray csv;
        int line = 1;
        for (auto row = rows.begin(); row != rows.end() && spend(width); ++row) {
            QStringList cells = row->second;
            cells.resize(width);
            for (QString& cell : cells) {
                cell = cell.contains(u',') || cell.contains(u'"') || cell.contains(u'[')
                           ? u'"' + cell.replace(u'"', u"\"\""_s) + u'"'
                           : cell;
            }
            csv +=
                QByteArray(row->first - std::exchange(line, row->first + 1), '\n') + cells.join(u',').toUtf8() + '\n';
        }
        return csv;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> m_archive{nullptr, zip_discard};
    QStringList m_strings;
    qint64 m_budget = largestExpansion;
    QString m_error;
};

} // namespace

bool isWorkbook(QByteArrayView bytes)
{
    return bytes.startsWith("PK\x03\x04") && (bytes.contains("xl/workbook") || bytes.contains("[Content_Types].xml"));
}

Parsed<std::vector<Worksheet>> readWorkbook(QByteArrayView bytes)
{
    return WorkbookReader(bytes).run();
}

} // namespace rackwright
