#include "core/simulation/fill.h"

#include "core/base/nodeset.h"
#include "core/base/tr.h"
#include "core/simulation/random.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace rackwright::sim {
namespace {

using Sockets = std::vector<CpuSocket>;

struct PodKind {
    Pod pod;
    double frequency = 0;
};

int cardCount(const Machine& machine)
{
    return std::accumulate(machine.sockets.begin(), machine.sockets.end(), 0,
                           [](int sum, const CpuSocket& socket) { return sum + countOf(socket.cards); });
}

bool suits(const Machine& machine, const Pod& pod)
{
    return pod.models.isEmpty() || machine.model.isEmpty() || pod.models.contains(machine.model, Qt::CaseInsensitive);
}

/// How many of the pod's cards the socket can give, with their part of its cores and memory.
int cardsFrom(const CpuSocket& socket, const Pod& pod)
{
    qint64 cards = std::ranges::count_if(socket.cards, [&pod](int free) { return free >= pod.share; });
    cards = pod.milliCpus > 0 ? std::min(cards, socket.milliCpus * pod.cards / pod.milliCpus) : cards;
    cards = pod.mebibytes > 0 ? std::min(cards, socket.mebibytes * pod.cards / pod.mebibytes) : cards;
    return static_cast<int>(std::min<qint64>(cards, pod.cards));
}

bool holds(const Sockets& sockets, const Pod& pod)
{
    int cards = 0;
    qint64 milliCpus = 0;
    qint64 mebibytes = 0;
    for (const CpuSocket& socket : sockets) {
        cards += pod.cards > 0 ? cardsFrom(socket, pod) : 0;
        milliCpus += socket.milliCpus;
        mebibytes += socket.mebibytes;
    }
    return cards >= pod.cards && milliCpus >= pod.milliCpus && mebibytes >= pod.mebibytes;
}

/// Takes cards with at least `least` free, the fullest first, going round the sockets from `first`.
Sockets after(Sockets sockets, const Pod& pod, int first, int least)
{
    Pod left = pod;
    for (int step = 0; step < countOf(sockets); ++step) {
        CpuSocket& socket = sockets[(first + step) % countOf(sockets)];
        const int cards = pod.cards > 0 ? std::min(left.cards, cardsFrom(socket, pod)) : 0;
        const auto partOf = [&](qint64 whole, qint64 rest, qint64 free) {
            return pod.cards > 0 ? whole * cards / pod.cards : std::min(rest, free);
        };
        const qint64 milliCpus = partOf(pod.milliCpus, left.milliCpus, socket.milliCpus);
        const qint64 mebibytes = partOf(pod.mebibytes, left.mebibytes, socket.mebibytes);
        socket.milliCpus -= milliCpus;
        socket.mebibytes -= mebibytes;
        left = {left.milliCpus - milliCpus, left.mebibytes - mebibytes, left.cards - cards};
        const auto card = std::ranges::lower_bound(socket.cards, least);
        std::for_each(card, card + cards, [&pod](int& free) { free -= pod.share; });
        std::ranges::sort(socket.cards);
    }
    return sockets;
}

/// The ways to hold a pod that fits: within one socket if it can be. Cards are kept in ascending order.
std::vector<Sockets> waysFor(const Sockets& sockets, const Pod& pod)
{
    std::vector<Sockets> ways;
    for (int index = 0; index < countOf(sockets); ++index) {
        if (!holds({sockets[index]}, pod)) {
            continue;
        }
        int last = -1;
        for (const int free : pod.cards == 1 ? sockets[index].cards : std::vector{pod.share}) {
            if (free >= pod.share && std::exchange(last, free) != free) {
                ways.push_back(after(sockets, pod, index, free));
            }
        }
    }
    if (ways.empty()) {
        ways.push_back(after(sockets, pod, 0, pod.share));
    }
    return ways;
}

/// The commonest, as a trace may have thousands.
std::vector<PodKind> kindsOf(const std::vector<Pod>& pods)
{
    constexpr std::size_t mostKinds = 200;
    std::map<Pod, int> counts;
    for (const Pod& pod : pods) {
        ++counts[pod];
    }
    std::vector<PodKind> kinds;
    kinds.reserve(counts.size());
    for (const auto& [pod, count] : counts) {
        kinds.push_back({pod, 1.0 * count / countOf(pods)});
    }
    std::ranges::stable_sort(kinds, std::greater(), &PodKind::frequency);
    kinds.resize(std::min(kinds.size(), mostKinds));
    return kinds;
}

int freeBelow(const CpuSocket& socket, int share)
{
    return std::accumulate(socket.cards.begin(), std::ranges::lower_bound(socket.cards, share), 0);
}

/// Fragmentation gradient descent (Weng and others, USENIX ATC 2023): a pod goes where least of what is free becomes
/// useless to the pods that are likely to come.
class GradientDescent {
public:
    GradientDescent(const std::vector<Machine>& machines, const std::vector<PodKind>& kinds)
        : m_machines(machines)
        , m_kinds(kinds)
        , m_changes(machines.size())
    {
    }

