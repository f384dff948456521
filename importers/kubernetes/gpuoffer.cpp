#include "importers/kubernetes/gpuoffer.h"

#include "core/base/hostlist.h"
#include "core/kubernetes/accelerators.h"
#include "core/model/labels.h"
#include "importers/cloud/shapes.h"
#include "importers/kubernetes/records.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <span>

namespace rackwright::kube {
namespace {

/// No machine has more, so a larger number counts shares.
constexpr int mostGpusInANode = 32;

struct Advertised {
    QString resource;
    Accelerator kind;
    int capacity = 0;
    int allocatable = 0; // without the unhealthy ones
};

/// The node's main kind first, and only those of its maker: a server may have a display chip too.
std::vector<Advertised> advertisedBy(const Field& status, const Labels& labels)
{
    const Field allocatable = allocatableIn(status);
    std::vector<Advertised> all;
    QStringList names = status["capacity"].qualifiedKeys() + allocatable.qualifiedKeys();
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        if (const std::optional<Accelerator> kind = acceleratorOf(name)) {
            const int healthy = smallAmountOf(allocatable[name.toStdString()]);
            all.push_back(
                {name, *kind, std::max(healthy, smallAmountOf(status["capacity"][name.toStdString()])), healthy});
        }
    }
    // The kubelet never forgets a name, such as that of an earlier MIG layout.
    std::erase_if(all, [](const Advertised& each) { return each.capacity == 0; });
    std::ranges::stable_sort(all, std::greater(), [](const Advertised& each) {
        return std::tuple(isNvidias(each.resource), each.kind.unit == GpuUnit::Whole, each.allocatable > 0,
                          each.resource == labels::gpu, each.allocatable);
    });
    if (!all.empty()) {
        const QString maker = labels.contains(u"nvidia.com/gpu.count"_s) ? u"nvidia.com"_s : all.front().kind.maker;
        std::erase_if(all, [&maker](const Advertised& each) { return each.kind.maker != maker; });
    }
    return all;
}

QRegularExpressionMatch migProfileIn(const QString& text)
{
    static const QRegularExpression mig(uR"((?:([1-7])c\.)?([1-7])g\.([1-9]\d{0,2})gb)"_s);
    return mig.match(text);
}

int migSlicesOf(const QString& product)
{
    return product.contains(u"A30") || product.contains(u"RTX", Qt::CaseInsensitive) ? 4 : 7;
}

/// In GB; 0 if it is unknown.
int memoryOfProduct(const QString& product)
{
    struct Model {
        QStringView name;
        int memory;
    };
    // Their names give none or, for the GH200, the CPU's.
    static constexpr std::array models{Model{u"GH200-144G", 144}, Model{u"GH200", 96}, Model{u"H200", 141},
                                       Model{u"H100-NVL", 94},    Model{u"H100", 80},  Model{u"B200", 180},
                                       Model{u"B300", 270}};
    static const QRegularExpression memory(uR"(-(\d{2,3})GB)"_s, QRegularExpression::CaseInsensitiveOption);
    const int named = product.contains(u"GH200") ? 0 : memory.match(product).captured(1).toInt();
    const auto* const model =
        std::ranges::find_if(models, [&product](const Model& each) { return product.contains(each.name); });
    return named > 0 || model == models.end() ? named : model->memory;
}

/// How many instances of the MIG or AMD profile in this text fill a GPU; 0 if it has none.
int instancesPerGpu(const QString& text, const QString& product)
{
    static const QRegularExpression amd(u"([cdqt])px_nps"_s, QRegularExpression::CaseInsensitiveOption);
    if (!text.contains(u"g.") && !text.contains(u'_')) { // spares most nodes the patterns
        return 0;
    }
    if (const QRegularExpressionMatch mode = amd.match(text); mode.hasMatch()) {
        return std::array{8, 2, 4, 3}.at(static_cast<std::size_t>(u"cdqt"_s.indexOf(mode.captured(1).toLower())));
    }
    const QRegularExpressionMatch profile = migProfileIn(text);
    if (!profile.hasMatch()) {
        return 0;
    }
    const int slices = profile.captured(2).toInt();
    const int slicesInAll = migSlicesOf(product);
    const int byMemory = qRound(memoryOfProduct(product) / profile.captured(3).toDouble()); // names round theirs
    const int instances = std::max(1, std::min(slicesInAll / slices, byMemory > 0 ? byMemory : slicesInAll));
    return instances * std::max(1, slices / (profile.hasCaptured(1) ? profile.captured(1).toInt() : slices));
}

int gpusIn(int units, int unitsPerGpu)
{
    return (units + unitsPerGpu - 1) / unitsPerGpu;
}

class OfferReader {
public:
    OfferReader(const Field& node, const Labels& labels)
        : m_labels(labels)
        , m_advertised(advertisedBy(node["status"], labels))
        , m_product(labels.value(labels::product.toString(), labels.value(u"cloud.google.com/gke-accelerator"_s)))
        , m_replicas(std::max(
              {1, figure(u"nvidia.com/gpu.replicas"_s), figure(u"cloud.google.com/gke-max-shared-clients-per-gpu"_s)}))
        , m_registered(
              static_cast<int>(node["metadata"]["annotations"]["hami.io/node-nvidia-register"].text().count(u"GPU-")))
    {
    }

