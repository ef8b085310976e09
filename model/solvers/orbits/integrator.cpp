#include "model/solvers/orbits/integrator.h"

#include "model/core/finite.h"
#include "model/solvers/orbits/contact_search.h"
#include "model/solvers/orbits/drift.h"

namespace kinetake::orbits {
namespace {

/// A fixed step that ends within this fraction of its length from a frame ends on the frame.
constexpr double stepSlack = 1e-9;

/// A deliberate underestimate: the step can grow fourfold each time.
double initialStepSize(const Bodies& bodies, Gravity& gravity) {
    std::vector<Vec3> accelerations;
    gravity.accelerate(bodies, {}, 0, accelerations);
    double largest = 0;
    for (const Vec3& acceleration : accelerations) largest = std::max(largest, length(acceleration));
    const double fallTime = std::sqrt(largestComponent(Aabb::of(bodies.position).size()) / largest);
    return 1e-3 * (fallTime > 0 && fallTime < infinity ? fallTime : gravity.physics.timeScale);
}

/// The first time after `after` at which x + v·t + a·t²/2 is zero.
double nextRoot(double x, double v, double a, double after) {
    const double discriminant = v * v - 2 * a * x;
    if (discriminant < 0) return infinity;
    const double q = -(v + std::copysign(std::sqrt(discriminant), v));
    double first = infinity;
    for (const double root : {q / a, 2 * x / q}) {
        if (root > after) first = std::min(first, root);
    }
    return first;
}

}  // namespace

void Integrator::restart() {
    counters_.steps = counters_.time = counters_.timeCompensation = 0;
    accelerations_.clear();
    radau_.reset();
    wisdomHolman_.reset();
}

void Integrator::resolveOverlaps(const Gravity& gravity) {
    if (gravity.physics.hasContacts() && drift(gravity, 0, 0) > 0) accelerations_.clear();
}

std::size_t Integrator::drift(const Gravity& gravity, double time, double kickTime) {
    const std::size_t impacts = driftWithImpacts(bodies, gravity, time, {accelerations_, kickTime});
    counters_.impacts += static_cast<double>(impacts);
    if (impacts > 0 || time > 0) radau_.reset();
    if (impacts > 0) wisdomHolman_.reset();
    return impacts;
}

void Integrator::kick(double time) {
    for (std::size_t k = 0; k < bodies.size(); ++k) bodies.velocity[k] += accelerations_[k] * time;
}

void Integrator::leapfrogStep(Gravity& gravity, double time, double step, bool outputOnly) {
    constexpr std::size_t largeSystem = 1024;
    if (accelerations_.empty()) gravity.accelerate(bodies, {}, time, accelerations_);
    const double impactsBefore = counters_.impacts;
    kick(step / 2);
    if (outputOnly && bodies.size() > largeSystem) {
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
    if (counters_.impacts > impactsBefore && physics.restitution < 1 && physics.preservesBodies())
        drift(gravity, 0, step);
}

/// Under the constant law each body follows a parabola, until it draws level with another along an axis.
void Integrator::parabolicArcs(Gravity& gravity, double time, double step) {
    constexpr int maxArcs = 64;
    const double instant = 1e-10 * step;
    std::vector<Vec3> ahead;
    double left = step;
    for (int arcs = 1; left > 0; ++arcs) {
        // Bodies that are level now are pulled as they will be an instant later.
        ahead = bodies.velocity;
        for (Vec3& displacement : ahead) displacement *= instant;
        gravity.accelerate(bodies, ahead, time + (step - left / 2), accelerations_);
        double arc = left;
        for (std::size_t a = 0; a < bodies.size() && arcs < maxArcs; ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                if (bodies.mass[a] == 0 && bodies.mass[b] == 0) continue;
                const Vec3 x = bodies.position[a] - bodies.position[b],
                           v = bodies.velocity[a] - bodies.velocity[b];
                const Vec3 pull = accelerations_[a] - accelerations_[b];
                for (std::size_t axis = 0; axis < 3; ++axis)
                    arc = std::min(arc, nextRoot(x[axis], v[axis], pull[axis], instant));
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

/// Wisdom–Holman can't handle impacts, so a step that may contain one is redone adaptively.
Progress Integrator::wisdomHolmanStep(Gravity& gravity, double time, double step) {
    if (!gravity.physics.hasContacts()) {
        if (!wisdomHolman_.entered()) wisdomHolman_.enter(bodies, gravity, step, true);
        wisdomHolman_.advance(bodies, gravity);
        return Progress::Done;
    }
    if (WisdomHolman::isApplicable(bodies, gravity.physics)) {
        const Bodies before = bodies;
        wisdomHolman_.enter(bodies, gravity, step, false);
        wisdomHolman_.advance(bodies, gravity);
        wisdomHolman_.leave(bodies, gravity, false);
        if (!mayHaveTouched(before, bodies, gravity.physics, step)) return Progress::Done;
        bodies = before;
    }
    radau_.reset();
    counters_.time = time;
    counters_.timeCompensation = 0;
    return adaptiveSteps(gravity, time + step, true);
}

Progress Integrator::fixedStep(Gravity& gravity, double time, double step, bool outputOnly) {
    constexpr std::size_t maxBodiesForArcs = 256;
    const Physics& physics = gravity.physics;
    const bool newton = physics.law == ForceLaw::Newton;
    if (physics.integrator == OrbitIntegrator::Leapfrog || (!newton && bodies.size() > maxBodiesForArcs)) {
        leapfrogStep(gravity, time, step, outputOnly);
    } else if (newton) {
        if (const Progress progress = wisdomHolmanStep(gravity, time, step); progress != Progress::Done)
            return progress;
    } else {
        parabolicArcs(gravity, time, step);
    }
    return gravity.stopped() ? Progress::Cancelled : Progress::Done;
}

/// An isolated impact truncates the step at its time of impact. Resting or absorbing bodies would truncate
/// every step to nothing, so those steps are covered by short leapfrog steps instead.
double Integrator::acceptTrial(Gravity& gravity, double step) {
    constexpr double early = 1.0 / 8, maxEarlyContacts = 4;
    const Physics& physics = gravity.physics;
    const auto contact =
        physics.hasContacts() ? firstTimeOfImpact(bodies, physics, radau_, step) : std::nullopt;
    const double fraction = contact.value_or(1);
    counters_.earlyContacts = fraction < early ? counters_.earlyContacts + 1 : 0;
    if (counters_.earlyContacts <= maxEarlyContacts) {
        radau_.accept(bodies, fraction);
        if (contact && drift(gravity, 0, 0) == 0 && fraction == 0) counters_.earlyContacts = maxEarlyContacts;
        return step * fraction;
    }
    const int parts =
        physics.hasForces() ? static_cast<int>(std::ceil(32 * std::min(1.0, step / counters_.nextStep))) : 1;
    for (int part = 0; part < parts; ++part)
        leapfrogStep(gravity, counters_.time + step * part / parts, step / parts, false);
    accelerations_.clear();
    return step;
}

Progress Integrator::adaptiveSteps(Gravity& gravity, double until, bool exactFinish) {
    const Physics& physics = gravity.physics;
    // Where no force limits the step, impacts would pile up between the last one and each frame.
    const double longest = physics.hasContacts() ? physics.timeScale / 30 : infinity;
    const double shortest = physics.timeScale * 1e-18;
    Counters& now = counters_;
    accelerations_.clear();
    if (now.nextStep == 0) now.nextStep = initialStepSize(bodies, gravity);
    while (!gravity.stopped()) {
        now.nextStep = std::min(now.nextStep, longest);
        if (!(now.nextStep > shortest)) return Progress::Stalled;
        const double left = until - now.time - now.timeCompensation;
        const bool last = now.nextStep >= left;
        if (!(left > 0) || (last && !exactFinish)) return Progress::Done;
        const double step = last ? left : now.nextStep;
        const double ideal = radau_.trial(bodies, gravity, now.time, step);
        if (!(ideal >= step / 2)) {
            now.nextStep = std::max(step / 100, ideal);
            continue;
        }
        const double taken = acceptTrial(gravity, step);
        // A step that the end cut short says little about a full one.
        if (!last || ideal < step) now.nextStep = std::min(ideal, 4 * step);
        const double change = taken + now.timeCompensation, total = now.time + change;
        now.timeCompensation = change - (total - now.time);
        now.time = total;
        if (last && taken == step) return Progress::Done;
    }
    return Progress::Cancelled;
}

bool Integrator::isAdaptive(const Physics& physics) const {
    if (physics.law == ForceLaw::Constant || physics.integrator == OrbitIntegrator::Leapfrog) return false;
    if (physics.integrator == OrbitIntegrator::Adaptive) return true;
    return !physics.hasContacts() && !WisdomHolman::isApplicable(bodies, physics);
}

Progress Integrator::run(Gravity& gravity, double until) {
    const double step = gravity.physics.step;
    if (isAdaptive(gravity.physics)) return adaptiveSteps(gravity, until, false);
    while (counters_.steps + 1 <= until / step + stepSlack) {
        const Progress progress = fixedStep(gravity, counters_.steps * step, step, false);
        if (progress != Progress::Done) return progress;
        ++counters_.steps;
    }
    return Progress::Done;
}

bool Integrator::hasReached(const Physics& physics, double time) const {
    return !isAdaptive(physics) && !wisdomHolman_.entered() &&
           time / physics.step - counters_.steps <= stepSlack;
}

Progress Integrator::finish(Gravity& gravity, double until, bool outputOnly) {
    if (isAdaptive(gravity.physics)) return adaptiveSteps(gravity, until, true);
    if (wisdomHolman_.entered()) wisdomHolman_.leave(bodies, gravity, true);
    if (hasReached(gravity.physics, until)) return Progress::Done;
    const double time = counters_.steps * gravity.physics.step;
    const Progress progress = fixedStep(gravity, time, until - time, outputOnly);
    if (wisdomHolman_.entered()) wisdomHolman_.leave(bodies, gravity, true);
    return progress;
}

double Integrator::potentialEnergy(Gravity& gravity) {
    if (accelerations_.empty()) counters_.potential = gravity.accelerate(bodies, {}, 0, accelerations_);
    const double potential = counters_.potential;
    if (gravity.physics.integrator != OrbitIntegrator::Leapfrog) accelerations_.clear();
    return potential;
}

bool Integrator::finite() const {
    const Counters& c = counters_;
    return bodies.finite() && c.steps >= 0 &&
           std::isfinite(c.steps + c.time + c.timeCompensation + c.nextStep + c.earlyContacts);
}

void Integrator::save(ByteWriter& out) const {
    bodies.save(out);
    out.write(counters_);
    out.write(accelerations_);
    radau_.save(out);
    wisdomHolman_.save(out);
}

void Integrator::restore(ByteReader& in) {
    bodies.restore(in);
    in.read(counters_);
    in.read(accelerations_);
    in.require(allDoublesFinite(counters_) && allFinite(accelerations_));
    in.require(accelerations_.empty() || accelerations_.size() == bodies.size());
    radau_.restore(in, bodies.size());
    wisdomHolman_.restore(in, bodies.size());
}

}  // namespace kinetake::orbits
