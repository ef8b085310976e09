#include "views/render/core/units.h"

#include "model/catalog/catalog.h"
#include "model/document/qt_text.h"
#include "model/scene/traits.h"
#include "model/sim/instruments.h"

namespace kinetake {

QString unitFor(const Object* object, const std::string& metric, std::string_view own) {
    const auto ownUnit = object ? moduleOf(*object->type).ownUnit : nullptr;
    return toQt(ownUnit ? ownUnit(*object, own) : metric);
}

QString unitOfRuler(const Object& ruler, const Scene& scene) {
    const Object* subject = subjectOf(ruler, scene);
    // A star is only a point of its system.
    return unitFor(subject && subject->type->has(Trait::Element) ? scene.parentOf(subject->id) : subject, "m",
                   "L");
}

}  // namespace kinetake
