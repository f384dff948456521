#include "tests/support/testmain.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return rackwright::test::runNamedTest();
}
