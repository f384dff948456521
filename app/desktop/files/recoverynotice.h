#pragma once

#include "app/desktop/files/autosave.h"
#include "app/desktop/files/filecommands.h"

#include <QFrame>

class QLabel;

namespace rackwright {

/// Offers the work that an earlier window could not save. It stays on offer until it is recovered or discarded.
class RecoveryNotice : public QFrame {
public:
    RecoveryNotice(const CommandContext& context, FileCommands& files, Autosave& autosave);

    /// Shows itself if there is any.
    void look();

private:
    QLabel* m_text;
    std::shared_ptr<Orphan> m_orphan;
};

/// Says that unsaved work is unprotected, until a copy or the project itself is written.
[[nodiscard]] QWidget* makeAutosaveNotice(Autosave& autosave, Document& document);

} // namespace rackwright
