#pragma once

#include "app/desktop/shell/dialog.h"
#include "app/engine/load/loader.h"
#include "views/widgets/latesttask.h"
#include "views/widgets/theme.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QScrollArea;

namespace rackwright {

class ConnectionForm;

/// Asks for a live source, and fetches it while it is still open, so that a failure can be mended on the spot.
class ConnectDialog : public Dialog {
    Q_OBJECT

public:
    /// With `first`, it starts as that connection, to be added to the open cluster.
    ConnectDialog(bool canMerge, const Theme& theme, const std::optional<Connection>& first, QWidget* parent);

    /// With its secret.
    [[nodiscard]] Connection connection() const;
    /// Once it is accepted: what was fetched, or else the connection.
    [[nodiscard]] const LoadRequest& request() const { return m_request; }
    /// Into the open cluster, and not in place of it.
    [[nodiscard]] bool merges() const;
    void accept() override;

Q_SIGNALS:
    void reported(const QString& message);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Purpose : std::uint8_t { Test, Save, Connect };
    struct Outcome;

    void buildHead(bool canMerge);
    void buildStatus();
    void listSaved();
    void chooseSaved();
    void show(const Connection& connection);
    /// Grows, as far as the screen and the window allow, until the form needs no scrolling.
    void makeRoom();
    void judge();
    void say(const QString& text, std::optional<Severity> severity = std::nullopt);
    void setWorking(bool isWorking);
    void fetch(Purpose purpose);
    void conclude(Purpose purpose, const Outcome& outcome);
    [[nodiscard]] bool remember();

    Theme m_theme;
    LoadRequest m_request;
    QString m_fingerprint;     // of the certificate that last failed
    bool m_mayShrink = false;  // to fit a new form; after that the size is the user's
    bool m_addsAlways = false; // to the open cluster, whichever source is chosen
    QFormLayout* m_head;
    QComboBox* m_saved;
    QPushButton* m_delete;
    QComboBox* m_kind;
    QLineEdit* m_name;
    QCheckBox* m_merges;
    QLabel* m_explanation;
    QLabel* m_doubt;
    QScrollArea* m_scroller;
    ConnectionForm* m_form = nullptr;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_trust;
    QPushButton* m_test;
    QPushButton* m_saveReplies;
    LatestTask m_task;
};

} // namespace rackwright
