#include "model/solvers/cloth/setup/assembler.h"

#include "model/geometry/face_sides.h"
#include "model/solvers/cloth/garment_types.h"
#include "model/solvers/cloth/setup/cloth_source.h"
#include "model/solvers/cloth/shell/coarse_level.h"

namespace kinetake::cloth {
namespace {

/// Floats resolve 0.06 mm this far from the origin, and contacts need finer.
constexpr double furthestStart = 1000;

class Assembler {
public:
    explicit Assembler(const SolverSetup& setup) : setup_(setup) {}

    Result<Assembly> run() {
        for (const Object* object : simulatedCloths(setup_.scene)) {
            KT_ASSIGN(const ClothSource source, object->type == &clothType()
                                                    ? sourceOfCloth(*object, setup_)
                                                    : sourceOfGarment(*object, setup_, all_));
            KT_TRY(addCloth(source));
        }
        all_.finish();
        return std::move(all_);
    }

private:
    Status addCloth(const ClothSource& source) {
        Cloth& cloth = all_.cloths.emplace_back(source.cloth);
        const std::size_t firstVertex = all_.vertices.size();
        KT_TRY(addVertices(cloth, source));
        KT_TRY(addTriangles(cloth, source));
        clampMasses(cloth, std::span(all_.vertices).subspan(firstVertex));
        if (source.restShapes.empty())
            cloth.coarseEdge = coarseEdgeFor(cloth, all_.vertices.size() - firstVertex);
        addThreadsAndElastics(cloth, source);
        return addPinsAndStitches(cloth, source);
    }

    Status addVertices(Cloth& cloth, const ClothSource& source) {
        cloth.vertexOf.resize(source.rest.size());
        for (std::size_t v = 0; v < source.rest.size(); ++v) {
            if (!source.welded.empty() && source.welded[v] != v) continue;
            if (!(std::max(length(source.start[v]), length(source.rest[v])) <= furthestStart)) {
                return badInput(
                           "vertex %1 is more than %2 m from the origin; check the units, scale and position"_tr,
                           v, furthestStart)
                    .in(cloth);
            }
            cloth.vertexOf[v] = static_cast<VertexIndex>(all_.vertices.size());
            all_.vertices.push_back({.rest = source.rest[v],
                                     .start = source.start[v],
                                     .cloth = static_cast<std::uint32_t>(all_.cloths.size() - 1),
                                     .fabric = static_cast<std::uint32_t>(all_.fabrics.size())});
        }
        for (std::size_t v = 0; v < source.welded.size(); ++v)
            cloth.vertexOf[v] = cloth.vertexOf[source.welded[v]];
        return {};
    }

    Status addTriangles(Cloth& cloth, const ClothSource& source) {
        const auto firstFabric = static_cast<std::uint32_t>(all_.fabrics.size()),
                   firstShape = static_cast<std::uint32_t>(all_.restShapes.size());
        std::ranges::copy(source.fabrics, std::back_inserter(all_.fabrics));
        std::ranges::copy(source.restShapes, std::back_inserter(all_.restShapes));
        std::vector<Triangle> flat;
        std::vector<double> sides;
        const std::vector<bool> repeated = repeatedFacesOf(cloth, source.simulated().triangles);
        for (std::size_t t = 0; t < source.faces.size(); ++t) {
            if (repeated[t]) continue;
            Triangle& triangle = all_.triangles.emplace_back(source.simulated().triangles[t]);
            for (VertexIndex& vertex : triangle) vertex = cloth.vertexOf[vertex];
            Face& face = all_.faces.emplace_back(source.faces[t]);
            face.fabric += firstFabric;
            if (face.shape != Face::noShape) face.shape += firstShape;
            const TriangleCorners corners = all_.cutCornersOf(all_.faces.size() - 1);
            if (!hasArea(corners)) {
                flat.push_back(triangle);
                all_.triangles.pop_back();
                all_.faces.pop_back();
                continue;
            }
            const double area = length(cross(corners[1] - corners[0], corners[2] - corners[0])) / 2;
            // The side of an equilateral triangle of this area.
            sides.push_back(std::sqrt(area * 4 / std::sqrt(3.0)));
            const Fabric& fabric = all_.fabrics[face.fabric];
            cloth.thickness = std::max(cloth.thickness, fabric.thickness);
            for (const VertexIndex vertex : triangle) {
                all_.vertices[vertex].mass += fabric.arealDensity * area / 3;
                all_.vertices[vertex].fabric = face.fabric;
            }
        }
        if (sides.empty()) {
            return badInput("none of its triangles has an area; check the mesh, its scale and weld"_tr)
                .in(cloth);
        }
        const auto middle = sides.begin() + std::ssize(sides) / 2;
        std::ranges::nth_element(sides, middle);
        cloth.medianEdge = *middle;
        tieCorners(cloth, flat);
        warnIfTooThick(cloth);
        return {};
    }

