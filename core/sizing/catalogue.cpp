#include "core/sizing/catalogue.h"
#include "core/base/json.h"
#include "core/model/fields.h"

#include <QResource>

namespace rackwright {
namespace {

Hardware readHardware(const json::Value& record)
{
    Hardware hardware;
    forEachField<Hardware>([&]<typename Value>(const Field<Hardware, Value>& field) {
        const std::string key(field.key);
        if constexpr (std::is_same_v<Value, int>) {
            hardware.*field.member = std::max(field.least, json::number(record, key.c_str(), field.most));
        } else if constexpr (std::is_same_v<Value, QString>) {
            hardware.*field.member = json::text(record, key.c_str());
        }
    });
    return hardware;
}

SystemDesign readSystem(const json::Value& record)
{
    const json::Value& fabric = record.at("fabric");
    SystemDesign system{.id = json::text(record, "id"),
                        .hostPrefix = json::text(record, "host_prefix"),
                        .hardware = readHardware(record.at("node"))};
    system.fabric = {.rate = LinkRate::parse(fabric.at("rate").get<std::string>()).value_or(LinkRate()),
                     .switchPorts = fabric.at("switch_ports"),
                     .nodesPerLeaf = fabric.at("nodes_per_leaf"),
                     .nodesPerUnit = fabric.at("nodes_per_unit"),
                     .twoTierUnits = fabric.at("two_tier_units"),
                     .unitsPerPod = fabric.at("units_per_pod"),
                     .spinesPerRail = fabric.at("spines_per_rail")};
    system.power = {record.at("rack_budget_watts"), record.at("node_watts"), {SourceId(0), Certainty::Inferred}};
    int unit = 1;
    for (const json::Value& run : json::list(record, "rack_from_bottom")) {
        for (int left = run.at(1); left > 0; --left) {
            if (run.at(0) == "node") {
                system.nodeUnits.push_back(unit);
                unit += system.hardware.heightUnits;
            } else {
                system.fittings.push_back({json::choice<FittingKind>(run.at(0), wordsOf<FittingKind>), unit++});
            }
        }
    }
    return system;
}

} // namespace

const std::vector<SystemDesign>& catalogue()
{
    static const std::vector<SystemDesign> systems = [] {
        const json::Value root = json::Value::parse(QResource(u":/catalogue.json"_s).uncompressedData().toStdString());
        std::vector<SystemDesign> read;
        std::ranges::transform(json::list(root, "systems"), std::back_inserter(read), readSystem);
        return read;
    }();
    return systems;
}

const SystemDesign* findSystem(QStringView id)
{
    const auto found = std::ranges::find_if(catalogue(), [id](const SystemDesign& system) { return system.id == id; });
    return found == catalogue().end() ? nullptr : &*found;
}

} // namespace rackwright
