#pragma once

#include <optional>
#include <span>

#include "views/render/core/color_scale.h"
#include "views/render/core/layer.h"

namespace kinetake {

/// How an object's points are drawn, beyond what its display options say.
struct PointLook {
    /// Emissive points light the others, and a crowd's light adds up.
    struct Starlight {
        double brightness = 1;
        bool headlight = false;
        bool attenuates = false;
    };

    double sizeScale = 1;  ///< How many times as large as they are.
    bool flat = false;     ///< They lie in the XY plane.
    bool labelled = false;
    std::optional<Starlight> starlight;  ///< In place of the studio's lights.
};

/// How a mesh that is cloth reflects light.
struct FabricLook {
    double roughness = 0.8;  ///< From 0, a mirror, to 1.
    double sheen = 0.5;      ///< The light that fibres scatter at grazing angles, from 0 to 1.
    double thickness = 0;    ///< In metres, as seen at a hem.
    double clearance = 0;    ///< The gap in metres that is kept to other surfaces.

    friend bool operator==(const FabricLook&, const FabricLook&) = default;
};

/// What a family adds to the drawing of frames. Meshes, points and lines are drawn without one. Any function
/// may be null, and each is asked about every object, whatever its family.
struct RenderModule {
    void (*addLayers)(RenderLayers& layers) = nullptr;
    void (*adjustViewHints)(const Scene& scene, const Frame& frame, ViewHints& hints) = nullptr;
    /// Nothing for an object that is not its own.
    std::optional<PointLook> (*pointLook)(const Object& object, double time) = nullptr;
    /// Null unless a mesh of its own is coloured by an attribute.
    const ColorScale* (*colorScale)(const Object& object) = nullptr;
    /// Nothing for a mesh that is not cloth.
    std::optional<FabricLook> (*fabricLook)(const Object& object) = nullptr;
};

/// It must outlive whatever is given it.
using RenderModules = std::span<const RenderModule>;

PointLook pointLookOf(RenderModules modules, const Object& object, double time);
const ColorScale* colorScaleOf(RenderModules modules, const Object& object);
std::optional<FabricLook> fabricLookOf(RenderModules modules, const Object& object);

}  // namespace kinetake
