#pragma once

#include "app/desktop/shell/dialog.h"
#include "exporters/kubernetes/manifest.h"
#include "views/widgets/theme.h"

class QLineEdit;

namespace rackwright {

class FindingList;
class MarkedText;

/// A gang as a Job to submit. Its options must be sound.
class ManifestDialog : public Dialog {
public:
    ManifestDialog(ClusterPtr cluster, Job job, const Theme& theme, QWidget* parent);

    void accept() override;

private:
    void redraft();

    ClusterPtr m_cluster;
    Job m_job;
    Theme m_theme;
    QLineEdit* m_space;
    QLineEdit* m_queue;
    QLineEdit* m_image;
    MarkedText* m_text;
    FindingList* m_findings;
    QPushButton* m_copy;
    Artifact m_artifact;
};

} // namespace rackwright
