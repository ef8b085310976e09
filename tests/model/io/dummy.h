#pragma once

#include <functional>
#include <numbers>
#include <sstream>
#include <string>
#include <vector>

#include "model/core/vec3.h"

// A figure and a garment that are surfaces of revolution, as the text of OBJ files.

namespace kinetake::test {

class ObjText {
public:
    using Placing = std::function<Vec3(Vec3)>;
    struct Ring {
        double height, radius;
    };

    explicit ObjText(Placing placing = std::identity()) : placing_(std::move(placing)) {}

    /// Round the Y axis, flattened to 0.6 along Z. An end is closed if its radius is 0.
    ObjText& addShell(const std::vector<Ring>& rings, Vec3 offset = {}) {
        constexpr int sides = 16;
        const int first = count_ + 1;
        for (const Ring& ring : rings) {
            for (int side = 0; side < sides; ++side, ++count_) {
                const double angle = 2 * std::numbers::pi * side / sides;
                const Vec3 point = placing_(offset + Vec3{ring.radius * std::cos(angle), ring.height,
                                                          -0.6 * ring.radius * std::sin(angle)});
                text_ << "v " << point.x + 0.0 << ' ' << point.y + 0.0 << ' ' << point.z + 0.0 << '\n';
            }
        }
        for (int corner = 0; corner < sides * (std::ssize(rings) - 1); ++corner) {
            const int next = corner - corner % sides + (corner + 1) % sides;
            text_ << "f " << first + corner << ' ' << first + next << ' ' << first + next + sides << ' '
                  << first + corner + sides << '\n';
        }
        return *this;
    }

    /// 1.7 m tall, and open under its feet.
    ObjText& addBody() {
        return addShell({{0, 0.08},
                         {0.9, 0.2},
                         {1.1, 0.15},
                         {1.35, 0.2},
                         {1.45, 0.06},
                         {1.63, 0.09},
                         {1.68, 0.06},
                         {1.7, 0}});
    }
    /// A centimetre outside that body.
    ObjText& addVest() { return addShell({{0.9, 0.21}, {1, 0.185}, {1.1, 0.16}, {1.2, 0.18}, {1.35, 0.21}}); }

    std::string str() const { return text_.str(); }

private:
    Placing placing_;
    std::ostringstream text_;
    int count_ = 0;
};

}  // namespace kinetake::test