    /// A second side would double the mass, and fold flat against the first.
    std::vector<bool> repeatedFacesOf(const Cloth& cloth, std::vector<Triangle> triangles) const {
        // Sewing may lay two faces on each other, as in a dart.
        for (std::size_t corner = 0; !cloth.isSewn && corner < 3 * triangles.size(); ++corner)
            triangles[corner / 3][corner % 3] = cloth.vertexOf[triangles[corner / 3][corner % 3]];
        std::vector<bool> repeated = repeatedFaces(triangles);
        if (const auto count = std::ranges::count(repeated, true); count > 0) {
            setup_.warnings.push_back(
                {cloth.id,
                 Message("%1: %2 triangles repeat others, and are not simulated"_tr, cloth.name, count)});
        }
        return repeated;
    }

    void warnIfTooThick(const Cloth& cloth) const {
        constexpr double mostEdgesThick = 1.5;
        if (!cloth.selfCollision || cloth.thickness <= mostEdgesThick * cloth.medianEdge) return;
        setup_.warnings.push_back(
            {cloth.id,
             Message(
                 "%1: its thickness is %2 times the length of its edges, so it will be very slow; check its units and scale, or lower the thickness"_tr,
                 cloth.name, std::round(10 * cloth.thickness / cloth.medianEdge) / 10)});
    }

    void tieCorners(const Cloth& cloth, std::span<const Triangle> flat) {
        if (flat.empty()) return;
        for (const Edge& ends : distinctEdges(flat)) {
            all_.ties.push_back(ends);
            all_.stitches.push_back(
                {ends, length(all_.vertices[ends[0]].rest - all_.vertices[ends[1]].rest)});
        }
        setup_.warnings.push_back(
            {cloth.id, Message("%1: %2 triangles have no area, so they only tie their corners together"_tr,
                               cloth.name, flat.size())});
    }

    /// Gives the corners of slivers and of flat triangles enough mass not to be flung about.
    void clampMasses(Cloth& cloth, std::span<ClothVertex> vertices) const {
        for (ClothVertex& vertex : vertices) {
            const double typical = all_.fabrics[vertex.fabric].arealDensity * cloth.medianEdge *
                                   cloth.medianEdge * std::sqrt(0.75);
            vertex.mass = vertex.mass > 0 ? std::max(vertex.mass, 0.05 * typical) : 0.25 * typical;
            cloth.mass += vertex.mass;
        }
    }

    void addThreadsAndElastics(const Cloth& cloth, const ClothSource& source) {
        const auto renumbered = [&](auto link) {
            for (VertexIndex& vertex : link.ends) vertex = cloth.vertexOf[vertex];
            return link;
        };
        std::ranges::transform(source.elastics, std::back_inserter(all_.elastics), renumbered);
        const auto firstThread = static_cast<std::uint32_t>(all_.sewing.threads.size());
        for (const Thread& thread : source.sewing.threads) {
            Thread& added = all_.sewing.threads.emplace_back(renumbered(thread));
            if (added.leader) *added.leader += firstThread;
        }
        for (const SeamFloor& floor : source.sewing.floors)
            all_.sewing.floors.emplace_back(floor).vertex = cloth.vertexOf[floor.vertex];
    }

    Status addPinsAndStitches(const Cloth& cloth, const ClothSource& source) {
        const auto pins = cloth.verticesOf(source.pins), stitched = cloth.verticesOf(source.stitches);
        if (!pins) return pins.error().in(cloth, "pins");
        if (!stitched) return stitched.error().in(cloth, "stitches");
        for (const VertexIndex pin : *pins) all_.vertices[pin].pinned = true;
        for (std::size_t k = 0; k < stitched->size(); k += 2) {
            const VertexIndex a = (*stitched)[k], b = (*stitched)[k + 1];
            if (a != b)
                all_.stitches.push_back({{a, b}, length(all_.vertices[a].start - all_.vertices[b].start)});
        }
        return {};
    }

    const SolverSetup& setup_;
    Assembly all_;
};

}  // namespace

std::vector<const Object*> simulatedCloths(const Scene& scene) {
    std::vector<const Object*> objects = scene.objects();
    std::erase_if(objects, [](const Object* object) {
        const bool hasPanel =
            std::ranges::find(object->children, &panelType(), &Object::type) != object->children.end();
        return object->type != &clothType() && !hasPanel;
    });
    return objects;
}

Result<Assembly> assemble(const SolverSetup& setup) {
    return Assembler(setup).run();
}

}  // namespace kinetake::cloth
