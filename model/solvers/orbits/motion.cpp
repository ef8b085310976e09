#include "model/solvers/orbits/motion.h"

#include "model/core/finite.h"
#include "model/solvers/orbits/contact_search.h"
#include "model/solvers/orbits/drift.h"

namespace kinetake::orbits {
namespace {

/// A fixed step that ends this share of itself from a frame ends on it.
constexpr double stepSlack = 1e-9;

/// A guess that errs on the short side: steps grow fourfold each time.
double firstProposal(const Bodies& bodies, Gravity& gravity) {
    std::vector<Vec3> accelerations;
    gravity.accelerate(bodies, {}, 0, accelerations);
    double largest = 0;
    for (const Vec3& acceleration : accelerations) largest = std::max(largest, length(acceleration));
    const double fallTime = std::sqrt(largestComponent(Aabb::of(bodies.position).size()) / largest);
    return 1e-3 * (fallTime > 0 && fallTime < infinity ? fallTime : gravity.physics.timeScale);
}

/// The first time after `least` at which x + v·t + a·t²/2 is zero.
double nextZero(double x, double v, double a, double least) {
    const double discriminant = v * v - 2 * a * x;
    if (discriminant < 0) return infinity;
    const double q = -(v + std::copysign(std::sqrt(discriminant), v));
    double first = infinity;
    for (const double root : {q / a, 2 * x / q}) {
        if (root > least) first = std::min(first, root);
    }
    return first;
}

}  // namespace

void Motion::restart() {
    counters_.steps = counters_.time = counters_.timeRest = 0;
    accelerations_.clear();
    radau_.forget();
    map_.forget();
}

void Motion::settle(const Gravity& gravity) {
    if (gravity.physics.hasContacts() && drift(gravity, 0, 0) > 0) accelerations_.clear();
}

std::size_t Motion::drift(const Gravity& gravity, double time, double kickTime) {
    const std::size_t impacts = driftWithImpacts(bodies, gravity, time, {accelerations_, kickTime});
    counters_.impacts += static_cast<double>(impacts);
    if (impacts > 0 || time > 0) radau_.forget();
    if (impacts > 0) map_.forget();
    return impacts;
}

void Motion::kick(double time) {
    for (std::size_t k = 0; k < bodies.size(); ++k) bodies.velocity[k] += accelerations_[k] * time;
}

void Motion::leapfrogStep(Gravity& gravity, double time, double step, bool glimpse) {
    constexpr std::size_t crowd = 1024;
    if (accelerations_.empty()) gravity.accelerate(bodies, {}, time, accelerations_);
    const double impactsBefore = counters_.impacts;
    kick(step / 2);
    if (glimpse && bodies.size() > crowd) {
        const std::vector<std::uint32_t> before = bodies.ids;
        drift(gravity, step, step);
        for (std::size_t k = 0, old = 0; k < bodies.size(); ++k, ++old) {
            while (before[old] != bodies.ids[k]) ++old;
            accelerations_[k] = accelerations_[old];
        }
        accelerations_.resize(bodies.size());
    } else {
        drift(gravity, step, step);
        counters_.potential = gravity.accelerate(bodies, {}, time + step, accelerations_);
    }
    kick(step / 2);
    // The last kick must not leave resting bodies on their way into each other.
    const Physics& physics = gravity.physics;
    if (counters_.impacts > impactsBefore && physics.restitution < 1 && physics.keepsBodiesWhole())
        drift(gravity, 0, step);
}

/// Under the constant law each body follows a parabola, until it draws level with another along an axis.
void Motion::parabolicArcs(Gravity& gravity, double time, double step) {
    constexpr int mostArcs = 64;
    const double instant = 1e-10 * step;
    std::vector<Vec3> ahead;
    double left = step;
    for (int arcs = 1; left > 0; ++arcs) {
        // Bodies that are level now are pulled as they will be an instant later.
        ahead = bodies.velocity;
        for (Vec3& shift : ahead) shift *= instant;
        gravity.accelerate(bodies, ahead, time + (step - left / 2), accelerations_);
        double arc = left;
        for (std::size_t a = 0; a < bodies.size() && arcs < mostArcs; ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                if (bodies.mass[a] == 0 && bodies.mass[b] == 0) continue;
                const Vec3 x = bodies.position[a] - bodies.position[b],
                           v = bodies.velocity[a] - bodies.velocity[b];
                const Vec3 pull = accelerations_[a] - accelerations_[b];
                for (std::size_t axis = 0; axis < 3; ++axis)
                    arc = std::min(arc, nextZero(x[axis], v[axis], pull[axis], instant));
            }
        }
        const std::size_t count = bodies.size();
        kick(arc / 2);
        drift(gravity, arc, arc);
        if (bodies.size() != count) gravity.accelerate(bodies, {}, time + (step - left / 2), accelerations_);
        kick(arc / 2);
        left -= arc;
    }
    accelerations_.clear();
}

