#pragma once

#include <cstdint>
#include <vector>

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// Which vertices lie close behind other cloth, as seen from upwind.
class Shelter {
public:
    explicit Shelter(const Assembly& assembly) : assembly_(assembly) {}

    void survey(const Motion& motion, Vec3 wind);
    /// The share of the wind's speed that reaches it: low just behind another layer, 1 in the open.
    float exposureOf(VertexIndex vertex) const;

private:
    /// A triangle that faces the wind. `a` and `b` turn an offset from `corner` into its barycentric weights.
    struct Screen {
        Vec3f corner;
        float ax, ay, bx, by;
        float depthA, depthB;
        float cover;
        std::uint32_t triangle;
    };

    void addScreen(std::uint32_t triangle);
    void binScreens();

    const Assembly& assembly_;
    std::vector<Vec3f> seen_;  ///< Vertices: x and y in cells across the wind, z in metres along it.
    float cellSize_ = 1;
    std::size_t columns_ = 0;
    std::vector<Screen> screens_;
    std::vector<std::uint32_t> cellStarts_, screensByCell_;
};

}  // namespace kinetake::cloth
