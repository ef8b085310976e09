#include "tests/support/same_bits.h"

#include "model/core/bytes.h"

namespace kinetake::test {
namespace {

Bytes bitsOf(const ObjectFrame& object) {
    ByteWriter out;
    out.write(object.id);
    if (const auto* points = std::get_if<PointsGeometry>(&object.geometry)) out.write(points->ids);
    if (const auto* lines = std::get_if<LinesGeometry>(&object.geometry)) out.write(lines->ends);
    if (const auto* grid = std::get_if<GridGeometry>(&object.geometry)) out.write(grid->cells);
    if (const auto* mesh = std::get_if<MeshGeometry>(&object.geometry)) {
        out.write(mesh->rest->triangles);
        for (const double entry : mesh->transform.matrix().reshaped()) out.write(entry);
        out.write(mesh->positions);
    }
    for (const Attribute& attribute : object.attributes) {
        out.write(attribute.name);
        std::visit([&](const auto& values) { out.write(values); }, attribute.values);
    }
    for (const Diagnostic& diagnostic : object.diagnostics) out.write(diagnostic.value);
    return out.take();
}

}  // namespace

::testing::AssertionResult sameBits(const Frame& a, const Frame& b) {
    if (a.index != b.index || a.objects.size() != b.objects.size()) {
        return ::testing::AssertionFailure() << "frames " << a.index << " and " << b.index << " have "
                                             << a.objects.size() << " and " << b.objects.size() << " objects";
    }
    for (std::size_t k = 0; k < a.objects.size(); ++k) {
        if (bitsOf(a.objects[k]) != bitsOf(b.objects[k])) {
            return ::testing::AssertionFailure()
                   << "object " << a.objects[k].id << " differs in frame " << a.index;
        }
    }
    return ::testing::AssertionSuccess();
}

}  // namespace kinetake::test
