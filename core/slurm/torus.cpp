#include "core/slurm/torus.h"

#include "core/base/quantity.h"
#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace rackwright {
namespace {

using Triple = std::array<qint64, 3>;

struct Region {
    Triple anchor;
    Triple dims;
};

Triple readTriple(const yaml::Value& record, QStringView key, YamlFields& fields)
{
    constexpr int largest = 65'535;
    Triple triple{};
    const yaml::Value* map = record.find(key);
    if (map != nullptr && !map->isMap()) {
        fields.report(Severity::Error, *map, u"yaml-type"_s, Tr::say("%1 must be a mapping of x, y and z").arg(key));
    }
    for (std::size_t axis = 0; axis < triple.size() && map != nullptr; ++axis) {
        if (const yaml::Value* value = map->find(u"xyz"_s.mid(static_cast<qsizetype>(axis), 1))) {
            triple.at(axis) = std::clamp(fields.number(*value, key), 0, largest);
        }
    }
    return triple;
}

qint64 cellsOf(const Triple& dims)
{
    return dims[0] * dims[1] * dims[2];
}

template <typename Test>
bool onEveryAxis(Test test)
{
    return std::ranges::all_of(std::array<std::size_t, 3>{0, 1, 2}, test);
}

void failGeometry(const yaml::Value& at, YamlFields& fields, const QString& message)
{
    fields.report(Severity::Error, at, u"torus-geometry"_s, message);
}

void checkNodeCount(const yaml::Value& at, const QStringList& nodes, const Triple& dims, YamlFields& fields)
{
    if (nodes.size() != cellsOf(dims)) {
        failGeometry(at, fields,
                     Tr::tr("dims make %1 cells, but there are %2 nodes; give exactly one for each cell")
                         .arg(quantity::number(cellsOf(dims)), quantity::number(nodes.size())));
    }
}

QStringList readRegions(const std::vector<const yaml::Value*>& records, const Triple& dims, YamlFields& fields)
{
    QStringList nodes;
    std::vector<Region> regions;
    for (const yaml::Value* record : records) {
        const Region region{readTriple(*record, u"anchor", fields), readTriple(*record, u"dims", fields)};
        const QStringList members = fields.hosts(*record, u"nodes").value_or(QStringList());
        const auto overlaps = [&region](const Region& other) {
            return onEveryAxis([&](std::size_t axis) {
                return region.anchor[axis] < other.anchor[axis] + other.dims[axis]
                       && other.anchor[axis] < region.anchor[axis] + region.dims[axis];
            });
        };
        if (members.isEmpty() || std::ranges::any_of(regions, overlaps)
            || !onEveryAxis([&](std::size_t axis) { return region.anchor[axis] + region.dims[axis] <= dims[axis]; })) {
            failGeometry(*record, fields,
                         Tr::tr("a region must have nodes, lie within the torus, and overlap no other"));
        } else {
            checkNodeCount(*record, members, region.dims, fields);
        }
        regions.push_back(region);
        nodes += members;
    }
    return nodes;
}

void checkPlacement(const yaml::Value& record, const Triple& dims, YamlFields& fields)
{
    const Triple shape = readTriple(record, u"dims", fields);
    const Triple seed = readTriple(record, u"anchor_seed", fields);
    const Triple spacing = readTriple(record, u"anchor_spacing", fields);
    if (cellsOf(shape) == 0 || !onEveryAxis([&](std::size_t axis) {
            return shape[axis] <= dims[axis] && spacing[axis] <= dims[axis] && seed[axis] < dims[axis];
        })) {
        failGeometry(
            record, fields,
            Tr::tr(
                "a placement needs dims above 0, and its dims, anchor_seed and anchor_spacing must lie within the torus"));
    }
}

} // namespace

SlurmEntry readTorus(const yaml::Value& record, YamlFields& fields)
{
    SlurmEntry entry{.name = fields.text(record, u"name").value_or(QString()),
                     .nodes = fields.hosts(record, u"nodes"),
                     .file = fields.file(),
                     .line = record.line};
    const Triple dims = readTriple(record, u"dims", fields);
    const std::vector<const yaml::Value*> regions = fields.records(record.find(u"regions"), u"regions");
    if (entry.name.isEmpty() || cellsOf(dims) == 0) {
        failGeometry(record, fields, Tr::tr("a torus needs a name, and dims with x, y and z above 0"));
        return entry;
    }
    if (entry.nodes && !regions.empty()) {
        failGeometry(record, fields, Tr::tr("a torus has either nodes or regions; remove one of them"));
    } else if (entry.nodes) {
        checkNodeCount(record, *entry.nodes, dims, fields);
    } else {
        entry.nodes = readRegions(regions, dims, fields);
    }
    for (const yaml::Value* placement : fields.records(record.find(u"placements"), u"placements")) {
        checkPlacement(*placement, dims, fields);
    }
    entry.nodes->removeDuplicates();
    return entry;
}

} // namespace rackwright
