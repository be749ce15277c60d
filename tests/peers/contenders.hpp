// libaoe and its peers behind one interface. Each writes the ids of its hits into memory that is
// already there, in no order, and each is given the exact disc test that it lacks.
#pragma once

#include <aoe.h>

#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <box2d/b2_dynamic_tree.h>
#include <nanoflann.hpp>

#include <cmath>
#include <cstdlib>
#include <memory>
#include <vector>

using Entities = std::vector<aoe_entity>;

// The workloads are on a lattice of eighths, where this is exact in floats.
inline bool touch(aoe_entity a, aoe_entity b) {
    const float dx = a.x - b.x, dy = a.y - b.y, reach = a.radius + b.radius;
    return dx * dx + dy * dy <= reach * reach;
}

inline aoe_point direction_of(float degrees) {
    const float radians = degrees / 57.29578F;
    return {std::cos(radians), std::sin(radians)};
}

struct Ray {
    float x, y, end_x, end_y;
};

// The share of the ray that comes before the disc, or 2 if it misses.
inline float entry_of(Ray ray, aoe_entity disc) {
    const float way_x = ray.end_x - ray.x, way_y = ray.end_y - ray.y, dx = disc.x - ray.x,
                dy = disc.y - ray.y;
    const float squared = way_x * way_x + way_y * way_y, aside = way_x * dy - way_y * dx;
    const float depth = disc.radius * disc.radius * squared - aside * aside;
    if (dx * dx + dy * dy <= disc.radius * disc.radius)
        return 0;
    if (depth < 0)
        return 2;
    const float share = (dx * way_x + dy * way_y - std::sqrt(depth)) / squared;
    return share >= 0 && share <= 1 ? share : 2;
}

class Packed {
  public:
    explicit Packed(const char *detector = "packed", uint32_t capacity = 10) {
        aoe_options options = aoe_options_default();
        options.detector = detector;
        options.capacity = capacity;
        aoe_index *made = nullptr;
        check(aoe_create(&options, &made));
        index.reset(made);
    }
    void build(const Entities &entities) {
        check(aoe_build(index.get(), entities.data(), entities.size()));
    }
    void move_all(const Entities &entities) {
        check(aoe_move_all(index.get(), entities.data(), entities.size()));
    }
    void set_teams(const std::vector<uint32_t> &teams) {
        check(aoe_set_all_teams(index.get(), teams.data(), teams.size()));
    }
    void set_teams(aoe_id id, uint32_t teams) {
        check(aoe_set_teams(index.get(), id, teams));
    }
    aoe_result ask(const aoe_shape &shape, uint32_t teams) {
        aoe_filter filter{};
        filter.teams = teams;
        aoe_result result;
        check(aoe_query_with(index.get(), &shape, &filter, &result));
        return result;
    }
    size_t cast(aoe_entity circle, aoe_id *) {
        return ask(aoe_circle(circle.x, circle.y, circle.radius));
    }
    size_t nearest(aoe_entity from, size_t count, aoe_id *) {
        return ask(aoe_nearest(from.x, from.y, count));
    }
    size_t shoot(Ray ray) {
        return ask(aoe_ray(ray.x, ray.y, ray.end_x, ray.end_y));
    }
    void replace(aoe_id id, aoe_entity, const aoe_entity &newcomer) {
        check(aoe_remove(index.get(), id));
        check(aoe_insert(index.get(), newcomer, nullptr));
    }
    size_t ask(const aoe_shape &shape) {
        aoe_result result;
        check(aoe_query(index.get(), &shape, &result));
        return result.count;
    }
    size_t pairs() {
        size_t count = 0;
        aoe_pair_counts counts;
        check(aoe_pairs(
            index.get(), 0,
            [](void *sum, aoe_id, aoe_id) { return ++*static_cast<size_t *>(sum) > 0; }, &count,
            &counts));
        return count;
    }
    size_t bytes() const {
        return aoe_memory_used(index.get());
    }

  private:
    static void check(aoe_status status) {
        if (status != AOE_OK)
            std::abort();
    }
    std::unique_ptr<aoe_index, void (*)(aoe_index *)> index{nullptr, aoe_destroy};
};

template <size_t LeafSize> class Nanoflann {
  public:
    void build(const Entities &entities) {
        cloud.entities = &entities;
        max_radius = 0;
        for (const aoe_entity &entity : entities)
            max_radius = std::max(max_radius, entity.radius);
        tree =
            std::make_unique<Tree>(2, cloud, nanoflann::KDTreeSingleIndexAdaptorParams(LeafSize));
#if NANOFLANN_VERSION < 0x142
        tree->buildIndex();
#endif
    }
    size_t cast(aoe_entity circle, aoe_id *hits) {
        const float reach = circle.radius + max_radius;
        Sink sink{max_radius > 0 ? cloud.entities->data() : nullptr, circle,
                  std::nextafter(reach * reach, INFINITY), hits};
        const float centre[2] = {circle.x, circle.y};
        tree->findNeighbors(sink, centre, {});
        return sink.next - hits;
    }
    size_t nearest(aoe_entity from, size_t count, aoe_id *hits) {
        const float centre[2] = {from.x, from.y};
        float distances[16];
        return tree->knnSearch(centre, count, hits, distances);
    }

  private:
    struct Cloud {
        const Entities *entities = nullptr;
        size_t kdtree_get_point_count() const {
            return entities->size();
        }
        float kdtree_get_pt(size_t id, size_t axis) const {
            return axis ? (*entities)[id].y : (*entities)[id].x;
        }
        template <class Box> bool kdtree_get_bbox(Box &) const {
            return false;
        }
    };
    struct Sink {
        using DistanceType = float;
        using IndexType = aoe_id;
        const aoe_entity *discs;
        aoe_entity circle;
        float limit;
        aoe_id *next;
        bool addPoint(float, aoe_id id) {
            *next = id;
            next += !discs || touch(circle, discs[id]);
            return true;
        }
        float worstDist() const {
            return limit;
        }
        bool full() const {
            return true;
        }
        void sort() {
        }
    };
    using Tree = nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Cloud>,
                                                     Cloud, 2, aoe_id>;
    Cloud cloud;
    float max_radius = 0;
    std::unique_ptr<Tree> tree;
};

