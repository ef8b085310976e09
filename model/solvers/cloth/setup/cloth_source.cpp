#include "model/solvers/cloth/setup/cloth_source.h"

namespace kinetake::cloth {

ClothSource::ClothSource(const Object& object, const ShellSettings& settings)
    : cloth{.id = object.id,
            .name = object.name,
            .selfCollision = settings.selfCollision,
            .quality = settings.quality,
            .untangle = settings.untangle} {}

std::uint32_t ClothSource::addFabric(const Object& object, const Object* parent,
                                     std::vector<Warning>& warnings) {
    Fabric fabric = fabricOf(object, parent);
    // No stiffer in shear than its stiffer threads are in tension.
    const double excess = 1 / fabric.threadStiffness() - fabric.shearCompliance();
    if (excess > 0) {
        fabric.stretchBias = 4 / (4 / fabric.stretchBias + excess);
        const bool isOwn = std::ranges::any_of(
            std::array{"fabric", "stretch_stiffness", "stretch_warp", "stretch_weft", "stretch_bias"},
            [&](const char* name) { return object.isSet(name); });
        if (isOwn) {
            warnings.push_back(
                {object.id,
                 Message(
                     "%1: no fabric with that warp and weft is so stiff on the bias, so stretch_bias is %2 N/m"_tr,
                     object.name, fabric.stretchBias)});
        }
    }
    fabrics.push_back(fabric);
    return static_cast<std::uint32_t>(fabrics.size() - 1);
}

}  // namespace kinetake::cloth
