#pragma once

#include "views/state/viewstate.h"

#include <QFrame>

class QLabel;

namespace rackwright {

/// Appears while likely service hosts count as capacity, until the planner has left some out or closes it.
class ServiceNotice : public QFrame {
    Q_OBJECT
public:
    explicit ServiceNotice(const ViewState& state, QWidget* parent = nullptr);

Q_SIGNALS:
    void leavingOutRequested(const QStringList& hosts);
    void reviewRequested();

private:
    void refresh();

    const ViewState& m_state;
    QLabel* m_text;
    QStringList m_hosts;
    QStringList m_kept; // as the planner chose
};

} // namespace rackwright
