#pragma once

#include "app/desktop/shell/dialog.h"
#include "views/state/viewstate.h"

class QComboBox;

namespace rackwright {

/// Drains, fails or restores each cable of the selected node or switch.
class CablesDialog : public Dialog {
public:
    CablesDialog(const ViewState& state, QWidget* parent);

    void applyTo(std::vector<Outage>& outages) const;

private:
    struct Row {
        std::vector<Outage> ends; // those on a switch
        QComboBox* service = nullptr;
    };

    std::vector<Row> m_rows;
};

} // namespace rackwright
