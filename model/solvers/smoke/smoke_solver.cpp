#include "model/solvers/smoke/smoke_solver.h"

#include "model/core/finite.h"
#include "model/solvers/smoke/local_effects.h"
#include "model/solvers/smoke/outputs.h"
#include "model/solvers/smoke/velocity_advection.h"

namespace kinetake::smoke {
namespace {

/// How fast the guided method evens out the smoke in its shape, in box widths² per second.
constexpr double gatheringRate = 0.012;
/// The amplitude of the density's variation inside a stirred shape.
constexpr double modulationAmplitude = 0.24;
/// Buoyancy fades between these times after the guided method took hold, or it would empty a horse's legs.
constexpr double fadeBegins = 1, fadeEnds = 3;
/// The fraction by which the velocity is blended toward a path's or a moving target's in each 1/24 s.
constexpr double pathBlend = 0.3, targetBlend = 0.5;
/// A bit of a checkpoint's substep count, so that plain smoke keeps the layout of release 1.0.
constexpr std::uint64_t channelsFollow = std::uint64_t{1} << 63;

}  // namespace

SmokeSolver::SmokeSolver(Setup setup)
    : setup_(std::move(setup)),
      domain_(setup_.domain),
      velocity_(domain_.faceFields()),
      density_{domain_.field()},
      wind_(domain_),
      obstacles_(domain_),
      projection_(domain_),
      transport_(domain_),
      advected_(domain_.faceFields()),
      scratch_{domain_.field(), domain_.field(), domain_.field(), domain_.field()} {}

Status SmokeSolver::update(const SolverSetup& setup) {
    KT_ASSIGN(setup_, Setup::read(*setup.scene.find(setup_.id), setup, &setup_));
    return {};
}

Status SmokeSolver::step(const StepContext& tick) {
    KT_TRY(checkFinite());
    const int count = substepsFor(tick);
    for (int k = 0; k < count; ++k) {
        if (tick.stopRequested()) return cancelled();
        const double from = tick.timeAt(1.0 * k / count), to = tick.timeAt((k + 1.0) / count);
        const Substep step = substepBetween(tick, from, to);
        updateControlFields(step);
        updateObstacles(step);
        const std::vector<Emission> emissions = emitAndBurn(step);
        selfAdvect(step);
        addForces(step);
        for (const Emission& emission : emissions) emission.blow(velocity_);
        project();
        KT_TRY(checkFinite());
        advectDensity(step);
    }
    match_ = controlFields() ? matchOf(domain_, density_, *controlFields()) : ShapeMatch{};
    return checkFinite();
}

int SmokeSolver::substepsFor(const StepContext& tick) const {
    // Semi-Lagrangian advection is unconditionally stable. These limits keep a backtrace near its streamline,
    // and the forces from overshooting.
    constexpr double maxCourantNumber = 10, maxSeconds = 0.0501, maxSubstepsForSpeed = 8;
    const double forSpeed =
        std::min(flow_.largestOutflow * tick.dt / domain_.cellSize / maxCourantNumber, maxSubstepsForSpeed);
    return static_cast<int>(std::ceil(std::max(forSpeed, tick.dt / maxSeconds)));
}

SmokeSolver::Substep SmokeSolver::substepBetween(const StepContext& tick, double from, double to) const {
    Substep step{tick, from, to, setup_.controlBetween(from, to)};
    if (step.control.stirring > 0 && setup_.settings.useSwirl.at(to))
        step.noise.emplace(domain_, tick.world.randomFor(setup_.id), to);
    return step;
}

void SmokeSolver::updateControlFields(const Substep& step) {
    if (step.control.shapes != shapes_) {
        shapes_ = step.control.shapes;
        controlFields_.reset();
        if (!shapes_.empty()) controlFields_.emplace(domain_, shapes_, step.seconds());
    }
    heldSeconds_ =
        controlFields() && step.control.guided && density_.sum > 0 ? heldSeconds_ + step.seconds() : 0;
}

void SmokeSolver::updateObstacles(const Substep& step) {
    if (obstacles_.update(step.tick.world.surfacesWith(step.tick.others), step.from, step.to)) {
        projection_.setWalls(obstacles_.faces());
    }
    obstacles_.pushSmoke(density_);
    for (Density* channel : channels_.inUse()) obstacles_.pushSmoke(*channel);
    clothFaces_ = obstacles_.clothFaces();
}

std::vector<Emission> SmokeSolver::emitAndBurn(const Substep& step) {
    std::vector<Emission> emissions;
    emissions.reserve(setup_.sources.size());
    for (const Setup::Source& source : setup_.sources)
        emissions.emplace_back(domain_, source, obstacles_, step.tick, step.from, step.to)
            .emit(density_, channels_);
    const double middle = (step.from + step.to) / 2;
    if (channels_.hasFire()) {
        burn(domain_, setup_.settings, middle, step.seconds(), channels_, density_);
        for (Density* channel : {&channels_.fuel, &channels_.heat}) transport_.decayAndMeasure(*channel, 1);
    }
    const double kept = std::exp(-setup_.settings.dissipation.at(middle) * step.seconds());
    transport_.decayAndMeasure(density_, kept);
    for (Density& pigment : channels_.pigments) transport_.decayAndMeasure(pigment, kept);
    return emissions;
}

void SmokeSolver::selfAdvect(const Substep& step) {
    const double damping = controlFields() ? std::exp(-step.control.damping * step.seconds()) : 1;
    advectVelocity(domain_, velocity_, {step.seconds() / domain_.cellSize, damping, wind_.mean()}, scratch_,
                   advected_);
    velocity_.swap(advected_);
}

void SmokeSolver::addForces(const Substep& step) {
    const SmokeSettings& settings = setup_.settings;
    const World& world = step.tick.world;
    const double time = step.to, middle = (step.from + step.to) / 2, seconds = step.seconds();

    const double faded = std::clamp((heldSeconds_ - fadeBegins) / (fadeEnds - fadeBegins), 0.0, 1.0);

    fillVelocityGhosts(domain_, velocity_, wind_.mean());
    addSmokeForces(domain_, density_,
                   {.seconds = seconds,
                    .buoyancy = settings.buoyancy.at(middle) * (1 - faded),
                    .confinement = settings.useSwirl.at(time) ? settings.swirl.at(middle) : 0,
                    .controlFields = controlFields(),
                    .attracts = settings.useAttraction.at(time),
                    .drive = settings.useDrive.at(time) ? step.compounded(step.control.drive) : 0,
                    .stirring = step.control.stirring * domain_.width(),
                    .noise = step.noise ? &*step.noise : nullptr},
                   scratch_, velocity_);
    if (controlFields()) {
        blendVelocity(controlFields()->alongPaths, step.compounded(pathBlend), velocity_);
        blendVelocity(controlFields()->withTargets, step.compounded(targetBlend), velocity_);
    }
    liftHeat(domain_, channels_.heat, seconds, velocity_);
    repel(domain_, world.repulsionAt(middle), density_, seconds, velocity_);

    SampledWind wind(domain_, world.airAt(time, {}));
    if (domain_.open) {
        wind.blowThrough(wind_, seconds, velocity_);
    } else {
        wind.dragSmoke(density_, seconds, velocity_);
    }
    wind_ = std::move(wind);
    for (const SmokeStirSettings& stirrer : setup_.stirs)
        stir(domain_, stirrer, step.from, step.to, velocity_);
}

void SmokeSolver::project() {
    pressureIterations_ = projection_.project(velocity_, obstacles_.faces(), scratch_[0]);
    fillVelocityGhosts(domain_, velocity_, wind_.mean());
    flow_ = projection_.measure(velocity_);
}

void SmokeSolver::advectDensity(const Substep& step) {
    const bool guided = controlFields() && step.control.guided;
    TransportStep transport{step.seconds() / domain_.cellSize, flow_.largestOutflow,
                            substepCount_++ % 2 != 0};
    if (guided && setup_.settings.useAttraction.at(step.to)) {
        transport.distance = &controlFields()->distance;
        transport.driftSpeed = step.control.driftSpeed;
    }
    transport_.advect(density_, velocity_, obstacles_.faces(), transport, scratch_,
                      std::span(channels_.pigments).first(channels_.hasColor() ? 3 : 0));
    for (Density* channel : {&channels_.fuel, &channels_.heat})
        transport_.advect(*channel, velocity_, obstacles_.faces(), transport, scratch_);
    if (guided) gatherSmoke(step);
    transport_.decayAndMeasure(density_, 1);
}

void SmokeSolver::gatherSmoke(const Substep& step) {
    Field& modulated = scratch_.back();
    if (step.noise)
        storeModulatedShape(domain_, *controlFields(), *step.noise,
                            modulationAmplitude * std::min(step.control.stirring, 1.5), modulated);
    const double cells = largestComponent(domain_.cells);
    const Field before = channels_.hasColor() ? density_.values : Field();
    transport_.gather(density_, *controlFields(), step.noise ? modulated : controlFields()->inside,
                      obstacles_.faces(), gatheringRate * cells * cells * step.seconds(), scratch_);
    if (channels_.hasColor()) recolor(domain_, before, density_, channels_, scratch_[0]);
}

Status SmokeSolver::checkFinite() const {
    if (std::isfinite(flow_.squaredSpeeds + density_.sum + density_.sumOfSquares)) return {};
    return failure(
               "the smoke's motion is no longer finite; lower its buoyancy, its sources' rates or the forces on it"_tr)
        .in(setup_);
}

void SmokeSolver::publish(Frame& frame) const {
    const double cell = domain_.cellSize, volume = cell * cell * cell;
    ObjectFrame& part = frame.objects.emplace_back(ObjectFrame{setup_.id, gridOf(domain_)});
    part.attributes.push_back(densityAttribute(domain_, density_));
    part.attributes.push_back(coarseVelocityAttribute(domain_, velocity_));
    if (setup_.settings.recordVelocity) part.attributes.push_back(velocityAttribute(domain_, velocity_));
    if (channels_.hasColor())
        part.attributes.push_back(colorAttribute(domain_, density_, channels_, part.attributes.front()));
    if (channels_.hasFire())
        std::ranges::move(fireAttributes(domain_, channels_), std::back_inserter(part.attributes));
    part.diagnostics = {
        {"mass", density_.sum * volume},
        {"divergence", flow_.largestDivergence / cell},
        {"inside_target", match_.inside},
        {"target_covered", match_.covered},
        {"air_speed", std::sqrt(flow_.squaredSpeeds / static_cast<double>(domain_.box().count()))},
        {"pressure_iterations", static_cast<double>(pressureIterations_)}};
}

void SmokeSolver::present(CouplingState& coupling) const {
    coupling.flows.push_back(flowOf(domain_, velocity_, wind_, clothFaces_));
}

void SmokeSolver::save(ByteWriter& out) const {
    for (const Field& component : velocity_) out.write(component);
    saveDensity(density_, out);
    wind_.save(out);
    for (const auto& faces : clothFaces_) out.write(faces);
    out.write(flow_.largestDivergence);
    out.write(match_);
    out.write(heldSeconds_);
    const bool hasChannels = channels_.hasColor() || channels_.hasFire();
    out.write(substepCount_ | (hasChannels ? channelsFollow : 0));
    out.write(pressureIterations_);
    if (hasChannels) channels_.save(out);
}

Status SmokeSolver::restore(ByteReader& in) {
    for (Field& component : velocity_) in.readSameSize(component);
    restoreDensity(density_, in, domain_);
    wind_.restore(in);
    for (auto& faces : clothFaces_) {
        in.read(faces);
        in.require(std::ranges::all_of(faces, [&](const BlockedFace& face) {
            return face.index >= domain_.origin && face.index <= domain_.index(domain_.cells) &&
                   std::isfinite(face.velocity);
        }));
    }
    flow_ = projection_.measure(velocity_);
    in.read(flow_.largestDivergence);
    in.read(match_);
    in.read(heldSeconds_);
    in.read(substepCount_);
    in.read(pressureIterations_);
    channels_ = {};
    if ((substepCount_ & channelsFollow) != 0) channels_.restore(in, domain_);
    substepCount_ &= ~channelsFollow;
    in.require(heldSeconds_ >= 0 && substepCount_ < channelsFollow / 2);
    // The next step reports a velocity that is not finite, but it doesn't look at the ghost cells.
    in.require(!std::isfinite(flow_.squaredSpeeds) || std::ranges::all_of(velocity_, allFinite<Field>));
    return in.status();
}

}  // namespace kinetake::smoke
