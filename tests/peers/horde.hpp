// A whole frame of a horde game. Everyone walks towards the player, and the dead come back far
// away. Then 200 circles, 60 cones and 100 searches for the nearest each wound the enemies that
// they find. One entity in twenty starts as an ally, and allies never die.
#pragma once

#include "plain_grid.hpp"
#include "workloads.hpp"

#include <ctime>
#include <functional>

constexpr float HORDE_SIDE = 4096;
constexpr uint32_t ENEMIES = 1, ALLIES = 2;
constexpr size_t HORDE_FRAMES = 300;

using Wounds = std::vector<uint32_t>;

struct Horde {
    explicit Horde(size_t count) : entities(count), teams(count), health(count) {
        for (aoe_id id = 0; id < count; id++)
            spawn(id, 40);
    }

    float between(float low, float high) {
        return std::uniform_real_distribution<float>(low, high)(random);
    }

    aoe_point near_player(float least, float most) {
        const aoe_point way = direction_of(between(0, 360));
        const float distance = between(least, most);
        return {player.x + way.x * distance, player.y + way.y * distance};
    }

    void spawn(aoe_id id, float least_distance) {
        const aoe_point place = near_player(least_distance, 1500);
        entities[id] = {place.x, place.y, random() % 100 == 0 ? 24.0F : 6.0F};
        teams[id] = random() % 20 == 0 ? ALLIES : ENEMIES;
        health[id] = static_cast<int>(20 + random() % 200);
    }

    void walk(aoe_entity &entity) {
        const aoe_point way = {player.x - entity.x, player.y - entity.y};
        const float distance = std::sqrt(way.x * way.x + way.y * way.y);
        const float share = distance > 40 ? 1.5F / distance : 0;
        entity.x += way.x * share + between(-0.5F, 0.5F);
        entity.y += way.y * share + between(-0.5F, 0.5F);
    }

    void aim() {
        casts.clear();
        for (size_t i = 0; i < 360; i++) {
            const aoe_point at = near_player(0, 800);
            if (i < 200)
                casts.push_back(aoe_circle(at.x, at.y, i < 4 ? 250 : between(15, 60)));
            else if (i < 260)
                casts.push_back(aoe_cone(at.x, at.y, 150, between(0, 360), 60));
            else
                casts.push_back(aoe_nearest(at.x, at.y, 1));
        }
    }

    void play(size_t frame, const Wounds &wounds) {
        const auto time = static_cast<float>(frame);
        player = {HORDE_SIDE / 2 + 100 * std::sin(time / 50),
                  HORDE_SIDE / 2 + 100 * std::sin(time / 33)};
        respawned.clear();
        for (aoe_id id = 0; id < entities.size(); id++) {
            health[id] -= static_cast<int>(wounds[id]);
            if (health[id] <= 0) {
                spawn(id, 900);
                respawned.push_back(id);
            }
            walk(entities[id]);
        }
        aim();
    }

    template <class Index> void cast_all(Index &index, Wounds &wounds) const {
        for (const aoe_shape &cast : casts) {
            const aoe_result result = index.ask(cast, ENEMIES);
            for (uint32_t i = 0; i < result.count; i++)
                wounds[result.hits[i]]++;
        }
    }

    std::mt19937 random{1};
    aoe_point player{HORDE_SIDE / 2, HORDE_SIDE / 2};
    Entities entities;
    std::vector<uint32_t> teams;
    std::vector<int> health;
    std::vector<aoe_id> respawned;
    std::vector<aoe_shape> casts;
};

using FrameJob = std::function<void(Wounds &)>;

inline double thread_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

// The jobs take turns on the same frames. A mean counts the frames that sort, which a median would
// hide. The plain grid tests in floats, so a few hits on the very rim may differ.
inline std::vector<double> mean_frames(Horde &horde, const std::function<void(size_t)> &disturb,
                                       const std::vector<FrameJob> &jobs) {
    std::vector<double> means(jobs.size());
    std::vector<Wounds> wounds(jobs.size(), Wounds(horde.entities.size()));
    for (size_t frame = 0; frame < HORDE_FRAMES; frame++) {
        horde.play(frame, wounds[0]);
        disturb(frame);
        for (size_t turn = 0; turn < jobs.size(); turn++) {
            const size_t job = (frame + turn) % jobs.size();
            std::fill(wounds[job].begin(), wounds[job].end(), 0);
            const double start = thread_microseconds();
            jobs[job](wounds[job]);
            means[job] += (thread_microseconds() - start) / HORDE_FRAMES;
        }
        for (const Wounds &theirs : wounds) {
            const size_t differing =
                std::inner_product(theirs.begin(), theirs.end(), wounds[0].begin(), size_t{0},
                                   std::plus<>(), std::not_equal_to<>());
            size_t all = theirs.size();
            expect(all, differing <= 5 + all / 10000 ? all : all - differing);
        }
    }
    return means;
}