/// The map knows nothing of impacts, so a step that may hold one is taken again adaptively.
Progress Motion::keplerStep(Gravity& gravity, double time, double step) {
    if (!gravity.physics.hasContacts()) {
        if (!map_.entered()) map_.enter(bodies, gravity, step, true);
        map_.advance(bodies, gravity);
        return Progress::Done;
    }
    if (WisdomHolman::suits(bodies, gravity.physics)) {
        const Bodies before = bodies;
        map_.enter(bodies, gravity, step, false);
        map_.advance(bodies, gravity);
        map_.leave(bodies, gravity, false);
        if (!mayHaveTouched(before, bodies, gravity.physics, step)) return Progress::Done;
        bodies = before;
    }
    radau_.forget();
    counters_.time = time;
    counters_.timeRest = 0;
    return adaptiveSteps(gravity, time + step, true);
}

Progress Motion::fixedStep(Gravity& gravity, double time, double step, bool glimpse) {
    constexpr std::size_t mostForArcs = 256;
    const Physics& physics = gravity.physics;
    const bool newton = physics.law == ForceLaw::Newton;
    if (physics.integrator == OrbitIntegrator::Leapfrog || (!newton && bodies.size() > mostForArcs)) {
        leapfrogStep(gravity, time, step, glimpse);
    } else if (newton) {
        if (const Progress progress = keplerStep(gravity, time, step); progress != Progress::Done)
            return progress;
    } else {
        parabolicArcs(gravity, time, step);
    }
    return gravity.stopped() ? Progress::Cancelled : Progress::Done;
}

/// A lone impact cuts the step short at its exact time. Bodies that rest on or absorb each other would cut
/// every step to nothing, so those steps are crossed by short leapfrog steps instead.
double Motion::takeTrial(Gravity& gravity, double step) {
    constexpr double early = 1.0 / 8, crowded = 4;
    const Physics& physics = gravity.physics;
    const auto contact = physics.hasContacts() ? firstContact(bodies, physics, radau_, step) : std::nullopt;
    const double share = contact.value_or(1);
    counters_.crowding = share < early ? counters_.crowding + 1 : 0;
    if (counters_.crowding <= crowded) {
        radau_.take(bodies, share);
        if (contact && drift(gravity, 0, 0) == 0 && share == 0) counters_.crowding = crowded;
        return step * share;
    }
    const int parts =
        physics.hasForces() ? static_cast<int>(std::ceil(32 * std::min(1.0, step / counters_.proposal))) : 1;
    for (int part = 0; part < parts; ++part)
        leapfrogStep(gravity, counters_.time + step * part / parts, step / parts, false);
    accelerations_.clear();
    return step;
}

