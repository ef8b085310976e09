#include "model/solvers/cloth/cloth_types.h"

#include <array>

#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

/// In the order of FabricPreset. docs/cloth.md gives their sources.
constexpr std::array<Fabric, 5> fabricPresets{{
    {0.15, 2000, 0.3, 1e-5, 1, 0.35, 0.002, 1.2},
    {0.05, 1200, 0.3, 3e-7, 1, 0.25, 0.0015, 1.2},
    {0.4, 6000, 0.3, 1.2e-4, 1, 0.5, 0.002, 1.2},
    {0.235, 1000, 0.3, 5e-6, 2, 0.4, 0.003, 1.2},
    {0.8, 58000, 0.3, 1e-3, 1.5, 0.5, 0.0025, 1.2},
}};

void describeFabric(TypeBuilder<ClothSettings>& type) {
    using S = ClothSettings;
    const auto add = [&](std::optional<double> S::*member, double Fabric::*field, const char* name,
                         Phrase label, Phrase help) {
        std::vector<double> presets(fabricPresets.size());
        std::ranges::transform(fabricPresets, presets.begin(), field);
        return type.add(member, name, label, help).overrides("fabric", presets);
    };
    type.section("Fabric"_tr);
    type.add(&S::preset, "fabric", "Fabric"_tr, "A preset for the values below."_tr,
             {{"cotton", "Cotton"_tr},
              {"silk", "Silk"_tr},
              {"denim", "Denim"_tr},
              {"wool", "Wool"_tr},
              {"leather", "Leather"_tr}});
    add(&S::arealDensity, &Fabric::arealDensity, "areal_density", "Areal density"_tr,
        "The mass of a square metre."_tr)
        .unit("kg/m²")
        .range(1e-3, 100)
        .soft(0.02, 1);
    add(&S::stretchStiffness, &Fabric::stretchStiffness, "stretch_stiffness", "Stretch stiffness"_tr,
        "Young's modulus times thickness."_tr)
        .unit("N/m")
        .range(0.1, 1e7)
        .soft(100, 10000);
    add(&S::poissonRatio, &Fabric::poissonRatio, "poisson_ratio", "Poisson's ratio"_tr,
        "How much it narrows when stretched."_tr)
        .range(0, 0.5);
    add(&S::bendingStiffness, &Fabric::bendingStiffness, "bending_stiffness", "Bending stiffness"_tr,
        "Flexural rigidity: higher values give fewer, wider folds."_tr)
        .unit("N·m")
        .range(0, 100)
        .soft(0, 2e-3);
    add(&S::damping, &Fabric::damping, "damping", "Damping"_tr,
        "The rate at which velocity decays. The fabric's own value spares the motion of the garment as a whole; one that you set does not."_tr)
        .unit("1/s")
        .range(0, 1000)
        .soft(0, 10);
    add(&S::friction, &Fabric::friction, "friction", "Friction"_tr,
        "The Coulomb friction coefficient. A contact uses the geometric mean of its two surfaces."_tr)
        .range(0, 10)
        .soft(0, 1.5);
    add(&S::thickness, &Fabric::thickness, "thickness", "Thickness"_tr,
        "The gap kept between surfaces in contact."_tr)
        .unit("m")
        .range(1e-4, 0.1)
        .soft(5e-4, 0.01);
    add(&S::dragCoefficient, &Fabric::dragCoefficient, "drag_coefficient", "Air drag"_tr,
        "The drag coefficient C. The air's pressure is ½ C ρ v², for its speed v normal to the cloth."_tr)
        .range(0, 10)
        .soft(0, 2);
}

