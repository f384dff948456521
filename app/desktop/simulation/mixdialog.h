#pragma once

#include "app/desktop/shell/formdialog.h"
#include "core/simulation/workload.h"

class QTableWidget;

namespace rackwright {

/// The generator's jobs by size.
class MixDialog : public FormDialog {
public:
    MixDialog(const sim::Mix& mix, int nodeCount, QWidget* parent);

    [[nodiscard]] Parsed<std::vector<sim::JobClass>> classes() const;

private:
    QTableWidget* m_table;
};

} // namespace rackwright
