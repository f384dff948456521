#pragma once

#include "app/desktop/shell/dialog.h"
#include "app/engine/publish/applyplan.h"
#include "app/engine/publish/exportjob.h"
#include "core/model/topology.h"
#include "views/widgets/latesttask.h"
#include "views/widgets/theme.h"

#include <atomic>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace rackwright {

class ContextForm;
class FindingList;

/// Asks the server for a dry run, shows the difference, and applies it only when the user then says so.
class ApplyDialog : public Dialog {
public:
    /// It starts with the context of the topology's live source, if it has one.
    /// For an undo file.
    ApplyDialog(kube::Publication publication, const Topology& topology, const Theme& theme, QWidget* parent);
    ApplyDialog(std::shared_ptr<const ExportJob> job, const Topology& topology, const Theme& theme, QWidget* parent);

    [[nodiscard]] static QString undoFolder();
    [[nodiscard]] QString undoPath() const { return m_undoPath; }

    void accept() override;
    /// While changes are being made, this only stops them, so that their outcome can be read.
    void reject() override;

private:
    enum class Stage : std::uint8_t { Choosing, Planning, Planned, Applying };

    void reset();
    void plan();
    void showPlan(kube::ApplyPlan plan);
    void apply();
    void showOutcome(const kube::ApplyOutcome& outcome);
    void present(Stage stage, const QString& status, const Findings& findings = {});
    [[nodiscard]] kube::ApplyProgress progressReporter();

    kube::Publication m_publication;
    std::shared_ptr<const ExportJob> m_job; // null for an undo
    bool m_isShrunk = false;                // the plan takes away more than the guard allows
    Theme m_theme;
    ContextForm* m_context = nullptr;
    QPlainTextEdit* m_difference;
    QLabel* m_status;
    QProgressBar* m_progress;
    FindingList* m_findings;
    QCheckBox* m_takesOver;
    Stage m_stage = Stage::Choosing;
    kube::ApplyPlan m_plan;
    QString m_undoPath;
    std::atomic<bool> m_isStopping = false;
    LatestTask m_task;
};

} // namespace rackwright
