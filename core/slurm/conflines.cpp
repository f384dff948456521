#include "core/slurm/conflines.h"

#include "core/base/inputlimits.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// Only ASCII white space: Slurm reads a no-break space as part of a value.
QStringView trimmedAscii(QStringView text)
{
    const auto isBlank = [](QChar character) { return character.unicode() < 128 && character.isSpace(); };
    while (!text.isEmpty() && isBlank(text.front())) {
        text = text.sliced(1);
    }
    while (!text.isEmpty() && isBlank(text.back())) {
        text.chop(1);
    }
    return text;
}

/// Appends a physical line without its comment and escapes. Returns whether a final backslash continues it.
bool appendLogicalText(QStringView line, QString& text)
{
    line = line.left(line.indexOf(QChar::Null)); // where C's strings end
    for (qsizetype at = 0; at < line.size() && line[at] != u'#'; ++at) {
        if (line[at] == u'\\') {
            const QStringView rest = line.sliced(at + 1);
            const QStringView visible = trimmedAscii(rest);
            if (visible.isEmpty() || (visible.front() == u'#' && rest.front() != u'#')) {
                return true;
            }
            ++at;
        }
        text += line[at];
    }
    return false;
}

ConfLine splitPairs(const QString& text, const QString& file, int number)
{
    static const QRegularExpression pair(uR"re(\G\s*([A-Za-z0-9_.]+)\s*[-*+/]?=\s*(?:"([^"]*)"|(\S+))(?:\s|$))re"_s);
    ConfLine line{.file = file, .number = number};
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
        line.pairs.push_back({match.captured(1), match.captured(match.lastCapturedIndex())});
        end = match.capturedEnd();
    }
    line.rest = trimmedAscii(QStringView(text).sliced(end)).toString();
    return line;
}

struct LineReader {
    const IncludeReader& readInclude;
    const std::function<bool(const ConfLine&)>& take;
    Findings findings;
    int includes = 0;
    qint64 includedBytes = 0;

    bool readFile(QByteArrayView bytes, const QString& file, int depth)
    {
        if (bytes.startsWith("\xEF\xBB\xBF")) {
            findings.push_back({Severity::Error,
                                u"byte-order-mark"_s,
                                Tr::say("Slurm cannot read past a byte-order mark; save the file as UTF-8 without one"),
                                {},
                                file,
                                1});
        }
        const QString content = QString::fromUtf8(bytes);
        int linesRead = 0;
        for (qsizetype start = 0; start < content.size();) {
            const int number = linesRead + 1;
            QString text;
            for (bool continues = true; continues && start < content.size(); ++linesRead) {
                const qsizetype found = content.indexOf(u'\n', start);
                const qsizetype end = found < 0 ? content.size() : found;
                continues = appendLogicalText(QStringView(content).sliced(start, end - start), text);
                start = end + 1;
            }
            const bool isIndented = !text.isEmpty() && text.front().isSpace();
            text = trimmedAscii(text).toString();
            const bool isInclude =
                text.startsWith(u"include", Qt::CaseInsensitive) && text.size() > 7 && text[7].isSpace();
            if (isInclude && isIndented) {
                findings.push_back({Severity::Error,
                                    u"indented-include"_s,
                                    Tr::say("Slurm knows Include only at the very start of a line; remove the indent"),
                                    {},
                                    file,
                                    number});
            }
            if (isInclude ? !follow(text.sliced(8).trimmed(), file, number, depth)
                          : !text.isEmpty() && !take(splitPairs(text, file, number))) {
                return false;
            }
        }
        return true;
    }

    bool follow(const QString& name, const QString& file, int number, int depth)
    {
        const auto report = [&](const QString& code, const Message& message) {
            findings.push_back({Severity::Error, code, message, {}, file, number});
        };
        if (depth >= limits::includeDepth) {
            report(u"include-loop"_s,
                   Tr::say("Include %1 nests too deeply; a file probably includes itself").arg(excerpt(name)));
            return false;
        }
        const Parsed<IncludedFile> included = readInclude ? readInclude(file, name) : Parsed<IncludedFile>();
        includedBytes += included.value ? included.value->bytes.size() : 0;
        if (++includes > limits::includes || includedBytes > limits::includedBytes) {
            report(u"include-loop"_s,
                   Tr::say("Include %1 goes past the limit of %2 includes or %3 MiB of them; include each file once")
                       .arg(excerpt(name), quantity::number(limits::includes),
                            quantity::number(limits::includedBytes / limits::mebibyte)));
            return false;
        }
        if (!included.value) {
            report(u"include-missing"_s, Tr::say("cannot include %1: %2").arg(excerpt(name), included.error));
            return true;
        }
        return readFile(included.value->bytes, included.value->path, depth + 1);
    }
};

} // namespace

Findings readConfLines(QByteArrayView bytes, const QString& file, const IncludeReader& readInclude,
                       const std::function<bool(const ConfLine&)>& take)
{
    LineReader reader{readInclude, take};
    reader.readFile(bytes, file, 0);
    return reader.findings;
}

} // namespace rackwright
