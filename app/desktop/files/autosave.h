#pragma once

#include "app/desktop/shell/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace rackwright {

/// A copy of unsaved work that a window left behind when it died. Holding it keeps other windows from offering it too.
class Orphan {
public:
    /// The newest that no running window owns; null if there is none.
    [[nodiscard]] static std::shared_ptr<Orphan> find();

    explicit Orphan(QString path);

    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] QDateTime time() const;
    [[nodiscard]] QString title() const;
    /// Where the work was last saved; its path is empty if it never was.
    [[nodiscard]] ProjectFile origin() const;
    void discard();

private:
    QString m_path;
    QLockFile m_lock;
};

/// Keeps a copy of the document, apart from the user's own file, for as long as it has unsaved changes.
class Autosave : public QObject {
    Q_OBJECT
public:
    explicit Autosave(Document& document);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// The document now holds its work, so it goes once the next copy is safe.
    void takeOver(std::shared_ptr<Orphan> orphan) { m_recovered = std::move(orphan); }

Q_SIGNALS:
    void saved();
    void failed(const QString& message);

private:
    void write();

    Document& m_document;
    QString m_path;
    QLockFile m_lock;
    std::shared_ptr<Orphan> m_recovered;
    QTimer m_delay;
    QThreadPool m_writer; // one thread, so that writes and removals keep their order
};

} // namespace rackwright
