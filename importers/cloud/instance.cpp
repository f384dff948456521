#include "importers/cloud/instance.h"

#include "core/base/ids.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "importers/reading/placeholders.h"

#include <algorithm>

namespace rackwright::cloud {
namespace {

/// Any other word makes a machine unusable, so that a state that a service adds does not pass for free.
bool isWorkingState(const QString& state)
{
    static const QStringList working{QString(),     u"running"_s,  u"active"_s,    u"updating"_s,   u"healthy"_s,
                                     u"degraded"_s, u"occupied"_s, u"available"_s, u"provisioned"_s};
    return working.contains(state, Qt::CaseInsensitive);
}

Instance withoutPlaceholders(Instance instance)
{
    instance.path.removeIf(standsForNoId);
    for (QString Instance::* const part : {&Instance::domain, &Instance::rack}) {
        instance.*part = standsForNoId(instance.*part) ? QString() : instance.*part;
    }
    return instance;
}

/// The same instance may come twice, as when a list shifts between two pages, or in a list and then in detail.
void complete(Instance& instance, const Instance& more)
{
    instance.names += more.names;
    instance.state = worstState({instance.state, more.state}); // stopped, on a healthy host
    instance.path = instance.path.isEmpty() ? more.path : instance.path;
    instance.reportedGpus = std::max(instance.reportedGpus, more.reportedGpus);
    for (QString Instance::* const part :
         {&Instance::assumedTop, &Instance::domain, &Instance::subDomain, &Instance::rack, &Instance::type,
          &Instance::region, &Instance::zone, &Instance::address}) {
        instance.*part = (instance.*part).isEmpty() ? more.*part : instance.*part;
    }
}

/// One that is down leaves a name to one that runs, and one that is gone leaves it to both.
enum class NameClaim : std::uint8_t { Gone, Down, Running };

NameClaim claimOf(const Instance& instance)
{
    if (instance.state.compare(u"terminated", Qt::CaseInsensitive) == 0) {
        return NameClaim::Gone;
    }
    return instance.isDown() ? NameClaim::Down : NameClaim::Running;
}

void settleNames(std::vector<Instance>& instances)
{
    struct Strongest {
        NameClaim claim = NameClaim::Gone;
        int claimants = 0;
    };
    QHash<QString, Strongest> claims;
    for (Instance& instance : instances) {
        instance.names.removeDuplicates();
        const NameClaim claim = claimOf(instance);
        for (const QString& name : std::as_const(instance.names)) {
            Strongest& strongest = claims[name];
            strongest = claim > strongest.claim ? Strongest{claim} : strongest;
            strongest.claimants += claim == strongest.claim ? 1 : 0;
        }
    }
    for (Instance& instance : instances) {
        instance.names.removeIf([&](const QString& name) {
            const Strongest strongest = claims.value(name);
            return !instance.id.isEmpty()
                   && (!isPlainName(name) || strongest.claim != claimOf(instance) || strongest.claimants > 1);
        });
        instance.names = {instance.names.value(0, instance.id)};
    }
}

} // namespace

bool Instance::isDown() const
{
    return !isWorkingState(state);
}

QString worstState(QStringList states)
{
    states.removeAll(QString());
    const auto fault = std::ranges::find_if_not(states, isWorkingState);
    return fault == states.end() ? states.value(0) : *fault;
}

std::vector<Instance> distinctInstances(const std::vector<Instance>& instances, const std::vector<Instance>& directory)
{
    std::vector<Instance> all;
    QHash<QString, int> positions;
    for (const Instance& instance : instances) {
        const QString key = instance.id.isEmpty() ? instance.names.value(0) : instance.id;
        if (positions.contains(key)) {
            complete(all[positions.value(key)], withoutPlaceholders(instance));
        } else if (!key.isEmpty()) {
            positions.insert(key, countOf(all));
            all.push_back(withoutPlaceholders(instance));
        }
    }
    for (const Instance& entry : directory) {
        if (positions.contains(entry.id)) {
            complete(all[positions.value(entry.id)], withoutPlaceholders(entry));
        }
    }
    settleNames(all);
    return all;
}

} // namespace rackwright::cloud
