#include "model/solvers/particles/shells.h"

#include "model/geometry/proximity.h"

namespace kinetake {
namespace {

/// A CouplingState says nothing of its friction; this is about that of cotton.
constexpr double clothFriction = 0.5;

struct Corners {
    Vec3 a, b, c;

    Vec3 area() const { return cross(b - a, c - a); }
    Vec3 weightsNearest(Vec3 point) const { return nearestWeights({a, b, c}, point); }
    Vec3 at(Vec3 weights) const { return a * weights.x + b * weights.y + c * weights.z; }
    Corners toward(const Corners& other, double share) const {
        return {a + (other.a - a) * share, b + (other.b - b) * share, c + (other.c - c) * share};
    }
    /// Above the triangle's plane, times twice its area.
    double height(Vec3 point) const { return dot(area(), point - a); }
};

/// Finds the first of the contacts of one sphere with moving triangles.
class TriangleSearch {
public:
    TriangleSearch(Vec3 from, Vec3 to, double radius) : from_(from), to_(to), radius_(radius) {}

    void consider(std::uint32_t number, const Corners& start, const Corners& end) {
        const double before = start.height(from_), after = end.height(to_);
        if ((before > 0) != (after > 0) && crossing(number, start, end, before, after)) return;
        if (after * after >= radius_ * radius_ * squaredLength(end.area())) return;
        const Vec3 weights = end.weightsNearest(to_), away = to_ - end.at(weights);
        const double distance = length(away);
        if (distance > 0 && distance < radius_) offer(number, weights, {away / distance, radius_ - distance});
    }

    std::optional<Contact> best;
    std::uint32_t triangle = 0;
    Vec3 bestWeights;

private:
    /// The centre changes sides of the triangle's plane; whether it does so within the triangle.
    bool crossing(std::uint32_t number, const Corners& start, const Corners& end, double before,
                  double after) {
        constexpr int refinements = 3;
        const double side = before > 0 ? 1 : -1;
        double low = 0, high = 1, share = before / (before - after);
        for (int k = 0; k < refinements; ++k) {
            const double height = start.toward(end, share).height(from_ + (to_ - from_) * share);
            if (std::abs(height) <= 1e-9 * std::abs(before - after)) break;
            const bool stillBefore = height * side > 0;
            (stillBefore ? low : high) = share;
            (stillBefore ? before : after) = height;
            share = low + (high - low) * before / (before - after);
        }
        const Corners then = start.toward(end, share);
        const Vec3 point = from_ + (to_ - from_) * share, weights = then.weightsNearest(point);
        // The allowance closes the cracks between neighbours, and is a true touch of the sphere as well.
        if (!(4 * squaredLength(point - then.at(weights)) <= radius_ * radius_)) return false;
        const Vec3 normal = normalized(end.area()) * side;
        offer(number, weights, {normal, radius_ - dot(normal, to_ - end.a), {}, 0, share, true});
        return true;
    }

    /// Ties go to the lower number, so that the shape of the tree makes no difference.
    void offer(std::uint32_t number, Vec3 weights, const Contact& contact) {
        if (best && !contact.precedes(*best) && (best->precedes(contact) || triangle < number)) return;
        best = contact;
        triangle = number;
        bestWeights = weights;
    }

    Vec3 from_, to_;
    double radius_;
};

class RigidStretch final : public Solid {
public:
    RigidStretch(const Mesh& mesh, const Bvh& tree, const Collider& collider, double start, double end)
        : mesh_(mesh),
          tree_(tree),
          start_(collider.transformAt(start)),
          end_(collider.transformAt(end)),
          intoStart_(start_.inverse()),
          intoEnd_(end_.inverse()),
          leastScale_(smallestComponent(collider.scale.at(end))),
          friction_(collider.friction.at((start + end) / 2)),
          seconds_(end - start) {}

    Reach reach(double radius) const override {
        return {tree_.size() == 0 ? Aabb{} : sweptBounds(tree_.bounds(), start_, end_).grown(radius)};
    }

