// ./run.sh peers [circles|game|horde|rtree] [MAX_COUNT]: libaoe against nanoflann, Boost.Geometry,
// Box2D and a hand-written grid.
#include "game_loop.hpp"
#include "horde.hpp"

#include <string>

enum Measure { CAST, FRAME, PAIRS, MEASURES };
const char *const layouts[] = {"uniform", "clustered", "mixed"};
using Times = std::array<double, MEASURES>; // microseconds

template <class Index>
static size_t count_pairs(Index &index, const Entities &entities, aoe_id *hits) {
    if constexpr (std::is_same_v<Index, Packed>)
        return index.pairs();
    size_t pairs = 0;
    for (aoe_id id = 0; id < entities.size(); id++)
        pairs += std::count_if(hits, hits + index.cast(entities[id], hits),
                               [id](aoe_id other) { return other > id; });
    return pairs;
}

template <class Index> static Times measure(Index &&index, Workload &work) {
    std::vector<aoe_id> hits(work.entities.size() + 1);
    const auto cast_some = [&](size_t first, size_t count) {
        size_t found = 0;
        for (size_t i = first; i < first + count; i++)
            found += index.cast(work.casts[i], hits.data());
        return found;
    };
    Times times{};
    times[FRAME] = median_time([&](size_t run) {
        index.build(work.entities);
        if (cast_some(run * CASTS_A_FRAME % CASTS, CASTS_A_FRAME) < CASTS_A_FRAME)
            std::abort();
    });
    times[CAST] = median_time([&](size_t) { expect(work.hits, cast_some(0, CASTS)); }) / CASTS;
    if (work.layout == MIXED)
        times[PAIRS] = median_time(
            [&](size_t) { expect(work.pairs, count_pairs(index, work.entities, hits.data())); });
    return times;
}

static Times best_of(std::initializer_list<Times> all) {
    Times best = *all.begin();
    for (const Times &times : all)
        for (size_t i = 0; i < MEASURES; i++)
            best[i] = std::min(best[i], times[i]);
    return best;
}

template <bool HasRadii> static Times best_rtree(Workload &work) {
    return best_of(
        {measure(BoostRtree<8, HasRadii>(), work), measure(BoostRtree<16, HasRadii>(), work),
         measure(BoostRtree<32, HasRadii>(), work), measure(BoostRtree<64, HasRadii>(), work)});
}

static void compare_circles(size_t most) {
    const char *const measures[] = {"one cast", "rebuild + 1,000", "all pairs"};
    std::vector<double> ratios[2][MEASURES]; // on points, and with mixed radii
    std::printf("Microseconds. Each peer is shown at the best of its settings for that "
                "line.\n%-10s %8s %-16s %11s %11s %11s %11s %6s %6s\n",
                "workload", "count", "measure", "packed", "nanoflann", "boost", "box2d", "ratio",
                "bytes");
    for (const Layout layout : {UNIFORM, CLUSTERED, MIXED}) {
        for (const size_t count : {2000, 20000, 200000, 1000000}) {
            if (count > most)
                continue;
            Workload work = make_workload(layout, count);
            Packed packed;
            const Times ours = measure(packed, work);
            const Times kd =
                best_of({measure(Nanoflann<16>(), work), measure(Nanoflann<32>(), work),
                         measure(Nanoflann<64>(), work), measure(Nanoflann<128>(), work),
                         measure(Nanoflann<256>(), work)});
            const Times rtree = layout == MIXED ? best_rtree<true>(work) : best_rtree<false>(work);
            const Times box2d = measure(Box2dTree(), work);
            for (size_t i = 0; i < (layout == MIXED ? MEASURES : PAIRS); i++) {
                const double ratio = best_of({kd, rtree, box2d})[i] / ours[i];
                ratios[layout == MIXED][i].push_back(ratio);
                std::printf("%-10s %8zu %-16s %11.3f %11.3f %11.3f %11.3f %6.1f %6.1f\n",
                            layouts[layout], count, measures[i], ours[i], kd[i], rtree[i], box2d[i],
                            ratio,
                            static_cast<double>(packed.bytes()) / static_cast<double>(count));
                std::fflush(stdout);
            }
        }
    }
    for (size_t kind = 0; kind < 2; kind++)
        for (size_t i = 0; i < MEASURES && !ratios[kind][i].empty(); i++)
            std::printf("%s, %s: geometric mean %.1fx the best peer\n", measures[i],
                        kind ? "mixed radii" : "on points", geometric_mean(ratios[kind][i]));
}

template <class Index> static double time_cast(Index &&index, Workload &work) {
    std::vector<aoe_id> hits(work.entities.size() + 1);
    size_t found = 0;
    const double time = time_each(index, work, found, [&](auto &built, size_t i) {
        return built.cast(work.casts[i], hits.data());
    });
    expect(work.hits, found);
    return time;
}

template <bool HasRadii> static double best_boost_cast(Workload &work) {
    return std::min(
        {time_cast(BoostRtree<8, HasRadii>(), work), time_cast(BoostRtree<16, HasRadii>(), work),
         time_cast(BoostRtree<32, HasRadii>(), work), time_cast(BoostRtree<64, HasRadii>(), work)});
}

// Both R-trees are shown at the best of the same four capacities.
static void compare_rtrees(size_t most) {
    std::printf("\n%-22s %8s %9s   %-24s %9s %7s\n", "microseconds a cast", "count", "rtree",
                "against", "", "ratio");
    for (const Layout layout : {UNIFORM, CLUSTERED, MIXED}) {
        for (const size_t count : {2000, 20000, 200000}) {
            if (count > most)
                continue;
            Workload work = make_workload(layout, count);
            double ours = INFINITY;
            for (const uint32_t capacity : {8, 16, 32, 64})
                ours = std::min(ours, time_cast(Packed("rtree", capacity), work));
            print_line(layouts[layout], count, ours, "boost",
                       layout == MIXED ? best_boost_cast<true>(work)
                                       : best_boost_cast<false>(work));
        }
    }
}

int main(int argc, char **argv) try {
    std::string part;
    size_t most = 200000;
    for (int i = 1; i < argc; i++) {
        if (std::isdigit(static_cast<unsigned char>(argv[i][0])))
            most = std::strtoul(argv[i], nullptr, 10);
        else
            part = argv[i];
    }
    if (part.empty() || part == "circles")
        compare_circles(most);
    if (part.empty() || part == "game")
        compare_in_a_game(most);
    if (part.empty() || part == "horde")
        compare_in_a_horde(most);
    if (part.empty() || part == "rtree")
        compare_rtrees(most);
    std::puts("All hit counts agreed.");
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
