#pragma once

#include <string_view>
#include <vector>

#include "model/sim/module.h"

namespace kinetake {

/// Every family of objects, in the order in which their solvers step and are saved.
const std::vector<Module>& modules();

/// An unknown name is refused with the nearest spelling.
Result<const ObjectType*> findType(std::string_view name);

/// The first type that has this trait; null if there is none.
const ObjectType* findTypeWith(Trait trait);

/// An empty one for the scene's own type.
const Module& moduleOf(const ObjectType& type);

/// What an attribute or diagnostic of this type of object means; null if it is unknown.
const Quantity* findQuantity(const ObjectType& type, std::string_view name);

}  // namespace kinetake
