#include "core/model/origin.h"

#include "core/base/quantity.h"
#include <QFileInfo>

namespace rackwright {

QString Source::shortName() const
{
    if (kind == SourceKind::SlurmLive && name.endsWith(u'/')) {
        return Tr::tr("Slurm on this machine");
    }
    if (!isRefreshable() && kind != SourceKind::NamePattern) { // our own names are stored in English
        return Tr::tr(name.toUtf8().constData());
    }
    if (kind == SourceKind::KubernetesLive) {
        return name.section(u"://"_s, 1).section(u'?', 0, 0);
    }
    if (kind == SourceKind::NamePattern || (isLive() && !name.startsWith(u"http"))) {
        return name;
    }
    const QString file = name.section(u'/', -1);
    return companions.isEmpty() ? file : u"%1 + %2"_s.arg(file, QString::number(companions.size()));
}

QString Source::kindName() const
{
    const auto service = [this](const QString& title) {
        return (isLive() && connector != u"web" ? Tr::tr("live %1") : Tr::tr("saved %1")).arg(title);
    };
    switch (kind) {
    case SourceKind::Ibnetdiscover:
        return connector == u"infiniband" ? Tr::tr("live InfiniBand") : Tr::tr("ibnetdiscover dump");
    case SourceKind::SlurmTopology:
        return Tr::tr("Slurm topology");
    case SourceKind::ClusterNodes:
        return Tr::tr("node list");
    case SourceKind::NameMap:
        return Tr::tr("name map");
    case SourceKind::NamePattern:
        return Tr::tr("host-name pattern");
    case SourceKind::Generated:
        return Tr::tr("designed from the catalogue");
    case SourceKind::SlurmConf:
        return Tr::tr("Slurm configuration");
    case SourceKind::SlurmState:
        return Tr::tr("saved Slurm state");
    case SourceKind::SlurmLive:
        return service(u"Slurm"_s);
    case SourceKind::TopographModel:
        return Tr::tr("Topograph model");
    case SourceKind::TopographGraph:
        return Tr::tr("Topograph graph");
    case SourceKind::JobTable:
        return Tr::tr("job table");
    case SourceKind::Planned:
        return Tr::tr("your edits");
    case SourceKind::Kubernetes:
        return Tr::tr("saved objects");
    case SourceKind::KubernetesLive:
        return service(u"Kubernetes"_s);
    case SourceKind::Aws:
        return service(u"AWS"_s);
    case SourceKind::Gcp:
        return service(u"Google Cloud"_s);
    case SourceKind::Oci:
        return service(u"OCI"_s);
    case SourceKind::Nebius:
        return service(u"Nebius"_s);
    case SourceKind::Nscale:
        return service(u"Nscale"_s);
    case SourceKind::Lambda:
        return service(u"Lambda"_s);
    case SourceKind::Crusoe:
        return service(u"Crusoe"_s);
    case SourceKind::NetQ:
        return service(u"NetQ"_s);
    case SourceKind::Nmx:
        return service(u"NMX"_s);
    case SourceKind::TopographService:
        return service(u"Topograph"_s);
    case SourceKind::Iblinkinfo:
        return Tr::tr("iblinkinfo output");
    case SourceKind::NvidiaSmi:
        return Tr::tr("nvidia-smi output");
    case SourceKind::Imex:
        return Tr::tr("IMEX node list");
    case SourceKind::Inventory:
        return Tr::tr("inventory");
    case SourceKind::CablingPlan:
        return Tr::tr("cabling plan");
    }
    return {};
}

QString Source::describe() const
{
    if (kind == SourceKind::Generated) {
        return kindName();
    }
    const QString aged = u"%1, %2"_s.arg(kindName(), quantity::age(time, QDateTime::currentDateTimeUtc()));
    return staleCause.isEmpty() ? aged : Tr::tr("%1, stale").arg(aged);
}

bool Source::canBeReadAgain() const
{
    return isLive() || (isRefreshable() && QFileInfo(name).isFile());
}

} // namespace rackwright
