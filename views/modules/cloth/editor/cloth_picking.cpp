#include "views/modules/cloth/editor/cloth_picking.h"

#include "model/solvers/cloth/garment_types.h"
#include "views/modules/cloth/editor/pin_edits.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

constexpr double vertexReach = 9;

double pixelsTo(const Projection& projection, Vec3 point, QPointF pixel) {
    const std::optional<QPointF> place = projection.toScreen(point);
    return place ? pixelsBetween(*place, pixel) : infinity;
}

/// On a fine mesh, a pin's dot covers several vertices.
std::optional<ClothHit> pinNear(const Shot& shot, const MeshGeometry& mesh, const SurfaceHit& hit,
                                QPointF pixel) {
    constexpr double dotRadius = 5;
    const double depthReach = 4 * dotRadius * shot.projection.metresPerPixel(hit.point);
    std::optional<ClothHit> best;
    double least = dotRadius;
    for (const VertexIndex v : pinnedAt(*shot.scene, *shot.scene->find(hit.object), shot.frame->time)) {
        if (v >= mesh.rest->vertices.size() || length(mesh.worldVertex(v) - hit.point) > depthReach) continue;
        if (const double gap = pixelsTo(shot.projection, mesh.worldVertex(v), pixel); gap < least) {
            least = gap;
            best = ClothHit{hit.object, mesh.worldVertex(v), v};
        }
    }
    return best;
}

ClothHit hitInFace(const Shot& shot, const MeshGeometry& mesh, const SurfaceHit& hit, QPointF pixel) {
    const Triangle face = mesh.rest->triangles[hit.triangle];
    const auto gapTo = [&](VertexIndex v) { return pixelsTo(shot.projection, mesh.worldVertex(v), pixel); };
    const VertexIndex nearest = std::ranges::min(face, {}, gapTo);
    // On a fine mesh every pixel is near a vertex, so the middle of a face is left to the face.
    const bool onVertex =
        gapTo(nearest) <= std::min(vertexReach, 0.5 * gapTo(std::ranges::max(face, {}, gapTo)));
    if (onVertex) return {hit.object, mesh.worldVertex(nearest), nearest};
    return {hit.object, hit.point, nearest, face};
}

}  // namespace

const MeshGeometry* shownCloth(const Shot& shot, ObjectId id) {
    const ObjectFrame* part = shot.frame->find(id);
    const Object* object = part ? shot.shown(*part) : nullptr;
    return object && isClothOrGarment(*object) ? std::get_if<MeshGeometry>(&part->geometry) : nullptr;
}

const MeshGeometry* shownMeshCloth(const Shot& shot, ObjectId id) {
    const MeshGeometry* mesh = shownCloth(shot, id);
    return mesh && shot.scene->find(id)->type == &clothType() ? mesh : nullptr;
}

std::optional<ClothHit> pickCloth(const Shot& shot, const Pointer& pointer) {
    const std::optional<SurfaceHit> hit = pickSurface(shot, pointer.ray);
    if (const MeshGeometry* mesh = hit ? shownCloth(shot, hit->object) : nullptr) {
        return pinNear(shot, *mesh, *hit, pointer.pixel)
            .value_or(hitInFace(shot, *mesh, *hit, pointer.pixel));
    }
    const Projection& projection = shot.projection;
    const double limit = hit ? projection.depthOf(hit->point) : infinity;
    std::optional<ClothHit> best;
    double least = hit ? vertexReach / 2 : vertexReach;
    for (const ObjectFrame& part : shot.frame->objects) {
        const MeshGeometry* mesh = shownCloth(shot, part.id);
        if (!mesh || isLocked(*shot.shown(part))) continue;
        for (VertexIndex v = 0; v < mesh->rest->vertices.size(); ++v) {
            const Vec3 point = mesh->worldVertex(v);
            const double gap = pixelsTo(projection, point, pointer.pixel);
            if (gap >= least || projection.depthOf(point) > limit) continue;
            least = gap;
            best = ClothHit{part.id, point, v};
        }
    }
    return best;
}

std::optional<ClothHit> pickMeshCloth(const Shot& shot, const Pointer& pointer) {
    const std::optional<ClothHit> hit = pickCloth(shot, pointer);
    return hit && shownMeshCloth(shot, hit->object) ? hit : std::nullopt;
}

Indices verticesTakenAt(const ClothHit& hit, const VertexSelection& selection) {
    if (selection.object == hit.object && std::ranges::binary_search(selection.vertices, hit.nearest))
        return selection.vertices;
    if (!hit.face) return {hit.nearest};
    Indices corners(hit.face->begin(), hit.face->end());
    std::ranges::sort(corners);
    return corners;
}

}  // namespace kinetake
