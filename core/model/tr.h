#pragma once

#include <QCoreApplication>
#include <QString>

namespace rackwright {

using namespace Qt::StringLiterals;

/// The one translation context, so that a phrase is translated once for the window and the command line.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Rackwright)
};

} // namespace rackwright