ObjectType describeCloth() {
    using S = ClothSettings;
    TypeBuilder<S> type("cloth", "Cloth"_tr, "A fabric or garment made from a mesh."_tr);
    describeFabric(type);
    type.section("Constraints"_tr);
    type.add(&S::pins, "pins", "Pins"_tr,
             "Kinematic vertices, which follow the cloth's transform keys exactly."_tr);
    type.add(
            &S::pinsFollow, "pins_follow", "Pins follow"_tr,
            "A moving object that the pins are attached to. On a body that deforms, each follows the nearest skin."_tr)
        .reference();
    type.add(&S::stitches, "stitches", "Stitches"_tr, "Pairs of vertices held at their starting distance."_tr)
        .kind(Kind::VertexPairs);
    type.section("Simulation"_tr);
    type.add(&S::selfCollision, "self_collision", "Self-collision"_tr,
             "Keeps it from passing through itself."_tr);
    type.add(&S::untangle, "untangle", "Untangle"_tr,
             "Pushes it clear as it runs, wherever it touches or crosses itself or a collider."_tr);
    type.add(&S::fit, "fit", "Fit"_tr, "Before frame 0, lets its rest shape out until nothing crosses."_tr);
    type.add(&S::quality, "quality", "Quality"_tr,
             "Higher quality takes more substeps: stiffer and more accurate, but slower."_tr,
             {{"draft", "Draft"_tr}, {"normal", "Normal"_tr}, {"fine", "Fine"_tr}});
    type.add(&S::startShape, "start_shape", "Starting shape"_tr,
             "Each vertex's initial position, before the transform. The mesh remains the rest shape."_tr)
        .unit("m")
        .range(-1e9, 1e9);
    type.trait(Trait::Surface);
    type.trait(Trait::Deformable);
    type.meshSource(true);
    type.add(&S::weld, "weld", "Weld"_tr, "Vertices within this distance are merged."_tr)
        .unit("m")
        .range(0, 1)
        .soft(0, 0.005);
    type.placement();
    type.appearance({0.78, 0.25, 0.3});
    type.display("color_by", std::string("material"), "Colour by"_tr, "Shows how it fits."_tr)
        .choices({{"material", "Material"_tr},
                  {"strain", "Strain"_tr},
                  {"contact", "Contact"_tr},
                  {"clearance", "Clearance"_tr}});
    return type.build();
}

ObjectType describeGrab() {
    using S = GrabSettings;
    TypeBuilder<S> type("grab", "Grab"_tr,
                        "A spring that pulls on a cloth. Dragging the cloth records one."_tr);
    type.add(&S::target, "target", "Cloth"_tr, "The cloth that it holds."_tr).reference("cloth").required();
    type.add(&S::vertices, "vertices", "Vertices"_tr, "The vertices that it holds."_tr);
    type.add(&S::offset, "offset", "Offset"_tr,
             "The displacement from where each vertex was at the grab's start."_tr)
        .unit("m")
        .range(-1e6, 1e6)
        .soft(-1, 1);
    type.add(&S::strength, "strength", "Strength"_tr, "The largest force that it exerts."_tr)
        .unit("N")
        .range(0, 1000)
        .soft(0, 20);
    type.add(&S::radius, "radius", "Soft radius"_tr,
             "Cloth within this distance is pulled too, with a falloff."_tr)
        .unit("m")
        .range(0, 100)
        .soft(0, 0.3);
    type.timeWindow();
    return type.build();
}

}  // namespace

Fabric ClothSettings::fabric() const {
    const Fabric& base = fabricPresets.at(static_cast<std::size_t>(preset));
    return {arealDensity.value_or(base.arealDensity), stretchStiffness.value_or(base.stretchStiffness),
            poissonRatio.value_or(base.poissonRatio), bendingStiffness.value_or(base.bendingStiffness),
            damping.value_or(base.damping),           friction.value_or(base.friction),
            thickness.value_or(base.thickness),       dragCoefficient.value_or(base.dragCoefficient)};
}

const ObjectType& clothType() {
    static const ObjectType type = describeCloth();
    return type;
}

const ObjectType& grabType() {
    static const ObjectType type = describeGrab();
    return type;
}

}  // namespace kinetake