    /// Seen from the mesh, it stands still where it ends, and the path starts where the mesh carries it.
    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        const Vec3 localFrom = intoStart_.point(from);
        TriangleSearch search(end_.point(localFrom), to, radius);
        tree_.forEachOverlap(sweptAabb(localFrom, intoEnd_.point(to), radius / leastScale_),
                             [&](std::uint32_t k) {
                                 const Corners corners = cornersOf(k, end_);
                                 search.consider(k, corners, corners);
                             });
        if (!search.best) return {};
        const Vec3 point = cornersOf(search.triangle, {}).at(search.bestWeights);
        search.best->velocity = (end_.point(point) - start_.point(point)) / seconds_;
        search.best->friction = friction_;
        return search.best;
    }

private:
    Corners cornersOf(std::uint32_t triangle, const Transform& transform) const {
        const auto [a, b, c] = mesh_.triangles[triangle];
        return {transform.point(mesh_.vertices[a]), transform.point(mesh_.vertices[b]),
                transform.point(mesh_.vertices[c])};
    }

    const Mesh& mesh_;
    const Bvh& tree_;
    Transform start_, end_, intoStart_, intoEnd_;
    double leastScale_, friction_, seconds_;
};

}  // namespace

RigidShell::RigidShell(std::shared_ptr<const Mesh> surface) : surface_(std::move(surface)) {
    std::vector<Aabb> boxes(surface_->triangles.size());
    for (std::size_t k = 0; k < boxes.size(); ++k) {
        for (const VertexIndex vertex : surface_->triangles[k]) boxes[k].extend(surface_->vertices[vertex]);
    }
    tree_ = Bvh(boxes);
}

std::unique_ptr<Solid> RigidShell::during(const Collider& collider, double start, double end) const {
    return std::make_unique<RigidStretch>(*surface_, tree_, collider, start, end);
}

class ClothShell::Stretch final : public Solid {
public:
    Stretch(const ClothShell& shell, double startShare, double endShare, double seconds)
        : shell_(shell), startShare_(startShare), endShare_(endShare), seconds_(seconds) {}

    Reach reach(double radius) const override { return {shell_.tree_.bounds().grown(radius)}; }

    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        TriangleSearch search(from, to, radius);
        shell_.tree_.forEachOverlap(sweptAabb(from, to, radius), [&](std::uint32_t k) {
            const Corners start = cornersOf(k, shell_.start_), end = cornersOf(k, shell_.end_);
            search.consider(k, start.toward(end, startShare_), start.toward(end, endShare_));
        });
        if (!search.best) return {};
        const Vec3 travel = cornersOf(search.triangle, shell_.end_).at(search.bestWeights) -
                            cornersOf(search.triangle, shell_.start_).at(search.bestWeights);
        search.best->velocity = travel * ((endShare_ - startShare_) / seconds_);
        search.best->friction = clothFriction;
        return search.best;
    }

private:
    Corners cornersOf(std::uint32_t triangle, const std::vector<Vec3f>& positions) const {
        const auto [a, b, c] = shell_.topology_->triangles[triangle];
        return {positions[a].as<double>(), positions[b].as<double>(), positions[c].as<double>()};
    }

    const ClothShell& shell_;
    double startShare_, endShare_, seconds_;
};

void ClothShell::advance(const MovingSurface& surface, double seconds) {
    id_ = surface.id;
    topology_ = surface.topology;
    start_ = end_.size() == surface.positions.size() ? end_ : surface.positions;
    end_.resize(start_.size());
    for (std::size_t v = 0; v < end_.size(); ++v) {
        const Vec3f ahead = surface.positions[v] + surface.velocities[v] * static_cast<float>(seconds);
        // A cloth that has diverged is reported by its own solver.
        if (!isFinite(start_[v])) start_[v] = {};
        end_[v] = isFinite(ahead) ? ahead : start_[v];
    }
    std::vector<Aabb> boxes(topology_->triangles.size());
    for (std::size_t k = 0; k < boxes.size(); ++k) {
        for (const VertexIndex vertex : topology_->triangles[k]) {
            boxes[k].extend(start_[vertex].as<double>());
            boxes[k].extend(end_[vertex].as<double>());
        }
    }
    if (tree_.size() == boxes.size()) {
        tree_.refit(boxes);
    } else {
        tree_ = Bvh(boxes);
    }
}

std::unique_ptr<Solid> ClothShell::during(double startShare, double endShare, double seconds) const {
    return std::make_unique<Stretch>(*this, startShare, endShare, seconds);
}

void ClothShell::save(ByteWriter& out) const {
    out.write(id_);
    out.write(end_);
}

void ClothShell::restore(ByteReader& in) {
    in.read(id_);
    in.read(end_);
}

}  // namespace kinetake
