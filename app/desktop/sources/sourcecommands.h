#pragma once

#include "app/desktop/files/filecommands.h"
#include "app/desktop/shell/commandcontext.h"
#include "views/widgets/latesttask.h"

namespace rackwright {

/// Connecting to live sources, and reading sources again.
class SourceCommands : public QObject {
    Q_OBJECT

public:
    SourceCommands(const CommandContext& context, FileCommands& files);

    /// Opens connections that the user named, and trusts them from then on.
    void trust(const std::vector<Connection>& connections);
    /// All that can be read again without asking the user anything.
    [[nodiscard]] LoadRequest refreshRequest() const;
    /// False if the user must see its connection first.
    bool addTo(LoadRequest& request, const Source& source) const;
    void refresh(SourceId source);
    /// From every scenario, as one undo step.
    void remove(SourceId source);
    void showMenu(SourceId source, QPoint globalPosition);
    /// Asks for what a failed load lacked, and tries again. False if it is no such failure.
    bool mend(const Findings& findings);

Q_SIGNALS:
    void reported(const QString& message);

private:
    void enableActions();
    void askToConnect(const std::optional<Connection>& first);
    /// With its secret; empty if the user has neither made nor saved it, as when it came in a colleague's project.
    [[nodiscard]] std::optional<Connection> trusted(const Source& source) const;
    void refreshAll();
    void listRemovable();
    void chooseColumns(const Source& source);
    void chooseFabric();

    CommandContext m_context;
    FileCommands& m_files;
    QHash<QString, Connection> m_trusted; // by title
};

} // namespace rackwright
