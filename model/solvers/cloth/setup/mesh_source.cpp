#include <numeric>

#include "model/core/spelling.h"
#include "model/core/units.h"
#include "model/geometry/mesh_parts.h"
#include "model/geometry/triangle_corners.h"
#include "model/geometry/weld.h"
#include "model/solvers/cloth/proxy_binding.h"
#include "model/solvers/cloth/setup/cloth_source.h"

namespace kinetake::cloth {
namespace {

TriangleCorners uvCornersOf(const Mesh& mesh, std::size_t triangle) {
    TriangleCorners corners;
    for (std::size_t k = 0; k < 3; ++k)
        corners[k] = {mesh.cornerUvs[3 * triangle + k][0], mesh.cornerUvs[3 * triangle + k][1], 0};
    return corners;
}

/// For each triangle of the cloth's mesh, whether it is in one of the parts.
Result<std::vector<bool>> trianglesInParts(const ClothSettings& settings, const Names& parts,
                                           Assets& assets) {
    KT_ASSIGN(const auto file, assets.mesh(settings.mesh));
    KT_ASSIGN(const std::vector<bool> own, trianglesOfParts(*file, settings.parts));
    KT_ASSIGN(const std::vector<bool> chosen, trianglesOfParts(*file, parts));
    std::vector<bool> both;
    for (std::size_t t = 0; t < own.size(); ++t) {
        if (own[t]) both.push_back(chosen[t]);
    }
    return both;
}

Status applyZone(const Object& zone, const Object& object, const ClothSettings& settings,
                 const SolverSetup& setup, ClothSource& source) {
    const Mesh& mesh = *source.cloth.mesh;
    Result<std::vector<bool>> covered = trianglesInParts(settings, zone.value<Names>("part"), setup.assets);
    if (!covered) return covered.error().in(zone, "part");
    covered->resize(mesh.triangles.size());
    Names known;
    for (const Material& material : mesh.materials) known.push_back(material.name);
    const auto materials = zone.value<Names>("material");
    for (const std::string& name : materials) {
        if (std::ranges::find(known, name) != known.end()) continue;
        const Error error = known.empty() ? badInput("the mesh has no materials"_tr)
                                          : badInput("there is no material \"%1\"; the nearest is \"%2\""_tr,
                                                     name, nearestSpelling(name, known));
        return error.in(zone, "material");
    }
    const std::uint32_t fabric = source.addFabric(zone, &object, setup.warnings);
    bool any = false;
    for (std::size_t t = 0; t < mesh.triangles.size(); ++t) {
        if (!(*covered)[t] ||
            (!materials.empty() &&
             std::ranges::find(materials, known[mesh.triangleMaterials[t]]) == materials.end()))
            continue;
        source.faces[t].fabric = fabric;
        any = true;
    }
    if (!any)
        setup.warnings.push_back(
            {zone.id, Message("%1 covers no triangle of %2"_tr, zone.name, object.name)});
    return {};
}

/// A flat triangle whose edges have grown as those of `before` have in `after`.
TriangleCorners grownLike(const TriangleCorners& flat, const TriangleCorners& before,
                          const TriangleCorners& after) {
    if (before == after || !hasArea(flat) || !hasArea(before)) return flat;
    const auto edge = [&](std::size_t a, std::size_t b) {
        return length(flat[b] - flat[a]) * length(after[b] - after[a]) / length(before[b] - before[a]);
    };
    const double base = edge(0, 1), left = edge(0, 2), right = edge(1, 2);
    const double foot = (base * base + left * left - right * right) / (2 * base);
    if (!(std::abs(foot) < left)) return after;
    const Vec3 along = normalized(flat[1] - flat[0]), across = cross(normalized(twiceAreaOf(flat)), along);
    return {flat[0], flat[0] + along * base,
            flat[0] + along * foot + across * std::sqrt(left * left - foot * foot)};
}

/// `modelled` is the rest shape as the file has it, before any reshaping.
Status restOnUvs(const Object& object, std::span<const Vec3> modelled, ClothSource& source,
                 std::vector<Warning>& warnings) {
    const Mesh& mesh = source.simulated();
    double area = 0, uvArea = 0;
    for (std::size_t t = 0; t < mesh.cornerUvs.size() / 3; ++t) {
        if (!hasArea(uvCornersOf(mesh, t))) continue;
        area += length(twiceAreaOf(pickCorners(mesh.triangles[t], modelled)));
        uvArea += length(twiceAreaOf(uvCornersOf(mesh, t)));
    }
    if (!(area > 0)) return badInput("the mesh has no UVs to take it from"_tr).in(object, "rest_shape");
    std::size_t lacking = 0;
    for (std::size_t t = 0; t < mesh.triangles.size(); ++t) {
        TriangleCorners corners = uvCornersOf(mesh, t);
        for (Vec3& corner : corners) corner *= std::sqrt(area / uvArea);
        corners = grownLike(corners, pickCorners(mesh.triangles[t], modelled),
                            pickCorners(mesh.triangles[t], source.rest));
        lacking += hasArea(corners) ? 0 : 1;
        source.faces[t].shape = static_cast<std::uint32_t>(t);
        source.restShapes.push_back(
            {hasArea(corners) ? corners : pickCorners(mesh.triangles[t], source.rest), true});
    }
    if (lacking > 0) {
        warnings.push_back(
            {object.id, Message("%1: the UVs of %2 triangles have no area, so those keep the mesh's size"_tr,
                                object.name, lacking)});
    }
    return {};
}

/// The texture's V direction, or else the mesh's own up, turned by the grain.
Vec3f warpOf(const ClothSource& source, std::size_t t) {
    const Mesh& mesh = source.simulated();
    const Face& face = source.faces[t];
    const TriangleCorners corners = face.shape == Face::noShape ? pickCorners(mesh.triangles[t], source.rest)
                                                                : source.restShapes[face.shape].corners;
    Vec3 normal = normalized(twiceAreaOf(corners)), up;
    if (!mesh.cornerUvs.empty() && hasArea(uvCornersOf(mesh, t))) {
        const TriangleCorners uv = uvCornersOf(mesh, t);
        up =
            (corners[2] - corners[0]) * (uv[1].x - uv[0].x) - (corners[1] - corners[0]) * (uv[2].x - uv[0].x);
        if (twiceAreaOf(uv).z < 0) normal = -normal;
    } else {
        constexpr double nearlyLevel = 0.99;
        const Vec3 axis = normalized(source.cloth.transform.axis(1));
        up = std::abs(dot(axis, normal)) < nearlyLevel ? axis : source.cloth.transform.axis(2);
    }
    up = normalized(up - normal * dot(up, normal));
    const double angle = source.fabrics[face.fabric].grain * radiansPerDegree;
    return (up * std::cos(angle) + cross(normal, up) * std::sin(angle)).as<float>();
}

Status addSeams(const Indices& pairs, ClothSource& source) {
    Cloth unwelded{.vertexOf = Indices(source.rest.size())};
    KT_TRY(unwelded.verticesOf(pairs));
    const Mesh& mesh = source.simulated();
    double area = 0;
    for (const Triangle& triangle : mesh.triangles)
        area += length(twiceAreaOf(pickCorners(triangle, source.rest)));
    const double spacing =
        std::sqrt(area / static_cast<double>(std::max<std::size_t>(mesh.triangles.size(), 1)));
    for (std::size_t k = 0; k + 1 < pairs.size(); k += 2)
        source.sewing.threads.push_back(
            {.ends = {pairs[k], pairs[k + 1]}, .seam = source.cloth.id, .width = spacing});
    source.sewing.setDuration(source.start);
    source.cloth.isSewn = true;
    source.cloth.startsFlat = !source.cloth.hasStartShape;
    // Once it is joined, a vertex rests in a different place on each side of its seam.
    for (std::size_t t = source.restShapes.size(); t < mesh.triangles.size(); ++t) {
        source.faces[t].shape = static_cast<std::uint32_t>(t);
        source.restShapes.push_back({pickCorners(mesh.triangles[t], source.rest)});
    }
    return {};
}

std::vector<VertexRole> rolesOf(const ClothSettings& settings, std::span<const VertexIndex> welded) {
    std::vector<VertexRole> roles(welded.size());
    for (const Indices* list : {&settings.pins, &settings.stitches, &settings.seams}) {
        // A number that the mesh lacks is refused later.
        for (const VertexIndex v : *list) {
            if (v < welded.size())
                roles[welded[v]] = list == &settings.pins ? VertexRole::Pinned : VertexRole::Kept;
        }
    }
    return roles;
}

/// Replaces the faces by a proxy's. Its UVs are kept only where the rest shape or the grain needs them.
void coarsenToProxy(const ClothSettings& settings, ClothSource& source) {
    const Mesh& mesh = *source.cloth.mesh;
    if (source.welded.empty()) {
        source.welded.resize(source.rest.size());
        std::iota(source.welded.begin(), source.welded.end(), 0);
    }
    std::vector<Triangle> triangles = mesh.triangles;
    std::vector<std::uint32_t> fabrics(triangles.size());
    for (std::size_t t = 0; t < triangles.size(); ++t) {
        for (VertexIndex& vertex : triangles[t]) vertex = source.welded[vertex];
        fabrics[t] = source.faces[t].fabric;
    }
    const auto isPlain = [](const Fabric& fabric) {
        return fabric.isIsotropic() && fabric.shrinkageWarp == fabric.shrinkageWeft;
    };
    const bool needsUvs =
        settings.restShape == RestShapeSource::Uvs || !std::ranges::all_of(source.fabrics, isPlain);
    CoarseSurface proxy = coarsened({source.rest, triangles, fabrics, rolesOf(settings, source.welded),
                                     needsUvs ? std::span(mesh.cornerUvs) : std::span<const Uv>()},
                                    settings.proxyEdgeLength);
    for (std::size_t v = 0; v < source.welded.size(); ++v) {
        proxy.embeddings[v] = proxy.embeddings[source.welded[v]];
        proxy.survivors[v] = proxy.survivors[source.welded[v]];
    }
    source.cloth.proxy = std::make_shared<const ProxyBinding>(proxy, source.rest);
    source.welded = std::move(proxy.survivors);
    source.faces.resize(proxy.triangles.size());
    for (std::size_t t = 0; t < source.faces.size(); ++t) source.faces[t] = {fabrics[proxy.sources[t]]};
    source.proxy = Mesh{.triangles = std::move(proxy.triangles), .cornerUvs = std::move(proxy.cornerUvs)};
}

}  // namespace

Result<ClothSource> sourceOfCloth(const Object& object, const SolverSetup& setup) {
    const auto settings = object.settings<ClothSettings>();
    Result<Mesh> mesh = loadMesh(setup.assets, settings);
    if (!mesh) return mesh.error().in(object);
    for (const auto& [name, points] :
         {std::pair("rest_positions", &settings.restPositions), {"start_shape", &settings.startShape}}) {
        if (points->empty() || points->size() == mesh->vertices.size()) continue;
        return badInput("it has %1 points, but the mesh has %2 vertices"_tr, points->size(),
                        mesh->vertices.size())
            .in(object, name);
    }
    std::vector<Vec3> modelled = mesh->vertices;
    if (!settings.restPositions.empty()) mesh->vertices = settings.restPositions;

    ClothSource source(object, settings);
    Cloth& cloth = source.cloth;
    cloth.mesh = std::make_shared<const Mesh>(*std::move(mesh));
    cloth.transform = settings.transformAt(0);
    cloth.fit = settings.fit;
    cloth.hasStartShape = !settings.startShape.empty();
    source.rest = cloth.mesh->vertices;
    source.start = cloth.hasStartShape ? settings.startShape : source.rest;
    for (auto* points : {&source.rest, &source.start, &modelled}) {
        for (Vec3& point : *points) point = cloth.transform.point(point);
    }
    if (settings.weld > 0) {
        // Reshaping must neither open a welded seam nor close another.
        source.welded = weldRepresentatives(modelled, settings.weld);
        for (std::size_t v = 0; v < source.rest.size(); ++v) {
            source.rest[v] = source.rest[source.welded[v]];
            modelled[v] = modelled[source.welded[v]];
        }
    }
    source.pins = settings.pins;
    source.stitches = settings.stitches;

    source.faces.assign(cloth.mesh->triangles.size(), {source.addFabric(object, nullptr, setup.warnings)});
    for (const Object& child : object.children) {
        if (child.type == &fabricZoneType()) KT_TRY(applyZone(child, object, settings, setup, source));
    }
    if (settings.proxyEdgeLength > 0) coarsenToProxy(settings, source);
    if (settings.restShape == RestShapeSource::Uvs)
        KT_TRY(restOnUvs(object, modelled, source, setup.warnings));
    if (!settings.seams.empty()) {
        if (const Status added = addSeams(settings.seams, source); !added)
            return added.error().in(object, "seams");
    }
    for (std::size_t t = 0; t < source.faces.size(); ++t) source.faces[t].warp = warpOf(source, t);
    return source;
}

}  // namespace kinetake::cloth
