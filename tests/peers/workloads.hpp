// The crowds and casts, and how they are timed.
#pragma once

#include "contenders.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <random>

enum Layout { UNIFORM, CLUSTERED, MIXED, EQUAL };
constexpr size_t CASTS = 20000, CASTS_A_FRAME = 1000;

struct Workload {
    Layout layout;
    Entities entities, casts;
    size_t hits = 0, pairs = 0; // as the first contender found them
};

inline Workload make_workload(Layout layout, size_t count) {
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
        const double radius = layout == MIXED   ? 2 / std::sqrt(std::max(unit(random), 1.0 / 1024))
                              : layout == EQUAL ? 4
                                                : 0;
        work.entities.push_back({eighths(x), eighths(y), eighths(radius)});
    }
    for (size_t i = 0; i < CASTS; i++) {
        const aoe_entity centre = work.entities[random() % count];
        work.casts.push_back({centre.x, centre.y, count == 2000 ? 200.0F : 100.0F});
    }
    return work;
}

// The median of at least three runs, and of as many as fit in a tenth of a second.
template <class Job> double median_time(Job job) {
    std::vector<double> times;
    for (double total = 0; times.size() < 3 || total < 1e5; total += times.back()) {
        const auto start = std::chrono::steady_clock::now();
        job(times.size());
        times.push_back(
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
                .count());
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

inline double geometric_mean(const std::vector<double> &values) {
    double logs = 0;
    for (const double value : values)
        logs += std::log(value);
    return std::exp(logs / static_cast<double>(values.size()));
}

inline void expect(size_t &known, size_t found) {
    if (known != 0 && known != found) {
        std::fprintf(stderr, "The hit counts differ: %zu and %zu.\n", known, found);
        std::exit(1);
    }
    known = found;
}
