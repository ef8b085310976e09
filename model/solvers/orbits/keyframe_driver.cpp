#include "model/solvers/orbits/keyframe_driver.h"

namespace kinetake::orbits {
namespace {

/// Collects the times within a tick at which a value or its slope is discontinuous. A key that changes
/// nothing is left out, since two scenes that differ only by such keys must give the same bits.
struct Breakpoints {
    double start, end;
    std::vector<double> times;
    bool changes = false;

    template <class T>
    void watch(const Animated<T>& value, double from) {
        if (value.keys.empty()) return;
        changes = changes || value.at(from) != value.at(end);
        for (auto key = value.keyAfter(from); key != value.keys.end() && key->time < end; ++key) {
            const bool arrives = key != value.keys.begin() && (key - 1)->value != key->value;
            const bool leaves = key + 1 != value.keys.end() && key->ease != Ease::Hold &&
                                blend(key->value, (key + 1)->value, 1) != key->value;
            if (arrives || leaves) mark(key->time);
        }
    }

    void mark(double time) {
        changes = true;
        if (start < time && time < end) times.push_back(time);
    }
};

/// A segment ends before a jump at its end takes effect.
double justBefore(double time) {
    return std::nextafter(time, -infinity);
}

/// Whether the change after this time, which there must be, is over within a frame, as a live edit is.
bool jumpsAfter(const Animated<Vec3>& position, double time, double frameSeconds) {
    const auto next = position.keyAfter(time);
    if (next == position.keys.begin()) return true;
    return (next - 1)->ease == Ease::Hold || next->time - (next - 1)->time < 1.5 * frameSeconds;
}

}  // namespace

void setMassKeepingDensity(Bodies& bodies, std::size_t k, double mass, int dimensions) {
    if (bodies.mass[k] > 0 && mass > 0) bodies.radius[k] *= radiusOfVolume(mass / bodies.mass[k], dimensions);
    bodies.mass[k] = mass;
}

std::vector<double> KeyframeDriver::segmentsOf(const StepContext& tick, std::span<const Burn> burns) const {
    Breakpoints breakpoints{tick.start, tick.end};
    for (const auto* value : {&settings_.gravitation, &settings_.timeScale, &settings_.restitution})
        breakpoints.watch(*value, tick.start);
    for (const Burn& burn : burns) {
        if (tick.start <= burn.start && burn.start < tick.end) breakpoints.mark(burn.start);
    }
    for (const KeyframedBody& keyframed : registry_.keyframedBodies()) {
        if (keyframed.start >= tick.end || keyframed.end < tick.start) continue;
        if (keyframed.late && keyframed.start >= tick.start) breakpoints.mark(keyframed.start);
        if (keyframed.end < tick.end) breakpoints.mark(keyframed.end);
        const double from = std::max(tick.start, keyframed.start);
        breakpoints.watch(keyframed.mass, from);
        breakpoints.watch(keyframed.radius, from);
        breakpoints.watch(keyframed.position, from);
        breakpoints.watch(keyframed.fixed, from);
    }
    // Short enough to follow a smooth key, whatever the frame rate.
    constexpr double segmentsPerSecond = 120;
    const int parts = static_cast<int>(std::clamp(std::ceil(tick.dt * segmentsPerSecond - 1e-6), 1.0, 1e6));
    for (int part = 0; part < parts && !breakpoints.changes; ++part) {
        breakpoints.changes = !tick.world.repulsionAt(tick.timeAt((part + 0.5) / parts)).empty();
    }
    if (!breakpoints.changes) return {};
    std::vector<double> ends = std::move(breakpoints.times);
    const std::size_t breakpointCount = ends.size();
    for (int part = 1; part < parts; ++part) {
        const double time = tick.timeAt(static_cast<double>(part) / parts);
        const auto near = [&](double breakpoint) { return std::abs(breakpoint - time) < 1e-6 * tick.dt; };
        if (std::ranges::none_of(std::span(ends).first(breakpointCount), near)) ends.push_back(time);
    }
    ends.push_back(tick.end);
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    return ends;
}

void KeyframeDriver::holdConstant(Physics& physics, double time) const {
    physics.gravitation.from = physics.gravitation.to = settings_.gravitation.at(time);
    physics.timeScale = settings_.timeScale.at(time);
    physics.restitution = settings_.restitution.at(time);
    physics.rampTime = infinity;
    physics.masses.clear();
    physics.repulsion = {};
}

Vec3 KeyframeDriver::inPlane(Vec3 vector) const {
    if (settings_.dimensions == 2) vector.z = 0;
    return vector;
}

void KeyframeDriver::begin(Bodies& bodies, Physics& physics, double from, double to, double frameSeconds) {
    keptVelocities_.clear();
    const double middle = (from + to) / 2, last = justBefore(to);
    holdConstant(physics, middle);
    // Simpson's rule, which is exact for linear and smooth keys.
    physics.timeScale =
        (settings_.timeScale.at(from) + 4 * physics.timeScale + settings_.timeScale.at(last)) / 6;
    physics.rampTime = physics.timeScale * (to - from);
    physics.gravitation = {settings_.gravitation.at(from), settings_.gravitation.at(last)};

    for (const KeyframedBody& keyframed : registry_.keyframedBodies()) {
        if (keyframed.late && keyframed.start == from && !bodies.find(keyframed.id))
            bodies.insert(keyframed.bodyAt(from, settings_.dimensions));
        const auto index = bodies.find(keyframed.id);
        if (!index) continue;
        const std::size_t k = *index;
        if (keyframed.end <= from) {
            std::vector<std::uint8_t> removed(bodies.size());
            removed[k] = 1;
            bodies.remove(removed);
            continue;
        }
        if (keyframed.mass.at(from) != keyframed.mass.at(last))
            physics.masses.push_back({keyframed.id, {bodies.mass[k], keyframed.mass.at(last)}});
        if (keyframed.position.at(from) != keyframed.position.at(to)) {
            if (jumpsAfter(keyframed.position, from, frameSeconds))
                keptVelocities_[keyframed.id] = bodies.velocity[k];
            bodies.flags[k].pinned = 1;
            bodies.velocity[k] = (inPlane(keyframed.position.at(to)) - bodies.position[k]) / physics.rampTime;
        }
    }
}

/// Mouse input is jerky, so a released body takes its mean velocity over a short window.
Vec3 KeyframeDriver::releaseVelocityOf(const KeyframedBody& keyframed, double time) const {
    constexpr double window = 0.1;
    double since = time - window;
    for (const Key<bool>& key : keyframed.fixed.keys) {
        if (key.time < time && key.value && !keyframed.fixed.at(justBefore(key.time)))
            since = std::max(since, key.time);
    }
    return inPlane(keyframed.position.at(time) - keyframed.position.at(since)) /
           ((time - since) * settings_.timeScale.at(time));
}

void KeyframeDriver::end(Bodies& bodies, double from, double to) const {
    for (const KeyframedBody& keyframed : registry_.keyframedBodies()) {
        const auto index = bodies.find(keyframed.id);
        if (!index) continue;
        const std::size_t k = *index;
        if (const double mass = keyframed.mass.at(to); mass != keyframed.mass.at(from)) {
            if (keyframed.radiusFollowsMass) setMassKeepingDensity(bodies, k, mass, settings_.dimensions);
            bodies.mass[k] = mass;
        }
        if (keyframed.radius.at(from) != keyframed.radius.at(to)) bodies.radius[k] = keyframed.radius.at(to);
        if (keyframed.position.at(from) != keyframed.position.at(to))
            bodies.position[k] = inPlane(keyframed.position.at(to));
        bodies.flags[k].pinned = keyframed.fixed.at(to) ? 1 : 0;
        if (keyframed.fixed.at(to)) {
            bodies.velocity[k] = {};
        } else if (keyframed.fixed.at(from)) {
            bodies.velocity[k] = releaseVelocityOf(keyframed, to);
        } else if (const auto kept = keptVelocities_.find(keyframed.id); kept != keptVelocities_.end()) {
            bodies.velocity[k] = kept->second;
        }
    }
}

}  // namespace kinetake::orbits
