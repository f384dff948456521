#include "core/faults/checks.h"
#include "core/merge/siteedits.h"
#include "core/simulation/growth.h"
#include "core/sizing/cataloguefile.h"
#include "core/sizing/ordertext.h"
#include "core/sizing/proposal.h"
#include "tests/support/support.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <set>

namespace rackwright::test {

class SizingTest : public QObject {
    Q_OBJECT

    using Tiers = std::array<int, Bill::tiers>;

    static QDate month(int index) { return QDate(2030, 1, 1).addMonths(index); }

    static Bill billOf(const Topology& topology, const SitePlan& site = {}, QDate today = {})
    {
        const Cluster cluster(topology);
        return billFor(FloorPlan(cluster, site), today);
    }

    static int countOfItems(const Bill& bill, const QString& pattern)
    {
        int count = 0;
        for (const BillItem& item : bill.items) {
            count += item.id.contains(QRegularExpression(pattern)) ? item.needed() : 0;
        }
        return count;
    }

    static Findings grow(Fragment& fragment, QStringView system, const DesignChoice& choice, QDate today = month(-1))
    {
        const Result<SiteEdit> edit =
            planRacks(fragment.topology, fragment.scenario, *findSystem(system), choice, today.startOfDay());
        makeEdit(fragment, required(edit.value));
        return edit.findings;
    }

    /// Empty if it could be built as it is.
    static QString faultOf(const Topology& topology, int ports)
    {
        std::set<Port> used;
        for (const Cable& cable : topology.cables) {
            for (const Port end : {cable.from, cable.to}) {
                if (!used.insert(end).second || end.number() > ports) {
                    return u"port "_s + topology.placeOf(end);
                }
            }
        }
        return textOf(checkTopology(topology, buildHierarchy(topology)));
    }

    static Brief briefOfTheHall()
    {
        return {.system = findSystem(u"gb300-nvl72"),
                .unit = SizeUnit::Gpus,
                .amount = 4608,
                .phases = {{month(0)}, {month(6)}},
                .hall = u"B"_s,
                .scenario = {.site = {.halls = {{u"B"_s, 6000}}}}};
    }

private Q_SLOTS:
    void nvidiasTablesAreMet_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<QList<int>>("switches");
        const auto add = [](const QString& system, int nodes, const QList<int>& switches) {
            QTest::addRow("%s, %d nodes", qPrintable(system), nodes) << system << nodes << switches;
        };
        for (const QString& system : {u"dgx-h100"_s, u"dgx-b200"_s}) {
            add(system, 31, {8, 4, 0});
            add(system, 64, {16, 8, 0});
            add(system, 95, {24, 16, 0});
            add(system, 128, {32, 16, 0});
            add(system, 256, {64, 32, 0});
            add(system, 512, {128, 128, 64});
            add(system, 1024, {256, 256, 128});
            add(system, 2048, {512, 512, 256});
        }
        add(u"dgx-b300"_s, 72, {8, 4, 0});
        add(u"dgx-b300"_s, 144, {16, 8, 0});
        add(u"dgx-b300"_s, 288, {32, 18, 0});
        add(u"dgx-b300"_s, 576, {64, 36, 0});
        add(u"dgx-b300"_s, 1296, {144, 72, 0});
    }

    void nvidiasTablesAreMet()
    {
        QFETCH(const QString, system);
        QFETCH(const int, nodes);
        QFETCH(const QList<int>, switches);
        const SystemDesign* design = findSystem(system);
        const Bill bill = required(propose({design, SizeUnit::Gpus, 8.0 * nodes}).value).bill;
        const int uplinks = switches[0] * design->fabric.nodesPerLeaf;
        QCOMPARE(bill.switchesByTier, (Tiers{switches[0], switches[1], switches[2]}));
        QCOMPARE(bill.linksByTier, (Tiers{8 * nodes, uplinks, switches[2] > 0 ? uplinks : 0}));
        QVERIFY(bill.faults.empty() && sentencesOf(bill.assumptions).filter(u"second-hand"_s).isEmpty());
    }

