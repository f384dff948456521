#include "app/desktop/dialogs/jobdialog.h"

#include "core/model/tr.h"
#include "views/panels/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rackwright {

JobDialog::JobDialog(const ViewState& state, Candidate candidate, QWidget* parent)
    : Dialog(candidate.id ? Tr::tr("Edit job") : Tr::tr("Add a job"), candidate.id ? Tr::tr("Apply") : Tr::tr("Add"),
             parent)
    , m_state(state)
    , m_original(std::move(candidate))
    , m_name(new QLineEdit(m_original.job.name))
    , m_flags(new QLineEdit(m_original.job.flags))
    , m_outcome(wrappedLabel())
{
    m_flags->setObjectName(u"flags"_s);
    m_outcome->setAlignment(Qt::AlignTop);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Name"), m_name);
    form->addRow(Tr::tr("sbatch &options"), m_flags);
    body().addLayout(form);
    body().addWidget(m_outcome, 1);
    connect(m_name, &QLineEdit::textChanged, this, &JobDialog::judge);
    connect(m_flags, &QLineEdit::textChanged, this, &JobDialog::judge);
    judge();
    m_flags->setFocus();
    resize(560, 260);
}

Job JobDialog::job() const
{
    Job edited = m_original.job;
    edited.name = m_name->text().trimmed();
    edited.flags = m_flags->text().trimmed();
    if (edited.flags != m_original.job.flags) {
        edited.nodes.clear();
        edited.pinned = false;
    }
    return edited;
}

void JobDialog::judge()
{
    Candidate edited{m_original.id, job()};
    edited.job.nodes = m_original.job.nodes;
    const Parsed<JobRequest> request = parseJobFlags(edited.job.flags);
    const JobPreview preview(m_state.sharedCluster(), m_state.scenario(), edited);
    m_outcome->setText(request.value ? preview.headline() + u'\n' + preview.detail() : request.error);
    mainButton().setEnabled(request.value && !edited.job.name.isEmpty());
}

} // namespace rackwright
