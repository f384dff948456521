#pragma once

#include "importers/cloud/listing.h"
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
    /// Its settings without the password or query of a web address, or a token in its path.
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
    const cloud::Vendor* vendor = nullptr; // of a service that lists instances, in place of `read`
    const SourceKind* kind = nullptr;      // if no importer or vendor declares it
    bool isSupplement = false;             // it knows no fabric, so it is of most use beside a source that does

    [[nodiscard]] bool hasReader() const { return read != nullptr || vendor != nullptr; }
    [[nodiscard]] Result<Fragment> readReplies(const QByteArrayList& replies, const ImportContext& context) const;
};

extern const Connector slurmConnector;
extern const Connector kubernetesConnector;
extern const Connector webConnector;

[[nodiscard]] std::span<const Connector* const> connectors();
[[nodiscard]] const Connector* findConnector(QStringView id);

/// The service whose reply this is; null if it is of none.
[[nodiscard]] const cloud::Vendor* vendorOf(QByteArrayView text);

/// Of a slurm://, kubernetes:// or web address.
[[nodiscard]] std::optional<Connection> connectionAt(const QString& address);
/// The one that reads a live source again.
[[nodiscard]] std::optional<Connection> connectionOf(const Source& source);

/// A form's own fields, followed by those that every web service has.
[[nodiscard]] std::vector<ConnectorField> withWebFields(std::vector<ConnectorField> fields);
/// For a service whose usual address is known.
[[nodiscard]] ConnectorField endpointField(const QString& usual);

} // namespace rackwright
