#pragma once

#include "app/desktop/shell/document.h"

#include <QListWidget>

namespace rackwright {

/// The project's scenarios. Choosing one opens it.
class ScenarioList : public QListWidget {
public:
    explicit ScenarioList(Document& document);

private:
    void refresh();

    Document& m_document;
    bool m_isRefreshing = false;
};

} // namespace rackwright
