#include "views/modules/cloth/render/cloth_render.h"

#include <QCoreApplication>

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

const ColorScale* chosenScale(const Object& object) {
    return isClothOrGarment(object) ? clothColorScale(object.value<std::string>("color_by")) : nullptr;
}

}  // namespace

RenderModule clothRenderModule() {
    return {.colorScale = chosenScale};
}

const ColorScale* clothColorScale(std::string_view attribute) {
    const auto* found = std::ranges::find(clothScales, attribute, &ColorScale::attribute);
    return found == clothScales.end() ? nullptr : found;
}

}  // namespace kinetake
