#include "model/solvers/orbits/drive.h"

namespace kinetake::orbits {
namespace {

/// Collects the times within a tick at which a value jumps or turns. A key that changes nothing is left
/// out, since two scenes that differ only by such keys must give the same bits.
struct Corners {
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

/// A piece ends before a jump at its end takes effect.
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
    if (bodies.mass[k] > 0 && mass > 0) bodies.radius[k] *= radiusOfBulk(mass / bodies.mass[k], dimensions);
    bodies.mass[k] = mass;
}

std::vector<double> Drive::piecesOf(const StepContext& tick) const {
    Corners corners{tick.start, tick.end};
    for (const auto* value : {&settings_.gravitation, &settings_.timeScale, &settings_.restitution})
        corners.watch(*value, tick.start);
    for (const Script& script : registry_.scripts()) {
        if (script.start >= tick.end || script.end < tick.start) continue;
        if (script.late && script.start >= tick.start) corners.mark(script.start);
        if (script.end < tick.end) corners.mark(script.end);
        const double from = std::max(tick.start, script.start);
        corners.watch(script.mass, from);
        corners.watch(script.radius, from);
        corners.watch(script.position, from);
        corners.watch(script.fixed, from);
    }
    // Short enough to follow a smooth key, whatever the frame rate.
    constexpr double piecesPerSecond = 120;
    const int parts = static_cast<int>(std::clamp(std::ceil(tick.dt * piecesPerSecond - 1e-6), 1.0, 1e6));
    for (int part = 0; part < parts && !corners.changes; ++part) {
        corners.changes = !tick.world.repulsionAt(tick.timeAt((part + 0.5) / parts)).empty();
    }
    if (!corners.changes) return {};
    std::vector<double> ends = std::move(corners.times);
    const std::size_t cornerCount = ends.size();
    for (int part = 1; part < parts; ++part) {
        const double time = tick.timeAt(static_cast<double>(part) / parts);
        const auto near = [&](double corner) { return std::abs(corner - time) < 1e-6 * tick.dt; };
        if (std::ranges::none_of(std::span(ends).first(cornerCount), near)) ends.push_back(time);
    }
    ends.push_back(tick.end);
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    return ends;
}

void Drive::hold(Physics& physics, double time) const {
    physics.gravitation.from = physics.gravitation.to = settings_.gravitation.at(time);
    physics.timeScale = settings_.timeScale.at(time);
    physics.restitution = settings_.restitution.at(time);
    physics.rampTime = infinity;
    physics.masses.clear();
    physics.repulsion = {};
}

Vec3 Drive::inPlane(Vec3 vector) const {
    if (settings_.dimensions == 2) vector.z = 0;
    return vector;
}

void Drive::begin(Bodies& bodies, Physics& physics, double from, double to, double frameSeconds) {
    keptVelocities_.clear();
    const double middle = (from + to) / 2, last = justBefore(to);
    hold(physics, middle);
    // Simpson's rule, which is exact for linear and smooth keys.
    physics.timeScale =
        (settings_.timeScale.at(from) + 4 * physics.timeScale + settings_.timeScale.at(last)) / 6;
    physics.rampTime = physics.timeScale * (to - from);
    physics.gravitation = {settings_.gravitation.at(from), settings_.gravitation.at(last)};

    for (const Script& script : registry_.scripts()) {
        if (script.late && script.start == from && !bodies.find(script.id))
            bodies.insert(script.bodyAt(from, settings_.dimensions));
        const auto place = bodies.find(script.id);
        if (!place) continue;
        const std::size_t k = *place;
        if (script.end <= from) {
            std::vector<std::uint8_t> gone(bodies.size());
            gone[k] = 1;
            bodies.remove(gone);
            continue;
        }
        if (script.mass.at(from) != script.mass.at(last))
            physics.masses.push_back({script.id, {bodies.mass[k], script.mass.at(last)}});
        if (script.position.at(from) != script.position.at(to)) {
            if (jumpsAfter(script.position, from, frameSeconds))
                keptVelocities_[script.id] = bodies.velocity[k];
            bodies.traits[k].pinned = 1;
            bodies.velocity[k] = (inPlane(script.position.at(to)) - bodies.position[k]) / physics.rampTime;
        }
    }
}

/// A hand moves in jerks, so a body that is let go leaves with its mean velocity over the last moment.
Vec3 Drive::throwOf(const Script& script, double time) const {
    constexpr double moment = 0.1;
    double since = time - moment;
    for (const Key<bool>& key : script.fixed.keys) {
        if (key.time < time && key.value && !script.fixed.at(justBefore(key.time)))
            since = std::max(since, key.time);
    }
    return inPlane(script.position.at(time) - script.position.at(since)) /
           ((time - since) * settings_.timeScale.at(time));
}

void Drive::end(Bodies& bodies, double from, double to) const {
    for (const Script& script : registry_.scripts()) {
        const auto place = bodies.find(script.id);
        if (!place) continue;
        const std::size_t k = *place;
        if (const double mass = script.mass.at(to); mass != script.mass.at(from)) {
            if (script.radiusFollowsMass) setMassKeepingDensity(bodies, k, mass, settings_.dimensions);
            bodies.mass[k] = mass;
        }
        if (script.radius.at(from) != script.radius.at(to)) bodies.radius[k] = script.radius.at(to);
        if (script.position.at(from) != script.position.at(to))
            bodies.position[k] = inPlane(script.position.at(to));
        bodies.traits[k].pinned = script.fixed.at(to) ? 1 : 0;
        if (script.fixed.at(to)) {
            bodies.velocity[k] = {};
        } else if (script.fixed.at(from)) {
            bodies.velocity[k] = throwOf(script, to);
        } else if (const auto kept = keptVelocities_.find(script.id); kept != keptVelocities_.end()) {
            bodies.velocity[k] = kept->second;
        }
    }
}

}  // namespace kinetake::orbits
