#include "core/transport/files.h"

#include "core/model/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace rackwright {
namespace {

constexpr qint64 streamChunk = qint64{1} << 20;

/// Page faults cost more than the copy does for a large dump, so its buffer asks for huge pages.
QByteArray readRegularFile(QFile& file)
{
    QByteArray bytes(file.size(), Qt::Uninitialized);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{1} << 21;
    void* start = bytes.data();
    auto length = static_cast<std::size_t>(bytes.size());
    if (std::align(hugePage, hugePage, start, length) != nullptr) {
        madvise(start, length - length % hugePage, MADV_HUGEPAGE);
    }
#endif
    bytes.truncate(file.read(bytes.data(), bytes.size()));
    return bytes.isEmpty() ? file.readAll() : bytes; // files in /proc claim to be empty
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
    FileContents contents;
    if (!isStandardInput && info.isFile()) {
        contents.modified = info.lastModified();
        contents.bytes = info.size() <= largestFile ? readRegularFile(file) : QByteArray();
    } else {
        for (QByteArray chunk = file.read(streamChunk); !chunk.isEmpty() && contents.bytes.size() <= largestFile;
             chunk = file.read(streamChunk)) {
            contents.bytes += chunk;
            if (chunk.count('\0') == streamChunk) {
                break; // a device such as /dev/zero; this much shows that it is not text
            }
        }
    }
    if (file.error() != QFile::NoError) {
        return {std::nullopt, Tr::tr("cannot read it: %1").arg(file.errorString())};
    }
    if (std::max(info.size(), qint64{contents.bytes.size()}) > largestFile) {
        return {std::nullopt, Tr::tr("it is larger than the limit of 1 GiB; check that it is the right file")};
    }
    return {std::move(contents)};
}

Parsed<IncludedFile> readFileBeside(const QString& from, const QString& name)
{
    const QString path = QFileInfo(from).dir().filePath(name);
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
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush()
        && (isSpecial || regular.commit())) {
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

} // namespace rackwright
