#include "core/model/kubernetes.h"

#include "core/base/hostlist.h"

#include <algorithm>

namespace rackwright {
namespace {

template <typename Visit>
void forEachResourceKind(const Visit& visit)
{
    visit(&Resources::pods);
    visit(&Resources::gpus);
    visit(&Resources::milliCpus);
    visit(&Resources::mebibytes);
}

} // namespace

Resources& Resources::operator+=(const Resources& other)
{
    forEachResourceKind([&](auto kind) { this->*kind += other.*kind; });
    return *this;
}

Resources& Resources::operator-=(const Resources& other)
{
    forEachResourceKind([&](auto kind) { this->*kind -= std::min(this->*kind, other.*kind); });
    return *this;
}

Resources Resources::times(qint64 count) const
{
    return {pods * count, gpus * count, milliCpus * count, mebibytes * static_cast<double>(count)};
}

Resources Resources::atLeast(const Resources& other) const
{
    Resources larger;
    forEachResourceKind([&](auto kind) { larger.*kind = std::max(this->*kind, other.*kind); });
    return larger;
}

int Resources::roomFor(const Resources& request) const
{
    int room = maxHostNames;
    forEachResourceKind([&]<typename Amount>(Amount Resources::* kind) {
        if (request.*kind > 0) {
            room = static_cast<int>(std::clamp<Amount>(this->*kind / request.*kind, 0, room));
        }
    });
    return room;
}

Taint Taint::parse(const QString& text)
{
    const QString pair = text.section(u':', 0, 0);
    return {pair == u"*" ? QString() : pair.section(u'=', 0, 0), pair.section(u'=', 1), text.section(u':', 1),
            pair.endsWith(u'=')};
}

QString Taint::toString() const
{
    return (key.isEmpty() ? u"*"_s : key) + (value.isEmpty() && !needsNoValue ? QString() : u'=' + value)
           + (effect.isEmpty() ? QString() : u':' + effect);
}

bool Taint::tolerates(const Taint& taint) const
{
    return (key.isEmpty() || key == taint.key) && ((value.isEmpty() && !needsNoValue) || value == taint.value)
           && (effect.isEmpty() || effect == taint.effect);
}

} // namespace rackwright
