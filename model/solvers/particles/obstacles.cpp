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

bool Barriers::deflect(Motion& motion, const Bouncer& bouncer) const {
    constexpr int mostBounces = 8;
    // Every try starts from the same place, which is known to be on the right side of everything.
    for (int bounce = 0;; ++bounce) {
        const std::optional<Contact> contact = firstContact(motion.from, motion.to, bouncer.radius);
        if (!contact) return bounce > 0;
        if (bounce < mostBounces) {
            rebound(motion, *contact, bouncer);
            continue;
        }
        // It is wedged, and goes along with the surface rather than through it.
        if (contact->crossed || contact->depth > bouncer.radius + leastRadius) {
            motion.to = motion.from + contact->velocity * motion.seconds;
            motion.velocity = contact->velocity;
        }
        return true;
    }
}

void Obstacles::update(const World& world) {
    rigid_.resize(world.colliders().size());
    for (std::size_t k = 0; k < rigid_.size(); ++k) {
        const Collider& collider = world.colliders()[k];
        const bool needsShell =
            collider.shape == ColliderShape::Mesh || collider.shape == ColliderShape::Sphere;
        if (needsShell && (!rigid_[k] || rigid_[k]->surface() != collider.surface)) {
            rigid_[k] = std::make_shared<const RigidShell>(collider.surface);
        }
    }
}

void Obstacles::beginTick(const StepContext& tick) {
    world_ = &tick.world;
    tickStart_ = tick.start;
    tickEnd_ = tick.end;
    std::vector<ClothShell> earlier = std::exchange(cloths_, {});
    for (const auto& surface : tick.others.surfaces) {
        const auto known = std::ranges::find(earlier, surface->id, &ClothShell::id);
        cloths_.push_back(known == earlier.end() ? ClothShell() : std::move(*known));
        cloths_.back().advance(*surface, tick.dt);
    }
}

Barriers Obstacles::during(double start, double end) const {
    std::vector<std::unique_ptr<Solid>> solids;
    solids.reserve(rigid_.size() + cloths_.size());
    for (std::size_t k = 0; k < rigid_.size(); ++k) {
        const Collider& collider = world_->colliders()[k];
        std::unique_ptr<Solid> simple = simpleSolid(collider, start, end);
        solids.push_back(simple ? std::move(simple) : rigid_[k]->during(collider, start, end));
    }
    const auto shareOf = [&](double time) { return (time - tickStart_) / (tickEnd_ - tickStart_); };
    for (const ClothShell& cloth : cloths_)
        solids.push_back(cloth.during(shareOf(start), shareOf(end), end - start));
    return Barriers(std::move(solids));
}

void Obstacles::save(ByteWriter& out) const {
    out.write(std::uint64_t{cloths_.size()});
    for (const ClothShell& cloth : cloths_) cloth.save(out);
}

void Obstacles::restore(ByteReader& in) {
    cloths_.assign(in.readCount(sizeof(ObjectId) + sizeof(std::uint64_t)), {});
    for (ClothShell& cloth : cloths_) cloth.restore(in);
}

}  // namespace kinetake
