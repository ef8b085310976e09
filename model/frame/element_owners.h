#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "model/frame/frame.h"

namespace kinetake {

/// The attribute that gives each point the id of its scene object, or 0 if it has none.
inline constexpr std::string_view ownerAttribute = "owner";

/// Finds the scene object that each point of a frame comes from, for its name and its look.
/// Id k is the k-th child, unless the points have an `owner` attribute or names of their own.
/// It refers to both arguments, and the part must be Points.
class ElementOwners {
public:
    ElementOwners(const Object& object, const ObjectFrame& part);

    /// A child of the object, or null. Many points may share one.
    const Object* at(std::size_t element) const;
    /// The point's own name, or else its owner's, or else nothing.
    std::string_view nameAt(std::size_t element) const;
    /// The place in the attributes of the first point that this child owns.
    std::optional<std::size_t> elementOf(ObjectId child) const;

private:
    const Object& object_;
    const PointsGeometry& points_;
    const Attribute* owners_;
    std::unordered_map<ObjectId, const Object*> children_;
};

}  // namespace kinetake
