#pragma once

#include <optional>
#include <string>

#include "model/solvers/cloth/fabric.h"

namespace kinetake {

enum class ClothQuality { Draft, Normal, Fine };
enum class RestShapeSource { Vertices, Uvs };

/// What a cloth and a garment have in common.
struct ShellSettings : FabricOverrides {
    FabricPreset preset = FabricPreset::Cotton;
    bool selfCollision = true;
    bool untangle = true;
    ClothQuality quality = ClothQuality::Normal;
    std::string pinsFollow;
};

struct ClothSettings : ShellSettings, MeshSource, Placement {
    double weld = 0;
    RestShapeSource restShape = RestShapeSource::Vertices;
    PointList startShape;
    Indices pins;
    Indices stitches;
    Indices seams;
    bool fit = false;
};

struct FabricZoneSettings : FabricOverrides {
    std::optional<FabricPreset> preset;
    Names parts, materials;
};

struct GrabSettings : TimeWindow {
    std::string target;
    Indices vertices;
    Animated<Vec3> offset;
    Animated<double> strength{5};
    double radius = 0;
};

const ObjectType& clothType();
const ObjectType& fabricZoneType();
const ObjectType& grabType();

}  // namespace kinetake
