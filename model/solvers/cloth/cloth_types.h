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
    double proxyEdgeLength = 0;
    RestShapeSource restShape = RestShapeSource::Vertices;
    PointList restPositions, startShape;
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

struct PinSettings : TimeWindow {
    std::string target;
    Indices vertices;
};

const ObjectType& clothType();
const ObjectType& fabricZoneType();
const ObjectType& grabType();
const ObjectType& pinType();

/// Whether it is a grab or a pin, and so names some vertices of its `target`.
inline bool holdsVertices(const Object& object) {
    return object.type == &grabType() || object.type == &pinType();
}

}  // namespace kinetake
