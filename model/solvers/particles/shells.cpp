#include "model/solvers/particles/shells.h"

#include "model/core/finite.h"
#include "model/geometry/proximity.h"

namespace kinetake {
namespace {

struct Corners {
    Vec3 a, b, c;

    Vec3 area() const { return cross(b - a, c - a); }
    Vec3 weightsNearest(Vec3 point) const { return nearestWeights({a, b, c}, point); }
    Vec3 at(Vec3 weights) const { return a * weights.x + b * weights.y + c * weights.z; }
    Corners toward(const Corners& other, double fraction) const {
        return {a + (other.a - a) * fraction, b + (other.b - b) * fraction, c + (other.c - c) * fraction};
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
        double low = 0, high = 1, fraction = before / (before - after);
        for (int k = 0; k < refinements; ++k) {
            const double height = start.toward(end, fraction).height(from_ + (to_ - from_) * fraction);
            if (std::abs(height) <= 1e-9 * std::abs(before - after)) break;
            const bool stillBefore = height * side > 0;
            (stillBefore ? low : high) = fraction;
            (stillBefore ? before : after) = height;
            fraction = low + (high - low) * before / (before - after);
        }
        const Corners then = start.toward(end, fraction);
        const Vec3 point = from_ + (to_ - from_) * fraction, weights = then.weightsNearest(point);
        // The allowance closes the cracks between neighbours, and is a true touch of the sphere as well.
        if (!(4 * squaredLength(point - then.at(weights)) <= radius_ * radius_)) return false;
        const Vec3 normal = normalized(end.area()) * side;
        offer(number, weights, {normal, radius_ - dot(normal, to_ - end.a), {}, 0, fraction, true});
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

class RigidSweep final : public Solid {
public:
    RigidSweep(const Mesh& mesh, const Bvh& tree, const CollisionSurface& surface, double start, double end)
        : mesh_(mesh),
          tree_(tree),
          start_(surface.transformAt(start)),
          end_(surface.transformAt(end)),
          intoStart_(start_.inverse()),
          intoEnd_(end_.inverse()),
          leastScale_(std::min({length(end_.axis(0)), length(end_.axis(1)), length(end_.axis(2))})),
          friction_(surface.friction.at((start + end) / 2)),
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

RigidShell::RigidShell(std::shared_ptr<const Mesh> mesh) : mesh_(std::move(mesh)) {
    std::vector<Aabb> boxes(mesh_->triangles.size());
    for (std::size_t k = 0; k < boxes.size(); ++k) {
        for (const VertexIndex vertex : mesh_->triangles[k]) boxes[k].extend(mesh_->vertices[vertex]);
    }
    tree_ = Bvh(boxes);
}

std::unique_ptr<Solid> RigidShell::during(const CollisionSurface& surface, double start, double end) const {
    return std::make_unique<RigidSweep>(*mesh_, tree_, surface, start, end);
}

class DeformingShell::Sweep final : public Solid {
public:
    Sweep(const DeformingShell& shell, double startFraction, double endFraction, double seconds,
          double friction)
        : shell_(shell),
          startFraction_(startFraction),
          endFraction_(endFraction),
          seconds_(seconds),
          friction_(friction) {}

    Reach reach(double radius) const override { return {shell_.tree_.bounds().grown(radius)}; }

    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        TriangleSearch search(from, to, radius);
        shell_.tree_.forEachOverlap(sweptAabb(from, to, radius), [&](std::uint32_t k) {
            const Corners start = cornersOf(k, shell_.start_), end = cornersOf(k, shell_.end_);
            search.consider(k, start.toward(end, startFraction_), start.toward(end, endFraction_));
        });
        if (!search.best) return {};
        const Vec3 displacement = cornersOf(search.triangle, shell_.end_).at(search.bestWeights) -
                                  cornersOf(search.triangle, shell_.start_).at(search.bestWeights);
        search.best->velocity = displacement * ((endFraction_ - startFraction_) / seconds_);
        search.best->friction = friction_;
        return search.best;
    }

private:
    Corners cornersOf(std::uint32_t triangle, const std::vector<Vec3f>& positions) const {
        const auto [a, b, c] = shell_.topology_->triangles[triangle];
        return {positions[a].as<double>(), positions[b].as<double>(), positions[c].as<double>()};
    }

    const DeformingShell& shell_;
    double startFraction_, endFraction_, seconds_, friction_;
};

void DeformingShell::advance(const CollisionSurface& surface, double start, double end, double seconds) {
    id_ = surface.id;
    isPredicted_ = surface.isPredicted;
    topology_ = surface.mesh;
    const std::vector<Vec3> positions = surface.positionsAt(start);
    const std::vector<Vec3> onward =
        isPredicted_ ? surface.velocitiesBetween(start, end) : surface.positionsAt(end);
    const bool continues = isPredicted_ && end_.size() == positions.size();
    start_.resize(positions.size());
    end_.resize(positions.size());
    for (std::size_t v = 0; v < end_.size(); ++v) {
        const Vec3f now = positions[v].as<float>();
        const Vec3f ahead =
            isPredicted_ ? now + onward[v].as<float>() * static_cast<float>(seconds) : onward[v].as<float>();
        // A surface that has diverged is reported by its own solver.
        start_[v] = continues ? end_[v] : isFinite(now) ? now : Vec3f{};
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

std::unique_ptr<Solid> DeformingShell::during(double startFraction, double endFraction, double seconds,
                                              double friction) const {
    return std::make_unique<Sweep>(*this, startFraction, endFraction, seconds, friction);
}

void DeformingShell::save(ByteWriter& out) const {
    out.write(id_);
    out.write(end_);
}

void DeformingShell::restore(ByteReader& in) {
    in.read(id_);
    in.read(end_);
    in.require(allFinite(end_));
}

}  // namespace kinetake
