#pragma once

#include "model/pattern/pattern.h"

// Between patterns and the scene's objects, which it knows by their traits.

namespace kinetake {

/// Of a panel or a hole.
Result<Outline> outlineOf(const Object& object);
void setOutline(Object& object, const Outline& outline);

Result<Panel> panelOf(const Object& panel, const Object& garment);
/// Panels and seams in the order of the garment's children. It does not call `checkPattern`.
Result<Pattern> patternOf(const Object& garment);

/// With no id yet. `typeWith` finds the type that has a trait.
Object garmentOf(const Pattern& pattern, const ObjectType* (*typeWith)(Trait));

void setDrape(Object& panel, const PanelDrape& drape);

}  // namespace kinetake
