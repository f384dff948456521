#include "app/desktop/simulation/advisortab.h"

#include "app/desktop/shell/dialog.h"
#include "app/desktop/shell/saving.h"
#include "core/base/tr.h"
#include "core/simulation/reports.h"
#include "views/widgets/sheetmodel.h"
#include "views/widgets/widgets.h"

#include <QFontDatabase>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>

#include <numeric>

namespace rackwright {

AdvisorTab::AdvisorTab(Document& document, const SimulationForm& form)
    : m_document(document)
    , m_form(form)
    , m_rules(new QLineEdit)
    , m_blockSizes(new QLineEdit)
    , m_racks(new QLineEdit)
    , m_seeds(new QSpinBox)
    , m_start(new WorkButton(Tr::tr("Sweep"), u"sweep"_s, [this] { sweep(); }))
    , m_save(new QPushButton(Tr::tr("Save as CSV…")))
    , m_model(new SheetModel)
    , m_table(makeSheetView(m_model, Tr::tr("What was tried")))
    , m_reasons(wrappedLabel())
    , m_lines(new QPlainTextEdit)
{
    m_rules->setPlaceholderText(Tr::tr("Default: the usual ones. Or: 16; 8:4,32:16; none"));
    m_blockSizes->setPlaceholderText(Tr::tr("Default: as now. Or: 18; 18,144"));
    m_racks->setPlaceholderText(Tr::tr("Default: as now. Or: 32; 40"));
    m_seeds->setRange(1, 100);
    m_seeds->setValue(3);
    auto* fields = new QGridLayout;
    for (const auto& [title, field] :
         std::array<std::pair<QString, QWidget*>, 4>{{{Tr::tr("Segment rules"), m_rules},
                                                      {Tr::tr("Block sizes"), m_blockSizes},
                                                      {Tr::tr("Racks"), m_racks},
                                                      {Tr::tr("Seeds"), m_seeds}}}) {
        const int column = fields->count() / 2;
        field->setAccessibleName(title);
        fields->addWidget(plainLabel(title, "muted"), 0, column);
        fields->addWidget(field, 1, column);
        fields->setColumnStretch(column, std::array{3, 2, 2, 0}.at(column));
    }
    m_reasons->setObjectName(u"reasons"_s);
    m_reasons->setAlignment(Qt::AlignTop);
    m_reasons->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_lines->setObjectName(u"deployLines"_s);
    m_lines->setAccessibleName(Tr::tr("Lines to deploy"));
    m_lines->setReadOnly(true);
    m_lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_start, 1);
    buttons->addWidget(m_save);
    auto* outcome = new QHBoxLayout;
    outcome->addWidget(m_reasons, 1);
    outcome->addWidget(m_lines, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(fields);
    column->addLayout(buttons);
    column->addWidget(m_table, 1);
    column->addLayout(outcome, 1);
    connect(m_save, &QPushButton::clicked, this,
            [this] { askAndSaveSheet(this, u"sweep"_s, [this] { return m_model->shown(); }); });
    connect(&document, &Document::replaced, m_start, &WorkButton::cancel);
    connect(&document, &Document::contentsChanged, this, [this] {
        if (m_document.project().records.advice != m_shown) {
            present();
        }
    });
    present();
}

SweepChoices AdvisorTab::choices(int firstSeed) const
{
    const auto entries = [](const QLineEdit* field) {
        return field->text().remove(u' ').split(u';', Qt::SkipEmptyParts);
    };
    SweepChoices choices{entries(m_rules), entries(m_blockSizes)};
    for (const QString& text : m_racks->text().split(QRegularExpression(u"[;, ]"_s), Qt::SkipEmptyParts)) {
        choices.racks.push_back(text.toInt() > 0 ? text.toInt() : -1);
    }
    choices.seeds.resize(static_cast<std::size_t>(m_seeds->value()));
    std::iota(choices.seeds.begin(), choices.seeds.end(), firstSeed);
    return choices;
}

void AdvisorTab::sweep()
{
    const Parsed<SimulationOrder> order = m_form.order();
    const Parsed<sim::Study> planned =
        order.value ? studyOf(*order.value, choices(order.value->seed)) : Parsed<sim::Study>{std::nullopt, order.error};
    if (!order.value || !planned.value) {
        showFailure(this, Tr::tr("Nothing was simulated."), {{Severity::Error, u"sweep"_s, planned.error}});
        return;
    }
    m_start->start(
        planned.value->caseCount(),
        [order = *order.value, planned = *planned.value](const std::stop_token& stop,
                                                         std::atomic<int>& done) -> Result<sim::Advice> {
            Result<sim::Recipe> recipe = readRecipe(order);
            if (!recipe.value) {
                return {std::nullopt, recipe.findings};
            }
            sim::Study study = planned;
            study.recipe = std::move(*recipe.value);
            const sim::SweepResult swept = sim::runCases(study, {.progress = [&done](int) { ++done; }, .stop = stop});
            if (swept.cases.empty()) {
                return {std::nullopt, swept.findings};
            }
            sim::Advice advice = sim::advise(study, swept.cases);
            std::ranges::transform(recipe.findings, std::back_inserter(advice.reasons), &Finding::toString);
            return {std::move(advice)};
        },
        [this](const Result<sim::Advice>& advice) {
            if (!advice.value) {
                showFailure(this, Tr::tr("Nothing was simulated."), advice.findings);
                return;
            }
            m_document.editRecords(Tr::tr("Sweep"), [&advice](Records& records) {
                records.advice = std::make_shared<const sim::Advice>(*advice.value);
            });
        });
}

void AdvisorTab::present()
{
    m_shown = m_document.project().records.advice;
    const sim::Advice advice = m_shown != nullptr ? *m_shown : sim::Advice();
    m_model->setSheet(sim::adviceSheet(advice));
    fitColumns(*m_table);
    m_table->selectRow(advice.chosen);
    m_save->setEnabled(!advice.scores.empty());
    m_lines->setVisible(!advice.scores.empty());
    m_lines->setPlainText(advice.lines.join(u'\n'));
    m_reasons->setText(
        advice.scores.empty()
            ? Tr::tr(
                  "Runs the workload on the left under the first policy that is ticked, for each rule, block size, rack count and seed. Smaller segments fill the cluster better, but spread a job over more racks.")
            : advice.reasons.join(u"\n\n"));
}

} // namespace rackwright
