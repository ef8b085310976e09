#include "views/modules/orbits/editor/orbit_menu.h"

#include <QMenu>

#include "model/playback/simulation_model.h"
#include "model/sim/control.h"
#include "views/modules/orbits/editor/manoeuvres.h"
#include "views/tools/viewport.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// Each entry is one edit, from now on.
class OrbitMenu {
    Q_DECLARE_TR_FUNCTIONS(OrbitMenu)

public:
    OrbitMenu(QMenu& menu, Viewport& viewport) : menu_(menu), viewport_(viewport) {}

    void addForBody(const Object& system, const Object& body) {
        const bool followed = system.value<std::string>("camera_follows") == "body" &&
                              system.value<std::string>("followed") == body.name;
        check(add(tr("Follow with the Camera"),
                  {{system.id, "camera_follows", std::string(followed ? "nothing" : "body")},
                   {system.id, "followed", followed ? std::string() : body.name}}),
              followed);
        if (body.type->find("fixed")) {
            addFactor(tr("Double Its Mass"), body, "mass", 2);
            addFactor(tr("Halve Its Mass"), body, "mass", 0.5);
            addSwitch(body, "fixed");
            addSwitch(body, "emissive");
        }
        menu_.addSeparator();
    }

    void addForSystem(const Object& system) {
        const bool followed = system.value<std::string>("camera_follows") == "centre_of_mass";
        check(add(tr("Follow the Centre of Mass"),
                  {{system.id, "camera_follows", std::string(followed ? "nothing" : "centre_of_mass")}}),
              followed);
        addSwitch(system, "headlight");
        addSwitch(system, "attenuation");
        addFactor(tr("Brighter"), system, "brightness", 1.5);
        addFactor(tr("Dimmer"), system, "brightness", 1 / 1.5);
    }

private:
    static void check(QAction* action, bool checked) {
        action->setCheckable(true);
        action->setChecked(checked);
    }

    QAction* add(const QString& text, const std::vector<SimulationModel::Assignment>& assignments) {
        Viewport* viewport = &viewport_;
        return menu_.addAction(text, viewport,
                               [=] { viewport->report(viewport->simulation().setNow(text, assignments)); });
    }

    void addSwitch(const Object& object, const char* property) {
        const bool on = object.value<bool>(property, viewport_.simulation().time());
        check(add(translated(object.type->find(property)->label), {{object.id, property, !on}}), on);
    }

    void addFactor(const QString& text, const Object& object, const char* property, double factor) {
        const Shot& shot = viewport_.shot();
        const auto change = changeByControl({.target = object.name, .property = property, .amount = factor},
                                            *shot.scene, *shot.frame, shot.frame->time);
        if (change) add(text, {{object.id, property, change->value}});
    }

    QMenu& menu_;
    Viewport& viewport_;
};

}  // namespace

void addBodyEntries(QMenu& menu, Viewport& viewport, const Object& system, const Object& body) {
    addManoeuvreEntries(menu, viewport, system, body);
    OrbitMenu(menu, viewport).addForBody(system, body);
}

void addStarSystemEntries(QMenu& menu, Viewport& viewport, const Object& system) {
    OrbitMenu(menu, viewport).addForSystem(system);
}

}  // namespace kinetake