inline FrameJob following(Packed &packed, const Horde &horde) {
    packed.build(horde.entities);
    packed.set_teams(horde.teams);
    return [&](Wounds &wounds) {
        packed.move_all(horde.entities);
        for (const aoe_id id : horde.respawned)
            packed.set_teams(id, horde.teams[id]);
        horde.cast_all(packed, wounds);
    };
}

// The grid is shown at the best of three cell sizes.
inline void compare_with_plain_grid(size_t count) {
    std::vector<double> best = {0, INFINITY};
    size_t bytes = 0;
    int best_size = 0;
    for (const int cell_size : {16, 32, 64}) {
        Horde horde(count);
        Packed packed;
        PlainGrid grid(HORDE_SIDE, static_cast<float>(cell_size));
        const FrameJob in_grid = [&](Wounds &wounds) {
            grid.build(horde.entities, horde.teams);
            horde.cast_all(grid, wounds);
        };
        const std::vector<double> means =
            mean_frames(horde, [](size_t) {}, {following(packed, horde), in_grid});
        bytes = packed.bytes();
        if (best_size == 0 || means[1] / means[0] < best[1] / best[0]) {
            best = means;
            best_size = cell_size;
        }
    }
    std::printf("%-22s %8zu %9.0f   plain grid, cells of %-3d %9.0f %7.2f %6.1f\n", "horde", count,
                best[0], best_size, best[1], best[1] / best[0],
                static_cast<double>(bytes) / static_cast<double>(count));
}

// Where keeping the order cannot pay, it must cost little.
inline void compare_with_rebuild(const char *name, size_t count,
                                 void (*disturb)(Horde &horde, size_t frame)) {
    Horde horde(count);
    Packed packed;
    Packed rebuilt;
    const FrameJob rebuilding = [&](Wounds &wounds) {
        rebuilt.build(horde.entities);
        rebuilt.set_teams(horde.teams);
        horde.cast_all(rebuilt, wounds);
    };
    const std::vector<double> means =
        mean_frames(horde, [&](size_t frame) { disturb(horde, frame); },
                    {following(packed, horde), rebuilding});
    std::printf("%-22s %8zu %9.0f   %-24s %9.0f %7.2f %6.1f\n", name, count, means[0],
                "packed, rebuilt", means[1], means[1] / means[0],
                static_cast<double>(packed.bytes()) / static_cast<double>(count));
}

template <size_t OneIn> void jump(Horde &horde, size_t) {
    for (aoe_entity &entity : horde.entities) {
        if (horde.random() % OneIn > 0)
            continue;
        const aoe_point place = horde.near_player(0, 1500);
        entity = {place.x, place.y, entity.radius};
    }
}

inline void race(Horde &horde, size_t frame) {
    horde.entities[0].x = static_cast<float>(frame * 700 % 4000);
}

inline void fall_together(Horde &horde, size_t) {
    for (aoe_entity &entity : horde.entities) {
        entity.x += (HORDE_SIDE / 4 - entity.x) / 20;
        entity.y += (HORDE_SIDE / 4 - entity.y) / 20;
    }
}

inline void compare_in_a_horde(size_t most) {
    std::printf("\n%-22s %8s %9s   %-24s %9s %7s %6s\n", "microseconds a frame", "count", "packed",
                "against", "", "gain", "bytes");
    for (const size_t count : {1000, 5000, 20000, 50000, 200000}) {
        if (count > most)
            continue;
        compare_with_plain_grid(count);
        compare_with_rebuild("everyone jumps", count, jump<1>);
        compare_with_rebuild("a tenth jump", count, jump<10>);
        compare_with_rebuild("one races", count, race);
        compare_with_rebuild("all fall into a spot", count, fall_together);
        std::fflush(stdout);
    }
}
