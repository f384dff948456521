#include "core/transport/kubeconfig.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/transport/files.h"

#include <QDir>
#include <QFileInfo>

namespace rackwright {
namespace {

constexpr QStringView kubeScheme = u"kubernetes://";
constexpr QStringView kubeconfigKey = u"?kubeconfig=";
constexpr QStringView inClusterName = u"in-cluster";

/// Several kubeconfig files as one: the first definition of a name stands.
class Kubeconfig {
public:
    explicit Kubeconfig(const QString& named)
    {
        const QString listed = qEnvironmentVariable("KUBECONFIG");
        const QStringList usual = listed.isEmpty() ? QStringList{QDir::home().filePath(u".kube/config"_s)}
                                                   : listed.split(QDir::listSeparator(), Qt::SkipEmptyParts);
        for (const QString& path : named.isEmpty() ? usual : QStringList{named}) {
            if (!named.isEmpty() || QFileInfo::exists(path)) {
                read(path);
            }
        }
    }

    [[nodiscard]] Parsed<QStringList> contexts() const
    {
        QStringList names = m_sections[u"context"_s].keys();
        std::ranges::stable_partition(names, [this](const QString& name) { return name == m_current; });
        if (names.isEmpty() && isInCluster()) {
            names.push_back(inClusterName.toString());
        }
        if (names.isEmpty() && m_error.isEmpty()) {
            return {std::nullopt, Tr::tr("no kubeconfig has a context; set KUBECONFIG, or name the file")};
        }
        return {m_error.isEmpty() ? std::optional(names) : std::nullopt, m_error};
    }

    Parsed<KubeContext> load(KubeAddress address)
    {
        const Parsed<QStringList> names = contexts();
        if (!names.value) {
            return {std::nullopt, names.error};
        }
        const bool usesAccount = m_sections[u"context"_s].isEmpty();
        if (address.context.isEmpty()) {
            address.context = usesAccount ? inClusterName.toString() : m_current;
        }
        if (!names.value->contains(address.context)) {
            return {std::nullopt, Tr::tr("there is no context \"%1\"; name one of: %2")
                                      .arg(excerpt(address.context), excerpt(names.value->join(u", "), 300))};
        }
        KubeContext context{address};
        if (usesAccount) {
            takeServiceAccount(context);
        } else {
            const yaml::Value entry = find(u"context"_s, address.context).value;
            takeCluster(find(u"cluster"_s, entry.textOf(u"cluster")), context);
            takeUser(entry.textOf(u"user").isEmpty() ? Entry() : find(u"user"_s, entry.textOf(u"user")), context);
        }
        return {m_error.isEmpty() ? std::optional(context) : std::nullopt, m_error};
    }

private:
    struct Entry {
        yaml::Value value;
        QString file;

        /// A relative one starts at the file that holds it.
        [[nodiscard]] QString pathOf(QStringView key) const
        {
            return value.textOf(key).isEmpty() ? QString()
                                               : QFileInfo(file).absoluteDir().absoluteFilePath(value.textOf(key));
        }
    };

    static bool isInCluster() { return !qEnvironmentVariableIsEmpty("KUBERNETES_SERVICE_HOST"); }

    static const std::vector<yaml::Value>& itemsOf(const yaml::Value& map, QStringView key)
    {
        static const yaml::Value none;
        return (map.find(key) != nullptr ? *map.find(key) : none).items;
    }

    void fail(const QString& error) { m_error = m_error.isEmpty() ? error : m_error; }

    QByteArray contentsOf(const QString& path)
    {
        const Parsed<FileContents> file = readWholeFile(path);
        fail(file.value ? QString() : u"%1: %2"_s.arg(path, file.error));
        return file.value.value_or(FileContents()).bytes;
    }

    void read(const QString& path)
    {
        const Result<yaml::Value> root = yaml::parse(contentsOf(path), path, yaml::Aliases::Expanded);
        if (!root.value) {
            // The parser's own message could quote a secret.
            fail(Tr::tr("%1:%2: this is not valid YAML; correct it, so that kubectl works")
                     .arg(path, QString::number(root.findings.front().line)));
            return;
        }
        m_current = m_current.isEmpty() ? root.value->textOf(u"current-context") : m_current;
        for (const QString& section : {u"cluster"_s, u"context"_s, u"user"_s}) {
            for (const yaml::Value& item : itemsOf(*root.value, QString(section + u's'))) {
                if (const yaml::Value* value = item.find(section);
                    value != nullptr && !m_sections[section].contains(item.textOf(u"name"))) {
                    m_sections[section].insert(item.textOf(u"name"), {*value, path});
                }
            }
        }
    }

    Entry find(const QString& section, const QString& name)
    {
        if (!m_sections[section].contains(name)) {
            fail(Tr::tr("the context names the %1 \"%2\", which no kubeconfig defines; add it")
                     .arg(section, excerpt(name)));
        }
        return m_sections[section].value(name);
    }

