#pragma once

#include "app/desktop/dialogs/dialog.h"
#include "views/viewstate.h"

class QLabel;
class QLineEdit;
class QSpinBox;

namespace rackwright {

class JobForm;

/// Edits a job as sbatch options, as a form or from a batch script, and says meanwhile what Slurm would do with it.
class JobDialog : public Dialog {
public:
    JobDialog(const ViewState& state, Candidate candidate, QWidget* parent);

    /// A job whose request has changed waits again.
    [[nodiscard]] Job job() const;
    /// How many such jobs to add.
    [[nodiscard]] int copies() const;
    void loadScript(const QString& path);

private:
    void judge();

    const ViewState& m_state;
    Candidate m_original;
    QLineEdit* m_name;
    QSpinBox* m_copies;
    QLineEdit* m_flags;
    JobForm* m_form;
    QLabel* m_outcome;
    QString m_scriptRemarks;
};

} // namespace rackwright
