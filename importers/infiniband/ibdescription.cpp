#include "importers/infiniband/ibdescription.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "importers/infiniband/iblines.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace rackwright::ib {
namespace {

bool isLetter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool isHostLike(std::string_view word)
{
    const auto allowed = [](char character) {
        return isLetter(character) || (character >= '0' && character <= '9') || character == '-' || character == '_'
               || character == '.';
    };
    return !word.empty() && word.front() != '-' && word.front() != '.' && std::ranges::all_of(word, allowed);
}

/// Names that a host has before anyone names it, and a device name with no host before it.
bool isPlaceholder(std::string_view word)
{
    static constexpr std::array<std::string_view, 4> names{"localhost", "ubuntu", "unknown", "none"};
    static constexpr std::array<std::string_view, 5> devices{"mlx4_", "mlx5_", "hfi1_", "HCA-", "mthca"};
    const std::string_view shortName = word.substr(0, word.find('.'));
    return std::ranges::find(names, shortName) != names.end()
           || std::ranges::any_of(devices, [word](std::string_view device) { return word.starts_with(device); });
}

bool isFactoryText(const QString& description)
{
    static const QRegularExpression maker(
        uR"((^|\s)(Mellanox|NVIDIA|QLogic|Voltaire|Intel|Cornelis|InfiniBand|ConnectX\S*|BlueField\S*|InfiniHost\S*)(\s|$)|^MT\d+(\s|$))"_s);
    return description.contains(maker);
}

} // namespace

AdapterIdentity identifyAdapter(std::string_view description)
{
    if (description == "Mellanox Technologies Aggregation Node") {
        return {AdapterKind::Aggregation, {}, description};
    }
    const std::string_view host = description.substr(0, std::min(description.find(' '), description.find('\t')));
    const std::string_view label = trimBlanks(description.substr(host.size()));
    const bool isUsualForm = label.starts_with("mlx") || label.starts_with("HCA-") || label.starts_with("ib");
    if (!isHostLike(host) || isPlaceholder(host)
        || (!isUsualForm && isFactoryText(QString::fromUtf8(QByteArrayView(description))))) {
        return {AdapterKind::Unnamed, {}, description};
    }
    return {AdapterKind::Host, host, label};
}

QString switchName(const QString& description, quint64 guid)
{
    QString name = description;
    if (description.startsWith(u"MF0;")) {
        // "MF0;name:model/U1", with a module such as "/L07" before the chip in a director.
        const QStringList path = description.section(u':', 1).split(u'/');
        name = description.section(u':', 0, 0).mid(4);
        for (const QString& part : path.mid(1)) {
            name += part == u"U1" ? QString() : u'-' + part;
        }
    } else if (description.endsWith(u"Mellanox Technologies") || description.endsWith(u"ports switch")) {
        name.clear();
    }
    name = toPlainName(name);
    const bool isBareGuid = guid != 0 && name.size() >= 6 && guidText(guid).contains(name, Qt::CaseInsensitive);
    return name.isEmpty() || isBareGuid ? u"sw-"_s + guidText(guid).mid(2) : name;
}

} // namespace rackwright::ib
