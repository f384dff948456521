#pragma once

#include "views/viewstate.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace rackwright {

/// Says what the job being tried would get, or why it would not start. A drop here takes the scheduler's choice.
class PreviewBar : public QFrame {
public:
    explicit PreviewBar(ViewState& state, QWidget* parent = nullptr);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void listAlternatives();

    ViewState& m_state;
    QLabel* m_headline;
    QLabel* m_detail;
    QPushButton* m_place;
    QPushButton* m_tryInstead;
};

} // namespace rackwright
