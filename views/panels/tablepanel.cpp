#include "views/panels/tablepanel.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace rackwright {
namespace {

/// `kind` counts nodes, jobs and racks from 0.
Subject subjectOfRow(int kind, int row)
{
    if (kind == 0) {
        return NodeId(row);
    }
    return kind == 1 ? Subject(JobId(row)) : Subject(RackRef{NodeGroupId(row)});
}

/// What no source gives is not shown as a fact.
QVariant cautiousCell(const ViewState& state, const Subject& subject, const QString& key, const QVariant& cell)
{
    if (const auto* rack = std::get_if<RackRef>(&subject); rack != nullptr && key == u"basis") {
        return state.cluster().racks.groups[rack->group].basis == Basis::Nothing ? Tr::tr("none") : cell;
    }
    return cell;
}

} // namespace

TablePanel::TablePanel(ViewState& state, QWidget* parent)
    : QWidget(parent)
    , m_state(state)
    , m_model(new SheetModel)
    , m_view(makeSheetView(m_model, Tr::tr("Table")))
    , m_kind(new QComboBox)
    , m_order(new QComboBox)
    , m_filter(new QLineEdit)
    , m_count(plainLabel({}, "muted"))
{
    m_view->setObjectName(u"table"_s);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    setFocusProxy(m_filter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(makeControls());
    column->addWidget(m_view, 1);

    connect(&state, &ViewState::usageChanged, this, &TablePanel::load);
    connect(&state, &ViewState::selectionChanged, this, &TablePanel::followState);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        m_count->setText(Tr::tr("%Ln row(s)", nullptr, m_model->rowCount({})));
        followState();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isChoosing) {
            const QScopedValueRollback choosing(m_isChoosing, true);
            m_state.select(chosen());
        }
    });
    connect(m_view, &QTableView::activated, this, [this] { m_state.reveal(chosen()); });
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { Q_EMIT menuRequested(m_view->viewport()->mapToGlobal(position)); });
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int section, Qt::SortOrder order) {
                m_order->setCurrentIndex(section < 0 ? 0 : 1 + 2 * section + static_cast<int>(order));
            });
}

QLayout* TablePanel::makeControls()
{
    m_kind->setObjectName(u"tableKind"_s);
    m_kind->setAccessibleName(Tr::tr("Rows", "of a table"));
    m_kind->addItem(Tr::tr("Nodes"), u"nodes"_s);
    m_kind->addItem(Tr::tr("Jobs"), u"jobs"_s);
    m_kind->addItem(Tr::tr("Racks"), u"racks"_s);
    m_order->setAccessibleName(Tr::tr("Sort by"));
    m_order->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_filter->setObjectName(u"tableFilter"_s);
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Filter by words or a host list"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(320);
    auto* save = new QPushButton(Tr::tr("Save as CSV…"));
    connect(&m_state, &ViewState::cursorChanged, save, [this, save] { save->setEnabled(!m_state.isAhead()); });
    connect(save, &QPushButton::clicked, this, &TablePanel::saveRequested);
    connect(m_filter, &QLineEdit::textChanged, m_model, &SheetModel::setFilter);
    connect(m_order, &QComboBox::activated, this, &TablePanel::sortAsChosen);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        load();
        m_view->sortByColumn(-1, Qt::AscendingOrder);
        listColumns();
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 5, 10, 5);
    row->setSpacing(8);
    row->addWidget(m_kind);
    row->addWidget(m_filter, 3);
    row->addWidget(m_order);
    row->addWidget(m_count);
    row->addStretch(1);
    row->addWidget(save);
    return row;
}

QString TablePanel::key() const
{
    return m_kind->currentData().toString();
}

void TablePanel::showEvent(QShowEvent* /*event*/)
{
    load();
    listColumns();
}

void TablePanel::load()
{
    const std::array makers{nodeSheet, jobSheet, rackSheet};
    const int position = m_view->verticalScrollBar()->value();
    const int kind = m_kind->currentIndex();
    Sheet sheet = isVisible() ? makers.at(kind)({m_state.cluster(), m_state.scenario(), m_state.usage()}) : Sheet();
    if (const auto idle = std::ranges::find(sheet.columns, u"free"_s, &Column::key);
        idle != sheet.columns.end() && m_state.usage().isAssumed) {
        idle->title = Tr::tr("Nodes assumed idle");
    }
    m_model->setWording([this, kind](int row, const QString& column, const QVariant& cell) {
        return cautiousCell(m_state, subjectOfRow(kind, row), column, cell);
    });
    m_model->setSheet(std::move(sheet));
    m_view->verticalScrollBar()->setValue(position);
}

/// A header cannot be reached by keyboard, so this list sorts too.
void TablePanel::listColumns()
{
    const int chosenOrder = m_order->currentIndex();
    m_order->clear();
    m_order->addItem(Tr::tr("Unsorted"));
    for (const Column& column : m_model->shown().columns) {
        m_order->addItems({Tr::tr("%1, ascending").arg(column.title), Tr::tr("%1, descending").arg(column.title)});
    }
    m_order->setCurrentIndex(std::max(0, chosenOrder));
    fitColumns(*m_view);
}

void TablePanel::sortAsChosen()
{
    const int index = m_order->currentIndex() - 1;
    m_view->sortByColumn(index < 0 ? -1 : index / 2, index % 2 == 1 ? Qt::DescendingOrder : Qt::AscendingOrder);
}

Subject TablePanel::subjectAt(int row) const
{
    return subjectOfRow(m_kind->currentIndex(), m_model->sheetRowAt(row));
}

Subject TablePanel::chosen() const
{
    const QItemSelection ranges = m_view->selectionModel()->selection();
    if (ranges.size() == 1 && ranges.front().height() == 1) {
        return subjectAt(ranges.front().top());
    }
    NodeSet nodes(m_state.cluster().topology.nodes.size());
    for (const QItemSelectionRange& range : ranges) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            nodes.insert(m_state.nodesIn(subjectAt(row)));
        }
    }
    return subjectFor(nodes.toList());
}

void TablePanel::followState()
{
    if (m_isChoosing) {
        return;
    }
    const QScopedValueRollback choosing(m_isChoosing, true);
    const auto isSelected = [this](int row) {
        const Subject subject = subjectAt(row);
        const NodeId* node = std::get_if<NodeId>(&subject);
        return node != nullptr
                   ? m_state.selectedNodes().contains(*node)
                   : subject == m_state.selection() || m_state.selectedNodes().countAmong(m_state.nodesIn(subject)) > 0;
    };
    QItemSelection ranges;
    const int rows = m_model->rowCount({});
    for (int row = 0; row < rows; ++row) {
        const int first = row;
        while (row < rows && isSelected(row)) {
            ++row;
        }
        if (row > first) {
            ranges.push_back({m_model->index(first, 0), m_model->index(row - 1, m_model->columnCount({}) - 1)});
        }
    }
    m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ranges.isEmpty()) {
        m_view->scrollTo(ranges.front().topLeft());
    }
}

} // namespace rackwright
