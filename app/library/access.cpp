#include "app/library/access.h"

#include "model/core/spelling.h"
#include "model/frame/parts.h"

namespace kinetake::api {
namespace {

Array arrayOf(const Attribute& attribute, const ObjectFrame& part) {
    Array array{{attribute.elementCount(), attribute.components}};
    std::visit([&](const auto& values) { array.values.assign(values.begin(), values.end()); },
               attribute.values);
    if (const auto* grid = std::get_if<GridGeometry>(&part.geometry);
        grid && !attribute.name.starts_with("coarse_")) {
        array.shape.assign(grid->cells.begin(), grid->cells.end());
        if (attribute.components > 1) array.shape.push_back(attribute.components);
    }
    return array;
}

Array vertexPositions(const MeshGeometry& mesh) {
    Array array{{mesh.rest->vertices.size(), 3}};
    for (std::size_t v = 0; v < array.shape[0]; ++v) {
        const Vec3 position = mesh.worldVertex(v);
        array.values.insert(array.values.end(), {position.x, position.y, position.z});
    }
    return array;
}

Array trianglesOf(const Mesh& mesh) {
    Array array{{mesh.triangles.size(), 3}};
    for (const Triangle& triangle : mesh.triangles)
        array.values.insert(array.values.end(), triangle.begin(), triangle.end());
    return array;
}

}  // namespace

Scene Access::sceneFrom(const kinetake::Scene& model) {
    Scene scene;
    modelOf(scene) = model;
    return scene;
}

void raise(const kinetake::Error& error) {
    using enum Error::Cause;
    throw Error(error.fault == Fault::BadInput ? BadInput
                : error.fault == Fault::Failed ? Failed
                                               : Cancelled,
                error.message.english());
}

const Object& objectNamed(const kinetake::Scene& scene, const std::string& name) {
    return name.empty() ? scene.root : *valueOf(scene.require(name));
}

const ObjectFrame* FrameView::part(const std::string& name) const {
    const Object& object = *valueOf(scene.require(name));
    const ObjectFrame* found = frame.find(object.id);
    if (!found && !object.type->timed) raise(badInput("nothing is recorded for \"%1\""_tr, name));
    return found;
}

std::vector<std::string> FrameView::objects() const {
    std::vector<std::string> names;
    for (const Object* object : scene.objects()) {
        if (frame.find(object->id)) names.push_back(object->name);
    }
    return names;
}

std::vector<std::string> FrameView::attributes(const std::string& object) const {
    const ObjectFrame* first = part(object);
    if (!first) return {};
    const ObjectFrame& elements = *elementsOf(frame, first->id);
    const bool isMesh = std::holds_alternative<MeshGeometry>(first->geometry);
    std::vector<std::string> names;
    if (isMesh) names.emplace_back("position");
    if (std::holds_alternative<PointsGeometry>(elements.geometry)) names.emplace_back("id");
    for (const Attribute& attribute : elements.attributes)
        names.push_back(isMesh && attribute.name == "position" ? "centre" : attribute.name);
    if (isMesh) names.emplace_back("triangles");
    return names;
}

Array FrameView::attribute(const std::string& object, const std::string& name) const {
    const ObjectFrame* first = part(object);
    if (!first) return {{0, 0}, {}};
    const auto* mesh = std::get_if<MeshGeometry>(&first->geometry);
    if (mesh && name == "position") return vertexPositions(*mesh);
    if (mesh && name == "triangles") return trianglesOf(*mesh->rest);
    const ObjectFrame& elements = *elementsOf(frame, first->id);
    if (const auto* points = std::get_if<PointsGeometry>(&elements.geometry); points && name == "id")
        return {{points->ids.size(), 1}, {points->ids.begin(), points->ids.end()}};
    const Attribute* found = elements.attribute(mesh && name == "centre" ? "position" : name);
    if (!found)
        raise(badInput("nothing is recorded for \"%1\"; the nearest is \"%2\""_tr, name,
                       nearestSpelling(name, attributes(object)))
                  .in(object));
    return arrayOf(*found, elements);
}

std::map<std::string, double> FrameView::diagnostics(const std::string& object) const {
    std::map<std::string, double> values;
    if (const ObjectFrame* first = part(object)) {
        for (const Diagnostic& diagnostic : first->diagnostics) values[diagnostic.name] = diagnostic.value;
    }
    return values;
}

}  // namespace kinetake::api
