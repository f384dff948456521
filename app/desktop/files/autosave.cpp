#include "app/desktop/files/autosave.h"

#include "app/engine/saving.h"
#include "core/base/tr.h"
#include "core/transport/writing.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include <cerrno>
#include <csignal>

namespace rackwright {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/rackwright/recovery"_s};
}

QString notePathOf(const QString& copy)
{
    return copy + u".ini"_s;
}

void removeCopy(const QString& copy)
{
    QFile::remove(copy);
    QFile::remove(notePathOf(copy));
}

/// On a full disk no lock can be written, not even in place of a dead program's. Its copy must be offered all the same.
bool takeOrOutlive(QLockFile& lock)
{
    if (lock.tryLock() || lock.error() != QLockFile::LockFailedError) {
        return true;
    }
    qint64 owner = 0;
    QString host;
    return lock.getLockInfo(&owner, &host, nullptr) && host == QSysInfo::machineHostName()
           && kill(static_cast<pid_t>(owner), 0) != 0 && errno == ESRCH;
}

} // namespace

std::shared_ptr<Orphan> Orphan::find()
{
    for (const QFileInfo& file : recoveryFolder().entryInfoList({u"*.rackwright"_s}, QDir::Files, QDir::Time)) {
        if (auto orphan = std::make_shared<Orphan>(file.absoluteFilePath()); takeOrOutlive(orphan->m_lock)) {
            return orphan;
        }
    }
    return nullptr;
}

Orphan::Orphan(QString path)
    : m_path(std::move(path))
    , m_lock(m_path + u".lock"_s)
{
    m_lock.setStaleLockTime(0); // a lock is stale only once its process is gone
}

QDateTime Orphan::time() const
{
    return QFileInfo(m_path).lastModified();
}

QString Orphan::title() const
{
    return QSettings(notePathOf(m_path), QSettings::IniFormat).value(u"title"_s).toString();
}

ProjectFile Orphan::origin() const
{
    const QSettings note(notePathOf(m_path), QSettings::IniFormat);
    return {note.value(u"project"_s).toString(),
            {note.value(u"inode"_s).toULongLong(), note.value(u"size"_s).toLongLong(),
             note.value(u"changed"_s).toLongLong()},
            note.value(u"earlier_format"_s).toBool()};
}

void Orphan::discard()
{
    removeCopy(m_path);
    m_lock.unlock();
}

Autosave::Autosave(Document& document)
    : m_document(document)
    , m_path(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + u".rackwright"_s))
    , m_lock(m_path + u".lock"_s)
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    // Not restarted by further edits, which could put it off for ever.
    const auto schedule = [this] {
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    };
    connect(&document, &Document::contentsChanged, this, schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, schedule);
    connect(&document, &Document::titleChanged, this, schedule); // its note names the file
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
}

Autosave::~Autosave()
{
    m_writer.clear();
    m_writer.waitForDone();
    removeCopy(m_path);
    if (m_recovered != nullptr) {
        m_recovered->discard();
    }
}

void Autosave::write()
{
    if (m_writer.activeThreadCount() > 0) {
        m_delay.start();
        return;
    }
    if (m_document.history().isClean()) {
        removeCopy(m_path);
        return;
    }
    if (!m_lock.isLocked() && recoveryFolder().mkpath(u"."_s)) {
        QFile::setPermissions(recoveryFolder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock();
    }
    m_writer.start([this, project = m_document.project(), title = m_document.title(), file = m_document.file()] {
        QSettings note(notePathOf(m_path), QSettings::IniFormat);
        note.setValue(u"title"_s, title);
        note.setValue(u"project"_s, file.path);
        note.setValue(u"inode"_s, file.stamp.inode);
        note.setValue(u"size"_s, file.stamp.size);
        note.setValue(u"changed"_s, file.stamp.nanoseconds);
        note.setValue(u"earlier_format"_s, file.isOfEarlierFormat);
        note.sync();
        const Result<QByteArray> text = toCheckedText(project, m_path);
        const std::optional<Finding> fault =
            text.value ? writeAtomically(m_path, *text.value, Readers::OwnerOnly) : text.findings.front();
        const auto conclude = [this, fault] {
            if (fault) {
                Q_EMIT failed(Tr::tr("Autosave failed, so save your work yourself: %1").arg(fault->toString()));
                return;
            }
            if (m_recovered != nullptr) {
                std::exchange(m_recovered, nullptr)->discard();
            }
            Q_EMIT saved();
        };
        QMetaObject::invokeMethod(this, conclude, Qt::QueuedConnection);
    });
}

} // namespace rackwright
