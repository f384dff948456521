#include "core/model/kubernetes.h"

#include "core/base/hostlist.h"

#include <algorithm>
#include <array>

namespace rackwright {
namespace {

constexpr std::array resourceKinds{&Resources::pods, &Resources::gpus, &Resources::milliCpus, &Resources::mebibytes};

} // namespace

Resources& Resources::operator+=(const Resources& other)
{
    for (const auto kind : resourceKinds) {
        this->*kind += other.*kind;
    }
    return *this;
}

Resources& Resources::operator-=(const Resources& other)
{
    for (const auto kind : resourceKinds) {
        this->*kind = std::max<qint64>(0, this->*kind - other.*kind);
    }
    return *this;
}

Resources Resources::times(qint64 count) const
{
    return {pods * count, gpus * count, milliCpus * count, mebibytes * count};
}

Resources Resources::atLeast(const Resources& other) const
{
    Resources larger;
    for (const auto kind : resourceKinds) {
        larger.*kind = std::max(this->*kind, other.*kind);
    }
    return larger;
}

int Resources::roomFor(const Resources& request) const
{
    qint64 room = maxHostNames;
    for (const auto kind : resourceKinds) {
        room = request.*kind > 0 ? std::min(room, this->*kind / request.*kind) : room;
    }
    return static_cast<int>(room);
}

Taint Taint::parse(const QString& text)
{
    const QString pair = text.section(u':', 0, 0);
    return {pair == u"*" ? QString() : pair.section(u'=', 0, 0), pair.section(u'=', 1), text.section(u':', 1)};
}

QString Taint::toString() const
{
    return (key.isEmpty() ? u"*"_s : key) + (value.isEmpty() ? QString() : u'=' + value)
           + (effect.isEmpty() ? QString() : u':' + effect);
}

bool Taint::tolerates(const Taint& taint) const
{
    return (key.isEmpty() || key == taint.key) && (value.isEmpty() || value == taint.value)
           && (effect.isEmpty() || effect == taint.effect);
}

} // namespace rackwright
