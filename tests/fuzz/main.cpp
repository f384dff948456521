// libFuzzer's entry points. --target=NAME chooses the parser, and without it the names are listed.
#include "core/base/tr.h"
#include "tests/fuzz/targets.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>

namespace {

rackwright::fuzz::Target& chosenTarget()
{
    static rackwright::fuzz::Target target;
    return target;
}

/// Changes whole lines, words and numbers. Qt and the regular expressions are not instrumented, so changes to single
/// bytes seldom get past the syntax.
QString withOtherParts(QString text, std::minstd_rand& random)
{
    using namespace Qt::StringLiterals;
    static const QRegularExpression line(u".*\n"_s);
    static const QRegularExpression word(uR"([\w.-]+)"_s);
    static const QRegularExpression number(uR"(\d+)"_s);
    static const QStringList extremes =
        u"0 1 2 -1 255 256 1025 65536 1000000 2147483647 4294967296 9223372036854775807 1e300 nan 0.5 [1-3] "_s.split(
            u' ');
    const QRegularExpression& kind = *std::array{&line, &word, &number}.at(random() % 3);
    QList<QRegularExpressionMatch> parts;
    for (const QRegularExpressionMatch& match : kind.globalMatch(text)) {
        parts.push_back(match);
    }
    if (parts.isEmpty()) {
        return text;
    }
    const auto anyOf = [&random](const auto& list) { return list[static_cast<qsizetype>(random() % list.size())]; };
    const QRegularExpressionMatch part = anyOf(parts);
    const QString other = &kind == &number ? anyOf(extremes) : anyOf(parts).captured();
    const QStringList choices{other, other, QString(), other + part.captured()};
    return text.replace(part.capturedStart(), part.capturedLength(), anyOf(choices));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives the names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed)
{
    std::minstd_rand random(seed);
    if (random() % 3 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    const QByteArray changed =
        withOtherParts(QString::fromLatin1(bytes), random).toLatin1().left(static_cast<qsizetype>(most));
    std::ranges::copy(changed, data);
    return static_cast<std::size_t>(changed.size());
}

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    using namespace Qt::StringLiterals;
    static const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    static const QCoreApplication application(*count, *arguments);
    for (const rackwright::fuzz::Target& target : rackwright::fuzz::targets()) {
        if (QCoreApplication::arguments().contains(u"--target="_s + target.name)) {
            chosenTarget() = target;
            return 0;
        }
    }
    for (const rackwright::fuzz::Target& target : rackwright::fuzz::targets()) {
        std::puts(qPrintable(target.name));
    }
    std::exit(*count > 1 ? EXIT_FAILURE : EXIT_SUCCESS);
}

/// -1 keeps input of another format out of the corpus.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return chosenTarget().run(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))) ? 0 : -1;
}
// NOLINTEND(readability-identifier-naming)
