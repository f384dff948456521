#include "views/panels/inspector.h"

#include "core/base/tr.h"
#include "views/state/description.h"
#include "views/widgets/widgets.h"

#include <QScrollBar>
#include <QTimer>

#include <chrono>

namespace rackwright {

Inspector::Inspector(const ViewState& state, QWidget* parent)
    : QTextBrowser(parent)
{
    withRole(this, "flat");
    setAccessibleName(Tr::tr("Inspector"));
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setViewportMargins(8, 0, 4, 0);
    const auto show = [this, &state] { setHtml(fullHtml(describe(state, state.selection()), state.theme())); };
    connect(&state, &ViewState::selectionChanged, this, show);
    connect(&state, &ViewState::usageChanged, this, show);
    connect(&state, &ViewState::themeChanged, this, show);

    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, [this, show] {
        if (!textCursor().hasSelection()) {
            const int position = verticalScrollBar()->value();
            show();
            verticalScrollBar()->setValue(position);
        }
    });
    ageing->start(std::chrono::minutes(1));
}

} // namespace rackwright
