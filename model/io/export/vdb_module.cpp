#include "model/io/export/vdb_module.h"

#include <openvdb/io/Archive.h>
#include <openvdb/openvdb.h>

#include <sstream>
#include "model/io/export/looks.h"

namespace kinetake {
namespace {

/// OpenVDB's own file class does not notice a full disk, so the bytes pass through memory.
struct VdbArchive : openvdb::io::Archive {
    std::string bytesOf(const openvdb::GridCPtrVec& grids) const {
        std::ostringstream stream(std::ios::binary);
        write(stream, grids, /*seekable=*/true);
        return std::move(stream).str();
    }
};

/// A voxel is active unless its value is 0.
template <class Grid, class ValueOf>
openvdb::GridBase::Ptr sparseGrid(const GridGeometry& geometry, const ValueOf& valueOf) {
    auto grid = Grid::create();
    auto voxels = grid->getAccessor();
    const auto [columns, rows, layers] = geometry.cells;
    for (std::size_t cell = 0; cell < std::size_t{columns} * rows * layers; ++cell) {
        const typename Grid::ValueType value = valueOf(cell);
        if (!openvdb::math::isZero(value))
            voxels.setValue({static_cast<int>(cell / layers / rows), static_cast<int>(cell / layers % rows),
                             static_cast<int>(cell % layers)},
                            value);
    }
    return grid;
}

openvdb::GridBase::Ptr gridOf(const GridGeometry& geometry, const Attribute& channel) {
    const auto& values = std::get<std::vector<float>>(channel.values);
    if (channel.components == 1)
        return sparseGrid<openvdb::FloatGrid>(geometry, [&](std::size_t cell) { return values[cell]; });
    const bool isColor = channel.name == "color";
    openvdb::GridBase::Ptr grid = sparseGrid<openvdb::Vec3SGrid>(geometry, [&](std::size_t cell) {
        const Vec3 given{values[3 * cell], values[3 * cell + 1], values[3 * cell + 2]};
        // Renderers take a volume's colours as linear.
        const auto [x, y, z] = (isColor ? linearFromSrgb(given) : given).as<float>();
        return openvdb::Vec3s(x, y, z);
    });
    if (!isColor) grid->setVectorType(openvdb::VEC_CONTRAVARIANT_RELATIVE);
    grid->setIsInWorldSpace(true);
    return grid;
}

openvdb::GridCPtrVec gridsOf(const ObjectFrame& part, double fps) {
    const auto& geometry = std::get<GridGeometry>(part.geometry);
    const Vec3 firstCentre = geometry.lowCorner + Vec3{0.5, 0.5, 0.5} * geometry.cellSize;
    openvdb::GridCPtrVec grids;
    for (const Attribute& channel : part.attributes) {
        if (channel.name.starts_with("coarse_") || (channel.components != 1 && channel.components != 3))
            continue;
        const openvdb::GridBase::Ptr grid = gridOf(geometry, channel);
        grid->setName(channel.name);
        grid->setCreator("Kinetake");
        grid->insertMeta("fps", openvdb::DoubleMetadata(fps));
        if (channel.components == 1) grid->setGridClass(openvdb::GRID_FOG_VOLUME);
        grid->setTransform(openvdb::math::Transform::createLinearTransform(geometry.cellSize));
        grid->transform().postTranslate({firstCentre.x, firstCentre.y, firstCentre.z});
        grids.push_back(grid);
    }
    return grids;
}

}  // namespace
}  // namespace kinetake

bool kinetakeEncodeVdb(const kinetake::ObjectFrame& part, double fps, std::string& result) {
    try {
        openvdb::initialize();
        result = kinetake::VdbArchive().bytesOf(kinetake::gridsOf(part, fps));
        return true;
    } catch (const std::exception& error) {
        result = error.what();
        return false;
    }
}
