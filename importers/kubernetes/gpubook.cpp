#include "importers/kubernetes/gpubook.h"

#include "core/kubernetes/accelerators.h"
#include "core/model/labels.h"
#include "importers/kubernetes/records.h"

namespace rackwright::kube {
namespace {

/// The devices by which a driver offers one GPU.
struct GpuDevices {
    QString node;
    const DeviceRecord* whole = nullptr;
    bool hasFixedParts = false;
    bool hasSoundPart = false;

    /// Some drivers list a GPU whole although it is in MIG mode.
    [[nodiscard]] bool isDivided() const { return whole == nullptr || hasFixedParts; }
};

bool isSelected(const DeviceName& device, const TaintRuleRecord& rule)
{
    const auto fits = [](const QString& wanted, const QString& given) { return wanted.isEmpty() || wanted == given; };
    return fits(rule.pool.driver, device.pool.driver) && fits(rule.pool.name, device.pool.name)
           && fits(rule.device, device.name);
}

void addUse(GpuUse& sum, const GpuUse& more)
{
    sum.resource = sum.resource.isEmpty() ? more.resource : sum.resource;
    sum.asked += more.asked;
    sum.whole += more.whole;
    sum.divided += more.divided;
    sum.tolerations = sum.tolerations.empty() ? more.tolerations : sum.tolerations;
}

} // namespace

GpuBook::GpuBook(const std::vector<InventorySource>& sources)
{
    std::map<QString, const SliceRecord*> slices;
    std::vector<TaintRuleRecord> rules;
    for (const InventorySource& each : sources) {
        for (const auto& [name, node] : each.inventory.nodes) {
            m_offers.insert(name, m_offers.value(name, node.gpus));
        }
        for (const auto& [name, slice] : each.inventory.slices) {
            slices.emplace(name, &slice);
        }
        for (const auto& [name, rule] : each.inventory.taintRules) {
            rules.push_back(rule);
        }
        for (const auto& [key, claim] : each.inventory.claims) {
            m_claims.emplace(key, &claim);
            if (claim.backsResource && !claim.pods.isEmpty()) {
                m_backingClaims.insert(key.section(u'/', 0, 0) + u'/' + claim.pods.front(), key.section(u'/', 1));
            }
        }
    }
    addDevices(slices, rules);
    offerDevices();
    findMissingClaims(sources);
    QSet<QString> kinds;
    for (const GpuOffer& offer : std::as_const(m_offers)) {
        if (offer.whole > 0) {
            kinds.insert(offer.resource);
        }
    }
    m_offersOnlyOtherKinds = !kinds.isEmpty() && !kinds.contains(labels::gpu.toString());
}

void GpuBook::addDevices(const std::map<QString, const SliceRecord*>& slices, const std::vector<TaintRuleRecord>& rules)
{
    std::map<DevicePool, qint64> generations; // a pool's older slices linger while it is rewritten
    for (const auto& [name, slice] : slices) {
        generations[slice->pool] = std::max(generations[slice->pool], slice->generation);
    }
    for (const auto& [name, slice] : slices) {
        for (const DeviceRecord& device : slice->devices) {
            if (slice->generation == generations[slice->pool]) {
                m_devices.emplace(DeviceName{slice->pool, device.name}, device);
            }
        }
    }
    for (auto& [name, device] : m_devices) {
        for (const TaintRuleRecord& rule : rules) {
            if (isSelected(name, rule)) {
                device.taints.push_back(rule.taint);
            }
        }
    }
}

void GpuBook::offerDevices()
{
    std::map<DeviceName, GpuDevices> gpus;
    for (const auto& [name, device] : m_devices) {
        if (device.kind != DeviceKind::Other) {
            GpuDevices& gpu = gpus[gpuOf(name)];
            gpu.node = device.node;
            gpu.whole = device.kind == DeviceKind::Whole ? &device : gpu.whole;
            gpu.hasFixedParts = gpu.hasFixedParts || device.kind == DeviceKind::FixedPart;
            gpu.hasSoundPart = gpu.hasSoundPart || (device.kind != DeviceKind::Whole && device.taints.empty());
        }
    }
    std::set<DeviceName> claimed;
    for (const auto& [key, claim] : m_claims) {
        for (const DeviceName& device : claim->devices) {
            claimed.insert(gpuOf(device));
        }
    }
    std::map<std::pair<QString, QString>, GpuOffer> offers; // by node and driver
    for (const auto& [name, gpu] : gpus) {
        GpuOffer& offer = offers[{gpu.node, name.pool.driver}];
        m_mostDevices = std::max(m_mostDevices, ++offer.installed);
        if (gpu.isDivided()) {
            m_dividedGpus.insert(name);
            offer.divided += gpu.hasSoundPart || claimed.contains(name) ? 1 : 0;
            continue;
        }
        ++offer.whole;
        if (!gpu.whole->taints.empty() && !claimed.contains(name)) {
            offer.tainted.push_back(gpu.whole->taints);
        }
    }
    for (auto& [place, offer] : offers) {
        if (const auto known = m_offers.find(place.first);
            known != m_offers.end() && offer.installed > known->whole + known->divided) {
            offer.resource = resourceOfDriver(place.second);
            offer.stated = known->stated;
            offer.installed = std::max(offer.installed, offer.stated);
            offer.isClaimed = true;
            *known = offer;
        }
    }
}

void GpuBook::findMissingClaims(const std::vector<InventorySource>& sources)
{
    for (const InventorySource& each : sources) {
        m_lacksAllClaims = m_lacksAllClaims || each.inventory.areClaimsForbidden;
        for (const auto& [key, pod] : each.inventory.pods) {
            m_lacksAllClaims = m_lacksAllClaims || (m_claims.empty() && !pod.claims.isEmpty());
            if (std::ranges::any_of(pod.claims, [&](const QString& name) { return claimOf(pod, name) == nullptr; })) {
                m_nodesLackingClaims.insert(pod.node);
            }
        }
    }
}

const GpuOffer* GpuBook::offerOn(const QString& node) const
{
    const auto found = m_offers.constFind(node);
    return found == m_offers.cend() ? nullptr : &*found;
}

bool GpuBook::lacksClaimsOn(const QString& node) const
{
    const GpuOffer* offer = offerOn(node);
    if (offer == nullptr || (!offer->isClaimed && !offer->resource.isEmpty())) {
        return false; // what is claimed beside a plug-in's GPUs is something else, such as an NVLink channel
    }
    return m_nodesLackingClaims.contains(node) || (offer->isClaimed && m_lacksAllClaims);
}

QString GpuBook::nodeOf(const ClaimRecord& claim) const
{
    if (claim.devices.empty()) {
        return {};
    }
    const auto found = m_devices.find(claim.devices.front());
    return found == m_devices.end() ? claim.devices.front().pool.name : found->second.node;
}

DeviceName GpuBook::gpuOf(const DeviceName& device) const
{
    const auto found = m_devices.find(device);
    return {device.pool, found == m_devices.end() ? gpuOfDevice(device.name) : found->second.gpu};
}

const ClaimRecord* GpuBook::claimOf(const PodRecord& pod, const QString& name) const
{
    const auto found = m_claims.find(pod.space + u'/' + name);
    return found == m_claims.end() ? nullptr : found->second;
}

GpuUse GpuBook::take(const ClaimRecord& claim)
{
    GpuUse use{.tolerations = claim.tolerations};
    for (const DeviceName& device : claim.devices) {
        const DeviceName gpu = gpuOf(device);
        use.resource = device.name.contains(u"-mig") ? migDevice.toString() : resourceOfDriver(device.pool.driver);
        use.asked += m_takenDevices.insert(device).second ? 1 : 0;
        (m_dividedGpus.contains(gpu) ? use.divided : use.whole) += m_takenGpus.insert(gpu).second ? 1 : 0;
    }
    return use;
}

GpuUse GpuBook::wishOf(const ClaimRecord& claim) const
{
    return {claim.resource, claim.wantsAll ? m_mostDevices : claim.wanted, 0, 0, claim.tolerations};
}

/// Nothing says on which GPUs replicas and parts lie, so each is taken to lie on another.
GpuUse GpuBook::resourcesOf(const PodRecord& pod) const
{
    const GpuOffer* offer = offerOn(pod.node);
    const bool isKnown = offer != nullptr && !offer->resource.isEmpty();
    const Accelerator own = isKnown ? acceleratorOf(offer->resource).value_or(Accelerator()) : Accelerator();
    GpuUse use;
    for (const auto& [resource, amount] : pod.accelerators) {
        const Accelerator kind = acceleratorOf(resource).value_or(Accelerator());
        bool isWhole = kind.unit != GpuUnit::Part;
        if (isKnown && offer->divided > 0) {
            isWhole =
                offer->whole > 0
                && (resource == offer->resource || kind.unit == GpuUnit::Measure || (isWhole && offer->isClaimed));
        } else if (isKnown) {
            isWhole = true; // a MIG device that DRA makes on demand, say
        }
        if (use.resource.isEmpty() || resource == labels::gpu) {
            use.resource = resource;
            use.asked = amount;
        }
        (isWhole ? use.whole : use.divided) += isKnown && kind.maker != own.maker ? 0 : amount;
    }
    return use;
}

GpuUse GpuBook::take(const QString& key, const PodRecord& pod)
{
    GpuUse use = resourcesOf(pod);
    const auto useOf = [&](const QString& name) {
        const ClaimRecord* claim = claimOf(pod, name);
        if (claim == nullptr) {
            return GpuUse();
        }
        return pod.node.isEmpty() ? wishOf(*claim) : take(*claim);
    };
    // The scheduler makes this claim for the GPUs that the pod asks for by their resource name.
    if (const GpuUse backing = useOf(m_backingClaims.value(key, pod.backingClaim)); backing.asked > 0) {
        use = backing;
    }
    for (const QString& name : pod.claims) {
        addUse(use, useOf(name));
    }
    if (!pod.gpuGroup.isEmpty() && !m_takenGroups.emplace(pod.node, pod.gpuGroup).second) {
        use.whole = 0;
    }
    if (const GpuOffer* offer = offerOn(pod.node); offer != nullptr && offer->offersShares) {
        use.whole = std::min<qint64>(use.whole, offer->whole);
    }
    return use;
}

} // namespace rackwright::kube