// Points are stored as points and discs as boxes. Both are bulk loaded.
template <size_t NodeSize, bool HasRadii, bool IsQuickToChange = false> class BoostRtree {
  public:
    void build(const Entities &entities) {
        values.clear();
        for (aoe_id id = 0; id < entities.size(); id++) {
            if constexpr (HasRadii)
                values.emplace_back(box_of(entities[id]), id);
            else
                values.emplace_back(Point(entities[id].x, entities[id].y), id);
        }
        tree = Tree(values.begin(), values.end());
    }
    size_t cast(aoe_entity circle, aoe_id *hits) {
        aoe_id *next = hits;
        tree.query(boost::geometry::index::intersects(box_of(circle)),
                   boost::make_function_output_iterator([&](const Value &value) {
                       *next = value.second;
                       next += touch(circle, disc_of(value.first));
                   }));
        return next - hits;
    }
    size_t nearest(aoe_entity from, size_t count, aoe_id *hits) {
        return tree.query(boost::geometry::index::nearest(Point(from.x, from.y), count),
                          boost::make_function_output_iterator(
                              [&](const Value &value) { *hits++ = value.second; }));
    }
    size_t shoot(Ray ray) {
        float best = 2;
        const boost::geometry::model::segment<Point> segment({ray.x, ray.y},
                                                             {ray.end_x, ray.end_y});
        tree.query(boost::geometry::index::intersects(segment),
                   boost::make_function_output_iterator([&](const Value &value) {
                       best = std::min(best, entry_of(ray, disc_of(value.first)));
                   }));
        return best <= 1;
    }
    void replace(aoe_id id, aoe_entity old, const aoe_entity &newcomer) {
        tree.remove(Value(box_of(old), id));
        tree.insert(Value(box_of(newcomer), id));
    }

  private:
    using Point = boost::geometry::model::point<float, 2, boost::geometry::cs::cartesian>;
    using Box = boost::geometry::model::box<Point>;
    using Value = std::pair<std::conditional_t<HasRadii, Box, Point>, aoe_id>;
    using Split = std::conditional_t<IsQuickToChange, boost::geometry::index::linear<NodeSize>,
                                     boost::geometry::index::rstar<NodeSize>>;
    using Tree = boost::geometry::index::rtree<Value, Split>;
    static Box box_of(aoe_entity e) {
        return {{e.x - e.radius, e.y - e.radius}, {e.x + e.radius, e.y + e.radius}};
    }
    static aoe_entity disc_of(const Point &point) {
        return {point.get<0>(), point.get<1>(), 0};
    }
    static aoe_entity disc_of(const Box &box) {
        const aoe_entity low = disc_of(box.min_corner());
        const float radius = (box.max_corner().get<0>() - low.x) / 2;
        return {low.x + radius, low.y + radius, radius};
    }
    std::vector<Value> values;
    Tree tree;
};

// It has no bulk loading short of an O(n^3) one, so proxies are inserted one by one.
class Box2dTree {
  public:
    void build(const Entities &entities) {
        first = entities.data();
        tree = std::make_unique<b2DynamicTree>();
        proxies.clear();
        for (const aoe_entity &entity : entities)
            proxies.push_back(tree->CreateProxy(box_of(entity), const_cast<aoe_entity *>(&entity)));
    }
    void replace(aoe_id id, aoe_entity, const aoe_entity &newcomer) {
        tree->DestroyProxy(proxies[id]);
        proxies[id] = tree->CreateProxy(box_of(newcomer), const_cast<aoe_entity *>(&newcomer));
    }
    size_t shoot(Ray given) {
        ray = given;
        best = 2;
        tree->RayCast(this, {{ray.x, ray.y}, {ray.end_x, ray.end_y}, 1});
        return best <= 1;
    }
    float RayCastCallback(const b2RayCastInput &, int32 proxy) {
        best = std::min(best,
                        entry_of(ray, *static_cast<const aoe_entity *>(tree->GetUserData(proxy))));
        return std::min(best, 1.0F);
    }
    size_t cast(aoe_entity cast, aoe_id *hits) {
        circle = cast;
        next = hits;
        tree->Query(this, box_of(circle));
        return next - hits;
    }
    bool QueryCallback(int32 proxy) {
        const auto *entity = static_cast<const aoe_entity *>(tree->GetUserData(proxy));
        *next = entity - first;
        next += touch(circle, *entity);
        return true;
    }

  private:
    static b2AABB box_of(aoe_entity e) {
        return {{e.x - e.radius, e.y - e.radius}, {e.x + e.radius, e.y + e.radius}};
    }
    std::unique_ptr<b2DynamicTree> tree;
    const aoe_entity *first = nullptr;
    aoe_entity circle{};
    aoe_id *next = nullptr;
    std::vector<int32> proxies;
    Ray ray{};
    float best = 2;
};
