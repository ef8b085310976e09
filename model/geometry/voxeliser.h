#pragma once

#include <cstdint>
#include <vector>

#include "model/geometry/cell_box.h"
#include "model/geometry/winding_number.h"

namespace kinetake {

enum class CellKind : std::uint8_t {
    Exterior,
    Boundary,  ///< The surface touches it.
    Interior,
};

struct Voxels {
    CellBox box;                  ///< Every cell outside it is exterior.
    std::vector<CellKind> kinds;  ///< In the box's order.

    CellKind at(Cell cell) const {
        return box.contains(cell) ? kinds[box.placeOf(cell)] : CellKind::Exterior;
    }
};

/// Sorts a grid's cells by where they lie in a mesh, which may be open, unwelded, nested, double-sided, or
/// wound either way.
class Voxeliser {
public:
    explicit Voxeliser(Mesh mesh);

    const Mesh& mesh() const { return mesh_; }
    /// `toCells` leads from the mesh's space to the grid's, in which cell k spans k to k + 1.
    Voxels voxelise(const Transform& toCells, const CellBox& grid) const;

private:
    Mesh mesh_;
    WindingNumber winding_;
};

}  // namespace kinetake
