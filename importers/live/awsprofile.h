#pragma once

#include "core/transport/signing.h"
#include "importers/live/session.h"

namespace rackwright::live {

/// Who a connection is to AWS, found in the order of botocore, on which AWS's own tools are built.
class AwsProfile {
public:
    explicit AwsProfile(Session& session);

    [[nodiscard]] QString region() const;
    /// Of EC2.
    [[nodiscard]] QString endpoint() const;
    /// Whatever is not a pair of keys in the environment or a file is left to the aws command.
    [[nodiscard]] AwsKeys keys() const;

private:
    [[nodiscard]] AwsKeys keysIn(const Settings& values, const QString& place) const;
    [[nodiscard]] AwsKeys exportedKeys() const;

    Session& m_session;
    bool m_isChosen; // in the connection, which then overrides credentials in the environment
    QString m_name;  // empty for the default
    bool m_exists = false;
    Settings m_config;
    Settings m_credentials;
    Settings m_values;   // of both files
    Settings m_services; // the section that it names for endpoints
};

} // namespace rackwright::live
