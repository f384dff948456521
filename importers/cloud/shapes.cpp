#include "importers/cloud/shapes.h"

#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace rackwright::cloud {
namespace {

/// Types whose names give a size and no count. Each of the families comes in each of the sizes.
struct SizedFamilies {
    QStringView families;
    QStringView gpusOfSizes;
};

constexpr std::array sizedFamilies{
    // AWS
    SizedFamilies{u"p2.", u"xlarge=1 8xlarge=8 16xlarge=16"},
    SizedFamilies{u"p3.", u"2xlarge=1 8xlarge=4 16xlarge=8"},
    SizedFamilies{u"p3dn. p4d. p4de.", u"24xlarge=8"},
    SizedFamilies{u"p5.", u"4xlarge=1"},
    SizedFamilies{u"p5. p5e. p5en. p6-b200. p6-b300.", u"48xlarge=8"},
    SizedFamilies{u"p6e-gb200. p6e-gb300.", u"36xlarge=4"},
    SizedFamilies{u"g4ad.", u"xlarge=1 2xlarge=1 4xlarge=1 8xlarge=2 16xlarge=4"},
    SizedFamilies{u"g4dn. g5. g6. g6e.", u"xlarge=1 2xlarge=1 4xlarge=1 8xlarge=1 12xlarge=4 16xlarge=1"},
    SizedFamilies{u"g4dn.", u"metal=8"},
    SizedFamilies{u"g5. g6. g6e. g7. g7e.", u"24xlarge=4 48xlarge=8"},
    SizedFamilies{u"g5g.", u"xlarge=1 2xlarge=1 4xlarge=1 8xlarge=1 16xlarge=2 metal=2"},
    SizedFamilies{u"g7. g7e.", u"2xlarge=1 4xlarge=1 8xlarge=1 12xlarge=2"},
    SizedFamilies{u"gr6.", u"4xlarge=1 8xlarge=1"},
    // Google
    SizedFamilies{u"g2-standard-", u"4=1 8=1 12=1 16=1 24=2 32=1 48=4 96=8"},
    SizedFamilies{u"g4-standard-", u"48=1 96=2 192=4 384=8"},
};

QHash<QString, int> gpusOfSizedShapes()
{
    QHash<QString, int> gpus;
    for (const SizedFamilies& each : sizedFamilies) {
        for (const QString& family : each.families.toString().split(u' ')) {
            for (const QString& size : each.gpusOfSizes.toString().split(u' ')) {
                gpus.insert(family + size.section(u'=', 0, 0), size.section(u'=', 1).toInt());
            }
        }
    }
    return gpus;
}

} // namespace

std::optional<int> gpusOfShape(const QString& shape)
{
    static const QHash<QString, int> sized = gpusOfSizedShapes();
    static const QRegularExpression counted(
        uR"(^(?|a\dx?-[a-z]+gpu-([1-9]\d?)g\b)"                           // Google: a2-megagpu-16g
        uR"(|(?:BM|VM)\.GPU[\w.-]*\.([1-9]\d?)$)"                         // OCI: BM.GPU4.8
        uR"(|(?:g?[abhl]\d{2,4}s?|mi\d{3}x)(?:-[\w-]+)?[.-]([1-9]\d?)x$)" // Crusoe: h100-80gb-sxm-ib.8x
        uR"(|([1-9]\d?)gpu-)"                                             // Nebius: 8gpu-128vcpu-1600gb
        uR"(|gpu_([1-9]\d?)x_))"_s);                                      // Lambda: gpu_8x_h100_sxm5
    if (const auto known = sized.constFind(shape); known != sized.cend()) {
        return *known;
    }
    const QRegularExpressionMatch match = counted.match(shape);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

bool isClusterShape(const QString& shape)
{
    static const QRegularExpression form(uR"(^p(3dn|[4-9])|^BM\.GPU(4|\.(?!A10\.))|^gpu_8x_)"_s);
    return shape.contains(form) && gpusOfShape(shape).value_or(0) >= 4;
}

} // namespace rackwright::cloud