    /// Given in place, or as a file.
    QByteArray pemOf(const Entry& entry, const QString& key)
    {
        const QString data = entry.value.textOf(QString(key + u"-data"_s));
        return data.isEmpty() && !entry.pathOf(key).isEmpty() ? contentsOf(entry.pathOf(key))
                                                              : QByteArray::fromBase64(data.toLatin1());
    }

    void takeCluster(const Entry& entry, KubeContext& context)
    {
        const QString server = entry.value.textOf(u"server");
        context.server = QUrl(server.contains(u"://") ? server : u"https://"_s + server)
                             .adjusted(QUrl::RemoveUserInfo | QUrl::StripTrailingSlash);
        context.authority = pemOf(entry, u"certificate-authority"_s);
        context.serverName = entry.value.textOf(u"tls-server-name");
        context.proxy = QUrl(entry.value.textOf(u"proxy-url"));
        context.skipsVerification = entry.value.textOf(u"insecure-skip-tls-verify") == u"true";
        if (context.server.host().isEmpty() || !QStringList{u"http"_s, u"https"_s}.contains(context.server.scheme())) {
            fail(Tr::tr("%1:%2: the cluster's server is not an address; write it as https://host:port")
                     .arg(entry.file, QString::number(entry.value.line)));
        }
    }

    void takeUser(const Entry& entry, KubeContext& context)
    {
        const yaml::Value& user = entry.value;
        context.credential = {user.textOf(u"token").toUtf8(), pemOf(entry, u"client-certificate"_s),
                              pemOf(entry, u"client-key"_s)};
        context.tokenFile = entry.pathOf(u"tokenFile");
        context.impersonated = user.textOf(u"as");
        for (const QStringView key : {u"auth-provider", u"username", u"as-groups"}) {
            if (user.find(key) != nullptr) {
                fail(
                    Tr::tr(
                        "%1:%2: a login with %3 is not supported; use a token, a client certificate or an exec plug-in")
                        .arg(entry.file, QString::number(user.line), key));
            }
        }
        const yaml::Value* exec = user.find(u"exec");
        if (exec == nullptr || !exec->isMap()) {
            return;
        }
        const QString command = exec->textOf(u"command");
        context.exec = {command.contains(u'/') ? Entry{*exec, entry.file}.pathOf(u"command") : command,
                        {},
                        {},
                        exec->textOf(u"apiVersion"),
                        exec->textOf(u"provideClusterInfo") == u"true"};
        for (const yaml::Value& argument : itemsOf(*exec, u"args")) {
            context.exec->arguments.push_back(argument.text);
        }
        for (const yaml::Value& variable : itemsOf(*exec, u"env")) {
            context.exec->environment.insert(variable.textOf(u"name"), variable.textOf(u"value"));
        }
    }

    void takeServiceAccount(KubeContext& context)
    {
        const QDir folder(
            qEnvironmentVariable("RACKWRIGHT_SERVICE_ACCOUNT_DIR", u"/var/run/secrets/kubernetes.io/serviceaccount"_s));
        context.server.setScheme(u"https"_s);
        context.server.setHost(qEnvironmentVariable("KUBERNETES_SERVICE_HOST"));
        context.server.setPort(qEnvironmentVariable("KUBERNETES_SERVICE_PORT", u"443"_s).toInt());
        context.authority = contentsOf(folder.filePath(u"ca.crt"_s));
        context.tokenFile = folder.filePath(u"token"_s);
    }

    QMap<QString, QMap<QString, Entry>> m_sections;
    QString m_current;
    QString m_error;
};

} // namespace

std::optional<KubeAddress> KubeAddress::parse(const QString& source)
{
    if (!source.startsWith(kubeScheme)) {
        return std::nullopt;
    }
    const QString rest = source.sliced(kubeScheme.size()); // not a URL: EKS's contexts have colons and slashes
    return KubeAddress{rest.section(kubeconfigKey.toString(), 0, 0), rest.section(kubeconfigKey.toString(), 1)};
}

QString KubeAddress::toString() const
{
    return kubeScheme.toString() + context
           + (kubeconfig.isEmpty() ? QString() : kubeconfigKey.toString() + QFileInfo(kubeconfig).absoluteFilePath());
}

QString ExecPlugin::commandLine() const
{
    QStringList words;
    for (const auto& [name, value] : environment.asKeyValueRange()) {
        words.push_back(name + u'=' + value);
    }
    return (words << command << arguments).join(u' ');
}

Parsed<QStringList> listKubeContexts(const QString& kubeconfig)
{
    return Kubeconfig(kubeconfig).contexts();
}

Parsed<KubeContext> loadKubeContext(const KubeAddress& address)
{
    return Kubeconfig(address.kubeconfig).load(address);
}

} // namespace rackwright
