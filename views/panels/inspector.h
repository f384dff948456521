#pragma once

#include "views/state/viewstate.h"

#include <QTextBrowser>

namespace rackwright {

/// The selection's facts, each with its source and age.
class Inspector : public QTextBrowser {
public:
    explicit Inspector(const ViewState& state, QWidget* parent = nullptr);
};

} // namespace rackwright
