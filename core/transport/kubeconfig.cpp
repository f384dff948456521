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

/// To kubectl, a key that is null is one that is absent.
void dropNullMembers(yaml::Value& value)
{
    static const QStringList nulls{{}, u"~"_s, u"null"_s, u"Null"_s, u"NULL"_s};
    for (qsizetype index = value.keys.size() - 1; index >= 0; --index) {
        const auto member = value.items.begin() + index;
        if (member->isScalar() && !member->isQuoted && nulls.contains(member->text)) {
            value.items.erase(member);
            value.keys.removeAt(index);
        }
    }
    std::ranges::for_each(value.items, dropNullMembers);
}

bool isYamlTrue(const QString& text)
{
    return QStringList{u"true"_s, u"yes"_s, u"y"_s, u"on"_s}.contains(text, Qt::CaseInsensitive);
}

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
        if (address.context.isEmpty()) {
            return {std::nullopt, Tr::tr("no kubeconfig has a current-context; name one of: %1")
                                      .arg(excerpt(names.value->join(u", "), 300))};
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
            // Over http, as behind kubectl proxy, no credential is sent, so the user need not be defined.
            const bool isSecure = context.server.scheme() == u"https";
            const QString name = entry.textOf(u"user");
            const Entry user = isSecure && !name.isEmpty() ? find(u"user"_s, name) : m_sections[u"user"_s].value(name);
            takeImpersonation(user, context);
            takeUser(isSecure ? user : Entry(), context);
        }
        return {m_error.isEmpty() ? std::optional(context) : std::nullopt, m_error};
    }

