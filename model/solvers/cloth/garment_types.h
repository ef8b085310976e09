#pragma once

#include "model/solvers/cloth/cloth_types.h"

namespace kinetake {

struct GarmentSettings : ShellSettings {
    double edgeLength = 0.018;
};

/// model/pattern reads these as an Outline.
struct OutlineSettings {
    PointList outline, curves, curvePoints, arcs;
};

struct PanelSettings : OutlineSettings, FabricOverrides {
    std::optional<FabricPreset> preset;
    Vec3 position, rotation;
    double wrapRadius = 0;
    Indices pinnedEdges, elasticEdges;
    double elasticRatio = 0.75, elasticStiffness = 20;
    PointList drape, drapePoints;
    Indices drapeCorners;
};

const ObjectType& garmentType();
const ObjectType& panelType();
const ObjectType& seamType();
const ObjectType& holeType();
const ObjectType& foldLineType();

/// Whether the cloth solver simulates it.
inline bool isClothOrGarment(const Object& object) {
    return object.type == &clothType() || object.type == &garmentType();
}

}  // namespace kinetake
