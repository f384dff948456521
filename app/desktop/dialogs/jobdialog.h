#pragma once

#include "app/desktop/dialogs/dialog.h"
#include "views/viewstate.h"

class QLabel;
class QLineEdit;

namespace rackwright {

/// Edits a job, and says as the user types what Slurm would do with it.
class JobDialog : public Dialog {
public:
    JobDialog(const ViewState& state, Candidate candidate, QWidget* parent);

    /// A job whose request has changed waits again.
    [[nodiscard]] Job job() const;

private:
    void judge();

    const ViewState& m_state;
    Candidate m_original;
    QLineEdit* m_name;
    QLineEdit* m_flags;
    QLabel* m_outcome;
};

} // namespace rackwright
