#pragma once

#include "core/base/finding.h"

#include <QMap>
#include <QUrl>

namespace rackwright {

/// A cluster as a source: "kubernetes://CONTEXT?kubeconfig=FILE", in which both parts may be left out.
struct KubeAddress {
    QString context;    // empty for the current one
    QString kubeconfig; // empty for those that kubectl reads

    [[nodiscard]] static std::optional<KubeAddress> parse(const QString& source);
    [[nodiscard]] QString toString() const;
};

/// A program that prints a credential.
struct ExecPlugin {
    QString command;
    QStringList arguments;
    QMap<QString, QString> environment;
    QString apiVersion;
    bool wantsCluster = false;

    /// All that decides what runs, for the user to agree to.
    [[nodiscard]] QString commandLine() const;
};

struct KubeCredential {
    QByteArray token;
    QByteArray certificate; // PEM, like the key
    QByteArray key;
    QByteArray userAndPassword; // with a colon between
};

/// Where an API server is, and how to log in.
struct KubeContext {
    KubeAddress address; // with the context named, so that it means the same cluster later
    QUrl server;
    QByteArray authority; // PEM; empty for the system's
    QString serverName;
    QUrl proxy; // empty for the environment's
    bool skipsVerification = false;
    KubeCredential credential;
    QString tokenFile;
    bool hasIdToken = false;                    // the token is OpenID Connect's, which only kubectl renews
    QMap<QByteArray, QByteArray> impersonation; // its headers, by lower-case name
    std::optional<ExecPlugin> exec;             // only if it would run
};

/// The current one first.
[[nodiscard]] Parsed<QStringList> listKubeContexts(const QString& kubeconfig);
/// In a pod that has no kubeconfig, this is its service account. It reads files, and contacts and runs nothing.
[[nodiscard]] Parsed<KubeContext> loadKubeContext(const KubeAddress& address);

} // namespace rackwright
