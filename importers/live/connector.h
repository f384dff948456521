#pragma once

#include "importers/reading/importer.h"

#include <QByteArrayList>

#include <span>

namespace rackwright {

namespace live {
class Session;
}

/// Where a live source is, and how to ask it.
struct Connection {
    QString name; // empty for one made of its settings
    QString connector;
    Settings settings;
    QString secret;            // only ever in memory
    bool usesKeychain = false; // for its secret

    /// The name of the source that it gives.
    [[nodiscard]] QString title() const;
    /// Its settings without the password or query of a web address.
    [[nodiscard]] Settings publicSettings() const;
    [[nodiscard]] bool isAlike(const Connection& other) const
    {
        return connector == other.connector && publicSettings() == other.publicSettings();
    }
    /// It needs one, and neither has it nor finds it in the environment.
    [[nodiscard]] bool lacksSecret() const;
    /// Why it cannot be used, or nothing. It contacts nothing.
    [[nodiscard]] QString fault() const;
};

struct ConnectorField {
    enum class Kind : std::uint8_t {
        Text,
        Word,       // letters, digits and ._:- , so that it cannot change an address or pass for an option
        Endpoint,   // https, as it is sent credentials
        WebAddress, // http too
        ShellHost,
        File,
        Toggle, // "yes" or "no"
        Choice,
        Seconds,
    };

    QString key;
    QString label;
    Kind kind = Kind::Word;
    QString hint;
    bool isRequired = false;
    bool isAdvanced = false;
    QStringList choices; // the first is the default; a toggle's is "no" without any
};

struct ConnectorForm {
    QString title;
    QString explanation; // what it reads, with which credentials and which permission
    QString doubt;       // what of its contract no document of the vendor confirms
    std::vector<ConnectorField> fields;
    QString secretLabel;         // empty if it takes no secret of its own
    QStringList secretVariables; // of the environment, that stand in for it
    bool needsSecret = false;
};

/// One kind of live source.
struct Connector {
    QStringView id;
    ConnectorForm (*form)();
    /// Has the session keep the replies. It only reads, and fails by throwing live::Failure.
    void (*fetch)(live::Session& session) = nullptr;
    /// The reader that saved replies go to as well. Null if they are a file like any other.
    Result<Fragment> (*read)(const QByteArrayList& replies, const ImportContext& context) = nullptr;
    /// For a source that can also be named by an address.
    QString (*address)(const Settings& settings) = nullptr;
};

extern const Connector slurmConnector;
extern const Connector kubernetesConnector;
extern const Connector infinibandConnector;
extern const Connector netQConnector;
extern const Connector nmxConnector;
extern const Connector awsConnector;
extern const Connector gcpConnector;
extern const Connector ociConnector;
extern const Connector nebiusConnector;
extern const Connector nscaleConnector;
extern const Connector lambdaConnector;
extern const Connector crusoeConnector;
extern const Connector topographConnector;
extern const Connector webConnector;

[[nodiscard]] std::span<const Connector* const> connectors();
[[nodiscard]] const Connector* findConnector(QStringView id);

/// Of a slurm://, kubernetes:// or web address.
[[nodiscard]] std::optional<Connection> connectionAt(const QString& address);
/// The one that reads a live source again.
[[nodiscard]] std::optional<Connection> connectionOf(const Source& source);

/// A form's own fields, followed by those that every web service has.
[[nodiscard]] std::vector<ConnectorField> withWebFields(std::vector<ConnectorField> fields);
/// For a service whose usual address is known.
[[nodiscard]] ConnectorField endpointField(const QString& usual);

} // namespace rackwright
