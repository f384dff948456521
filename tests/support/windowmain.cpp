#include "tests/support/testmain.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return rackwright::test::runNamedTest();
}
