#pragma once

#include "app/engine/load/loader.h"
#include "tests/support/webserver.h"

namespace rackwright::test {

/// The only secret that the mock services take. Their access tokens start with it too.
inline constexpr QByteArrayView serviceSecret = "c2VjcmV0LXRoYXQtbXVzdC1ub3QtbGVhaw";

/// A live source on loopback that serves the cluster of tests/data/sources in several pages. It answers 401 to a
/// request without the right credential or signature, and 400 to a wrong path or paging token.
/// While it lives, the home folder is one of its own, with that source's credentials.
class MockService {
public:
    explicit MockService(const QString& connector);
    ~MockService() { qputenv("HOME", m_earlierHome); }
    Q_DISABLE_COPY_MOVE(MockService)

    /// After `skipped` requests for data, the next `count` get this answer. Its body is by default the right one.
    void inject(const WebAnswer& answer, int count, int skipped = 1);
    /// With short pauses.
    [[nodiscard]] LoadRequest request() const;

    Scratch home;
    WebServer server;
    Connection connection;

private:
    QByteArray m_earlierHome = qgetenv("HOME");
    WebServer::Handler m_handler;
};

/// Sets variables, given as "NAME=value NAME=value", for as long as it lives.
class ScopedVariables {
public:
    explicit ScopedVariables(const QString& assignments);
    ~ScopedVariables();
    Q_DISABLE_COPY_MOVE(ScopedVariables)

private:
    QMap<QByteArray, QByteArray> m_earlier; // null for one that was not set
};

/// The connectors that there is a mock of.
[[nodiscard]] QStringList mockedConnectors();
[[nodiscard]] QByteArray exampleReply(const QString& name);

} // namespace rackwright::test
