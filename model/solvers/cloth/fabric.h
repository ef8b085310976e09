#pragma once

#include <optional>

#include <span>
#include "model/scene/object.h"

namespace kinetake {

enum class FabricPreset { Cotton, Silk, Denim, Wool, Leather, Poplin, Chiffon, Twill, Canvas, Jersey };

struct Fabric {
    double arealDensity;  ///< kg/m²
    /// Young's modulus times thickness (N/m), pulling along each direction.
    double stretchWarp, stretchWeft, stretchBias;
    double poissonRatio;
    double bendingStiffness;  ///< N·m
    double damping;           ///< 1/s
    double friction;
    double thickness;  ///< m
    double dragCoefficient = 1.2;
    double strainLimit = 0.05;  ///< Along the threads.
    double grain = 0;           ///< °
    double shrinkageWarp = 0, shrinkageWeft = 0;
    /// Its `damping` is set, and acts on all its motion. Otherwise see FabricDamping.
    bool statesDamping = false;

    bool isIsotropic() const { return stretchWarp == stretchWeft && stretchWarp == stretchBias; }
    double threadStiffness() const { return std::max(stretchWarp, stretchWeft); }
    /// 1/G (m/N). It is not positive if the bias is stiffer than any material could be.
    double shearCompliance() const;
    /// For an edge at this angle to the warp. A weave shears far before its threads stretch.
    double strainLimitAt(double cosine) const;

    friend bool operator==(const Fabric&, const Fabric&) = default;
};

/// The properties that replace a preset's values.
struct FabricOverrides {
    std::optional<double> arealDensity, stretchStiffness, stretchWarp, stretchWeft, stretchBias, poissonRatio,
        bendingStiffness, damping, friction, thickness, dragCoefficient, strainLimit, grain, shrinkageWarp,
        shrinkageWeft;
};

/// One of them, for the types that list them all.
struct FabricProperty {
    std::optional<double> FabricOverrides::*setting;
    double Fabric::*field;
    const char* name;
    Phrase label, help;
    const char* unit;
    Range hard, soft;
};

std::span<const FabricProperty> fabricProperties();
std::span<const Fabric> fabricPresets();
const std::vector<Choice>& fabricChoices();

/// Of a cloth or a garment; or of a panel or a zone, which takes from `parent` each property that it lacks.
Fabric fabricOf(const Object& object, const Object* parent = nullptr);

}  // namespace kinetake