    GpuOffer run()
    {
        m_offer.stated = statedCount();
        std::span<const Advertised> rest(m_advertised);
        if (!rest.empty() && rest.front().kind.unit == GpuUnit::Whole) {
            countMain(rest.front());
            rest = rest.subspan(1);
        } else if (!rest.empty()) {
            m_offer.resource = rest.front().resource;
        }
        countOthers(rest);
        m_offer.installed = std::max(m_offer.installed, m_offer.stated);
        m_offer.hasFailed = !m_advertised.empty() && std::ranges::none_of(m_advertised, [](const Advertised& each) {
            return each.allocatable > 0;
        });
        return m_offer;
    }

private:
    [[nodiscard]] int figure(const QString& key) const
    {
        return std::clamp(m_labels.value(key).toInt(), 0, maxHostNames);
    }

    [[nodiscard]] int statedCount() const
    {
        // Where MIG instances pass for GPUs, that label counts the instances.
        int count = m_product.contains(u"-MIG-") ? 0 : figure(u"nvidia.com/gpu.count"_s);
        for (const QString& key : {u"gpu.nvidia.com/count"_s, u"cloud.google.com/gke-accelerator-count"_s,
                                   u"karpenter.k8s.aws/instance-gpu-count"_s, u"eks.amazonaws.com/instance-gpu-count"_s,
                                   u"aliyun.accelerator/nvidia_count"_s}) {
            count = count > 0 ? count : figure(key);
        }
        count = count > 0 ? count : m_registered;
        if (count == 0 && !m_advertised.empty()) {
            count = cloud::gpusOfShape(m_labels.value(u"node.kubernetes.io/instance-type"_s)).value_or(0);
        }
        return count <= mostGpusInANode ? count : 0;
    }

    [[nodiscard]] bool saysShared() const
    {
        const QString strategy = m_labels.value(u"nvidia.com/gpu.sharing-strategy"_s,
                                                m_labels.value(u"cloud.google.com/gke-gpu-sharing-strategy"_s));
        return m_product.endsWith(u"-SHARED") || m_registered > 0 || (!strategy.isEmpty() && strategy != u"none");
    }

    /// Of each GPU or MIG instance under this name; 0 if there are some and nothing says how many.
    [[nodiscard]] int replicasIn(const Advertised& main, bool isDivided) const
    {
        const int count = isDivided ? figure(u"nvidia.com/gpu.count"_s) : m_offer.stated;
        const bool isRenamed = std::ranges::any_of(
            m_advertised, [&main](const Advertised& each) { return each.resource == main.resource + u".shared"_s; });
        // The replicas may also be of other GPUs, under a name of the site's, or the labels ahead of the plug-in.
        const bool isPlain = main.capacity <= count && (m_advertised.size() == 1 || !m_product.endsWith(u"-SHARED"));
        if (isRenamed || isPlain) {
            return 1;
        }
        if (m_replicas > 1) {
            return m_replicas;
        }
        if (count == 0) {
            return saysShared() ? 0 : 1;
        }
        // Among GPUs of several models the label counts one model, so a small excess proves nothing.
        const int leastFactor = m_labels.contains(u"nvidia.com/gpu.replicas"_s) ? 4 : 2;
        const bool isMultiple = main.capacity % count == 0 && main.capacity / count >= leastFactor;
        return saysShared() || isMultiple ? gpusIn(main.capacity, count) : 1;
    }

