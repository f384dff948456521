#pragma once

#include "views/state/viewstate.h"

#include <QListWidget>

namespace rackwright {

/// The open cluster's sources, each with its kind, age and coverage. Choosing one selects the nodes that it lacks.
class SourceList : public QListWidget {
    Q_OBJECT

public:
    explicit SourceList(ViewState& state, QWidget* parent = nullptr);

Q_SIGNALS:
    void refreshRequested(rackwright::SourceId source);
    void menuRequested(rackwright::SourceId source, QPoint globalPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void list();
    [[nodiscard]] QWidget* rowFor(SourceId id);
    void revealLacking();

    ViewState& m_state;
};

/// Such as "2 sources, the oldest 4 min old".
[[nodiscard]] QString describeSources(const Topology& topology);

} // namespace rackwright
