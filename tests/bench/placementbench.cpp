#include "core/model/tr.h"
#include "tests/bench/bench.h"
#include "tests/support/fabrics.h"

namespace rackwright::bench {

void benchPlacement()
{
    const ClusterPtr cluster = test::clusterOf(test::generated(280));
    const int count = cluster->topology.nodes.size();
    const Occupancy occupancy{NodeSet(count, test::scatteredNodes(count, 0.28, 1)), NodeSet(count)};
    std::vector<double> samples(2000);
    std::ranges::generate(samples, [&] {
        return 1000 * millisecondsOf([&] {
                   if (cluster->policy->place({.nodes = 256, .segment = 16}, occupancy).nodes.size() != 256) {
                       qFatal("the job was not placed");
                   }
               });
    });
    report(u"Block placement, 5040 nodes, median"_s, percentile(samples, 0.5), u"us"_s, 100);
    report(u"Block placement, 5040 nodes, 95th percentile"_s, percentile(samples, 0.95), u"us"_s, 100);
}

} // namespace rackwright::bench
