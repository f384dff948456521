#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace rackwright {

class Opener;

/// A strip that appears while something loads, with progress and Cancel, or for a moment to confirm a save.
class ActivityBar : public QFrame {
public:
    explicit ActivityBar(Opener& opener);

    void confirm(const QString& message);

private:
    void present(const QString& message, bool isWorking);

    QLabel* m_message;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QTimer m_fading;
};

} // namespace rackwright
