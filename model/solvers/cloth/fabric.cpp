#include "model/solvers/cloth/fabric.h"

#include <array>

namespace kinetake {

double Fabric::shearCompliance() const {
    return 4 / stretchBias - 1 / stretchWarp - 1 / stretchWeft + 2 * poissonRatio / threadStiffness();
}

double Fabric::strainLimitAt(double cosine) const {
    // Threads that have sheared until they lie side by side give 41%.
    constexpr double mostBiasStrain = 0.3;
    const double onBias =
        std::min(strainLimit * std::min(stretchWarp, stretchWeft) / stretchBias, mostBiasStrain);
    return strainLimit + std::max(onBias - strainLimit, 0.0) * 4 * cosine * cosine * (1 - cosine * cosine);
}

std::span<const Fabric> fabricPresets() {
    // In the order of FabricPreset. docs/fabrics.md gives their sources.
    static constexpr std::array<Fabric, 10> presets{{
        {0.15, 2000, 2000, 2000, 0.3, 1e-5, 1, 0.35, 0.002},
        {0.05, 1200, 1200, 1200, 0.3, 3e-7, 1, 0.25, 0.0015},
        {0.4, 6000, 6000, 6000, 0.3, 1.2e-4, 1, 0.5, 0.002},
        {0.235, 1000, 1000, 1000, 0.3, 5e-6, 2, 0.4, 0.003},
        {0.8, 58000, 58000, 58000, 0.3, 1e-3, 1.5, 0.5, 0.0025},
        {0.12, 4500, 2800, 370, 0.3, 6e-6, 1, 0.35, 0.002},
        {0.035, 1800, 770, 190, 0.3, 1e-7, 1, 0.25, 0.0015},
        {0.28, 6000, 3200, 1400, 0.3, 4e-5, 1, 0.45, 0.002},
        {0.4, 10500, 2800, 1760, 0.3, 2e-4, 1, 0.5, 0.002},
        {0.187, 34, 17, 38, 0.3, 1.5e-6, 2, 0.5, 0.002, 1.2, 0.5},
    }};
    return presets;
}

const std::vector<Choice>& fabricChoices() {
    static const std::vector<Choice> choices{
        {"cotton", "Cotton"_tr},   {"silk", "Silk"_tr},     {"denim", "Denim"_tr},     {"wool", "Wool"_tr},
        {"leather", "Leather"_tr}, {"poplin", "Poplin"_tr}, {"chiffon", "Chiffon"_tr}, {"twill", "Twill"_tr},
        {"canvas", "Canvas"_tr},   {"jersey", "Jersey"_tr}};
    return choices;
}

std::span<const FabricProperty> fabricProperties() {
    using O = FabricOverrides;
    using F = Fabric;
    constexpr Range stretch{0.1, 1e7}, usualStretch{10, 10000};
    static const std::vector<FabricProperty> all{
        {&O::arealDensity,
         &F::arealDensity,
         "areal_density",
         "Areal density"_tr,
         "The mass of a square metre."_tr,
         "kg/m²",
         {1e-3, 100},
         {0.02, 1}},
        {&O::stretchStiffness,
         &F::stretchWarp,
         "stretch_stiffness",
         "Stretch stiffness"_tr,
         "Young's modulus times thickness."_tr,
         "N/m",
         stretch,
         {100, 10000}},
        {&O::stretchWarp, &F::stretchWarp, "stretch_warp", "Along the warp"_tr,
         "The stretch stiffness along the grain."_tr, "N/m", stretch, usualStretch},
        {&O::stretchWeft, &F::stretchWeft, "stretch_weft", "Along the weft"_tr,
         "The stretch stiffness across the grain."_tr, "N/m", stretch, usualStretch},
        {&O::stretchBias, &F::stretchBias, "stretch_bias", "On the bias"_tr,
         "The stretch stiffness at 45° to the grain."_tr, "N/m", stretch, usualStretch},
        {&O::grain,
         &F::grain,
         "grain",
         "Grain"_tr,
         "The warp's direction, anticlockwise from a panel's +Y, or from a mesh's texture's V."_tr,
         "°",
         {-360, 360},
         {-90, 90}},
        {&O::strainLimit,
         &F::strainLimit,
         "strain_limit",
         "Strain limit"_tr,
         "The fraction by which its threads can stretch before they lock."_tr,
         "",
         {0.01, 2},
         {0.02, 0.8}},
        {&O::shrinkageWarp,
         &F::shrinkageWarp,
         "shrinkage_warp",
         "Warp shrinkage"_tr,
         "The fraction of its length along the grain that it loses."_tr,
         "",
         {-0.5, 0.5},
         {0, 0.1}},
        {&O::shrinkageWeft,
         &F::shrinkageWeft,
         "shrinkage_weft",
         "Weft shrinkage"_tr,
         "The fraction of its width across the grain that it loses."_tr,
         "",
         {-0.5, 0.5},
         {0, 0.1}},
        {&O::poissonRatio,
         &F::poissonRatio,
         "poisson_ratio",
         "Poisson's ratio"_tr,
         "How much it narrows when stretched."_tr,
         "",
         {0, 0.5},
         {0, 0.5}},
        {&O::bendingStiffness,
         &F::bendingStiffness,
         "bending_stiffness",
         "Bending stiffness"_tr,
         "Flexural rigidity: higher values give fewer, wider folds."_tr,
         "N·m",
         {0, 100},
         {0, 2e-3}},
        {&O::damping,
         &F::damping,
         "damping",
         "Damping"_tr,
         "The rate at which velocity decays. The fabric's own value spares the motion of the garment as a whole; one that you set does not."_tr,
         "1/s",
         {0, 1000},
         {0, 10}},
        {&O::friction,
         &F::friction,
         "friction",
         "Friction"_tr,
         "The Coulomb friction coefficient. A contact uses the geometric mean of its two surfaces."_tr,
         "",
         {0, 10},
         {0, 1.5}},
        {&O::thickness,
         &F::thickness,
         "thickness",
         "Thickness"_tr,
         "The gap kept between surfaces in contact."_tr,
         "m",
         {1e-4, 0.1},
         {5e-4, 0.01}},
        {&O::dragCoefficient,
         &F::dragCoefficient,
         "drag_coefficient",
         "Air drag"_tr,
         "The drag coefficient C. The air's pressure is ½ C ρ v², for its speed v normal to the cloth."_tr,
         "",
         {0, 10},
         {0, 2}},
    };
    return all;
}

Fabric fabricOf(const Object& object, const Object* parent) {
    const auto holderOf = [&](const char* name) { return parent && !object.isSet(name) ? parent : &object; };
    Fabric fabric = fabricPresets()[holderOf("fabric")->choice<std::size_t>("fabric")];
    for (const FabricProperty& property : fabricProperties()) {
        const Object& holder = *holderOf(property.name);
        if (!holder.isSet(property.name)) continue;
        fabric.*property.field = holder.value<double>(property.name);
        if (property.setting == &FabricOverrides::stretchStiffness)
            fabric.stretchWeft = fabric.stretchBias = fabric.stretchWarp;
        fabric.statesDamping |= property.setting == &FabricOverrides::damping;
    }
    return fabric;
}

}  // namespace kinetake
