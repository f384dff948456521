#include "importers/infiniband/planwords.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace rackwright {

constexpr auto inAnyCase = QRegularExpression::CaseInsensitiveOption;

bool isNamedLikeSwitch(const QString& device)
{
    static const QRegularExpression name(uR"(leaf|spine|switch|core|(^|[^a-z])((ib)?sw|tor|ib|lf|sp)([^a-z]|$))"_s,
                                         inAnyCase);
    return device.contains(name);
}

bool isNamedLikeHost(const QString& device)
{
    static const QRegularExpression name(
        uR"(gpu|node|host|[dh]gx|compute|serv|worker|login|storage|ufm|(^|[^a-z])(cn|srv)\W?\d)"_s, inAnyCase);
    return device.contains(name) && !isNamedLikeSwitch(device);
}

bool isAdapterPort(const QString& port)
{
    static const QRegularExpression interface(
        uR"(^(mlx\d|ib[\dops]|eth\d+$|en[opsx]|hfi|qib|em\d|p\d+p\d|bond\d)(?!\d*/))"_s);
    static const QRegularExpression card(
        uR"(^((ib|infiniband)[ _-]?(port)?[ _-]?\d+$|(hca|nic|cx-?\d|connectx|bf-?\d|pcie|ocp)))"_s, inAnyCase);
    return port.contains(interface) || port.contains(card);
}

bool mayBeHostPort(const QString& port)
{
    static const QRegularExpression number(uR"(^(p|port ?|osfp ?|qsfp ?)?(\d|1[0-6])$)"_s, inAnyCase);
    return port.contains(number);
}

} // namespace rackwright
