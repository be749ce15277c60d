// The grid that a game programmer would write for a crowd: a counting sort into square cells in
// every frame, and tests in floats without branches. The cells of a row lie side by side in memory,
// so a cast reads one run for each row.
#pragma once

#include "contenders.hpp"

#include <algorithm>
#include <numeric>

class PlainGrid {
  public:
    // The world is a square from (0, 0).
    PlainGrid(float side, float cell_size)
        : per_unit(1 / cell_size), columns(static_cast<int>(side / cell_size)),
          starts(static_cast<size_t>(columns) * columns + 2) {
    }

    void build(const Entities &entities, const std::vector<uint32_t> &teams) {
        const size_t count = entities.size();
        members.resize(count);
        cells.resize(count);
        hits.resize(count + 1);
        std::fill(starts.begin(), starts.end(), 0);
        float largest = 0;
        for (size_t id = 0; id < count; id++) {
            cells[id] = place_of(entities[id].y) * columns + place_of(entities[id].x);
            largest = std::max(largest, entities[id].radius);
        }
        max_radius = largest;
        for (const uint32_t cell : cells)
            starts[cell + 2]++;
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (aoe_id id = 0; id < count; id++)
            members[starts[cells[id] + 1]++] = {entities[id], teams[id], id};
    }

    // It takes circles, cones that are narrower than 90 degrees, and the one nearest.
    aoe_result ask(const aoe_shape &shape, uint32_t teams) {
        aoe_result result{};
        result.hits = hits.data();
        if (shape.kind == AOE_CIRCLE)
            result.count = in_circle({shape.x, shape.y, shape.radius}, teams);
        else if (shape.kind == AOE_CONE)
            result.count = in_cone(shape, teams);
        else
            result.count = nearest({shape.x, shape.y}, teams);
        return result;
    }

  private:
    struct Member {
        aoe_entity entity;
        uint32_t teams;
        aoe_id id;
    };

    int place_of(float position) const {
        return std::clamp(static_cast<int>(position * per_unit), 0, columns - 1);
    }

    template <class Visit> void visit_near(aoe_point centre, float reach, Visit visit) const {
        const int from = place_of(centre.x - reach);
        const int to = place_of(centre.x + reach) + 1;
        const int last_row = place_of(centre.y + reach);
        for (int row = place_of(centre.y - reach); row <= last_row; row++) {
            const Member *end = members.data() + starts[row * columns + to];
            for (const Member *it = members.data() + starts[row * columns + from]; it < end; it++)
                visit(*it);
        }
    }

    template <class Test> uint32_t collect(aoe_entity bound, uint32_t teams, Test is_hit) {
        aoe_id *next = hits.data();
        visit_near({bound.x, bound.y}, bound.radius + max_radius, [&](const Member &member) {
            *next = member.id;
            next += static_cast<int>(is_hit(member.entity)) & ((member.teams & teams) != 0);
        });
        return next - hits.data();
    }

    uint32_t in_circle(aoe_entity circle, uint32_t teams) {
        return collect(circle, teams, [=](aoe_entity entity) { return touch(circle, entity); });
    }

    // An entity is hit if it is in reach between the sides, or touches the nearer side.
    uint32_t in_cone(const aoe_shape &cone, uint32_t teams) {
        const aoe_entity disc = {cone.x, cone.y, cone.radius};
        const aoe_point axis = direction_of(cone.angle);
        const aoe_point side = direction_of(cone.spread / 2);
        const float half = disc.radius / side.x / 2; // the radius of the circle round the cone
        const aoe_entity bound = {disc.x + half * axis.x, disc.y + half * axis.y, half};
        return collect(bound, teams, [=](aoe_entity entity) {
            const aoe_point offset = {entity.x - disc.x, entity.y - disc.y};
            const float ahead = offset.x * axis.x + offset.y * axis.y;
            const float aside = std::fabs(offset.y * axis.x - offset.x * axis.y);
            const float on_side = ahead * side.x + aside * side.y;
            const float off_side = aside * side.x - ahead * side.y;
            const float past_end = on_side - std::min(std::max(on_side, 0.0F), disc.radius);
            const int is_between = static_cast<int>(off_side <= 0) & touch(disc, entity);
            const float gap_squared = past_end * past_end + off_side * off_side;
            return is_between | (gap_squared <= entity.radius * entity.radius);
        });
    }

    // The square that is searched doubles until someone is within its circle.
    uint32_t nearest(aoe_point from, uint32_t teams) {
        for (int cell_halves = 1; cell_halves < 8 * columns; cell_halves *= 2) {
            const float reach = static_cast<float>(cell_halves) / per_unit / 2;
            float least = reach * reach;
            const Member *best = nullptr;
            visit_near(from, reach, [&](const Member &member) {
                const float dx = member.entity.x - from.x;
                const float dy = member.entity.y - from.y;
                if (dx * dx + dy * dy < least && member.teams & teams) {
                    least = dx * dx + dy * dy;
                    best = &member;
                }
            });
            if (best) {
                hits[0] = best->id;
                return 1;
            }
        }
        return 0;
    }

    float per_unit;
    int columns;
    float max_radius = 0;
    std::vector<uint32_t> starts; // of each cell in `members`, once they are sorted
    std::vector<uint32_t> cells;  // by id
    std::vector<Member> members;
    std::vector<aoe_id> hits;
};
