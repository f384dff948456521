#include "core/transport/files.h"

#include "core/base/inputlimits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace rackwright {
namespace {

/// Page faults cost more than the copy does for a large dump, so its buffer asks for huge pages.
void reserveForReading(QByteArray& bytes, qint64 size)
{
    bytes.reserve(size);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{1} << 21;
    void* start = bytes.data();
    auto length = static_cast<std::size_t>(size);
    if (std::align(hugePage, hugePage, start, length) != nullptr) {
        madvise(start, length - length % hugePage, MADV_HUGEPAGE);
    }
#endif
}

/// Reads on until there are `size` bytes. False if the file ends before. A pipe gives only a part each time.
bool readUpTo(QFile& file, QByteArray& bytes, qint64 size)
{
    qint64 known = bytes.size();
    reserveForReading(bytes, size);
    bytes.resize(size);
    for (qint64 count = 1; count > 0 && known < size;) {
        count = file.read(bytes.data() + known, size - known);
        known += std::max<qint64>(0, count);
    }
    bytes.truncate(known);
    return known == size;
}

/// Up to one byte more than the limit. `expected` is 0 for a pipe, and for the files in /proc.
QByteArray readAtMost(QFile& file, qint64 expected)
{
    constexpr qint64 firstPart = limits::mebibyte;
    QByteArray bytes;
    bool goesOn = readUpTo(file, bytes, expected > 0 ? std::min(expected + 1, firstPart) : firstPart);
    if (goesOn && bytes.count('\0') == firstPart) {
        return bytes; // a sparse file or /dev/zero; this much shows that it is not text
    }
    constexpr qint64 most = limits::fileBytes;
    for (const qint64 size : {std::max(expected, 16 * firstPart) + 1, most / 2, most + 1}) {
        goesOn = goesOn && (size <= bytes.size() || readUpTo(file, bytes, size));
    }
    if (expected == 0 && bytes.size() <= limits::fileBytes) {
        bytes.squeeze();
    }
    return bytes;
}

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

} // namespace

Parsed<FileContents> readWholeFile(const QString& path)
{
    const bool isStandardInput = path == u"-";
    const QFileInfo info(path);
    if (!isStandardInput && !info.exists()) {
        return {std::nullopt, Tr::tr("there is no such file; check the path")};
    }
    if (!isStandardInput && info.isDir()) {
        return {std::nullopt, Tr::tr("this is a folder; name a file in it")};
    }
    QFile file(path);
    if (!(isStandardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return {std::nullopt, Tr::tr("cannot read it: %1").arg(file.errorString())};
    }
    const bool isRegular = !isStandardInput && info.isFile();
    const qint64 size = file.isSequential() ? 0 : file.size();
    FileContents contents{size <= limits::fileBytes ? readAtMost(file, size) : QByteArray(),
                          isRegular ? info.lastModified() : QDateTime()};
    if (file.error() != QFile::NoError) {
        return {std::nullopt, Tr::tr("cannot read it: %1").arg(file.errorString())};
    }
    if (std::max(size, qint64{contents.bytes.size()}) > limits::fileBytes) {
        return {std::nullopt, Tr::tr("it is larger than the limit of 1 GiB; check that it is the right file")};
    }
    return {std::move(contents)};
}

Result<QByteArray> readTextFile(const QString& path)
{
    Parsed<FileContents> file = readWholeFile(path);
    if (!file.value) {
        return {std::nullopt, {{Severity::Error, u"unreadable"_s, file.error, {}, path}}};
    }
    Result<CleanText> text = cleanText(std::move(file.value->bytes), path);
    return {text.value ? std::optional(std::move(text.value->bytes)) : std::nullopt, text.findings};
}

QByteArray contentsIfAny(const QString& path)
{
    return QFileInfo(path).isFile() ? readWholeFile(path).value.value_or(FileContents()).bytes : QByteArray();
}

Parsed<IncludedFile> readFileBeside(const QString& from, const QString& name)
{
    const QString path = QFileInfo(from).dir().filePath(name);
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir() && path != u"/dev/null") {
        return {std::nullopt, Tr::tr("this is a pipe or a device; name a file")};
    }
    Parsed<FileContents> file = readWholeFile(path);
    if (!file.value) {
        return {std::nullopt, file.error};
    }
    return {IncludedFile{QDir::cleanPath(path), std::move(file.value->bytes)}};
}

std::optional<Finding> writeAtomically(const QString& path, QByteArrayView bytes)
{
    // A device or a pipe must be written to, never replaced.
    const QFileInfo info(path);
    QFile special(path);
    QSaveFile regular(path);
    const bool isSpecial = info.exists() && !info.isFile();
    QFileDevice& file = isSpecial ? static_cast<QFileDevice&>(special) : regular;
    if (file.open(QIODevice::WriteOnly) && writeAndFlush(file, bytes) && (isSpecial || regular.commit())) {
        return std::nullopt;
    }
    return Finding{
        Severity::Error,
        u"write-failed"_s,
        Tr::tr("cannot write it: %1. Nothing was changed; check that the folder exists, is writable and has room")
            .arg(file.errorString()),
        {},
        path};
}

// QFile::copy names the wrong cause, such as "Unknown error", for a full disk or a read-only folder.
QString copyWholeFile(const QString& from, const QString& to)
{
    QFile original(from);
    const QByteArray bytes = original.open(QIODevice::ReadOnly) ? original.readAll() : QByteArray();
    if (original.error() != QFile::NoError) {
        return original.errorString();
    }
    QSaveFile copy(to);
    if (!copy.open(QIODevice::WriteOnly)) {
        return copy.errorString();
    }
    copy.setPermissions(original.permissions()); // some file systems have none
    return writeAndFlush(copy, bytes) && copy.commit() ? QString() : copy.errorString();
}

} // namespace rackwright
