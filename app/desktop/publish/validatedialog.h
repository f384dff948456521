#pragma once

#include "app/desktop/shell/dialog.h"
#include "core/cluster/cluster.h"
#include "core/slurm/validator.h"
#include "views/widgets/latesttask.h"
#include "views/widgets/theme.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace rackwright {

class FindingList;
class MarkedText;

/// A topology.conf or topology.yaml with its faulty lines marked, and the verdict of a chosen Slurm release.
class ValidateDialog : public Dialog {
public:
    /// `cluster` may be null. The file opens at `line`.
    ValidateDialog(QString path, int line, ClusterPtr cluster, const Theme& theme, QWidget* parent);

    /// The main button reads the file again, for those who are fixing it in an editor.
    void accept() override { validate(); }

private:
    struct Reading {
        QString text;
        std::optional<Verdict> verdict; // none if the file cannot be read
        Findings findings;
    };

    void validate();
    void showReading(const Reading& reading);

    QString m_path;
    int m_line;
    ClusterPtr m_cluster;
    Theme m_theme;
    QComboBox* m_release;
    QCheckBox* m_usesCluster;
    MarkedText* m_text;
    QLabel* m_verdict;
    FindingList* m_findings;
    LatestTask m_validating;
};

/// Slurm's verdict as a coloured sentence.
[[nodiscard]] QString verdictHtml(Verdict verdict, Release release, const Theme& theme);

} // namespace rackwright