    void theBillOf127NodesHasNvidiasOptics()
    {
        const Bill bill = required(propose({.system = findSystem(u"dgx-h100"),
                                            .unit = SizeUnit::Gpus,
                                            .amount = 1016,
                                            .scenario = {.site = {.usesCopper = false}}})
                                       .value)
                              .bill;
        QCOMPARE(countOfItems(bill, u"^cable:.*multimode"_s), 2040);
        QCOMPARE(countOfItems(bill, u"^transceiver:.*:switch-2"_s), 1536);
        QCOMPARE(countOfItems(bill, u"^transceiver:.*:node-2"_s), 508);
        QCOMPARE(bill.whole.power.fabric, 48 * 1720);
    }

    void secondHandDesignsAreMarked()
    {
        const Bill bill = billOf(generated(32).topology);
        QCOMPARE(bill.switchesByTier, (Tiers{128, 96, 36}));
        QCOMPARE(qRound(bill.whole.power.nodes / 1000), 3840);
        QCOMPARE(sentencesOf(bill.assumptions).filter(u"second-hand"_s).size(), 1);
        const Bill thin = billOf(required(generateCluster(*findSystem(u"gb200-nvl72"), {32, 2, 2}).value).topology);
        QCOMPARE(thin.switchesByTier, (Tiers{64, 24, 9}));
    }

    void aFourthTierComesBeforePortsRunOut()
    {
        const Topology topology = generated(520).topology;
        QCOMPARE(faultOf(topology, 64), QString());
        QVERIFY(billOf(topology).switchesByTier[3] > 0);
    }

