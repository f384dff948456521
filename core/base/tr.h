#pragma once

#include "core/base/message.h"

#include <QCoreApplication>
#include <QString>

namespace rackwright {

using namespace Qt::StringLiterals;

/// The one translation context, so that a phrase is translated once for the window and the command line. It is named
/// like the class, which is what lupdate falls back to when it loses track of a file's includes.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)

public:
    /// Like tr(), for the text of a finding, which is translated only when it is shown.
    [[nodiscard]] static Message say(const char* pattern, std::nullptr_t /*comment*/ = nullptr, int count = -1)
    {
        return {QString::fromUtf8(pattern), count};
    }
};

} // namespace rackwright
