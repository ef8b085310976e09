#include "model/io/export/vdb_module.h"

#include <openvdb/io/Archive.h>
#include <openvdb/openvdb.h>

#include <sstream>

namespace kinetake {
namespace {

/// OpenVDB's own file class does not notice a full disk, so the bytes pass through memory.
struct VdbArchive : openvdb::io::Archive {
    std::string bytesOf(const openvdb::GridBase::ConstPtr& grid) const {
        std::ostringstream stream(std::ios::binary);
        write(stream, openvdb::GridCPtrVec{grid}, /*seekable=*/true);
        return std::move(stream).str();
    }
};

openvdb::FloatGrid::Ptr fogVolume(const GridGeometry& geometry, std::span<const float> density) {
    auto grid = openvdb::FloatGrid::create();
    grid->setName("density");
    grid->setCreator("Kinetake");
    grid->setGridClass(openvdb::GRID_FOG_VOLUME);
    grid->setTransform(openvdb::math::Transform::createLinearTransform(geometry.cellSize));
    const Vec3 firstCentre = geometry.lowCorner + Vec3{0.5, 0.5, 0.5} * geometry.cellSize;
    grid->transform().postTranslate({firstCentre.x, firstCentre.y, firstCentre.z});

    auto voxels = grid->getAccessor();
    std::size_t cell = 0;
    for (std::uint32_t x = 0; x < geometry.cells[0]; ++x) {
        for (std::uint32_t y = 0; y < geometry.cells[1]; ++y) {
            for (std::uint32_t z = 0; z < geometry.cells[2]; ++z, ++cell) {
                if (density[cell] == 0) continue;
                voxels.setValue({static_cast<int>(x), static_cast<int>(y), static_cast<int>(z)},
                                density[cell]);
            }
        }
    }
    return grid;
}

}  // namespace
}  // namespace kinetake

bool kinetakeEncodeVdb(const kinetake::GridGeometry& geometry, std::span<const float> density,
                       std::string& result) {
    try {
        openvdb::initialize();
        result = kinetake::VdbArchive().bytesOf(kinetake::fogVolume(geometry, density));
        return true;
    } catch (const std::exception& error) {
        result = error.what();
        return false;
    }
}