Progress Motion::adaptiveSteps(Gravity& gravity, double until, bool toTheEnd) {
    const Physics& physics = gravity.physics;
    // Where no force limits the step, impacts would pile up between the last one and each frame.
    const double longest = physics.hasContacts() ? physics.timeScale / 30 : infinity;
    const double shortest = physics.timeScale * 1e-18;
    Counters& now = counters_;
    accelerations_.clear();
    if (now.proposal == 0) now.proposal = firstProposal(bodies, gravity);
    while (!gravity.stopped()) {
        now.proposal = std::min(now.proposal, longest);
        if (!(now.proposal > shortest)) return Progress::Stalled;
        const double left = until - now.time - now.timeRest;
        const bool last = now.proposal >= left;
        if (!(left > 0) || (last && !toTheEnd)) return Progress::Done;
        const double step = last ? left : now.proposal;
        const double ideal = radau_.trial(bodies, gravity, now.time, step);
        if (!(ideal >= step / 2)) {
            now.proposal = std::max(step / 100, ideal);
            continue;
        }
        const double taken = takeTrial(gravity, step);
        // A step that the end cut short says little about a full one.
        if (!last || ideal < step) now.proposal = std::min(ideal, 4 * step);
        const double change = taken + now.timeRest, total = now.time + change;
        now.timeRest = change - (total - now.time);
        now.time = total;
        if (last && taken == step) return Progress::Done;
    }
    return Progress::Cancelled;
}

bool Motion::isAdaptive(const Physics& physics) const {
    if (physics.law == ForceLaw::Constant || physics.integrator == OrbitIntegrator::Leapfrog) return false;
    if (physics.integrator == OrbitIntegrator::Adaptive) return true;
    return !physics.hasContacts() && !WisdomHolman::suits(bodies, physics);
}

Progress Motion::run(Gravity& gravity, double until) {
    const double step = gravity.physics.step;
    if (isAdaptive(gravity.physics)) return adaptiveSteps(gravity, until, false);
    while (counters_.steps + 1 <= until / step + stepSlack) {
        const Progress progress = fixedStep(gravity, counters_.steps * step, step, false);
        if (progress != Progress::Done) return progress;
        ++counters_.steps;
    }
    return Progress::Done;
}

bool Motion::hasReached(const Physics& physics, double time) const {
    return !isAdaptive(physics) && !map_.entered() && time / physics.step - counters_.steps <= stepSlack;
}

Progress Motion::finish(Gravity& gravity, double until, bool glimpse) {
    if (isAdaptive(gravity.physics)) return adaptiveSteps(gravity, until, true);
    if (map_.entered()) map_.leave(bodies, gravity, true);
    if (hasReached(gravity.physics, until)) return Progress::Done;
    const double time = counters_.steps * gravity.physics.step;
    const Progress progress = fixedStep(gravity, time, until - time, glimpse);
    if (map_.entered()) map_.leave(bodies, gravity, true);
    return progress;
}

double Motion::potentialEnergy(Gravity& gravity) {
    if (accelerations_.empty()) counters_.potential = gravity.accelerate(bodies, {}, 0, accelerations_);
    const double potential = counters_.potential;
    if (gravity.physics.integrator != OrbitIntegrator::Leapfrog) accelerations_.clear();
    return potential;
}

bool Motion::finite() const {
    const Counters& c = counters_;
    return bodies.finite() && c.steps >= 0 &&
           std::isfinite(c.steps + c.time + c.timeRest + c.proposal + c.crowding);
}

void Motion::save(ByteWriter& out) const {
    bodies.save(out);
    out.write(counters_);
    out.write(accelerations_);
    radau_.save(out);
    map_.save(out);
}

void Motion::restore(ByteReader& in) {
    bodies.restore(in);
    in.read(counters_);
    in.read(accelerations_);
    in.require(allDoublesFinite(counters_) && allFinite(accelerations_));
    in.require(accelerations_.empty() || accelerations_.size() == bodies.size());
    radau_.restore(in, bodies.size());
    map_.restore(in, bodies.size());
}

}  // namespace kinetake::orbits
