#include "model/sim/liquid.h"
#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

ObjectType describeLiquid() {
    using S = LiquidSettings;
    TypeBuilder<S> type("liquid", "Liquid"_tr,
                        "Fills the space below a level, and slows and buoys what is in it."_tr);
    type.add(&S::level, "level", "Level"_tr, "The height of its surface."_tr)
        .unit("m")
        .range(-1e9, 1e9)
        .soft(-5, 5);
    type.add(&S::drag, "drag", "Drag"_tr,
             "The quadratic drag: the force divided by the square of the speed."_tr)
        .unit("kg/m")
        .range(0, 1e9)
        .soft(0, 20);
    type.add(&S::density, "density", "Density"_tr, "Gives buoyancy: water has 1000, and 0 gives none."_tr)
        .unit("kg/m³")
        .range(0, 1e5)
        .soft(0, 2000);
    type.appearance({0.2, 0.55, 0.9});
    type.display("width", 4.0, "Drawn width"_tr,
                 "The liquid is infinite; this much of it is drawn along X."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0.5, 20);
    type.display("breadth", 4.0, "Drawn breadth"_tr,
                 "The liquid is infinite; this much of it is drawn along Z."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0.5, 20);
    type.display("depth", 2.0, "Drawn depth"_tr,
                 "The liquid is infinite; this much of it is drawn along Y."_tr)
        .unit("m")
        .range(0, 1e6)
        .soft(0.5, 20);
    return type.build();
}

/// The volume of a spherical cap, as a fraction of the sphere's.
double submergedFraction(double level, double height, double radius) {
    if (height >= level + radius) return 0;
    if (height <= level - radius) return 1;
    const double cap = (level - height + radius) / radius;
    return cap * cap * (3 - cap) / 4;
}

}  // namespace

const ObjectType& liquidType() {
    static const ObjectType type = describeLiquid();
    return type;
}

Liquids::Liquids(const Scene& scene) {
    for (const Object* object : scene.objectsOfType(liquidType())) {
        liquids_.push_back(object->settings<LiquidSettings>());
    }
}

LiquidLayers Liquids::at(double time) const {
    LiquidLayers layers;
    for (const LiquidSettings& liquid : liquids_) {
        layers.push_back({liquid.level.at(time), liquid.drag.at(time), liquid.density.at(time)});
    }
    std::ranges::stable_sort(layers, std::greater{}, &LiquidLayer::level);
    return layers;
}

double sphereVolume(double radius) {
    return 4 * std::numbers::pi / 3 * radius * radius * radius;
}

Immersion immersionOf(const LiquidLayers& layers, double height, double radius) {
    Immersion immersion;
    double counted = 0;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const double fraction = submergedFraction(layer->level, height, radius) - counted;
        counted += fraction;
        immersion.drag += fraction * layer->drag;
        immersion.displacedMass += fraction * layer->density * sphereVolume(radius);
    }
    return immersion;
}

}  // namespace kinetake
