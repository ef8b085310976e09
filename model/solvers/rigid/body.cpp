#include "model/solvers/rigid/body.h"

#include "model/geometry/coarsening.h"
#include "model/geometry/shapes.h"
#include "model/geometry/triangle_corners.h"
#include "model/geometry/weld.h"
#include "model/geometry/winding_number.h"
#include "model/solvers/rigid/mass_properties.h"

#include <numbers>

namespace kinetake::rigid {
namespace {

/// A finer mesh collides as a copy of about this many triangles.
constexpr std::size_t mostCollidingTriangles = 3000;
constexpr VertexIndex drawnSides = 48;

/// Shades alternate quarters about Y, so that a round body can be seen to turn.
Mesh quartered(Mesh mesh) {
    mesh.materials = {{"light"}, {"dark", {0.62, 0.62, 0.62}}};
    for (const Triangle& triangle : mesh.triangles) {
        const auto [a, b, c] = pickCorners(triangle, mesh.vertices);
        const Vec3 middle = a + b + c;
        mesh.triangleMaterials.push_back(middle.x * middle.z > 0 ? 1 : 0);
    }
    return mesh;
}

/// With its poles on Z, so that its quarters show as it rolls along X.
Mesh ballMesh(double radius) {
    constexpr int bands = 18;
    std::vector<std::array<double, 2>> profile;
    for (int band = 0; band <= bands; ++band) {
        const double angle = std::numbers::pi * band / bands;
        profile.push_back({radius * std::sin(angle), -radius * std::cos(angle)});
    }
    Mesh mesh = quartered(revolvedMesh(profile, 2 * bands));
    for (Vec3& vertex : mesh.vertices) vertex = {vertex.x, -vertex.z, vertex.y};
    return mesh;
}

MassProperties shapePrimitive(Body& body) {
    const Vec3 half = body.settings.halfExtents();
    body.shape = {.scale = half, .thickness = 2 * smallestComponent(half)};
    if (body.settings.shape == BodyShape::Sphere) {
        body.mesh = std::make_shared<const Mesh>(ballMesh(half.x));
        return MassProperties::ofSphere(half.x);
    }
    const bool isBox = body.settings.shape == BodyShape::Box;
    body.shape.kind = isBox ? ShapeKind::Box : ShapeKind::Cylinder;
    body.shape.polyhedron = isBox ? &Polyhedron::box() : &Polyhedron::cylinder();
    body.mesh = std::make_shared<const Mesh>(isBox ? boxMesh(half * 2)
                                                   : quartered(cylinderMesh(half.x, 2 * half.y, drawnSides)));
    return isBox ? MassProperties::ofBox(half) : MassProperties::ofCylinder(half.x, 2 * half.y);
}

Mesh collidingCopyOf(const Mesh& mesh, double area) {
    Mesh copy{mesh.vertices, weldedTriangles(mesh, 0)};
    if (copy.triangles.size() <= mostCollidingTriangles) return copy;
    std::erase_if(copy.triangles,
                  [](const Triangle& t) { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0]; });
    const std::vector<std::uint32_t> regions(copy.triangles.size());
    const double edgeLength = std::sqrt(area / mostCollidingTriangles * 4 / std::numbers::sqrt3);
    copy.triangles = coarsened({copy.vertices, copy.triangles, regions}, edgeLength).triangles;
    // This drops the vertices that no face uses any more.
    return *selectParts({std::move(copy)}, {});
}

Result<MassProperties> shapeMesh(Body& body, const SolverSetup& setup) {
    if (body.settings.mesh.empty()) return badInput("a body of this shape needs a mesh"_tr);
    KT_ASSIGN(Mesh mesh, loadMesh(setup.assets, body.settings));
    for (Vec3& vertex : mesh.vertices) vertex = componentProduct(vertex, body.settings.scale);
    const MassProperties solid = MassProperties::ofMesh(mesh);
    if (solid.volume == 0)
        return badInput("the mesh encloses no volume, so it can't be a rigid body"_tr).in(body.settings.mesh);
    if (solid.hasHoles)
        setup.warnings.push_back(
            {body.id,
             {"%1: its mesh is not closed, so its centre of mass and inertia are estimates"_tr, body.name}});
    for (Vec3& vertex : mesh.vertices) vertex -= solid.centre;
    body.polyhedron = std::make_shared<const Polyhedron>(collidingCopyOf(mesh, solid.area));
    body.shape = {.kind = ShapeKind::Mesh,
                  .polyhedron = body.polyhedron.get(),
                  .thickness = std::min(smallestComponent(Aabb::of(mesh.vertices).size()),
                                        3 * solid.volume / solid.area)};
    body.mesh = std::make_shared<const Mesh>(std::move(mesh));
    return solid;
}

std::vector<Vec3> cellsInside(const Body& body) {
    if (body.shape.kind == ShapeKind::Sphere) return {Vec3{}};
    const int across = body.shape.kind == ShapeKind::Box ? 4 : 6;
    const Aabb bounds = Aabb::of(body.mesh->vertices);
    const WindingNumber winding(*body.mesh);
    std::vector<Vec3> cells;
    Vec3 sum;
    for (int k = 0; k < across * across * across; ++k) {
        const Vec3 place = Vector3<int>{k % across, k / across % across, k / across / across}.as<double>() +
                           Vec3{0.5, 0.5, 0.5};
        const Vec3 point = bounds.low() + componentProduct(place / across, bounds.size());
        if (std::abs(winding.at(point)) > 0.5) sum += cells.emplace_back(point);
    }
    // Under the surface, buoyancy must turn nothing.
    for (Vec3& cell : cells) cell -= sum / static_cast<double>(cells.size());
    return cells.empty() ? std::vector<Vec3>(1) : cells;
}

}  // namespace

Result<Body> Body::create(const Object& object, const SolverSetup& setup) {
    Body body{object.id, object.name, object.settings<RigidBodySettings>()};
    const RigidBodySettings& given = body.settings;
    const Result<MassProperties> solid =
        given.shape == BodyShape::Mesh ? shapeMesh(body, setup) : shapePrimitive(body);
    if (!solid) return solid.error().in(object, "mesh");
    for (const Vec3& vertex : body.mesh->vertices) body.radius = std::max(body.radius, length(vertex));
    if (body.shape.thickness < 1e-5 || body.radius > 1e4)
        return badInput("a rigid body must be between 0.01 mm and 10 km across; check its scale and units"_tr)
            .in(object);
    body.mass = given.mass;
    body.volume = solid->volume;
    body.area = solid->area;
    body.inertia.linear() = solid->inertia.linear() * body.mass;
    body.inverseInertia = body.inertia.inverse();
    body.cells = cellsInside(body);
    body.start = BodyState::at(Transform::from(given.position, given.rotation));
    body.start.velocity = given.velocity;
    body.start.spin = given.angularVelocity * radiansPerDegree;
    return body;
}

Shape Body::shapeIn(const BodyState& state) const {
    Shape posed = shape;
    posed.pose = state.pose();
    return posed;
}

}  // namespace kinetake::rigid
