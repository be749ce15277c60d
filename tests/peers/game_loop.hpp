// What a game asks beyond circles in a still world. The entities have a radius of 4.
#pragma once

#include "workloads.hpp"

inline void print_line(const char *measure, size_t count, double ours, const char *other,
                       double theirs) {
    std::printf("%-22s %8zu %9.3f   %-24s %9.3f %7.2f\n", measure, count, ours, other, theirs,
                ours / theirs);
    std::fflush(stdout);
}

inline float angle_of(size_t cast) {
    return static_cast<float>(cast * 137 % 360);
}

inline Ray ray_from(aoe_entity from, size_t cast, float length) {
    const aoe_point way = direction_of(angle_of(cast));
    return {from.x, from.y, from.x + length * way.x, from.y + length * way.y};
}

using Octagon = std::array<aoe_point, 8>;

// Every second corner is drawn in, so that the polygon is not convex.
inline aoe_shape star_at(aoe_entity at, size_t cast, Octagon &corners) {
    for (size_t i = 0; i < corners.size(); i++) {
        const aoe_point way = direction_of(angle_of(cast) + 45.0F * static_cast<float>(i));
        const float reach = at.radius * (i % 2 == 0 ? 1.2F : 0.7F);
        corners[i] = {at.x + reach * way.x, at.y + reach * way.y};
    }
    return aoe_polygon(corners.data(), corners.size());
}

inline aoe_shape shape_at(aoe_shape_kind kind, aoe_entity at, size_t cast, Octagon &corners) {
    if (kind == AOE_POLYGON)
        return star_at(at, cast, corners);
    const Ray line = ray_from(at, cast, 5 * at.radius / 2);
    if (kind == AOE_CONE)
        return aoe_cone(at.x, at.y, 2 * at.radius, angle_of(cast), 60);
    if (kind == AOE_RECT)
        return aoe_rect(at.x, at.y, 2 * at.radius, at.radius, angle_of(cast));
    if (kind == AOE_LINE)
        return aoe_line(line.x, line.y, line.end_x, line.end_y, at.radius / 4);
    return kind == AOE_DONUT ? aoe_donut(at.x, at.y, at.radius * 0.6F, at.radius)
                             : aoe_circle(at.x, at.y, at.radius);
}

// Each shape against a circle that is sized to hit as many.
inline void compare_shapes(const Workload &work) {
    Packed packed;
    packed.build(work.entities);
    std::vector<aoe_shape> shapes(CASTS);
    std::vector<Octagon> corners(CASTS);
    const auto fill = [&](aoe_shape_kind kind, float radius) {
        size_t hits = 0;
        for (size_t i = 0; i < CASTS; i++) {
            shapes[i] = shape_at(kind, {work.casts[i].x, work.casts[i].y, radius}, i, corners[i]);
            hits += packed.ask(shapes[i]);
        }
        return static_cast<float>(hits);
    };
    const auto time = [&] {
        return median_time([&](size_t) {
                   for (const aoe_shape &shape : shapes)
                       packed.ask(shape);
               }) /
               CASTS;
    };
    const std::pair<aoe_shape_kind, const char *> kinds[] = {{AOE_CONE, "cone"},
                                                             {AOE_RECT, "rectangle"},
                                                             {AOE_LINE, "line"},
                                                             {AOE_DONUT, "donut"},
                                                             {AOE_POLYGON, "polygon of 8"}};
    for (const auto &[kind, name] : kinds) {
        const float hits = fill(kind, work.casts[0].radius);
        const double ours = time();
        float radius = work.casts[0].radius;
        for (size_t trial = 0; trial < 5; trial++)
            radius *= std::sqrt(hits / fill(AOE_CIRCLE, radius));
        print_line(name, work.entities.size(), ours, "a circle with as many", time());
    }
}