    /// The machine, or -1, and the way.
    std::pair<int, int> choose(const Pod& pod)
    {
        constexpr std::size_t mostRemembered = 500;
        if (m_offers.size() > mostRemembered) {
            m_offers.clear();
        }
        std::vector<Offer>& offers = m_offers.try_emplace(pod, m_machines.size()).first->second;
        for (int index = 0; index < countOf(offers); ++index) {
            if (offers[index].changes != m_changes[index]) {
                offers[index] = offerOf(m_machines[index], pod);
                offers[index].changes = m_changes[index];
            }
        }
        const auto best = std::ranges::min_element(offers, {}, &Offer::growth);
        if (best == offers.end() || best->way < 0) {
            return {-1, -1};
        }
        ++m_changes[best - offers.begin()];
        return {static_cast<int>(best - offers.begin()), best->way};
    }

private:
    struct Offer {
        int changes = -1;
        int way = -1;
        long growth = std::numeric_limits<long>::max();
    };

    [[nodiscard]] double fragmentation(const Machine& machine, const Sockets& sockets) const
    {
        double sum = 0;
        for (const auto& [pod, frequency] : m_kinds) {
            const bool fits = pod.cards > 0 && suits(machine, pod) && holds(sockets, pod);
            for (const CpuSocket& socket : sockets) {
                sum += frequency * freeBelow(socket, fits && cardsFrom(socket, pod) > 0 ? pod.share : wholeCard + 1);
            }
        }
        return sum;
    }

    [[nodiscard]] Offer offerOf(const Machine& machine, const Pod& pod) const
    {
        constexpr double grain = 40; // finer differences scatter pods over empty machines
        Offer offer;
        if (!suits(machine, pod) || !holds(machine.sockets, pod)) {
            return offer;
        }
        const double before = fragmentation(machine, machine.sockets);
        const std::vector<Sockets> ways = waysFor(machine.sockets, pod);
        for (int way = 0; way < countOf(ways); ++way) {
            if (const long growth = std::lround((fragmentation(machine, ways[way]) - before) / grain);
                growth < offer.growth) {
                offer = {-1, way, growth};
            }
        }
        return offer;
    }

    const std::vector<Machine>& m_machines;
    const std::vector<PodKind>& m_kinds;
    std::vector<int> m_changes;
    std::map<Pod, std::vector<Offer>> m_offers;
};

void measureStranding(const std::vector<Machine>& machines, std::vector<PodKind> kinds, FillResult& result)
{
    std::erase_if(kinds, [](const PodKind& kind) { return kind.pod.cards == 0; });
    const double whole = wholeCard
                         * std::accumulate(kinds.begin(), kinds.end(), 0.0,
                                           [](double sum, const PodKind& kind) { return sum + kind.frequency; });
    for (const Machine& machine : machines) {
        for (const CpuSocket& socket : machine.sockets) {
            for (const auto& [pod, frequency] : kinds) {
                const int small = freeBelow(socket, pod.share);
                const double rest = frequency * (freeBelow(socket, wholeCard + 1) - small) / whole;
                const bool lacksCpu = socket.milliCpus * pod.cards < pod.milliCpus;
                result.fragments += frequency * small / whole;
                result.strandedByCpu += lacksCpu ? rest : 0;
                result.strandedByMemory += !lacksCpu && socket.mebibytes * pod.cards < pod.mebibytes ? rest : 0;
            }
        }
    }
}

} // namespace

std::vector<Machine> machinesOf(const Topology& topology, const NodeList& down)
{
    const NodeSet lost(topology.nodes.size(), down);
    std::vector<Machine> machines;
    for (const NodeId node : topology.nodes.ids()) {
        const Hardware* hardware = topology.hardwareOf(node);
        if (lost.contains(node) || hardware == nullptr || !hardware->knowsGpus || hardware->cores == 0
            || hardware->memoryGb == 0) {
            continue;
        }
        const int sockets = hardware->cpus > 0 && hardware->gpus % hardware->cpus == 0 ? hardware->cpus : 1;
        const CpuSocket socket{qint64{hardware->cores} * 1000 / sockets, qint64{hardware->memoryGb} * 1024 / sockets,
                               std::vector(static_cast<std::size_t>(hardware->gpus / sockets), wholeCard)};
        machines.push_back({topology.nodes[node].name, {}, Sockets(static_cast<std::size_t>(sockets), socket)});
    }
    return machines;
}

