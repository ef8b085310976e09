#include "model/solvers/particles/obstacles.h"

namespace kinetake {
namespace {

/// Even a point keeps this far from a surface, so that rounding to a float can't carry it through.
constexpr double leastRadius = 5e-5;
/// A contact that has just been resolved leaves no more depth than this.
constexpr double leastDepth = 1e-10;

}  // namespace

std::vector<Reach> Barriers::reaches(double radius) const {
    std::vector<Reach> all;
    all.reserve(solids_.size());
    for (const auto& solid : solids_) all.push_back(solid->reach(radius + 2 * leastRadius));
    return all;
}

std::optional<Contact> Barriers::firstContact(Vec3 from, Vec3 to, double radius) const {
    std::optional<Contact> first;
    for (const auto& solid : solids_) {
        const std::optional<Contact> contact = solid->contact(from, to, std::max(radius, leastRadius));
        if (contact && contact->depth > leastDepth && (!first || contact->precedes(*first))) first = contact;
    }
    return first;
}

bool Barriers::deflect(SphereStep& motion, const ContactSphere& contactSphere) const {
    constexpr int mostBounces = 8;
    // Every try starts from the same place, which is known to be on the right side of everything.
    for (int bounce = 0;; ++bounce) {
        const std::optional<Contact> contact = firstContact(motion.from, motion.to, contactSphere.radius);
        if (!contact) return bounce > 0;
        if (bounce < mostBounces) {
            resolveContact(motion, *contact, contactSphere);
        } else if (contact->crossed || contact->depth > contactSphere.radius + leastRadius) {
            // It is wedged, and goes along with the surface rather than through it.
            motion.to = motion.from + contact->velocity * motion.seconds;
            motion.velocity = contact->velocity;
        }
        if (bounce == mostBounces) return true;
    }
}

void Obstacles::prepareRigid(const CollisionSurface& surface) {
    // A sphere that is scaled unevenly is met as its mesh.
    if (surface.isRigid() && (surface.shape == AnalyticShape::None || surface.shape == AnalyticShape::Sphere))
        rigid_.try_emplace(surface.mesh, surface.mesh);
}

void Obstacles::update(const World& world) {
    for (const auto& surface : world.colliders()) prepareRigid(*surface);
}

void Obstacles::beginTick(const StepContext& tick) {
    surfaces_ = tick.world.surfacesWith(tick.others);
    tickStart_ = tick.start;
    tickEnd_ = tick.end;
    std::erase_if(rigid_, [&](const auto& entry) {
        return std::ranges::find(surfaces_, entry.first, &CollisionSurface::mesh) == surfaces_.end();
    });
    std::vector<DeformingShell> earlier = std::exchange(deforming_, {});
    for (const auto& surface : surfaces_) {
        prepareRigid(*surface);
        if (surface->isRigid()) continue;
        const auto known = std::ranges::find(earlier, surface->id, &DeformingShell::id);
        deforming_.push_back(known == earlier.end() ? DeformingShell() : std::move(*known));
        deforming_.back().advance(*surface, tick.start, tick.end, tick.dt);
    }
}

Barriers Obstacles::during(double start, double end) const {
    const auto fractionAt = [&](double time) { return (time - tickStart_) / (tickEnd_ - tickStart_); };
    Barriers barriers;
    auto deforming = deforming_.begin();
    for (const auto& surface : surfaces_) {
        std::unique_ptr<Solid> solid = analyticSolid(*surface, start, end);
        if (!surface->isRigid()) {
            solid = (deforming++)
                        ->during(fractionAt(start), fractionAt(end), end - start,
                                 surface->friction.at((start + end) / 2));
        } else if (!solid) {
            solid = rigid_.at(surface->mesh).during(*surface, start, end);
        }
        barriers.add(std::move(solid));
    }
    return barriers;
}

Barriers Obstacles::atFrameZero(const World& world, double seconds) const {
    Barriers barriers;
    for (const auto& surface : world.colliders()) {
        if (!surface->isRigid()) continue;
        std::unique_ptr<Solid> solid = analyticSolid(*surface, -seconds, 0);
        barriers.add(solid ? std::move(solid) : rigid_.at(surface->mesh).during(*surface, -seconds, 0));
    }
    return barriers;
}

void Obstacles::save(ByteWriter& out) const {
    out.write(static_cast<std::uint64_t>(std::ranges::count_if(deforming_, &DeformingShell::isPredicted)));
    for (const DeformingShell& shell : deforming_) {
        if (shell.isPredicted()) shell.save(out);
    }
}

void Obstacles::restore(ByteReader& in) {
    deforming_.assign(in.readCount(sizeof(ObjectId) + sizeof(std::uint64_t)), {});
    for (DeformingShell& shell : deforming_) shell.restore(in);
}

}  // namespace kinetake
