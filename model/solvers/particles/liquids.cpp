#include "model/solvers/particles/liquids.h"

namespace kinetake {
namespace {

/// The volume of a spherical cap, as a fraction of the sphere's.
double submergedFraction(double level, double height, double radius) {
    if (height >= level + radius) return 0;
    if (height <= level - radius) return 1;
    const double cap = (level - height + radius) / radius;
    return cap * cap * (3 - cap) / 4;
}

}  // namespace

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