    void countMain(const Advertised& main)
    {
        const QString profile = m_product + m_labels.value(u"cloud.google.com/gke-gpu-partition-size"_s)
                                + m_labels.value(u"amd.com/compute-memory-partition"_s);
        int instances = std::max(1, instancesPerGpu(profile, m_product));
        const bool isDivided = instances > 1;
        const int replicas = replicasIn(main, isDivided);
        m_offer.resource = main.resource;
        m_offer.offersShares = isDivided || replicas != 1;
        m_offer.shares = main.allocatable;
        if (replicas == 0 || gpusIn(main.capacity, replicas * instances) > mostGpusInANode) {
            m_offer.offersShares = true;
            m_offer.count = GpuCount::Unknown;
            return;
        }
        if (isDivided && m_offer.stated > 0) {
            instances = std::min(instances, gpusIn(main.capacity, replicas * m_offer.stated));
        }
        m_offer.count = isDivided && m_offer.stated == 0 ? GpuCount::Estimated : GpuCount::Known;
        m_offer.installed = gpusIn(main.capacity, replicas * instances);
        (isDivided ? m_offer.divided : m_offer.whole) = gpusIn(main.allocatable, replicas * instances);
    }

    /// How many of them fill a GPU; 0 if that is unknown.
    [[nodiscard]] double unitsPerGpu(const Advertised& other) const
    {
        if (other.kind.unit == GpuUnit::Whole) {
            return 1;
        }
        if (other.resource.startsWith(u"nvidia.com/gpu.")) {
            return m_replicas > 1 ? m_replicas : 0;
        }
        return instancesPerGpu(other.resource, m_product) * replicasOfPart(other);
    }

    [[nodiscard]] int replicasOfPart(const Advertised& part) const
    {
        return std::max(1, figure(part.resource.section(u".shared"_s, 0, 0) + u".replicas"_s));
    }

    /// The fewest GPUs that hold these MIG instances. One size fills the slices that another leaves over.
    [[nodiscard]] double gpusOfMigInstances(const std::vector<Advertised>& sizes) const
    {
        double slices = 0;
        double fewest = 0;
        for (const Advertised& size : sizes) {
            const QRegularExpressionMatch profile = migProfileIn(size.resource);
            slices +=
                size.capacity * profile.captured(profile.hasCaptured(1) ? 1 : 2).toDouble() / replicasOfPart(size);
            fewest = std::max(fewest, size.capacity / unitsPerGpu(size));
        }
        return std::max(fewest, slices / migSlicesOf(m_product));
    }

    /// The GPUs that are handed out under other names.
    void countOthers(std::span<const Advertised> others)
    {
        double estimate = 0;
        qint64 capacity = 0;
        qint64 allocatable = 0;
        bool isKnown = true;
        bool isExact = true;
        std::vector<Advertised> migSizes;
        for (const Advertised& other : others) {
            if (other.allocatable > 0 && (other.kind.unit != GpuUnit::Measure || m_offer.installed == 0)) {
                const double units = unitsPerGpu(other);
                isKnown = isKnown && units > 0;
                isExact = isExact && !other.resource.contains(u"/mig-");
                if (units > 0 && other.resource.contains(u"/mig-")) {
                    migSizes.push_back(other);
                } else if (units > 0) {
                    estimate += other.capacity / units;
                }
                capacity += other.capacity;
                allocatable += other.allocatable;
            }
        }
        if (capacity == 0 || m_offer.count == GpuCount::Unknown) {
            return;
        }
        auto gpus = static_cast<qint64>(std::ceil(estimate + gpusOfMigInstances(migSizes)));
        if (m_offer.stated > 0 && m_offer.stated <= m_offer.installed && isKnown && !isExact) {
            // The kubelet goes on offering a GPU whole for a while after it was divided.
            gpus = std::min<qint64>(gpus, m_offer.installed);
            m_offer.installed -= static_cast<int>(gpus);
            m_offer.whole = std::min(m_offer.whole, m_offer.installed);
        } else if (const int rest = m_offer.stated - m_offer.installed; rest > 0 && !(isKnown && isExact)) {
            gpus = std::min<qint64>(rest, capacity);
        } else if (!isKnown || gpus > mostGpusInANode) {
            m_offer.count = GpuCount::Unknown;
            return;
        } else if (!isExact) {
            m_offer.count = GpuCount::Estimated;
        }
        m_offer.installed += static_cast<int>(gpus);
        m_offer.divided += static_cast<int>(std::max<qint64>(1, gpus * allocatable / capacity));
    }

    const Labels& m_labels;
    std::vector<Advertised> m_advertised;
    QString m_product;
    int m_replicas;
    int m_registered; // with HAMi, which advertises each GPU many times
    GpuOffer m_offer;
};

} // namespace

GpuOffer gpuOfferOf(const Field& node, const Labels& labels)
{
    return OfferReader(node, labels).run();
}

} // namespace rackwright::kube
