#include "core/transport/writing.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QSaveFile>

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace rackwright {
namespace {

bool writeAndFlush(QFileDevice& file, QByteArrayView bytes)
{
    // A short write or flush has no cause yet; the next one fails, and gives it.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    std::ignore = file.flush();
    return file.flush();
}

/// Lets whoever could read `model` read the open file too. False if its group would be locked out.
bool takeAccessOf(const QString& model, QFileDevice& file)
{
    const QByteArray name = QFile::encodeName(model);
    struct stat facts{};
    if (stat(name.constData(), &facts) != 0) {
        return true;
    }
    // Only root may give a file away, but anyone may give it to a group of theirs.
    const bool keepsGroup = fchown(file.handle(), facts.st_uid, facts.st_gid) == 0
                            || fchown(file.handle(), static_cast<uid_t>(-1), facts.st_gid) == 0;
    fchmod(file.handle(), facts.st_mode & ALLPERMS);
    constexpr const char* accessList = "system.posix_acl_access";
    QByteArray list(std::max<qsizetype>(0, getxattr(name.constData(), accessList, nullptr, 0)), '\0');
    if (!list.isEmpty() && getxattr(name.constData(), accessList, list.data(), list.size()) > 0) {
        fsetxattr(file.handle(), accessList, list.constData(), list.size(), 0);
    }
    return keepsGroup || (facts.st_mode & S_IRGRP) == 0 || (facts.st_mode & S_IROTH) != 0;
}

/// Returns why not, or nothing. QFile::copy names the wrong cause for a full disk or a read-only folder.
QString copyWholeFile(const QString& from, const QString& to)
{
    constexpr qint64 part = 1 << 20;
    QFile original(from);
    QSaveFile copy(to);
    if (!original.open(QIODevice::ReadOnly)) {
        return original.errorString();
    }
    if (!copy.open(QIODevice::WriteOnly)) {
        return copy.errorString();
    }
    if (!takeAccessOf(from, copy)) {
        copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    }
    for (QByteArray bytes = original.read(part); !bytes.isEmpty(); bytes = original.read(part)) {
        if (!writeAndFlush(copy, bytes)) {
            return copy.errorString();
        }
    }
    if (original.error() != QFile::NoError) {
        return original.errorString();
    }
    return copy.commit() ? QString() : copy.errorString();
}

bool holds(const QString& path, QByteArrayView bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

} // namespace

std::optional<Finding> writeAtomically(const QString& path, QByteArrayView bytes, Readers readers)
{
    // A device or a pipe must be written to, never replaced.
    const QFileInfo info(path);
    QFile special(path);
    QSaveFile regular(path);
    const bool isSpecial = info.exists() && !info.isFile();
    QFileDevice& file = isSpecial ? static_cast<QFileDevice&>(special) : regular;
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen && !info.exists() && readers == Readers::OwnerOnly) {
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    }
    if (isOpen && !isSpecial && !takeAccessOf(path, file)) {
        return Finding{
            Severity::Error,
            u"write-failed"_s,
            Tr::say(
                "cannot write it, as its group %1 could no longer read it. Nothing was changed; run this as root, or as a member of that group")
                .arg(info.group().isEmpty() ? QString::number(info.groupId()) : info.group()),
            {},
            path};
    }
    if (isOpen && writeAndFlush(file, bytes) && (isSpecial || regular.commit())) {
        return std::nullopt;
    }
    return Finding{
        Severity::Error,
        u"write-failed"_s,
        Tr::say("cannot write it: %1. Nothing was changed; check that the folder exists, is writable and has room")
            .arg(file.errorString()),
        {},
        path};
}

Result<QString> replaceFile(const QString& path, QByteArrayView bytes, Backup backup, Readers readers)
{
    QString copy;
    if (const QFileInfo existing(path);
        backup == Backup::Keep && existing.isFile() && existing.size() > 0 && !holds(path, bytes)) {
        for (int number = 1; copy.isEmpty() || QFileInfo::exists(copy); ++number) {
            copy = u"%1.%2.bak"_s.arg(path, QString::number(number));
        }
        if (const QString fault = copyWholeFile(path, copy); !fault.isEmpty()) {
            return {
                std::nullopt,
                {{Severity::Error,
                  u"backup-failed"_s,
                  Tr::say(
                      "cannot keep a backup: %1. Nothing was changed; check that the folder is writable and has room")
                      .arg(fault),
                  {},
                  path}}};
        }
    }
    if (const std::optional<Finding> fault = writeAtomically(path, bytes, readers)) {
        if (!copy.isEmpty()) {
            QFile::remove(copy);
        }
        return {std::nullopt, {*fault}};
    }
    return {copy};
}

} // namespace rackwright
