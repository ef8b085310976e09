#include "model/frame/frame.h"

#include "model/animation/skin.h"

namespace kinetake {
namespace {

template <class T, class Wanted, class Field>
const T* findBy(const std::vector<T>& items, const Wanted& wanted, Field field) {
    const auto found = std::ranges::find(items, wanted, field);
    return found == items.end() ? nullptr : &*found;
}

}  // namespace

std::size_t Attribute::elementCount() const {
    return std::visit([](const auto& numbers) { return numbers.size(); }, values) / components;
}

double Attribute::number(std::size_t element, std::size_t component) const {
    return std::visit(
        [&](const auto& numbers) -> double { return numbers[element * components + component]; }, values);
}

Vec3 Attribute::vector(std::size_t element) const {
    return {number(element, 0), number(element, 1), number(element, 2)};
}

void MeshGeometry::setPose(SkinPose posed) {
    const std::vector<Vec3> exact = posed.positions(transform);
    positions.resize(exact.size());
    std::ranges::transform(exact, positions.begin(), &Vec3::as<float>);
    pose = std::make_shared<const SkinPose>(std::move(posed));
}

const Attribute* ObjectFrame::attribute(std::string_view name) const {
    return findBy(attributes, name, &Attribute::name);
}

const Diagnostic* ObjectFrame::diagnostic(std::string_view name) const {
    return findBy(diagnostics, name, &Diagnostic::name);
}

Aabb ObjectFrame::bounds() const {
    Aabb bounds;
    if (const auto* mesh = std::get_if<MeshGeometry>(&geometry)) {
        for (std::size_t v = 0; v < mesh->rest->vertices.size(); ++v) bounds.extend(mesh->worldVertex(v));
    } else if (const auto* lines = std::get_if<LinesGeometry>(&geometry)) {
        for (const Vec3f& end : lines->ends) bounds.extend(end.as<double>());
    } else if (const auto* grid = std::get_if<GridGeometry>(&geometry)) {
        const Vec3 cells =
            Vector3<std::uint32_t>{grid->cells[0], grid->cells[1], grid->cells[2]}.as<double>();
        bounds = {grid->lowCorner, grid->lowCorner + cells * grid->cellSize};
    } else if (const Attribute* position = attribute("position")) {
        for (std::size_t k = 0, n = position->elementCount(); k < n; ++k) bounds.extend(position->vector(k));
    }
    return bounds;
}

const ObjectFrame* Frame::find(ObjectId id) const {
    return findBy(objects, id, &ObjectFrame::id);
}

}  // namespace kinetake
