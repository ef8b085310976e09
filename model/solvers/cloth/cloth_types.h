#pragma once

#include <optional>
#include <string>

#include "model/scene/object.h"

namespace kinetake {

enum class FabricPreset { Cotton, Silk, Denim, Wool, Leather };
enum class ClothQuality { Draft, Normal, Fine };

struct Fabric {
    double arealDensity;      ///< kg/m²
    double stretchStiffness;  ///< N/m
    double poissonRatio;
    double bendingStiffness;  ///< N·m
    double damping;           ///< 1/s
    double friction;
    double thickness;  ///< m
    double dragCoefficient;
};

struct ClothSettings : MeshSource, Placement {
    double weld = 0;
    PointList startShape;
    Indices pins;
    std::string pinsFollow;
    Indices stitches;
    FabricPreset preset = FabricPreset::Cotton;
    std::optional<double> arealDensity, stretchStiffness, poissonRatio, bendingStiffness, damping, friction,
        thickness, dragCoefficient;
    bool selfCollision = true;
    bool untangle = true;
    bool fit = false;
    ClothQuality quality = ClothQuality::Normal;

    /// The preset with this cloth's overrides.
    Fabric fabric() const;
};

struct GrabSettings : TimeWindow {
    std::string target;
    Indices vertices;
    Animated<Vec3> offset;
    Animated<double> strength{5};
    double radius = 0;
};

const ObjectType& clothType();
const ObjectType& grabType();

}  // namespace kinetake
