#include "core/transport/exhaustion.h"

#include "core/base/tr.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

namespace rackwright {
namespace {

bool isEndingForMemory()
{
    try {
        if (const std::exception_ptr cause = std::current_exception()) {
            std::rethrow_exception(cause);
        }
        return false;
    } catch (const std::bad_alloc&) {
        return true;
    } catch (...) {
        return false;
    }
}

} // namespace

Finding outOfMemory(const QString& file)
{
    return {Severity::Error,
            u"out-of-memory"_s,
            Tr::say("there is not enough memory; check that the input is the right one, or allow the program more"),
            {},
            file};
}

void reportExhaustion()
{
    std::signal(SIGXFSZ, [](int) {}); // ignoring it would pass on to the programs that we start

    // Made now, since there will be no memory for it then.
    static const QByteArray message =
        u"%1: %2: %3\n"_s
            .arg(QCoreApplication::applicationName(), severityLabel(Severity::Error), outOfMemory({}).text())
            .toUtf8();
    static const std::terminate_handler usual = std::get_terminate();
    std::set_terminate([] {
        if (isEndingForMemory()) {
            std::fputs(message.constData(), stderr);
            std::_Exit(2);
        }
        usual();
    });
}

} // namespace rackwright
