#include "tests/support/testmain.h"

#include "views/widgets/theme.h"
#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    rackwright::useHouseFont();
    return rackwright::test::runNamedTest();
}
