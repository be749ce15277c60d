// ./run.sh peers [MAX_COUNT]: the packed detector against nanoflann, Boost.Geometry and Box2D.
#include "contenders.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <random>
#include <string>

enum Layout { UNIFORM, CLUSTERED, MIXED };
enum Measure { CAST, FRAME, PAIRS, MEASURES };
constexpr size_t CASTS = 20000, CASTS_A_FRAME = 1000;

struct Workload {
    Layout layout;
    Entities entities, casts;
    size_t hits = 0, pairs = 0; // as the first contender found them
};

using Times = std::array<double, MEASURES>; // microseconds

static Workload make_workload(Layout layout, size_t count) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit;
    std::normal_distribution<double> normal;
    const double width = 1200 * std::sqrt(static_cast<double>(count) / 2000),
                 height = width * 2 / 3, sigma = height / 20;
    const auto eighths = [](double value) { return static_cast<float>(std::round(value * 8) / 8); };
    std::array<std::array<double, 2>, 5> blobs{};
    for (auto &blob : blobs)
        blob = {3 * sigma + unit(random) * (width - 6 * sigma),
                3 * sigma + unit(random) * (height - 6 * sigma)};
    Workload work{layout, {}, {}};
    for (size_t i = 0; i < count; i++) {
        const double x =
            layout == CLUSTERED ? blobs[i % 5][0] + sigma * normal(random) : unit(random) * width;
        const double y =
            layout == CLUSTERED ? blobs[i % 5][1] + sigma * normal(random) : unit(random) * height;
        const double radius =
            layout == MIXED ? 2 / std::sqrt(std::max(unit(random), 1.0 / 1024)) : 0;
        work.entities.push_back({eighths(x), eighths(y), eighths(radius)});
    }
    for (size_t i = 0; i < CASTS; i++) {
        const aoe_entity centre = work.entities[random() % count];
        work.casts.push_back({centre.x, centre.y, count == 2000 ? 200.0F : 100.0F});
    }
    return work;
}

// The least of at least two runs, and of as many as fit in a third of a second.
template <class Job> static double best_time(Job job) {
    double best = INFINITY, total = 0;
    for (size_t run = 0; run < 2 || total < 3e5; run++) {
        const auto start = std::chrono::steady_clock::now();
        job(run);
        const double spent =
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
                .count();
        best = std::min(best, spent);
        total += spent;
    }
    return best;
}

static void expect(size_t &known, size_t found) {
    if (known != 0 && known != found) {
        std::fprintf(stderr, "The hit counts differ: %zu and %zu.\n", known, found);
        std::exit(1);
    }
    known = found;
}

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
    times[FRAME] = best_time([&](size_t run) {
        index.build(work.entities);
        if (cast_some(run * CASTS_A_FRAME % CASTS, CASTS_A_FRAME) < CASTS_A_FRAME)
            std::abort();
    });
    times[CAST] = best_time([&](size_t) { expect(work.hits, cast_some(0, CASTS)); }) / CASTS;
    if (work.layout == MIXED)
        times[PAIRS] = best_time(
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

int main(int argc, char **argv) {
    const size_t most = argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1000000;
    const char *const layouts[] = {"uniform", "clustered", "mixed"};
    const char *const measures[] = {"one cast", "rebuild + 1,000", "all pairs"};
    std::vector<double> ratios[2];
    std::printf("Microseconds. Each peer is shown at the best of its settings for that "
                "line.\n%-10s %8s %-16s %11s %11s %11s %11s %6s %6s\n",
                "workload", "count", "measure", "packed", "nanoflann", "boost", "box2d", "ratio",
                "bytes");
    for (const Layout layout : {UNIFORM, CLUSTERED, MIXED}) {
        for (const size_t count : {2000, 100000, 1000000}) {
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
                if (layout != MIXED)
                    ratios[i].push_back(ratio);
                std::printf("%-10s %8zu %-16s %11.3f %11.3f %11.3f %11.3f %6.1f %6.1f\n",
                            layouts[layout], count, measures[i], ours[i], kd[i], rtree[i], box2d[i],
                            ratio,
                            static_cast<double>(packed.bytes()) / static_cast<double>(count));
                std::fflush(stdout);
            }
        }
    }
    for (size_t i = 0; i < PAIRS && !ratios[i].empty(); i++) {
        double logs = 0;
        for (const double ratio : ratios[i])
            logs += std::log(ratio);
        std::printf("%s, on points: geometric mean %.1fx the best peer, least %.1fx\n", measures[i],
                    std::exp(logs / static_cast<double>(ratios[i].size())),
                    *std::min_element(ratios[i].begin(), ratios[i].end()));
    }
    std::puts("All hit counts were equal.");
}
