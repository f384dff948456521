#pragma once

#include "core/transport/http.h"
#include "importers/live/connector.h"

namespace rackwright {

/// All that one fetch brought. Log-ins are not among them.
struct Replies {
    Connection connection; // without its secrets
    QDateTime time;
    QByteArrayList bodies;
    Findings findings;
};

struct FetchContext {
    std::stop_token stop;
    std::function<void(const QString& activity)> reportActivity; // may be empty
    Patience patience;
    int mostPages = 10'000;
};

/// All of a source, or nothing. An untrusted certificate's fingerprint is the subject of its finding. Blocks.
[[nodiscard]] Result<Replies> fetchReplies(const Connection& connection, const FetchContext& context);

/// A file that opens offline as the source did, without fields that may hold secrets, such as start-up scripts.
[[nodiscard]] QByteArray toSavedReplies(const Replies& replies);

} // namespace rackwright
