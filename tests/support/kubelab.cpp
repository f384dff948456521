#include "tests/support/kubelab.h"

#include "exporters/writing/kubeobjects.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QTcpServer>

namespace rackwright::test {
namespace {

QString labProgram(const QString& name)
{
    return qEnvironmentVariable("KUBE_LAB_DIR", QDir::homePath() + u"/.cache/kube-lab"_s) + u"/env/bin/"_s + name;
}

/// The first of three, below those that the system hands out.
int findFreePorts()
{
    for (;;) {
        const int first = 20'000 + 3 * QRandomGenerator::system()->bounded(3000);
        if (std::ranges::all_of(std::array{0, 1, 2}, [first](int offset) {
                return QTcpServer().listen(QHostAddress::LocalHost, static_cast<quint16>(first + offset));
            })) {
            return first;
        }
    }
}

} // namespace

KubeLab::KubeLab()
{
    if (!QFileInfo::exists(labProgram(u"helm"_s))) {
        m_absence = u"There is no real API server to ask. Run: installer/bootstrap test-kubernetes"_s;
        return;
    }
    m_environment.insert(u"KUBE_LAB_PORT"_s, QString::number(findFreePorts()));
    m_environment.insert(u"KUBECACHEDIR"_s, m_cache.path({}));
    const ProgramRun up = run(dataPath(u"../lab/kube-lab"_s), {u"up"_s});
    m_kubeconfig = required(up.status == 0 ? std::optional(up.output.trimmed()) : std::nullopt, up.errors);
    try {
        load();
    } catch (const std::exception&) {
        std::ignore = run(dataPath(u"../lab/kube-lab"_s), {u"down"_s});
        throw;
    }
}

KubeLab::~KubeLab()
{
    if (!m_kubeconfig.isEmpty()) {
        std::ignore = run(dataPath(u"../lab/kube-lab"_s), {u"down"_s});
    }
}

void KubeLab::load()
{
    QJsonArray objects;
    for (const QString& name : {u"training"_s, u"serving"_s, u"slurm"_s, u"node-feature-discovery"_s}) {
        objects.push_back(kube::makeObject(u"v1"_s, u"Namespace"_s, name));
    }
    QJsonArray pods;
    for (const QString& name : {u"nodes"_s, u"pods"_s}) {
        for (const auto& item :
             QJsonDocument::fromJson(contentsOf(dataPath(u"kubernetes/%1.json"_s.arg(name))))[u"items"].toArray()) {
            QJsonObject object = item.toObject();
            kube::setValueAt(object, {u"metadata"_s, u"uid"_s}, QJsonValue::Undefined);
            kube::setValueAt(object, {u"metadata"_s, u"resourceVersion"_s}, QJsonValue::Undefined);
            objects.push_back(object);
            if (name == u"pods") {
                pods.push_back(object);
            }
        }
    }
    create(objects);
    kubectl(u"replace --subresource status -f -"_s, kube::toJsonList(pods));
}

QString KubeLab::address(const QString& context) const
{
    return u"kubernetes://%1?kubeconfig=%2"_s.arg(context, m_kubeconfig);
}

QString KubeLab::file(const QString& name) const
{
    return QFileInfo(m_kubeconfig).dir().filePath(name);
}

ProgramRun KubeLab::run(const QString& program, const QStringList& arguments, const QByteArray& input) const
{
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(200'000);
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QByteArray KubeLab::kubectl(const QString& words, const QByteArray& input)
{
    const ProgramRun result =
        run(labProgram(u"kubectl"_s), QStringList{u"--kubeconfig"_s, m_kubeconfig} + words.split(u' '), input);
    return required(result.status == 0 ? std::optional(result.output.toUtf8()) : std::nullopt, result.errors);
}

void KubeLab::helm(const QStringList& arguments, const QByteArray& input)
{
    const ProgramRun result =
        run(labProgram(u"helm"_s), QStringList{u"--kubeconfig"_s, m_kubeconfig} + arguments, input);
    required(result.status == 0 ? std::optional(true) : std::nullopt, result.errors);
}

QJsonObject KubeLab::get(const QString& words)
{
    return QJsonDocument::fromJson(kubectl(u"get -o json --show-managed-fields "_s + words)).object();
}

void KubeLab::create(const QJsonArray& objects)
{
    kubectl(u"create -f -"_s, kube::toJsonList(objects));
}

} // namespace rackwright::test