private:
    struct Entry {
        yaml::Value value;
        QString file;
        int repeatedAt = 0; // the line of its file that defines the name again

        /// A relative one starts at the file that holds it, and ".." follows no link.
        [[nodiscard]] QString pathOf(QStringView key) const
        {
            const QString given = value.textOf(key);
            const QString path = given.isEmpty() ? given : QFileInfo(file).absoluteDir().absoluteFilePath(given);
            return given.startsWith(u"../") ? QDir::cleanPath(path) : path;
        }
    };

    static bool isInCluster() { return !qEnvironmentVariableIsEmpty("KUBERNETES_SERVICE_HOST"); }

    static const yaml::Value& memberOf(const yaml::Value& map, QStringView key)
    {
        static const yaml::Value none;
        return map.find(key) != nullptr ? *map.find(key) : none;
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
        Result<yaml::Value> root = yaml::parse(contentsOf(path), path, yaml::Aliases::Expanded);
        if (!root.value) {
            // The parser's own message could quote a secret.
            fail(Tr::tr("%1:%2: this is not valid YAML; correct it, so that kubectl works")
                     .arg(path, QString::number(root.findings.front().line)));
            return;
        }
        dropNullMembers(*root.value);
        m_current = m_current.isEmpty() ? root.value->textOf(u"current-context") : m_current;
        for (const QString& section : {u"cluster"_s, u"context"_s, u"user"_s}) {
            QMap<QString, Entry> own;
            for (const yaml::Value& item : memberOf(*root.value, QString(section + u's')).items) {
                const QString name = item.textOf(u"name");
                own.insert(name, {memberOf(item, section), path, own.contains(name) ? item.line : 0});
            }
            own.insert(m_sections[section]);
            m_sections[section] = own;
        }
    }

    Entry find(const QString& section, const QString& name)
    {
        Entry entry = m_sections[section].value(name);
        if (!m_sections[section].contains(name)) {
            fail(Tr::tr("the context names the %1 \"%2\", which no kubeconfig defines; add it")
                     .arg(section, excerpt(name)));
        } else if (entry.repeatedAt > 0) {
            fail(Tr::tr("%1:%2: the %3 \"%4\" is defined twice in this file; remove one, so that kubectl works")
                     .arg(entry.file, QString::number(entry.repeatedAt), section, excerpt(name)));
        }
        return entry;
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
        context.skipsVerification = isYamlTrue(entry.value.textOf(u"insecure-skip-tls-verify"));
        if (context.server.host().isEmpty() || !QStringList{u"http"_s, u"https"_s}.contains(context.server.scheme())) {
            fail(Tr::tr("%1:%2: the cluster's server is not an address; write it as https://host:port")
                     .arg(entry.file, QString::number(entry.value.line)));
        }
        if (!entry.value.textOf(u"proxy-url").isEmpty()
            && (context.proxy.host().isEmpty()
                || !QStringList{u"http"_s, u"https"_s, u"socks5"_s}.contains(context.proxy.scheme()))) {
            fail(Tr::tr("%1:%2: the proxy-url is not an address; start it with http://, https:// or socks5://")
                     .arg(entry.file, QString::number(entry.value.line)));
        }
    }

    void refuseLogin(const Entry& entry, const QString& what)
    {
        fail(Tr::tr("%1:%2: a login with %3 is not supported; use a token, a client certificate or an exec plug-in")
                 .arg(entry.file, QString::number(entry.value.line), what));
    }

    void takeImpersonation(const Entry& entry, KubeContext& context)
    {
        const std::vector<yaml::Value>& groups = memberOf(entry.value, u"as-groups").items;
        if (groups.size() > 1) { // each needs a header of the same name, which Qt would join
            refuseLogin(entry, Tr::tr("several as-groups"));
        }
        if (!memberOf(entry.value, u"as-user-extra").items.empty()) {
            refuseLogin(entry, u"as-user-extra"_s);
        }
        for (const auto& [header, value] :
             {std::pair("impersonate-user", entry.value.textOf(u"as")),
              std::pair("impersonate-uid", entry.value.textOf(u"as-uid")),
              std::pair("impersonate-group", groups.empty() ? QString() : groups[0].text)}) {
            if (!value.isEmpty()) {
                context.impersonation.insert(header, value.toUtf8());
            }
        }
    }

    /// A token or a password comes before an auth-provider, and these and a certificate before an exec plug-in.
    void takeUser(const Entry& entry, KubeContext& context)
    {
        const yaml::Value& user = entry.value;
        KubeCredential& credential = context.credential;
        credential.token = user.textOf(u"token").toUtf8();
        credential.certificate = pemOf(entry, u"client-certificate"_s);
        credential.key = credential.certificate.isEmpty() ? QByteArray() : pemOf(entry, u"client-key"_s);
        if (!user.textOf(u"username").isEmpty()) {
            credential.userAndPassword = (user.textOf(u"username") + u':' + user.textOf(u"password")).toUtf8();
        }
        context.tokenFile = entry.pathOf(u"tokenFile");
        if (!credential.token.isEmpty() || !context.tokenFile.isEmpty() || !credential.userAndPassword.isEmpty()) {
            return;
        }
        const yaml::Value& provider = memberOf(user, u"auth-provider");
        if (const QString name = provider.textOf(u"name"); name == u"oidc") {
            credential.token = memberOf(provider, u"config").textOf(u"id-token").toUtf8();
            context.hasIdToken = true;
        } else if (!name.isEmpty()) {
            refuseLogin(entry, u"auth-provider "_s + excerpt(name));
        } else if (const yaml::Value& exec = memberOf(user, u"exec");
                   exec.isMap() && credential.certificate.isEmpty()) {
            context.exec = pluginIn({exec, entry.file});
        }
    }

    static ExecPlugin pluginIn(const Entry& entry)
    {
        const QString command = entry.value.textOf(u"command");
        ExecPlugin plugin{.command = command.contains(u'/') ? entry.pathOf(u"command") : command,
                          .apiVersion = entry.value.textOf(u"apiVersion"),
                          .wantsCluster = isYamlTrue(entry.value.textOf(u"provideClusterInfo"))};
        for (const yaml::Value& argument : memberOf(entry.value, u"args").items) {
            plugin.arguments.push_back(argument.text);
        }
        for (const yaml::Value& variable : memberOf(entry.value, u"env").items) {
            plugin.environment.insert(variable.textOf(u"name"), variable.textOf(u"value"));
        }
        return plugin;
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
