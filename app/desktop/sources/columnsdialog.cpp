#include "app/desktop/sources/columnsdialog.h"

#include "app/engine/load/recognition.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/transport/files.h"
#include "importers/reading/workbook.h"
#include "views/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSet>
#include <QTableWidget>

#include <QCheckBox>
#include <algorithm>
#include <functional>

namespace rackwright {
namespace {

struct ColumnContents {
    int filled = 0;
    int distinct = 0;
    int knownHosts = 0;
    int roles = 0;
    int numbers = 0;
    int units = 0; // numbers that a rack's unit could have
};

ColumnContents contentsOfColumn(const InventoryPreview& table, qsizetype column, const Topology& known)
{
    constexpr int highestUnit = 60;
    static const QRegularExpression role(u"^(compute|(gpu )?server|switch|pdu)$"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    ColumnContents contents;
    QSet<QString> values;
    for (const CsvRow& row : table.rows) {
        const QString cell = row.cells.value(column).trimmed();
        if (cell.isEmpty()) {
            continue;
        }
        bool isNumber = false;
        const double number = cell.toDouble(&isNumber);
        values.insert(cell);
        ++contents.filled;
        contents.knownHosts += known.findNode(cell) || known.findNode(cell.section(u'.', 0, 0)) ? 1 : 0;
        contents.roles += cell.contains(role) ? 1 : 0;
        contents.numbers += isNumber ? 1 : 0;
        contents.units += number >= 1 && number <= highestUnit ? 1 : 0;
    }
    contents.distinct = static_cast<int>(values.size());
    return contents;
}

/// The table's own choice, with the best fit for each of host, role, rack and unit that it leaves open.
Settings guessColumns(const InventoryPreview& table, const Topology& known)
{
    std::vector<ColumnContents> contents;
    contents.reserve(static_cast<std::size_t>(table.names.size()));
    for (qsizetype column = 0; column < table.names.size(); ++column) {
        contents.push_back(contentsOfColumn(table, column, known));
    }
    Settings columns = table.columns;
    const QString face = columns.take(u"face"_s); // a "Bay" may be the rack
    const auto guess = [&](const QString& key, const std::function<int(const ColumnContents&)>& fitOf) {
        int best = 0;
        const QStringList taken = columns.values();
        const bool isOpen = columns.value(key).isEmpty();
        for (int column = 0; isOpen && column < countOf(contents); ++column) {
            if (const int fit = fitOf(contents[column]); fit > best && !taken.contains(table.names[column])) {
                best = fit;
                columns.insert(key, table.names[column]);
            }
        }
    };
    guess(u"host"_s, [](const ColumnContents& each) { return each.knownHosts; });
    guess(u"host"_s, [](const ColumnContents& each) {
        return each.numbers == 0 && 10 * each.distinct >= 9 * each.filled ? each.distinct : 0;
    });
    guess(u"role"_s, [](const ColumnContents& each) { return each.roles; });
    guess(u"rack"_s, [](const ColumnContents& each) {
        return each.numbers == 0 && 3 * each.distinct <= 2 * each.filled ? each.distinct : 0;
    });
    guess(u"unit"_s, [](const ColumnContents& each) { return each.units == each.filled ? each.distinct - 1 : 0; });
    columns.insert(u"face"_s, columns.key(face).isEmpty() ? face : QString());
    return columns;
}

} // namespace

ColumnsDialog::ColumnsDialog(const QString& path, const Settings& first, ClusterPtr open, QWidget* parent)
    : Dialog(Tr::tr("Columns of %1").arg(excerpt(path.section(u'/', -1))), Tr::tr("Read it"), parent)
    , m_open(std::move(open))
    , m_path(path)
    , m_bytes(contentsIfAny(path))
    , m_sheet(new QComboBox)
    , m_allSheets(new QCheckBox(Tr::tr("Read every sheet that has these columns"), this))
    , m_rows(new QTableWidget)
    , m_outcome(wrappedLabel({}, "muted"))
{
    setManualPage(u"docs/sources.md#inventories"_s);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    int place = 0;
    const auto add = [&](const QString& text, QComboBox* box, const QString& name) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        grid->addWidget(label, place / 2, place % 2 * 2);
        grid->addWidget(box, place / 2, place % 2 * 2 + 1);
        ++place;
    };
    for (const InventoryColumn& column : inventoryColumns()) {
        add(column.label, m_columns[column.key] = new QComboBox, column.key);
        connect(m_columns[column.key], &QComboBox::currentIndexChanged, this, &ColumnsDialog::judge);
    }
    for (const Worksheet& sheet : isWorkbook(m_bytes) ? readWorkbook(m_bytes).value.value_or(std::vector<Worksheet>())
                                                      : std::vector<Worksheet>()) {
        m_sheet->addItem(sheet.name);
        if (sheet.name == first[u"sheet"_s]
            || (!first.contains(u"sheet"_s) && previewInventory(sheet.csv, {})
                && !m_sheet->property("isChosen").toBool())) {
            m_sheet->setCurrentText(sheet.name);
            m_sheet->setProperty("isChosen", true);
        }
    }
    if (m_sheet->count() > 1) {
        add(Tr::tr("Shee&t"), m_sheet, u"sheet"_s);
        grid->addWidget(m_allSheets, (place + 1) / 2, 1, 1, 3);
        m_allSheets->setChecked(!first.contains(u"sheet"_s));
    } else {
        m_allSheets->hide();
        m_sheet->setParent(this);
        m_sheet->hide();
    }
    connect(m_sheet, &QComboBox::currentIndexChanged, this, [this] { showSheet({}); });
    m_rows->setAccessibleName(Tr::tr("The first rows"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_rows->setTabKeyNavigation(false);
    m_rows->horizontalHeader()->setStretchLastSection(true);
    m_rows->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_outcome->setObjectName(u"outcome"_s);
    m_outcome->setMinimumHeight(heightOfLines(*this, 2));
    body().addWidget(wrappedLabel(Tr::tr(
        "To read this table as an inventory, check what its columns hold. Only the host name and the rack are needed.")));
    body().addLayout(grid);
    body().addWidget(m_rows, 1);
    body().addWidget(m_outcome);
    showSheet(first);
    resize(720, 560);
}

void ColumnsDialog::showSheet(const Settings& chosen)
{
    constexpr int mostShown = 50;
    m_text = recognise(m_bytes, {.settings = {{u"sheet"_s, m_sheet->currentText()}}})
                 .value.value_or(Recognised())
                 .text.bytes;
    const InventoryPreview table = previewInventory(m_text, chosen).value_or(InventoryPreview());
    const Settings columns = chosen.contains(u"host"_s) ? table.columns : guessColumns(table, m_open->topology);
    for (const auto& [key, box] : m_columns.asKeyValueRange()) {
        const QSignalBlocker blocker(box);
        box->clear();
        box->addItems(QStringList{Tr::tr("(none)")} + table.names);
        box->setCurrentIndex(static_cast<int>(table.names.indexOf(columns.value(key))) + 1);
    }
    m_rows->clear();
    m_rows->setColumnCount(countOf(table.names));
    m_rows->setRowCount(std::min(mostShown, countOf(table.rows)));
    m_rows->setHorizontalHeaderLabels(table.names);
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        m_rows->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(table.rows[row].line)));
        for (int column = 0; column < m_rows->columnCount(); ++column) {
            m_rows->setItem(row, column, new QTableWidgetItem(excerpt(table.rows[row].cells.value(column), 40)));
        }
    }
    m_rows->resizeColumnsToContents();
    judge();
}

