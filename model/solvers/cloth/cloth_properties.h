#pragma once

#include "model/scene/type_builder.h"
#include "model/solvers/cloth/cloth_types.h"

// Groups of properties that several of the family's types have.

namespace kinetake {

/// `S::preset` is optional in a type that takes the rest of its fabric from its parent.
template <class S>
void addFabric(TypeBuilder<S>& type) {
    constexpr bool inherits = !std::is_enum_v<decltype(S::preset)>;
    type.section("Fabric"_tr);
    auto preset =
        type.add(&S::preset, "fabric", "Fabric"_tr, "A preset for the values below."_tr, fabricChoices());
    if (inherits)
        preset.implied([](const Object&, const Object& parent) { return parent.get("fabric").constant; });
    for (const FabricProperty& property : fabricProperties()) {
        auto added = type.add(property.setting, property.name, property.label, property.help);
        added.unit(property.unit)
            .range(property.hard.low, property.hard.high)
            .soft(property.soft.low, property.soft.high);
        added.implied([field = property.field](const Object& object, const Object& parent) -> Value {
            return fabricOf(object, inherits ? &parent : nullptr).*field;
        });
        std::vector<double> presets(fabricPresets().size());
        std::ranges::transform(fabricPresets(), presets.begin(), property.field);
        if (!inherits) added.overrides("fabric", presets);
    }
}

template <class S>
void addCollisionSettings(TypeBuilder<S>& type) {
    type.add(&S::selfCollision, "self_collision", "Self-collision"_tr,
             "Keeps it from passing through itself."_tr);
    type.add(&S::untangle, "untangle", "Untangle"_tr,
             "Pushes it clear as it runs, wherever it touches or crosses itself or a collider."_tr);
    type.add(&S::quality, "quality", "Quality"_tr,
             "Higher quality takes more substeps: stiffer and more accurate, but slower."_tr,
             {{"draft", "Draft"_tr}, {"normal", "Normal"_tr}, {"fine", "Fine"_tr}});
}

template <class S>
void addPinsFollow(TypeBuilder<S>& type) {
    type.add(
            &S::pinsFollow, "pins_follow", "Pins follow"_tr,
            "A moving object that the pins are attached to. On a body that deforms, each follows the nearest skin."_tr)
        .reference();
}

inline void addColorBy(TypeBuilderBase& type) {
    type.display("color_by", std::string("material"), "Colour by"_tr, "Shows how it fits."_tr)
        .choices({{"material", "Material"_tr},
                  {"strain", "Strain"_tr},
                  {"contact", "Contact"_tr},
                  {"clearance", "Clearance"_tr}});
    type.display("gloss", 1.0, "Gloss"_tr,
                 "Multiplies the fabric's own gloss, which is how silk and leather shine."_tr)
        .range(0, 10)
        .soft(0, 3);
    type.display("sheen", 1.0, "Sheen"_tr,
                 "Multiplies the fabric's own sheen, which is how fibres glow at the outline."_tr)
        .range(0, 10)
        .soft(0, 3);
}

}  // namespace kinetake
