#include "views/modules/orbits/editor/manoeuvres.h"

#include "model/frame/element_owners.h"
#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/solvers/orbits/burns.h"
#include "views/modules/orbits/editor/orbit_guides.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"

#include <QMenu>
#include "views/tools/placing.h"

namespace kinetake {
namespace {

/// One body in the frame on show.
class Manoeuvres {
    Q_DECLARE_TR_FUNCTIONS(Manoeuvres)

public:
    Manoeuvres(Viewport& viewport, const Object& system, const Object& body, const ObjectFrame& part,
               std::size_t element)
        : viewport_(&viewport),
          system_(system.id),
          id_(body.id),
          time_(viewport.shot().frame->time),
          settings_(system.settings<OrbitsSettings>()) {
        const orbits::Bodies bodies = orbits::bodiesOfFrame(system, part, time_);
        body_ = bodies.at(element);
        orbit_ = orbitOf(body_, bodies, settings_.gravitation.at(time_));
        const Object* primary =
            orbit_ && orbit_->primary ? ElementOwners(system, part).at(*orbit_->primary) : nullptr;
        if (primary && primary->type != &clusterType()) around_ = primary->name;
        if (orbit_) followPlannedBurns(system, body.name);
    }

    void addTo(QMenu& menu) const {
        const auto add = [&](const QString& text, bool enabled,
                             void (Manoeuvres::*run)(const QString&) const) {
            menu.addAction(text, viewport_, [copy = *this, text, run] { (copy.*run)(text); })
                ->setEnabled(enabled);
        };
        const bool orbits = orbit_ && !body_.flags.pinned;
        add(tr("Add a Burn"), !body_.flags.pinned, &Manoeuvres::addTrialBurn);
        add(tr("Make This Orbit Circular"), orbits, &Manoeuvres::circulariseNow);
        add(tr("Make It Circular at the Apocentre"), orbits && timeToApocentre(planned_, orbit_->mu),
            &Manoeuvres::circulariseAtApocentre);
        add(tr("Add a Moon"), body_.mass > 0 && settings_.gravitation.at(time_) > 0, &Manoeuvres::addMoon);
        menu.addSeparator();
    }

private:
    /// A transfer is planned before it is flown, so the apocentre is that of the orbit after the last burn.
    void followPlannedBurns(const Object& system, const std::string& name) {
        std::vector<BurnSettings> burns;
        for (const Object& child : system.children) {
            if (child.type == &burnType()) burns.push_back(child.settings<BurnSettings>());
        }
        std::ranges::stable_sort(burns, {}, &BurnSettings::start);
        planned_ = orbit_->relative;
        for (const BurnSettings& burn : burns) {
            if (burn.target != name || burn.start < time_) continue;
            keplerDrift(
                planned_, orbit_->mu,
                (burn.start - std::exchange(plannedTime_, burn.start)) * settings_.timeScale.at(time_));
            planned_.velocity += burnAxesOf(planned_).direction(burn.deltaV);
        }
    }

    void addChild(const QString& label, const std::function<Object(Scene&)>& make) const {
        viewport_->simulation().pause();
        addAndSelect(*viewport_, label,
                     [&](Scene& scene) { return addObject(scene, make(scene), system_).id; });
    }

    void addBurn(const QString& label, double start, Vec3 deltaV) const {
        addChild(label, [&](Scene& scene) {
            Object burn{.name = tr("burn").toStdString(), .type = &burnType()};
            burn.setValue("target", scene.find(id_)->name);
            burn.setValue("around", around_);
            burn.setValue("start", start);
            burn.setValue("delta_v", deltaV);
            if (scene.settings().duration < start + 1) scene.root.setValue("duration", std::ceil(2 * start));
            return burn;
        });
    }

    void addTrialBurn(const QString& label) const {
        const double speed = length(orbit_ ? orbit_->relative.velocity : body_.velocity);
        addBurn(label, time_, {speed > 0 ? rounded(speed / 10, speed / 100) : 0.1, 0, 0});
    }

    void circulariseNow(const QString& label) const {
        const Vec3 deltaV = circularisingBurn(orbit_->relative, orbit_->mu);
        if (!isAtTheStart(viewport_->simulation())) return addBurn(label, time_, deltaV);
        viewport_->report(viewport_->simulation().setNow(
            label, {{id_, "velocity", body_.velocity + burnAxesOf(orbit_->relative).direction(deltaV)}}));
    }

    void circulariseAtApocentre(const QString& label) const {
        const double wait = *timeToApocentre(planned_, orbit_->mu);
        orbits::OrbitState there = planned_;
        keplerDrift(there, orbit_->mu, wait);
        addBurn(label, plannedTime_ + wait / settings_.timeScale.at(time_),
                {circularisingBurn(there, orbit_->mu).x, 0, 0});
    }

    /// A third of the Hill radius at the pericentre, within which a prograde moon stays bound.
    double moonDistance() const {
        const double roomy = 6 * (body_.radius > 0 ? body_.radius : viewport_->camera().halfHeight() / 30);
        if (!orbit_) return roomy;
        const double massRatio = settings_.gravitation.at(time_) * body_.mass / orbit_->mu;
        const double bound =
            elementsOf(orbit_->relative, orbit_->mu).pericentre * std::cbrt(massRatio / 3) / 3;
        return bound > 0 ? std::min(roomy, bound) : roomy;
    }

    void addMoon(const QString& label) const {
        const double distance = moonDistance(),
                     radius = std::min(body_.radius, rounded(distance / 2.5, distance / 100));
        const Transform axes =
            orbit_ ? burnAxesOf(orbit_->relative) : Transform({{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}});
        const double speed =
            std::sqrt(settings_.gravitation.at(time_) * body_.mass * (1 + moonMassRatio) / distance);
        addChild(label, [&](Scene& scene) {
            if (radius < body_.radius) scene.find(id_)->setValue("radius", radius);
            Object moon{.name = tr("moon").toStdString(), .type = time_ > 0 ? &lateBodyType() : &bodyType()};
            if (time_ > 0) moon.setValue("start", time_);
            moon.setValue("mass", body_.mass * moonMassRatio);
            moon.setValue("radius", radius * moonRadiusRatio);
            moon.setValue("position", body_.position + axes.axis(2) * distance);
            moon.setValue("velocity", body_.velocity + axes.axis(0) * speed);
            moon.setValue("color", Vec3{0.8, 0.8, 0.82});
            return moon;
        });
        if (radius < body_.radius)
            Q_EMIT viewport_->notice(
                tr("The planet was made smaller, since a moon outside it could not have stayed bound."));
    }

    Viewport* viewport_;
    ObjectId system_, id_;
    double time_;
    OrbitsSettings settings_;
    orbits::Body body_;
    std::optional<orbits::Orbit> orbit_;
    std::string around_;
    orbits::OrbitState planned_;
    double plannedTime_ = time_;
};

}  // namespace

void addManoeuvreEntries(QMenu& menu, Viewport& viewport, const Object& system, const Object& body) {
    const ObjectFrame* part = viewport.shot().frame->find(system.id);
    const auto element =
        part && body.type != &clusterType() ? ElementOwners(system, *part).elementOf(body.id) : std::nullopt;
    if (element) Manoeuvres(viewport, system, body, *part, *element).addTo(menu);
}

}  // namespace kinetake
