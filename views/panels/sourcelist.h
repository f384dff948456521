#pragma once

#include "views/viewstate.h"

#include <QListWidget>

namespace rackwright {

/// The open cluster's sources, each with its kind and age.
class SourceList : public QListWidget {
public:
    explicit SourceList(const ViewState& state, QWidget* parent = nullptr);

private:
    void refresh();

    const ViewState& m_state;
};

} // namespace rackwright
