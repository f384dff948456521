#include "core/sizing/cataloguefile.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/quantity.h"
#include "core/base/text.h"
#include "core/model/fields.h"

#include <QRegularExpression>
#include <QResource>

namespace rackwright {
namespace {

constexpr auto mediumWords =
    std::to_array<std::string_view>({"passive-copper", "active-copper", "multimode", "single-mode"});
constexpr int mostPorts = 1024;
constexpr int mostWatts = 10'000'000;

/// Without `usual`, it must be given.
int figureIn(const json::Value& record, const char* key, int least, int most, std::optional<int> usual = {})
{
    if (!record.contains(key) && usual) {
        return *usual;
    }
    const json::Value value = record.value(key, json::Value());
    if (!value.is_number_integer() || value < least || value > most) {
        json::reject(
            Tr::tr("\"%1\" must be a whole number from %2 to %3").arg(QString::fromLatin1(key)).arg(least).arg(most));
    }
    return value;
}

LinkRate rateIn(const json::Value& value)
{
    const LinkRate rate = LinkRate::parse(value.get<std::string>()).value_or(LinkRate());
    if (rate.gigabitsPerSecond() <= 0) {
        json::reject(Tr::tr("\"%1\" is not a rate such as 4xNDR").arg(excerpt(json::text(value))));
    }
    return rate;
}

SwitchPart readSwitchPart(const json::Value& record)
{
    return {json::name(record, "name"),
            rateIn(record.at("rate")),
            figureIn(record, "ports", 8, mostPorts),
            figureIn(record, "ports_per_cage", 1, 8, 1),
            figureIn(record, "height_units", 1, 40, 1),
            figureIn(record, "watts", 1, mostWatts),
            record.value("watts_estimated", false)};
}

CableMedium readMedium(const json::Value& record)
{
    CableMedium medium{json::name(record, "name"), json::choice<MediumKind>(record.at("kind"), mediumWords)};
    std::ranges::transform(json::list(record, "rates"), std::back_inserter(medium.rates), rateIn);
    medium.lengths = record.at("lengths_m").get<std::vector<double>>();
    std::ranges::sort(medium.lengths);
    if (medium.lengths.empty() || medium.lengths.front() <= 0) {
        json::reject(Tr::tr("\"lengths_m\" needs lengths above 0"));
    }
    medium.reachToNic = record.value("reach_to_nic_m", medium.lengths.back());
    return medium;
}

Hardware readHardware(const json::Value& record)
{
    Hardware hardware;
    forEachField<Hardware>([&]<typename Value>(const Field<Hardware, Value>& field) {
        const std::string key(field.key);
        if constexpr (std::is_same_v<Value, int>) {
            const bool isNeeded = key == "gpus" || key == "nics";
            hardware.*field.member = isNeeded ? figureIn(record, key.c_str(), 1, field.most)
                                              : figureIn(record, key.c_str(), field.least, field.most, field.least);
        } else if constexpr (std::is_same_v<Value, QString>) {
            hardware.*field.member = key == "name" ? json::name(record, "name") : json::text(record, key.c_str());
        }
    });
    return hardware;
}

FabricDesign readFabric(const json::Value& record, const std::vector<SwitchPart>& parts)
{
    const auto part = std::ranges::find(parts, json::name(record, "switch"), &SwitchPart::name);
    if (part == parts.end()) {
        json::reject(Tr::tr("no entry under \"switches\" is called %1").arg(excerpt(json::text(record, "switch"))));
    }
    const int half = part->ports / 2;
    FabricDesign fabric{*part,
                        figureIn(record, "nodes_per_leaf", 1, half),
                        figureIn(record, "nodes_per_unit", 1, 100'000),
                        figureIn(record, "two_tier_units", 0, mostPorts),
                        figureIn(record, "units_per_pod", 1, mostPorts),
                        figureIn(record, "spines_per_rail", 1, half)};
    if (fabric.nodesPerUnit % fabric.nodesPerLeaf != 0 || fabric.nodesPerLeaf % fabric.spinesPerRail != 0
        || fabric.leavesPerPod() * (fabric.nodesPerLeaf / fabric.spinesPerRail) > half) {
        json::reject(Tr::tr(
            R"("nodes_per_leaf" must divide "nodes_per_unit", "spines_per_rail" must divide "nodes_per_leaf", and a pod may fill only half of a spine's ports)"));
    }
    return fabric;
}

void readRack(const json::Value& record, SystemDesign& system)
{
    int unit = 1;
    for (const json::Value& run : json::list(record, "rack_from_bottom")) {
        for (int left = json::number(run.at(1), tallestRack); left > 0 && unit <= tallestRack + 1; --left) {
            if (run.at(0) == "node") {
                system.nodeUnits.push_back(unit);
                unit += system.hardware.heightUnits;
            } else {
                system.fittings.push_back({json::choice<FittingKind>(run.at(0), wordsOf<FittingKind>), unit++});
            }
        }
    }
    const int perRack = system.nodesPerRack();
    const int perDomain = system.hardware.nodesPerDomain;
    if (perRack == 0 || unit > tallestRack + 1 || std::max(perRack, perDomain) % std::min(perRack, perDomain) != 0) {
        json::reject(Tr::tr(
            "\"rack_from_bottom\" needs nodes, in at most 100 units, that make up whole NVLink domains or an even part of one"));
    }
}

SystemDesign readSystem(const json::Value& record, const Catalogue& known)
{
    SystemDesign system{.id = json::name(record, "id"),
                        .hostPrefix = json::name(record, "host_prefix"),
                        .hardware = readHardware(record.at("node")),
                        .fabric = readFabric(record.at("fabric"), known.switches),
                        .power = {figureIn(record, "rack_budget_watts", 1, mostWatts),
                                  figureIn(record, "node_watts", 1, mostWatts),
                                  {SourceId(0), Certainty::Inferred}},
                        .nicsPerCage = figureIn(record, "nics_per_cage", 1, 8, 1),
                        .isSecondHand = record.value("second_hand", false),
                        .isPowerEstimated = record.value("watts_estimated", false)};
    if (toPlainName(system.hostPrefix) != system.hostPrefix || toPlainName(system.id) != system.id) {
        json::reject(Tr::tr(R"("id" and "host_prefix" may have only letters, digits and hyphens)"));
    }
    if (std::ranges::any_of(known.systems,
                            [&](const SystemDesign& other) { return other.hardware.name == system.hardware.name; })) {
        json::reject(Tr::tr("another system's node has the same \"name\"; give this one its own"));
    }
    readRack(record, system);
    return system;
}

/// A misspelt key would leave the built-in figure in force.
void checkKeys(const json::Value& record, const json::Value& known)
{
    for (const auto& [key, value] : record.items()) {
        if (!known.contains(key)) {
            json::reject(Tr::tr("the key \"%1\" is not known").arg(excerpt(QString::fromStdString(key))));
        }
        if (value.is_object() && known.at(key).is_object()) {
            checkKeys(value, known.at(key));
        }
    }
}

/// A misspelt id would leave its item without a price. A real cluster's nodes may be called anything.
bool canBeBilled(const QString& id, const Catalogue& catalogue)
{
    static const QRegularExpression plain(
        uR"(^(?:node:.*|rack:nodes|rack:switches|switch:\d+-ports|cable:unknown)$)"_s);
    static const QRegularExpression ofMedium(
        uR"(^(?|cable:([^:]+):(.+):[\d.]+m|transceiver:([^:]+):(.+):(?:switch|node)-\d+)$)"_s);
    const QRegularExpressionMatch match = ofMedium.match(id);
    const auto isItsMedium = [&match](const CableMedium& medium) {
        return medium.name == match.captured(2)
               && std::ranges::count(medium.rates, match.captured(1), &LinkRate::toString) > 0;
    };
    return id.contains(plain) || std::ranges::any_of(catalogue.media, isItsMedium)
           || std::ranges::any_of(catalogue.switches,
                                  [&id](const SwitchPart& part) { return id == u"switch:"_s + part.name; })
           || std::ranges::any_of(catalogue.systems, [&id](const SystemDesign& system) {
                  return id == u"rack:"_s + system.hardware.name;
              });
}

class CatalogueReader {
public:
    /// Faults are thrown.
    Catalogue read(const json::Value& own)
    {
        json::Value all = json::Value::parse(QResource(u":/catalogue.json"_s).uncompressedData().toStdString());
        checkKeys(own, {{"systems", 0}, {"switches", 0}, {"media", 0}, {"prices", 0}, {"currency", 0}});
        Catalogue catalogue{.prices = readPrices(own)};
        readList(all, own, "switches", "name",
                 [&](const json::Value& each) { catalogue.switches.push_back(readSwitchPart(each)); });
        readList(all, own, "media", "name",
                 [&](const json::Value& each) { catalogue.media.push_back(readMedium(each)); });
        readList(all, own, "systems", "id",
                 [&](const json::Value& each) { catalogue.systems.push_back(readSystem(each, catalogue)); });
        std::ranges::stable_sort(catalogue.media, {}, &CableMedium::kind);
        for (const Price& price : catalogue.prices.items) {
            m_entry = price.item;
            if (!canBeBilled(price.item, catalogue)) {
                json::reject(Tr::tr("no item of a bill has this id; copy it from the output of bom --json"));
            }
        }
        return catalogue;
    }

    /// The id or name of the entry at hand.
    [[nodiscard]] const QString& entry() const { return m_entry; }

private:
    PriceList readPrices(const json::Value& own)
    {
        PriceList prices{json::text(own, "currency")};
        const json::Value::object_t listed = own.value("prices", json::Value::object_t());
        for (const auto& [item, amount] : listed) {
            m_entry = QString::fromStdString(item);
            if (!amount.is_number() || amount < 0 || amount > PriceList::highest) {
                json::reject(Tr::tr("a price must be a number from 0 to %1, without quotes")
                                 .arg(quantity::number(qRound64(PriceList::highest))));
            }
            prices.items.push_back({m_entry, amount});
        }
        return prices;
    }

    void readList(json::Value& all, const json::Value& own, const char* list, const char* key,
                  const std::function<void(const json::Value&)>& take)
    {
        auto& entries = all.at(list).get_ref<json::Value::array_t&>();
        const auto named = [&](const json::Value& name) {
            return std::ranges::find_if(entries, [&](const json::Value& each) { return each.at(key) == name; });
        };
        json::Value known{{"like", 0}, {"source", 0}};
        for (const json::Value& each : entries) {
            known.merge_patch(each);
        }
        m_entry = QString::fromLatin1(list);
        if (json::list(own, list).size() > limits::catalogueEntries) {
            json::reject(Tr::tr("a list may have up to %1 entries").arg(quantity::number(limits::catalogueEntries)));
        }
        for (const json::Value& change : json::list(own, list)) {
            m_entry = json::name(change, key);
            checkKeys(change, known);
            const auto model = named(change.value("like", change.at(key)));
            if (model == entries.end() && change.contains("like")) {
                json::reject(Tr::tr("\"like\" names no earlier entry"));
            }
            json::Value merged = model != entries.end() ? *model : json::Value::object();
            merged.merge_patch(change);
            const auto place = named(change.at(key));
            (place != entries.end() ? *place : entries.emplace_back()) = std::move(merged);
        }
        for (const json::Value& each : entries) {
            m_entry = json::text(each, key);
            take(each);
        }
    }

    QString m_entry;
};

} // namespace

QString keyOf(MediumKind kind)
{
    return QString::fromLatin1(mediumWords.at(static_cast<std::size_t>(kind)));
}

Catalogue builtInCatalogue()
{
    return CatalogueReader().read(json::Value::object());
}

Result<Catalogue> readCatalogueFile(const QByteArray& text, const QString& path)
{
    const auto refuse = [&path](const QString& cause, int line = 0) {
        return Result<Catalogue>{std::nullopt,
                                 {{Severity::Error,
                                   u"catalogue"_s,
                                   Tr::say("this catalogue file is not used, as it has a fault: %1").arg(cause),
                                   {},
                                   path,
                                   line}}};
    };
    const auto checkDepth = [](int depth, json::Value::parse_event_t, json::Value&) {
        if (depth > limits::nesting) {
            json::reject(Tr::tr("it is nested too deeply"));
        }
        return true;
    };
    if (text.size() > limits::mebibyte) {
        return refuse(Tr::tr("it is larger than 1 MiB"));
    }
    CatalogueReader reader;
    try {
        const json::Value own = json::Value::parse(text.toStdString(), checkDepth);
        const auto has = [&own](const char* key) { return own.contains(key); };
        if (std::ranges::none_of(std::array{"systems", "switches", "media", "prices"}, has)) {
            return refuse(Tr::tr(R"(it has none of "systems", "switches", "media" and "prices")"));
        }
        return {reader.read(own)};
    } catch (const json::Value::parse_error& error) {
        return refuse(json::causeOf(error),
                      lineAt(text, std::min(text.size(), static_cast<qsizetype>(error.byte) - 1)));
    } catch (const std::exception& error) {
        return refuse((reader.entry().isEmpty() ? QString() : excerpt(reader.entry()) + u": "_s)
                      + json::causeOf(error));
    }
}

} // namespace rackwright