Settings ColumnsDialog::columns() const
{
    Settings chosen =
        m_sheet->count() > 1 && !m_allSheets->isChecked() ? Settings{{u"sheet"_s, m_sheet->currentText()}} : Settings();
    for (const auto& [key, box] : m_columns.asKeyValueRange()) {
        chosen.insert(key, box->currentIndex() > 0 ? box->currentText() : QString());
    }
    return chosen;
}

void ColumnsDialog::judge()
{
    const Settings chosen = columns();
    const bool isComplete =
        !chosen[u"host"_s].isEmpty() && !chosen[u"rack"_s].isEmpty() && chosen[u"host"_s] != chosen[u"rack"_s];
    const Result<Fragment> read =
        isComplete ? inventoryImporter.read(m_text, {.name = m_path, .settings = chosen}) : Result<Fragment>();
    const Finding first = read.findings.empty() ? Finding() : read.findings.front();
    const QString cause = first.text();
    QString text = cause.isEmpty() ? QString() : cause.left(1).toUpper() + cause.mid(1) + u'.';
    if (first.line > 0) {
        text = Tr::tr("Row %1: %2.").arg(QString::number(first.line), cause);
    }
    if (read.value) {
        const Topology& topology = read.value->topology;
        text = Tr::tr("These columns give %1 in %2.")
                   .arg(quantity::nodes(topology.nodes.size()), quantity::racks(topology.racks.size()))
               + u' ' + text;
    }
    m_outcome->setText(isComplete ? text : Tr::tr("Choose a column for the host name, and another for the rack."));
    mainButton().setEnabled(read.value.has_value());
}

} // namespace rackwright
