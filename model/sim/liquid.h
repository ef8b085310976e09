#pragma once

#include <vector>

#include "model/scene/scene.h"

namespace kinetake {

struct LiquidSettings {
    Animated<double> level;
    Animated<double> drag{2};
    Animated<double> density;
};

const ObjectType& liquidType();

/// One liquid at one instant.
struct LiquidLayer {
    double level = 0;
    double drag = 0;
    double density = 0;
};

/// The liquids at one instant, highest first. Each lies on the next, like oil on water.
using LiquidLayers = std::vector<LiquidLayer>;

class Liquids {
public:
    Liquids() = default;
    explicit Liquids(const Scene& scene);

    LiquidLayers at(double time) const;

private:
    std::vector<LiquidSettings> liquids_;
};

double sphereVolume(double radius);

/// The liquids' effect on a sphere, each weighted by the fraction of its volume that lies in it.
struct Immersion {
    double drag = 0;
    double displacedMass = 0;
};

Immersion immersionOf(const LiquidLayers& layers, double height, double radius);

}  // namespace kinetake