// One run replaces half the crowd or more, and so includes the rebuilds that were put off.
template <class Index> double time_churn(Index &&index, const Workload &work, size_t &known) {
    Entities entities = work.entities;
    std::vector<aoe_id> hits(entities.size() + 1);
    const size_t turns = std::max<size_t>(entities.size() / 2, CASTS);
    std::mt19937 random(2);
    index.build(entities);
    return median_time([&](size_t run) {
               size_t found = 0;
               for (size_t turn = 0; turn < turns; turn++) {
                   found += index.cast(work.casts[turn % CASTS], hits.data());
                   const aoe_id id = random() % entities.size();
                   const aoe_entity old = entities[id];
                   entities[id] = {work.casts[random() % CASTS].x, work.casts[random() % CASTS].y,
                                   4};
                   index.replace(id, old, entities[id]);
               }
               if (run == 0)
                   expect(known, found);
           }) /
           static_cast<double>(turns);
}

template <class Index, class Ask>
double time_each(Index &&index, const Workload &work, size_t &hits, Ask ask) {
    index.build(work.entities);
    return median_time([&](size_t) {
               hits = 0;
               for (size_t i = 0; i < CASTS; i++)
                   hits += ask(index, i);
           }) /
           CASTS;
}

inline void compare_churn(const Workload &work) {
    size_t hits = 0;
    const double plain = time_each(Packed(), work, hits, [&](Packed &index, size_t i) {
        return index.cast(work.casts[i], nullptr);
    });
    hits = 0;
    const double ours = time_churn(Packed(), work, hits);
    const double boost = std::min({time_churn(BoostRtree<16, true, true>(), work, hits),
                                   time_churn(BoostRtree<32, true, true>(), work, hits),
                                   time_churn(BoostRtree<16, true>(), work, hits)});
    const double box2d = time_churn(Box2dTree(), work, hits);
    print_line("cast, remove, insert", work.entities.size(), ours, "a plain cast", plain);
    print_line("cast, remove, insert", work.entities.size(), ours,
               boost < box2d ? "boost" : "box2d", std::min(boost, box2d));
}

// Between the entities, since from one of them the answer would be itself.
inline aoe_entity start_of(const Workload &work, size_t cast) {
    return {work.casts[cast].x, work.casts[(cast + 1) % CASTS].y, 0};
}

inline void compare_nearest(const Workload &work, size_t count) {
    aoe_id ids[16];
    size_t hits = 0;
    const auto ask = [&](auto &index, size_t i) {
        return index.nearest(start_of(work, i), count, ids);
    };
    const double ours = time_each(Packed(), work, hits, ask);
    const double kd = std::min({time_each(Nanoflann<8>(), work, hits, ask),
                                time_each(Nanoflann<16>(), work, hits, ask),
                                time_each(Nanoflann<32>(), work, hits, ask)});
    const double boost = time_each(BoostRtree<16, false>(), work, hits, ask);
    print_line(count == 1 ? "nearest 1" : "nearest 10", work.entities.size(), ours,
               kd < boost ? "nanoflann" : "boost", std::min(kd, boost));
}

inline void compare_rays(const Workload &work) {
    std::vector<Ray> rays;
    for (size_t i = 0; i < CASTS; i++)
        rays.push_back(ray_from(start_of(work, i), i, 400));
    size_t hits[3] = {};
    const auto ask = [&](auto &index, size_t i) { return index.shoot(rays[i]); };
    const double ours = time_each(Packed(), work, hits[0], ask);
    const double boost = time_each(BoostRtree<16, true>(), work, hits[1], ask);
    const double box2d = time_each(Box2dTree(), work, hits[2], ask);
    // The peers test in floats, so a ray that grazes may go either way.
    for (const size_t theirs : hits)
        expect(hits[0], theirs + 2 >= hits[0] && theirs <= hits[0] + 2 ? hits[0] : theirs);
    print_line("ray", work.entities.size(), ours, boost < box2d ? "boost" : "box2d",
               std::min(boost, box2d));
}

inline void compare_in_a_game(size_t most) {
    std::printf("\n%-22s %8s %9s   %-24s %9s %7s\n", "microseconds", "count", "packed", "against",
                "", "ratio");
    for (const size_t count : {2000, 20000, 200000}) {
        if (count > most)
            continue;
        const Workload work = make_workload(EQUAL, count);
        compare_shapes(work);
        compare_churn(work);
        compare_nearest(work, 1);
        compare_nearest(work, 10);
        compare_rays(work);
    }
}
