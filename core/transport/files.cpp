#include "core/transport/files.h"

#include "core/base/inputlimits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>

#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rackwright {
namespace {

/// Reads on until there are `size` bytes. False if the file ends before. A pipe gives only a part each time.
bool readUpTo(QFile& file, QByteArray& bytes, qint64 size)
{
    qint64 known = bytes.size();
    bytes.reserve(size);
    preferHugePages(bytes.data(), static_cast<std::size_t>(size));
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

Result<QByteArray> readTextFile(const QString& path, TextUse use)
{
    Parsed<FileContents> file = readWholeFile(path);
    if (!file.value) {
        return {std::nullopt, {{Severity::Error, u"unreadable"_s, file.error, {}, path}}};
    }
    Result<DecodedText> text = decodeText(std::move(file.value->bytes), path);
    if (!text.value) {
        return {std::nullopt, text.findings};
    }
    for (const QByteArray& line :
         use == TextUse::Options && text.value->hasBadBytes ? text.value->bytes.split('\n') : QByteArrayList()) {
        if (const QString setting = QString::fromUtf8(line).section(u'#', 0, 0).trimmed(); hasBadByte(setting)) {
            return {std::nullopt, {notUtf8(setting, path, text.value->bytes)}};
        }
    }
    return {use == TextUse::TerminalOutput ? repairPaste(*text.value) : std::move(text.value->bytes)};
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

FileStamp stampOf(const QString& path)
{
    constexpr qint64 nanosecondsInASecond = 1'000'000'000;
    struct stat facts{};
    if (stat(QFile::encodeName(path).constData(), &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return {};
    }
    return {facts.st_ino, facts.st_size, facts.st_mtim.tv_sec * nanosecondsInASecond + facts.st_mtim.tv_nsec};
}

bool isBeingWritten(const QString& path)
{
    constexpr qint64 longestPause = 3600; // of a writer, in seconds
    const QFileInfo file(path);
    if (!file.isFile() || file.lastModified().secsTo(QDateTime::currentDateTime()) > longestPause) {
        return false;
    }
    const auto valueIn = [](const QString& report, QByteArrayView key) {
        const QByteArray text = contentsIfAny(report);
        return text.mid(text.indexOf(key) + key.size()).split('\n').front().trimmed();
    };
    const QString self = QString::number(getpid());
    QStringList processes = QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs, QDir::Unsorted);
    for (QString parent = QString::number(getppid()); processes.removeOne(parent);) {
        parent = QString::fromLatin1(valueIn(u"/proc/%1/status"_s.arg(parent), "PPid:"));
    }
    const std::filesystem::path wanted = file.filesystemCanonicalFilePath();
    for (const QString& process : std::as_const(processes)) {
        std::error_code ignored; // processes come and go, and those of other users are closed to us
        for (std::filesystem::directory_iterator open("/proc/" + process.toStdString() + "/fd", ignored);
             open != std::filesystem::directory_iterator(); open.increment(ignored)) {
            if (std::filesystem::read_symlink(open->path(), ignored) == wanted) {
                const int flags =
                    valueIn(u"/proc/%1/fdinfo/%2"_s.arg(process, QString::fromStdString(open->path().filename())),
                            "flags:")
                        .toInt(nullptr, 8);
                if ((flags & O_ACCMODE) != O_RDONLY && (process != self || (flags & O_CLOEXEC) == 0)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// QFileInfo takes any two files that do not exist for the same.
bool isSameFile(const QString& left, const QString& right)
{
    const QFileInfo one(left);
    const QFileInfo other(right);
    return !left.isEmpty() && (one.exists() ? one == other : one.absoluteFilePath() == other.absoluteFilePath());
}

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t length)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = std::size_t{1} << 21;
    if (std::align(hugePage, hugePage, start, length) != nullptr) {
        madvise(start, length - length % hugePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace rackwright
