#include "app/desktop/jobs/jobform.h"

#include "core/base/hostlist.h"
#include "core/base/tr.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace rackwright {

JobForm::JobForm(const QStringList& partitions)
{
    auto* size = new QFormLayout;
    addCount(*size, Tr::tr("No&des"), u"nodes"_s, &JobRequest::nodes);
    addCount(*size, Tr::tr("&GPUs"), u"gpus"_s, &JobRequest::gpus);
    addCount(*size, Tr::tr("GPUs on &each node"), u"gpusPerNode"_s, &JobRequest::gpusPerNode);
    addCount(*size, Tr::tr("Nodes in a &segment"), u"segment"_s, &JobRequest::segment);
    addCount(*size, Tr::tr("Most &leaf switches"), u"switches"_s, &JobRequest::switches);
    auto* place = new QFormLayout;
    addPartition(*place, partitions);
    addHosts(*place, Tr::tr("Incl&ude"), &JobRequest::nodeList);
    addHosts(*place, Tr::tr("E&xclude"), &JobRequest::exclude);
    addFlag(*place, Tr::tr("Each segment in a block of its own"), &JobRequest::spreadSegments);
    addFlag(*place, Tr::tr("All segments in one larger block"), &JobRequest::consolidateSegments);
    addFlag(*place, Tr::tr("Share no block with other jobs"), &JobRequest::exclusiveTopology);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 8, 0, 4);
    columns->setSpacing(8);
    columns->addLayout(size, 1);
    columns->addSpacing(20);
    columns->addLayout(place, 1);
}

void JobForm::present(const std::optional<JobRequest>& request)
{
    setEnabled(request.has_value());
    if (request) {
        const QScopedValueRollback presenting(m_isPresenting, true);
        m_request = *request;
        for (const std::function<void()>& presenter : m_presenters) {
            presenter();
        }
    }
}

template <typename Value>
void JobForm::change(Value JobRequest::* field, Value value)
{
    if (!m_isPresenting) {
        m_request.*field = std::move(value);
        Q_EMIT edited(m_request);
    }
}

void JobForm::addCount(QFormLayout& form, const QString& label, const QString& name, int JobRequest::* field)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(0, maxHostNames);
    box->setSpecialValueText(Tr::tr("not set"));
    form.addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, [this, field](int value) { change(field, value); });
    m_presenters.emplace_back([this, box, field] { box->setValue(m_request.*field); });
}

void JobForm::addFlag(QFormLayout& form, const QString& label, bool JobRequest::* field)
{
    auto* box = new QCheckBox(label);
    form.addRow(box);
    connect(box, &QCheckBox::toggled, this, [this, field](bool isSet) { change(field, isSet); });
    m_presenters.emplace_back([this, box, field] { box->setChecked(m_request.*field); });
}

void JobForm::addHosts(QFormLayout& form, const QString& label, QStringList JobRequest::* field)
{
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(Tr::tr("host list"));
    form.addRow(label, edit);
    // An unfinished list passes as it is, so that the options say what is wrong with it.
    connect(edit, &QLineEdit::textEdited, this, [this, field](const QString& text) {
        change(field, expandHostList(text).names.value_or(QStringList{text}));
    });
    m_presenters.emplace_back([this, edit, field] { edit->setText(foldHostList(m_request.*field)); });
}

void JobForm::addPartition(QFormLayout& form, const QStringList& partitions)
{
    QComboBox* box = nameBox();
    box->setObjectName(u"partition"_s);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems(partitions);
    box->lineEdit()->setPlaceholderText(Tr::tr("the default"));
    form.addRow(Tr::tr("&Partition"), box);
    connect(box, &QComboBox::editTextChanged, this,
            [this](const QString& text) { change(&JobRequest::partition, text.trimmed()); });
    m_presenters.emplace_back([this, box] {
        box->setCurrentIndex(box->findText(m_request.partition));
        box->setEditText(m_request.partition);
    });
}

} // namespace rackwright
