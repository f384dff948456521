#pragma once

#include "app/desktop/shell/dialog.h"
#include "core/cluster/cluster.h"
#include "core/merge/namepattern.h"
#include "views/widgets/latesttask.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace rackwright {

/// Groups hosts into racks or NVLink domains by their names, with the groups shown as the user types.
class PatternDialog : public Dialog {
public:
    PatternDialog(ClusterPtr cluster, PatternTarget target, QWidget* parent);

    [[nodiscard]] QString pattern() const;

    [[nodiscard]] std::vector<PatternTarget> targets() const;

private:
    void rematch();
    void showMatch(Parsed<PatternMatch> result);

    ClusterPtr m_cluster;
    QComboBox* m_pattern;
    QLineEdit* m_names;
    QCheckBox* m_makesRacks;
    QCheckBox* m_makesDomains;
    QLabel* m_summary;
    QTreeWidget* m_groups;

    LatestTask m_matching;
};

} // namespace rackwright
