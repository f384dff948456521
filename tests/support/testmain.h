#pragma once

#include <QObject>

#include <memory>
#include <source_location>

namespace rackwright::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerFactory(Factory factory, const char* path);

/// Makes a test class runnable under the name of the file that calls this.
template <typename Test>
bool registerTest(std::source_location caller = std::source_location::current())
{
    return registerFactory([]() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); }, caller.file_name());
}

/// Makes the whole file count as skipped, and not as passed.
void markSkipped(QObject& test);

/// Runs the file that the first argument names; the other arguments are Qt Test's.
int runNamedTest();

} // namespace rackwright::test
