#include "views/modules/cloth/render/cloth_render.h"

#include <QCoreApplication>

#include "model/scene/traits.h"
#include "model/solvers/cloth/fabric.h"
#include "model/solvers/cloth/garment_types.h"

namespace kinetake {
namespace {

constexpr std::array<ColorScale, 3> clothScales{{
    {"strain", QT_TRANSLATE_NOOP("ColorScale", "Strain (%)"), 1e-4, 3, 100},
    {"contact", QT_TRANSLATE_NOOP("ColorScale", "Contact pressure (Pa)"), 0.1, 4, 1, Rgba{188, 190, 196}},
    {.attribute = "clearance",
     .title = QT_TRANSLATE_NOOP("ColorScale", "Clearance (mm)"),
     .lowest = 0,
     .steps = 3,
     .shownPerUnit = 1000,
     .linearStep = 0.01,
     .reversed = true,
     .negativeLabel = QT_TRANSLATE_NOOP("ColorScale", "Inside")},
}};

/// In the order of FabricPreset: the roughness, the sheen, and the thickness of a turned hem.
constexpr std::array<FabricLook, 10> fabricLooks{{{0.85, 0.45, 0.002},
                                                  {0.42, 0.6, 0.001},
                                                  {0.95, 0.3, 0.004},
                                                  {1, 1, 0.004},
                                                  {0.52, 0.1, 0.0035},
                                                  {0.75, 0.4, 0.0015},
                                                  {0.65, 0.9, 0.0007},
                                                  {0.8, 0.35, 0.003},
                                                  {0.97, 0.25, 0.004},
                                                  {0.95, 0.7, 0.0025}}};

/// A panel has one only if it has a fabric of its own.
std::optional<FabricLook> lookOfFabric(const Object& object) {
    const bool isPanel = object.type->has(Trait::Panel);
    if (isPanel ? !object.isSet("fabric") : !isClothOrGarment(object)) return {};
    FabricLook look = fabricLooks[object.choice<std::size_t>("fabric")];
    if (isPanel) return look;
    look.roughness = std::max(0.25, 1 - (1 - look.roughness) * object.value<double>("gloss"));
    look.sheen *= object.value<double>("sheen");
    look.clearance = fabricOf(object).thickness;
    look.thickness = std::min(look.thickness, 2 * look.clearance);
    return look;
}

const ColorScale* chosenScale(const Object& object) {
    return isClothOrGarment(object) ? clothColorScale(object.value<std::string>("color_by")) : nullptr;
}

}  // namespace

RenderModule clothRenderModule() {
    return {.colorScale = chosenScale, .fabricLook = lookOfFabric};
}

const ColorScale* clothColorScale(std::string_view attribute) {
    const auto* found = std::ranges::find(clothScales, attribute, &ColorScale::attribute);
    return found == clothScales.end() ? nullptr : found;
}

}  // namespace kinetake
