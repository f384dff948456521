#pragma once

#include "app/desktop/shell/commandcontext.h"

#include <QTimer>

#include <thread>

namespace rackwright {

/// The commands that only a Kubernetes cluster has.
class KubeCommands : public QObject {
    Q_OBJECT

public:
    explicit KubeCommands(const CommandContext& context);

    void undoApplyFrom(const QString& path);

Q_SIGNALS:
    void reported(const QString& message);

private:
    /// Empty if there is none.
    [[nodiscard]] QString liveSource() const;
    void enableActions();
    void follow(bool isFollowing);
    void takeSnapshot();
    void chooseLabelKeys();

    CommandContext m_context;
    QString m_followed;
    std::shared_ptr<const kube::InventorySource> m_snapshot; // that waits for the opener
    QTimer m_waiting;
    std::jthread m_follower;
};

} // namespace rackwright
