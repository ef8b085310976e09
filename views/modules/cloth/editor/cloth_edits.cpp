#include "views/modules/cloth/editor/cloth_edits.h"

#include <numeric>
#include <set>

#include "model/core/function_ref.h"
#include "model/geometry/connected_components.h"
#include "model/geometry/weld.h"
#include "model/scene/edits.h"
#include "model/solvers/cloth/cloth_types.h"

namespace kinetake {
namespace {

/// A cloth at its start, in the world.
struct LaidOutCloth {
    ObjectId id = sceneId;
    ClothSettings settings;
    PointList positions;
    PointList rest;  ///< Before the transform.
    Indices pieceOfVertex;
    std::vector<double> pieceAreas;
    Indices byHeight;  ///< Its vertices from the lowest to the highest.
};

Result<LaidOutCloth> layOut(const Object& object, Assets& assets) {
    LaidOutCloth cloth{object.id, object.settings<ClothSettings>()};
    KT_ASSIGN(const Mesh mesh, loadMesh(assets, cloth.settings));
    const std::size_t count = mesh.vertices.size();
    cloth.rest = cloth.settings.restPositions.size() == count ? cloth.settings.restPositions : mesh.vertices;
    cloth.positions = cloth.settings.startShape.size() == count ? cloth.settings.startShape : cloth.rest;
    const Transform transform = cloth.settings.transformAt(0);
    for (Vec3& position : cloth.positions) position = transform.point(position);

    cloth.byHeight.resize(count);
    std::iota(cloth.byHeight.begin(), cloth.byHeight.end(), 0);
    const Indices joined =
        cloth.settings.weld > 0 ? weldRepresentatives(mesh.vertices, cloth.settings.weld) : cloth.byHeight;
    std::ranges::stable_sort(cloth.byHeight, {}, [&](VertexIndex v) { return cloth.positions[v].y; });

    std::vector<Triangle> faces = mesh.triangles;
    for (Triangle& face : faces) face = {joined[face[0]], joined[face[1]], joined[face[2]]};
    const ConnectedComponents pieces = connectedComponents(count, faces);
    cloth.pieceOfVertex.resize(count);
    cloth.pieceAreas.resize(pieces.count);
    for (std::size_t k = 0; k < faces.size(); ++k) {
        const Vec3 a = cloth.positions[faces[k][0]], b = cloth.positions[faces[k][1]],
                   c = cloth.positions[faces[k][2]];
        cloth.pieceAreas[pieces.ofTriangle[k]] += length(cross(b - a, c - a)) / 2;
        for (const VertexIndex v : mesh.triangles[k]) cloth.pieceOfVertex[v] = pieces.ofTriangle[k];
    }
    return cloth;
}

struct Partners {
    Indices vertices;
    double totalGap = 0;
};

struct NearestVertex {
    VertexIndex vertex = 0;
    double gap = infinity;
};

/// The nearest within `reach` on a piece that is allowed, searching outward by height.
NearestVertex nearestVertexIn(const LaidOutCloth& cloth, Vec3 point, double reach,
                              FunctionRef<bool(std::uint32_t piece)> allowed) {
    NearestVertex best;
    const auto consider = [&](VertexIndex other) {
        if (std::abs(cloth.positions[other].y - point.y) > std::min(best.gap, reach)) return false;
        const double gap = length(cloth.positions[other] - point);
        if (gap < best.gap && gap <= reach && allowed(cloth.pieceOfVertex[other])) best = {other, gap};
        return true;
    };
    const auto level = std::ranges::lower_bound(cloth.byHeight, point.y, {},
                                                [&](VertexIndex v) { return cloth.positions[v].y; });
    for (auto above = level; above != cloth.byHeight.end() && consider(*above);) ++above;
    for (auto below = level; below != cloth.byHeight.begin() && consider(*(below - 1));) --below;
    return best;
}

/// For each vertex of `from` the nearest of `to` on another piece.
Partners partnersIn(const LaidOutCloth& to, const LaidOutCloth& from, const Indices& vertices) {
    Partners partners;
    for (const VertexIndex vertex : vertices) {
        const NearestVertex nearest = nearestVertexIn(
            to, from.positions[vertex], infinity,
            [&](std::uint32_t piece) { return &to != &from || piece != from.pieceOfVertex[vertex]; });
        partners.vertices.push_back(nearest.vertex);
        partners.totalGap += nearest.gap;
        if (nearest.gap == infinity) break;
    }
    return partners;
}

/// The vertices of each piece that is much smaller than the largest, has no pin, and is stitched to no larger
/// one. The others' lists are empty.
std::vector<Indices> verticesOfLoosePieces(const LaidOutCloth& cloth) {
    constexpr double largestLooseFraction = 0.25;
    const std::vector<double>& areas = cloth.pieceAreas;
    const double largest = std::ranges::max(areas);
    const std::size_t count = cloth.positions.size();
    std::vector<Indices> pieces(areas.size());
    for (VertexIndex vertex = 0; vertex < count; ++vertex) {
        const std::uint32_t piece = cloth.pieceOfVertex[vertex];
        if (areas[piece] < largestLooseFraction * largest) pieces[piece].push_back(vertex);
    }
    for (const VertexIndex pin : cloth.settings.pins) {
        if (pin < count) pieces[cloth.pieceOfVertex[pin]].clear();
    }
    const Indices& stitches = cloth.settings.stitches;
    for (std::size_t k = 0; k + 1 < stitches.size(); k += 2) {
        if (std::max(stitches[k], stitches[k + 1]) >= count) continue;
        const std::uint32_t a = cloth.pieceOfVertex[stitches[k]], b = cloth.pieceOfVertex[stitches[k + 1]];
        if (areas[a] != areas[b]) pieces[areas[a] < areas[b] ? a : b].clear();
    }
    return pieces;
}

/// The file's numbers for the vertices of these parts, which is what a cloth's own numbers count through.
Indices fileVerticesOf(const MeshFile& file, const Names& parts) {
    Indices used;
    for (const MeshPart& part : file.parts) {
        if (std::ranges::find(parts, part.name) == parts.end()) continue;
        for (const std::uint32_t face : part.triangles) {
            used.insert(used.end(), file.mesh.triangles[face].begin(), file.mesh.triangles[face].end());
        }
    }
    return unionOf(std::move(used), {});
}

Indices renumbered(Indices vertices, const Indices& newNumbers) {
    for (VertexIndex& vertex : vertices) vertex = vertex < newNumbers.size() ? newNumbers[vertex] : vertex;
    return vertices;
}

struct Renumbering {
    Indices ofKept, ofAbsorbed;
};

/// What gives the parts of `absorbed` the fabrics that they have now, once they belong to `kept`.
std::vector<Object> zonesKeepingFabric(const Object& absorbed, const Object& kept) {
    std::vector<Object> zones;
    const auto add = [&](Object zone, const Fabric& fabric) {
        if (!zone.isSet("part")) zone.set("part", absorbed.get("part"));
        if (!zone.isSet("fabric")) zone.set("fabric", absorbed.get("fabric"));
        for (const FabricProperty& property : fabricProperties()) {
            if (!zone.isSet(property.name) && absorbed.isSet(property.name))
                zone.set(property.name, absorbed.get(property.name));
        }
        // The zone would otherwise inherit what the kept cloth overrides.
        for (const FabricProperty& property : fabricProperties()) {
            if (fabricOf(zone, &kept).*property.field != fabric.*property.field)
                zone.setValue(property.name, fabric.*property.field);
        }
        zones.push_back(std::move(zone));
    };
    if (fabricOf(absorbed) != fabricOf(kept))
        add({.name = absorbed.name, .type = &fabricZoneType()}, fabricOf(absorbed));
    for (const Object& child : absorbed.children) {
        if (child.type == &fabricZoneType()) add(child, fabricOf(child, &absorbed));
    }
    return zones;
}

Result<Renumbering> merge(Scene& scene, Assets& assets, const LaidOutCloth& kept,
                          const LaidOutCloth& absorbed) {
    const std::string keptName = scene.find(kept.id)->name, absorbedName = scene.find(absorbed.id)->name;
    const ClothSettings &a = kept.settings, &b = absorbed.settings;
    if (a.mesh != b.mesh || a.parts.empty() || b.parts.empty() ||
        std::ranges::find_first_of(a.parts, b.parts) != a.parts.end()) {
        return badInput(
            "the nearest cloth is \"%1\", but only different parts of one file can be stitched together"_tr,
            keptName);
    }
    if (a.units != b.units || a.up != b.up || a.position != b.position || a.rotation != b.rotation ||
        a.scale != b.scale) {
        return badInput("\"%1\" and \"%2\" need the same units and transform to be stitched together"_tr,
                        absorbedName, keptName);
    }
    KT_ASSIGN(const auto file, assets.mesh(a.mesh));
    Names parts = a.parts;
    parts.insert(parts.end(), b.parts.begin(), b.parts.end());
    const Indices all = fileVerticesOf(*file, parts);
    Renumbering numbers{fileVerticesOf(*file, a.parts), fileVerticesOf(*file, b.parts)};
    for (Indices* list : {&numbers.ofKept, &numbers.ofAbsorbed}) {
        for (VertexIndex& v : *list)
            v = static_cast<VertexIndex>(std::ranges::lower_bound(all, v) - all.begin());
    }

    Object& cloth = *scene.find(kept.id);
    cloth.setValue("part", parts);
    cloth.setValue("pins",
                   unionOf(renumbered(a.pins, numbers.ofKept), renumbered(b.pins, numbers.ofAbsorbed)));
    for (const auto& [property, member] :
         {std::pair("stitches", &ClothSettings::stitches), {"seams", &ClothSettings::seams}}) {
        Indices pairs = renumbered(a.*member, numbers.ofKept);
        std::ranges::copy(renumbered(b.*member, numbers.ofAbsorbed), std::back_inserter(pairs));
        cloth.setValue(property, pairs);
    }
    if (a.pins.empty() && !b.pinsFollow.empty() && b.pinsFollow != keptName)
        cloth.setValue("pins_follow", b.pinsFollow);
    const auto setMerged = [&](const char* property, PointList LaidOutCloth::*member,
                               const Transform& toOwn) {
        PointList shape(all.size());
        for (std::size_t v = 0; v < (kept.*member).size(); ++v)
            shape[numbers.ofKept[v]] = toOwn.point((kept.*member)[v]);
        for (std::size_t v = 0; v < (absorbed.*member).size(); ++v)
            shape[numbers.ofAbsorbed[v]] = toOwn.point((absorbed.*member)[v]);
        cloth.setValue(property, shape);
    };
    if (!a.startShape.empty() || !b.startShape.empty())
        setMerged("start_shape", &LaidOutCloth::positions, a.transformAt(0).inverse());
    if (!a.restPositions.empty() || !b.restPositions.empty())
        setMerged("rest_positions", &LaidOutCloth::rest, {});
    for (Object* grab : scene.objects()) {
        const auto target = holdsVertices(*grab) ? grab->value<std::string>("target") : "";
        if (target != keptName && target != absorbedName) continue;
        grab->setValue("vertices", renumbered(grab->value<Indices>("vertices"),
                                              target == keptName ? numbers.ofKept : numbers.ofAbsorbed));
        grab->setValue("target", keptName);
    }
    std::vector<Object> zones = zonesKeepingFabric(*scene.find(absorbed.id), cloth);
    std::erase_if(scene.find(absorbed.id)->children,
                  [](const Object& child) { return child.type == &fabricZoneType(); });
    for (Object& zone : scene.find(kept.id)->children) {
        if (zone.type == &fabricZoneType() && !zone.isSet("part")) zone.setValue("part", a.parts);
    }
    // Its other children, among which the kept cloth itself may be, move up to its parent.
    const ObjectId parent = scene.parentOf(absorbed.id)->id;
    std::vector<Object> orphans = std::exchange(scene.find(absorbed.id)->children, {});
    std::ranges::move(orphans, std::back_inserter(scene.find(parent)->children));
    removeObject(scene, absorbed.id);
    for (Object& zone : zones) addObject(scene, std::move(zone), kept.id);
    return numbers;
}

void addStitches(Object& cloth, const Indices& from, const Indices& to) {
    auto stitches = cloth.value<Indices>("stitches");
    std::set<std::pair<VertexIndex, VertexIndex>> known;
    for (std::size_t k = 0; k + 1 < stitches.size(); k += 2)
        known.insert(std::minmax(stitches[k], stitches[k + 1]));
    for (std::size_t k = 0; k < from.size(); ++k) {
        if (from[k] != to[k] && known.insert(std::minmax(from[k], to[k])).second) {
            stitches.insert(stitches.end(), {from[k], to[k]});
        }
    }
    cloth.setValue("stitches", stitches);
}

}  // namespace

Indices unionOf(Indices a, const Indices& b) {
    a.insert(a.end(), b.begin(), b.end());
    std::sort(a.begin(), a.end());
    a.erase(std::unique(a.begin(), a.end()), a.end());
    return a;
}

Indices without(Indices a, const Indices& unwanted) {
    std::erase_if(a, [&](VertexIndex vertex) { return std::ranges::binary_search(unwanted, vertex); });
    return a;
}

void setPinned(Object& cloth, const Indices& vertices, bool pinned) {
    const auto pins = cloth.value<Indices>("pins");
    cloth.setValue("pins", pinned ? unionOf(pins, vertices) : without(pins, vertices));
}

void addStitch(Object& cloth, VertexIndex a, VertexIndex b) {
    addStitches(cloth, {a}, {b});
}

void removeStitches(Object& cloth, const Indices& vertices) {
    const auto stitches = cloth.value<Indices>("stitches");
    Indices kept;
    for (std::size_t k = 0; k + 1 < stitches.size(); k += 2) {
        const Indices ends{stitches[k], stitches[k + 1]};
        if (without(ends, vertices).size() == 2) kept.insert(kept.end(), ends.begin(), ends.end());
    }
    cloth.setValue("stitches", kept);
}

Result<ObjectId> stitchToNearest(Scene& scene, Assets& assets, ObjectId cloth, const Indices& vertices) {
    KT_ASSIGN(const LaidOutCloth own, layOut(*scene.find(cloth), assets));
    if (vertices.empty() || vertices.back() >= own.positions.size()) {
        return badInput("select the vertices to stitch first"_tr);
    }
    Partners best = partnersIn(own, own, vertices);
    std::optional<LaidOutCloth> neighbour;
    for (const Object* object : scene.objectsOfType(clothType())) {
        if (object->id == cloth) continue;
        KT_ASSIGN(LaidOutCloth other, layOut(*object, assets));
        if (Partners partners = partnersIn(other, own, vertices); partners.totalGap < best.totalGap) {
            best = std::move(partners);
            neighbour = std::move(other);
        }
    }
    if (best.totalGap == infinity) return badInput("there is no other piece of cloth to stitch them to"_tr);
    if (!neighbour) {
        addStitches(*scene.find(cloth), vertices, best.vertices);
        return cloth;
    }
    KT_ASSIGN(const Renumbering numbers, merge(scene, assets, *neighbour, own));
    addStitches(*scene.find(neighbour->id), renumbered(vertices, numbers.ofAbsorbed),
                renumbered(best.vertices, numbers.ofKept));
    return neighbour->id;
}

Result<LoosePieces> attachLoosePieces(Object& cloth, Assets& assets) {
    // Only what lies against the other piece is stitched, so that a collar or a flap can still lift.
    constexpr double reach = 0.1, seamWidth = 0.006;
    constexpr std::size_t fewestStitches = 3;
    KT_ASSIGN(const LaidOutCloth laidOut, layOut(cloth, assets));
    LoosePieces outcome;
    Indices from, to;
    for (const Indices& piece : verticesOfLoosePieces(laidOut)) {
        if (piece.empty()) continue;
        const double area = laidOut.pieceAreas[laidOut.pieceOfVertex[piece.front()]];
        std::vector<std::pair<VertexIndex, NearestVertex>> pairs;
        for (const VertexIndex vertex : piece) {
            const NearestVertex nearest =
                nearestVertexIn(laidOut, laidOut.positions[vertex], reach,
                                [&](std::uint32_t other) { return laidOut.pieceAreas[other] > area; });
            if (nearest.gap != infinity) pairs.emplace_back(vertex, nearest);
        }
        ++(pairs.empty() ? outcome.tooFar : outcome.attached);
        std::ranges::stable_sort(pairs, {}, [](const auto& pair) { return pair.second.gap; });
        for (std::size_t k = 0; k < pairs.size(); ++k) {
            if (k >= fewestStitches && pairs[k].second.gap > pairs.front().second.gap + seamWidth) break;
            from.push_back(pairs[k].first);
            to.push_back(pairs[k].second.vertex);
        }
    }
    addStitches(cloth, from, to);
    return outcome;
}

}  // namespace kinetake