    void anyDesignGrowsInAnyPhasesToTheSameCounts()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            const SystemDesign& system = catalogue()[random.bounded(countOf(catalogue()))];
            DesignChoice whole{0, 1 + random.bounded(system.hardware.nics), 1 << random.bounded(3)};
            for (int phase = 0, count = 2 + random.bounded(3); phase < count; ++phase) {
                whole.phases.push_back(
                    {month(6 * phase), system.racksPerDomain() * (1 + random.bounded(round % 4 == 0 ? 60 : 12))});
                whole.racks += whole.phases.back().racks;
            }
            const QByteArray name = u"round %1, %2 racks of %3"_s.arg(round).arg(whole.racks).arg(system.id).toUtf8();
            const Topology atOnce = required(generateCluster(system, whole).value).topology;
            // On odd rounds each phase is built before the next is thought of.
            Fragment grown;
            for (const BuildPhase& phase : whole.phases) {
                const DesignChoice step{phase.racks, whole.rails, whole.oversubscription, {phase}};
                if (grown.topology.nodes.empty()) {
                    grown = required(generateCluster(system, step).value);
                } else {
                    const Findings remarks = grow(grown, system.id, step, round % 2 == 1 ? phase.due : month(-1));
                    QVERIFY2(remarks.empty() || (round % 2 == 1 && codesOf(remarks) == QStringList{u"cables-move"_s}),
                             name);
                }
            }
            for (const Topology* topology : std::array<const Topology*, 2>{&atOnce, &grown.topology}) {
                const QString fault = faultOf(*topology, system.fabric.part.ports);
                QVERIFY2(fault.isEmpty(), name + ": " + fault.toUtf8().left(400));
            }
            const Bill first = billOf(atOnce);
            const Bill second = billOf(grown.topology);
            QVERIFY2(first.switchesByTier == second.switchesByTier && first.linksByTier == second.linksByTier, name);
            QVERIFY2(
                round % 2 == 1
                    || std::ranges::equal(first.phases, second.phases, {}, &BillPhase::switches, &BillPhase::switches),
                name);
        }
    }

    void addedRacksOrderTheCoresThatTheyNeed()
    {
        Fragment fragment = generated(32);
        QCOMPARE(codesOf(grow(fragment, u"gb200-nvl72", {32})), QStringList{u"cables-move"_s});
        QCOMPARE(billOf(fragment.topology).switchesByTier, (Tiers{128, 96, 36}));
        Fragment again = generated(32);
        makeEdit(again, fragment.scenario.edits.back());
        QCOMPARE(again.topology.switches.size(), 520);
    }

    void theSameRacksNeedTheSameSwitchesByAnyRoute()
    {
        const Tiers alone = billOf(generated(64, u"gb300-nvl72").topology).switchesByTier;
        QCOMPARE(alone, (Tiers{64, 36}));
        for (Fragment base : {generated(32), imported("SwitchName=a Nodes=n[1-2]\n"), imported("Name,Rack\nn1,r1\n"),
                              imported(contentsOf(dataPath(u"field/healthy.ibnetdiscover"_s)))}) {
            const bool hasCables = !base.topology.cables.empty();
            QCOMPARE(codesOf(grow(base, u"gb300-nvl72", {64})),
                     hasCables ? QStringList{u"own-fabric"_s} : QStringList());
            QCOMPARE(billOf(base.topology).switchesByTier, alone);
        }
    }

    void freePortsOnAnotherFabricsTopAreUsed()
    {
        Fragment fragment = generated(24, u"dgx-h100"); // 16 spines, each with 16 ports to spare
        QCOMPARE(codesOf(grow(fragment, u"dgx-b200", {16})), QStringList());
        QCOMPARE(billOf(fragment.topology).switchesByTier, (Tiers{8}));
        QCOMPARE(faultOf(fragment.topology, 64), QString());
        QCOMPARE(codesOf(grow(fragment, u"dgx-b200", {1})), QStringList{u"own-fabric"_s});
    }

    void deliveredPhasesLeaveTheOrder()
    {
        const Topology topology =
            required(generateCluster(*findSystem(u"dgx-b300"), {.racks = 16, .phases = {{month(0), 12}, {month(6), 4}}})
                         .value)
                .topology;
        QCOMPARE(billOf(topology, {}, month(1)).whole.nodes, 16);
        QCOMPARE(billOf(topology, {}, month(7)).whole.nodes, 64);
        VERIFY_CONTAINS(sentencesOf(billOf(topology).assumptions).join(u' '), u"is an estimate for: DGX B300, Q3400.");
    }

    void aSystemThatTheCatalogueLacksIsAFault()
    {
        Topology topology = generated(2, u"dgx-h100").topology;
        topology.hardware.begin()->name = u"Ours"_s;
        VERIFY_CONTAINS(sentencesOf(billOf(topology).faults).join(u' '), u"no system called Ours");
    }

    void aMisspeltKeyRefusesTheCatalogue()
    {
        for (const char* text : {R"({"switches": [{"name": "Q3400", "watt": 1}]})", R"({"media": [], "price": {}})",
                                 R"({"systems": [{"id": "dgx-h100", "node": {"gpu": 4}}]})"}) {
            VERIFY_CONTAINS(textOf(readCatalogueFile(text, u"own.json"_s).findings), u"is not known");
        }
    }

    void aHallSaysWhatFitsAndWhatStopsMore()
    {
        Brief brief = briefOfTheHall();
        const Proposal asked = required(propose(brief).value);
        QCOMPARE(qRound(asked.bill.whole.power.nodes / 1e4), 909);
        QCOMPARE(asked.hall.power.total(), 1.1 * (64 * 141'984 + 100 * 7000));
        QCOMPARE(asked.hall.overFrom, month(6));
        QCOMPARE(asked.bill.phases.at(0).switches, 32 + 36);
        const int most = required(asked.racksThatFit);
        VERIFY_CONTAINS(describeFit(asked, *brief.system),
                        u"B does not hold 64 racks with 4,608 GPUs. Its 6.00 MW are enough for 35 racks");
        brief.unit = SizeUnit::Racks;
        for (const int racks : {most, most + 1}) {
            brief.amount = racks;
            QCOMPARE(required(propose(brief).value).hall.isOver(), racks > most);
        }
        brief.unit = SizeUnit::Megawatts;
        brief.amount = 6;
        QCOMPARE(required(propose(brief).value).choice.racks, most);
        brief.scenario.site.halls = {{u"B"_s, 6000, 2, 10}};
        const Proposal cramped = required(propose(brief).value);
        QVERIFY(cramped.isLimitedByRoom && cramped.racksThatFit < 20 && cramped.hall.racksWithoutRoom > 0);
    }

    void everyCableReachesAndItsCageHasOneMedium()
    {
        for (const SystemDesign& system : catalogue()) {
            const Cluster cluster(generated(80, system.id).topology);
            const FloorPlan floor(cluster, {});
            const Cabling cabling = layCables(floor);
            std::map<std::pair<SwitchId, int>, const CableMedium*> ofCage;
            for (std::size_t index = 0; index < cabling.links.size(); ++index) {
                const Cable& cable = cluster.topology.cables[index];
                const Cabling::Link& link = cabling.links[index];
                const QPointF apart = floor.placeOf(floor.racks()[floor.mountOf(cable.from).rack].spot)
                                      - floor.placeOf(floor.racks()[floor.mountOf(cable.to).rack].spot);
                QVERIFY(link.medium != nullptr && link.metres >= required(floor.routeOf(cable))
                        && link.metres > apart.manhattanLength());
                QVERIFY(std::ranges::count(link.medium->lengths, link.metres) == 1
                        && std::ranges::count(link.medium->rates, cable.rate) == 1);
                QVERIFY(ofCage.try_emplace({cable.from.switchId(), (cable.from.number() - 1) / 2}, link.medium)
                            .first->second
                        == link.medium);
            }
            QVERIFY(std::ranges::none_of(floor.racks(), &FloorRack::isOver));
        }
    }

    void aMovedRackSwapsPlacesAndTakesItsPowerAlong()
    {
        const Cluster cluster(generated(8).topology);
        const FloorPlan before(cluster, {});
        const Spot second = before.racks()[1].spot;
        const FloorPlan swapped(cluster, {.moves = {{u"rack01"_s, {}, second.row, second.slot}}});
        QVERIFY(swapped.racks()[0].spot == second && swapped.racks()[1].spot == before.racks()[0].spot);
        const FloorPlan away(cluster,
                             {.halls = {{u"B"_s, 100}}, .moves = {{u"rack01"_s, u"B"_s}, {u"gone"_s, u"B"_s}}});
        QCOMPARE(qRound(away.halls().at(1).power.nodes), 18 * 6667);
        VERIFY_CONTAINS(faultsOf(away).value(0), u"over its limit of 100 kW");
        const Cable& cable = cluster.topology.cables.front();
        QVERIFY(away.routeOf(cable) > before.routeOf(cable));
    }

    void realRacksStandInTheirRowsAndUnknownPowerIsNotZero()
    {
        const Cluster cluster(imported("Name,Rack,Row\nn1,b2,B\nn2,a1,A\nn3,b1,B\n").topology);
        const FloorPlan floor(cluster, {.halls = {{{}, 100}}});
        QMap<QString, std::pair<int, int>> places;
        for (const FloorRack& rack : floor.racks()) {
            places.insert(rack.name, {rack.spot.row, rack.spot.slot});
        }
        QVERIFY(places.values() == (QList<std::pair<int, int>>{{0, 0}, {1, 0}, {1, 1}}));
        VERIFY_CONTAINS(describeHall(floor.halls().front()), u"no source gives the power");
    }

    void anItemWithoutAPriceIsNotFree()
    {
        const Bill bill = required(propose(briefOfTheHall()).value).bill;
        PriceList prices{u"USD"_s};
        VERIFY_CONTAINS(describeCost(bill, prices), u"not known");
        prices.set(u"switch:Q3400"_s, 1000);
        VERIFY_CONTAINS(describeCost(bill, prices), u"at least 102,000 USD");
        QCOMPARE(costOf(bill, prices).byPhase, (std::vector<double>{70'000, 32'000}));
    }

    void theUsersCatalogueIsCheckedBeforeItIsUsed_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow(R"({"systems": [{"id": "mine", "like": "dgx-h100", "node": {"name": "Mine"}}]})") << QString();
        QTest::newRow(R"({"systems": [{"id": "mine", "like": "dgx-h100"}]})") << u"mine: another system"_s;
        QTest::newRow(R"({"systems": [{"id": "mine", "like": "nothing"}]})") << u"no earlier entry"_s;
        QTest::newRow(R"({"systems": [{"id": "dgx-h100", "fabric": {"nodes_per_leaf": 40}}]})") << u"from 1 to 32"_s;
        QTest::newRow(R"({"systems": [{"id": "dgx-h100", "fabric": {"spines_per_rail": 2}}]})")
            << u"half of a spine's ports"_s;
        QTest::newRow(R"({"systems": [{"id": "dgx-h100", "rack_from_bottom": []}]})") << u"needs nodes"_s;
        QTest::newRow(R"({"prices": {"switch:QM9700": "12"}})") << u"switch:QM9700: a price"_s;
        QTest::newRow("{\n\"systems\": [,]}") << u"own.json:2:"_s;
        QTest::newRow(R"({"prices": {"switch:QM970": 12}})") << u"switch:QM970: no item"_s;
        QTest::newRow(R"({"prices": {"cable:4xNDR:OM4 multi:5m": 12}})") << u"no item"_s;
        QTest::newRow(
            R"({"prices": {"cable:4xNDR:passive copper:1.5m": 1, "rack:GB200 NVL72": 2, "node:DGX H100": 3, "transceiver:4xNDR:OM4 multimode:switch-2": 4}})")
            << QString();
        QTest::newRow("[]") << u"none of"_s;
    }

    void theUsersCatalogueIsCheckedBeforeItIsUsed()
    {
        QFETCH(const QString, expected);
        const Result<Catalogue> read = readCatalogueFile(QTest::currentDataTag(), u"own.json"_s);
        QCOMPARE(read.value.has_value(), expected.isEmpty());
        VERIFY_CONTAINS(textOf(read.findings) + u' ', expected);
    }

    void demandOutgrowsEachPhaseInTurn()
    {
        Fragment fragment = generated(8);
        grow(fragment, u"gb200-nvl72", {.racks = 8, .phases = {{month(12), 8}}});
        const sim::Growth growth = required(
            sim::simulateGrowth(clusterOf(fragment), {.halls = {{{}, 2000}}}, {60, 100, 24}, {}, month(0)).value);
        // Demand doubles in a year, and passes 85 % to 100 % of the first racks between months 6 and 9.
        const QDate without = required(growth.baseline).runsOut;
        QVERIFY(without > month(6) && without <= month(9));
        QVERIFY(qAbs(without.addMonths(12).daysTo(growth.planned.runsOutForGood)) <= 31);
        QCOMPARE(growth.planned.runsOut, without);
        QCOMPARE(growth.overLimitFrom, month(12));
        QCOMPARE(growth.runsOutWithinLimit, without);
        VERIFY_CONTAINS(describeRunningOut(growth), u"before the next phase comes");
        const std::vector<sim::Growth::Month>& months = growth.planned.months;
        QVERIFY(!months[11].service && months[12].nodes == 288);
        QVERIFY(std::abs(required(months[12].service).occupancy - 0.6) < 0.03);
        QVERIFY(required(months[5].service).meanWait > 2 * required(months[0].service).meanWait);
        VERIFY_CONTAINS(describeWaits(growth).value(1), u"The phase of January 2031 comes late");
    }
};

const bool sizingRegistered = registerTest<SizingTest>();

} // namespace rackwright::test

#include "sizing_test.moc"