int applyPairing(std::vector<Machine>& machines, const Pairing& pairing)
{
    int gpus = 0;
    int cores = 0;
    for (const auto& [cards, own] : pairing.sockets) {
        gpus += cards;
        cores += own;
    }
    const QSet<QString> hosts(pairing.hosts.begin(), pairing.hosts.end());
    int count = 0;
    for (Machine& machine : machines) {
        if (cores == 0 || cardCount(machine) != gpus || (!hosts.isEmpty() && !hosts.contains(machine.name))) {
            continue;
        }
        CpuSocket whole;
        for (const CpuSocket& socket : std::exchange(machine.sockets, {})) {
            whole = {whole.milliCpus + socket.milliCpus, whole.mebibytes + socket.mebibytes};
        }
        // Cores that no GPU is paired with make a socket without cards. A list of threads counts each core twice.
        const qint64 listed = std::max(qint64{cores} * 1000, whole.milliCpus);
        for (const auto& [cards, own] : pairing.sockets) {
            machine.sockets.push_back({whole.milliCpus * own * 1000 / listed, whole.mebibytes * own * 1000 / listed,
                                       std::vector(static_cast<std::size_t>(cards), wholeCard)});
        }
        if (const qint64 unpaired = listed - qint64{cores} * 1000; unpaired > 0) {
            machine.sockets.push_back({unpaired, whole.mebibytes * unpaired / listed});
        }
        ++count;
    }
    return count;
}

std::vector<Pod> offeredPods(std::vector<Pod> pods, const std::vector<Machine>& machines, double load, quint64 seed)
{
    constexpr int mostPods = 5'000'000;
    const double wanted =
        load * wholeCard
        * std::accumulate(machines.begin(), machines.end(), 0.0,
                          [](double sum, const Machine& machine) { return sum + cardCount(machine); });
    double asked = std::accumulate(pods.begin(), pods.end(), 0.0, [](double sum, const Pod& pod) {
        return sum + static_cast<double>(pod.milliGpus());
    });
    Random random(seed);
    for (const int given = countOf(pods); asked > 0 && asked < wanted && countOf(pods) < mostPods;
         asked += static_cast<double>(pods.back().milliGpus())) {
        pods.push_back(pods[random.below(given)]);
    }
    random.shuffle(pods);
    for (; !pods.empty() && asked > wanted; pods.pop_back()) {
        asked -= static_cast<double>(pods.back().milliGpus());
    }
    return pods;
}

QStringList fillPolicyKeys()
{
    return {u"whole"_s, u"shared"_s, u"fgd"_s};
}

FillResult fill(std::vector<Machine> machines, const std::vector<Pod>& pods, FillPolicy policy,
                const std::stop_token& stop)
{
    FillResult result{policy};
    std::vector<Pod> held = pods;
    for (Pod& pod : held) {
        pod.share = policy == FillPolicy::Whole ? wholeCard : pod.share;
    }
    const std::vector<PodKind> kinds = kindsOf(held);
    GradientDescent descent(machines, kinds);
    std::map<Pod, int> firstWithRoom; // as nothing leaves, a machine that once lacked room always does
    const auto firstFit = [&](const Pod& pod) {
        int& index = firstWithRoom[pod];
        while (index < countOf(machines) && !(suits(machines[index], pod) && holds(machines[index].sockets, pod))) {
            ++index;
        }
        return std::pair(index < countOf(machines) ? index : -1, 0);
    };
    for (int index = 0; index < countOf(pods) && !stop.stop_requested(); ++index) {
        const auto [machine, way] = policy == FillPolicy::Fgd ? descent.choose(held[index]) : firstFit(held[index]);
        if (machine >= 0) {
            machines[machine].sockets = waysFor(machines[machine].sockets, held[index])[way];
            result.allocated += static_cast<double>(pods[index].milliGpus()) / wholeCard;
            result.roundedUp += static_cast<double>(held[index].milliGpus() - pods[index].milliGpus()) / wholeCard;
        }
        ++(machine >= 0 ? result.placed : result.refused);
    }
    for (const Machine& machine : machines) {
        result.gpus += cardCount(machine);
    }
    measureStranding(machines, kinds, result);
    return result;
}

} // namespace rackwright::sim
