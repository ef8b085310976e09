#pragma once

#include "model/geometry/aabb.h"
#include "model/geometry/mesh.h"

#include <set>
#include <string>

namespace kinetake::usd {

/// Values as a .usda file spells them.
std::string text(double number);
std::string text(float number);
std::string text(std::uint32_t number);
std::string text(Vec3f vector);
std::string text(Uv uv);
std::string text(const Transform& transform);
std::string extentText(const Aabb& bounds);
std::string quoted(std::string_view string);

template <class Values>
std::string listText(const Values& values) {
    std::string list = "[";
    for (const auto& value : values) (list += list.size() > 1 ? ", " : "") += text(value);
    return list + ']';
}

/// Gives the children of one prim names that are identifiers, and differ.
class PrimNames {
public:
    std::string add(std::string_view name);

private:
    std::set<std::string> taken_;
};

}  // namespace kinetake::usd
