#pragma once

#include "app/desktop/shell/editqueue.h"

#include <QListWidget>

namespace rackwright {

/// The project's scenarios. Choosing one opens it.
class ScenarioList : public QListWidget {
public:
    ScenarioList(const Document& document, EditQueue& edits);

private:
    void refresh();

    const Document& m_document;
    bool m_isRefreshing = false;
};

} // namespace rackwright
