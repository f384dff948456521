// libFuzzer's entry points. --target=NAME chooses the parser, and without it the names are listed.
#include "core/model/tr.h"
#include "tests/fuzz/targets.h"

#include <QTemporaryDir>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

rackwright::fuzz::Target& chosenTarget()
{
    static rackwright::fuzz::Target target;
    return target;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) // NOLINT(readability-identifier-naming)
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
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, // NOLINT(readability-identifier-naming)
                                      std::size_t size)
{
    return chosenTarget().run(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))) ? 0 : -1;
}
