#include "core/simulation/settings.h"

#include "core/base/tr.h"

namespace rackwright::sim {

QStringList policyKeys()
{
    return {u"none"_s, u"best-fit"_s, u"slurm"_s, u"pack"_s};
}

QString describePolicy(SimPolicy policy)
{
    return QStringList{
        Tr::tr("A baseline that ignores topology, and takes the first free nodes."),
        Tr::tr("A what-if that Slurm does not have: each segment goes to the fullest block that holds it."),
        Tr::tr("The nodes that Slurm picks, under this cluster's blocks or tree."),
        Tr::tr(
            "A what-if that Slurm does not have: it keeps large slots whole, and holds small jobs back from backfill that would break one.")}
        .at(static_cast<int>(policy));
}

/// It names a run in tables and projects, so it is English.
QString RunSettings::title() const
{
    QStringList parts{policyKey(policy), segments.keepsGiven ? QString() : u"segments "_s + segments.toString(),
                      spares < 0 ? QString() : u"spares %1"_s.arg(spares), defragments ? u"defragmenting"_s : QString(),
                      backfillDepth == RunSettings().backfillDepth ? QString() : u"depth %1"_s.arg(backfillDepth)};
    parts.removeAll(QString());
    return parts.join(u", ");
}

} // namespace rackwright::sim
