#pragma once

#include "tests/support/support.h"

#include <QJsonArray>
#include <QProcessEnvironment>

namespace rackwright::test {

/// A real kube-apiserver and etcd on loopback, for as long as this lives. It holds the nodes and pods of
/// tests/data/kubernetes.
class KubeLab {
public:
    KubeLab();
    ~KubeLab();
    Q_DISABLE_COPY_MOVE(KubeLab)

    /// Why there is no server, or nothing.
    [[nodiscard]] QString absence() const { return m_absence; }
    [[nodiscard]] QString kubeconfig() const { return m_kubeconfig; }
    /// As a source.
    [[nodiscard]] QString address(const QString& context = u"token"_s) const;
    /// Of the lab's certificates and keys.
    [[nodiscard]] QString file(const QString& name) const;

    /// Words between blanks. Fails the test, by throwing, unless it succeeds.
    QByteArray kubectl(const QString& words, const QByteArray& input = {});
    void helm(const QStringList& arguments, const QByteArray& input);
    [[nodiscard]] QJsonObject get(const QString& words);
    void create(const QJsonArray& objects);

private:
    [[nodiscard]] ProgramRun run(const QString& program, const QStringList& arguments,
                                 const QByteArray& input = {}) const;
    void load();

    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    Scratch m_cache;
    QString m_kubeconfig;
    QString m_absence;
};

} // namespace rackwright::test
