#include "model/solvers/cloth/drafting/redrape.h"

#include <utility>
#include "model/pattern/drape_transfer.h"
#include "model/pattern/pattern_objects.h"
#include "model/scene/difference.h"
#include "model/scene/edits.h"
#include "model/sim/collider.h"
#include "model/solvers/cloth/garment_types.h"

namespace kinetake::drafting {
namespace {

bool collidersAreAsAtFirst(const Scene& scene, const Frame& first, const Frame& frame) {
    return std::ranges::all_of(first.objects, [&](const ObjectFrame& part) {
        const Object* object = scene.find(part.id);
        const ObjectFrame* later = frame.find(part.id);
        if (!object || !later || !isCollider(*object)) return true;
        const auto *was = std::get_if<MeshGeometry>(&part.geometry),
                   *is = std::get_if<MeshGeometry>(&later->geometry);
        return was && is && was->transform == is->transform && was->positions == is->positions;
    });
}

/// The new take starts with the body at rest, so the drape must be from before it moved.
FramePtr lastFrameAtRest(const Scene& scene, FrameIndex playhead, FunctionRef<FramePtr(FrameIndex)> frameAt) {
    const FramePtr first = playhead > 0 ? frameAt(0) : nullptr;
    FramePtr found;
    for (FrameIndex low = 1, high = playhead, tried = high; first && low <= high;
         tried = (low + high + 1) / 2) {
        const FramePtr frame = frameAt(tried);
        if (frame && collidersAreAsAtFirst(scene, *first, *frame)) {
            found = frame;
            low = tried + 1;
        } else {
            high = tried - 1;
        }
    }
    return found;
}

std::optional<std::pair<Pattern, PatternMesh>> meshedPatternOf(const Object& garment) {
    Result<Pattern> pattern = patternOf(garment);
    Result<PatternMesh> mesh =
        pattern ? meshPattern(*pattern, garment.value<double>("edge_length")) : pattern.error();
    if (!mesh) return {};
    return std::pair(*std::move(pattern), *std::move(mesh));
}

void captureDrape(const Object& old, Object& garment, const ObjectFrame& part) {
    // Further than this from where it started (m), a panel has fallen off.
    constexpr double furthestTravel = 0.7;
    const Diagnostic* open = part.diagnostic("open_stitches");
    const auto* geometry = std::get_if<MeshGeometry>(&part.geometry);
    const auto meshed = open && open->value == 0 && geometry ? meshedPatternOf(old) : std::nullopt;
    if (!meshed || meshed->second.points.size() != geometry->positions.size()) return;
    const auto& [pattern, mesh] = *meshed;
    std::vector<bool> isSewn(pattern.panels.size());
    for (const Seam& seam : pattern.seams) isSewn[seam.sides[0].panel] = isSewn[seam.sides[1].panel] = true;
    for (std::size_t k = 0; k < pattern.panels.size(); ++k) {
        const auto panel = std::ranges::find(garment.children, pattern.panels[k].id, &Object::id);
        if (panel == garment.children.end() || !isSewn[k]) continue;
        const PanelDrape drape = drapeOf(mesh, mesh.pieces[k], geometry->positions);
        const Aabb start = Aabb::of(
            std::span(geometry->rest->vertices).subspan(mesh.pieces[k].firstVertex, drape.points.size()));
        if (!(length(Aabb::of(drape.positions).centre() - start.centre()) < furthestTravel))
            return forgetDrape(garment);
        setDrape(*panel, drape);
    }
}

void removeStaleGrabs(const Object& old, Scene& after) {
    const Object& garment = *after.find(old.id);
    std::vector<ObjectId> grabs;
    for (const Object* grab : std::as_const(after).objects()) {
        if (holdsVertices(*grab) && grab->value<std::string>("target") == garment.name)
            grabs.push_back(grab->id);
    }
    if (grabs.empty()) return;
    const auto was = meshedPatternOf(old), is = meshedPatternOf(garment);
    if (was && is && was->second.points == is->second.points) return;
    for (const ObjectId grab : grabs) removeObject(after, grab);
}

/// A duplicate would otherwise lie on its original, both in the drape and in the Pattern dock.
void separateDuplicates(const Object& old, Object& garment) {
    for (Object& panel : garment.children) {
        const auto isOriginal = [&](const Object& other) {
            return other.type == panel.type && other.get("outline") == panel.get("outline") &&
                   other.get("layout") == panel.get("layout");
        };
        if (panel.type != &panelType() || std::ranges::count(old.children, panel.id, &Object::id) > 0 ||
            std::ranges::none_of(old.children, isOriginal))
            continue;
        setDrape(panel, {});
        for (const char* property : {"layout", "mirror_of"}) panel.unset(property);
    }
}

bool isWhollyDraped(const Object& garment) {
    const auto isFlat = [](const Object& child) {
        return child.type == &panelType() && !child.isSet("drape");
    };
    return !garment.children.empty() && std::ranges::none_of(garment.children, isFlat);
}

}  // namespace

void forgetDrape(Object& garment) {
    for (Object& child : garment.children) {
        if (child.type == &panelType()) setDrape(child, {});
    }
}

Restart carryDrapes(const Scene& before, Scene& after, FrameIndex playhead,
                    FunctionRef<FramePtr(FrameIndex)> frameAt) {
    Restart restart = Restart::None;
    for (const Object* old : before.objectsOfType(garmentType())) {
        Object* garment = after.find(old->id);
        if (!garment || garment->type != old->type || *garment == *old ||
            firstDifferingFrame(before, after) != 0)
            continue;
        separateDuplicates(*old, *garment);
        bool movesAPanel = false, movesADrapedPanel = false, setsADrape = false;
        for (const Object& panel : garment->children) {
            const auto was = std::ranges::find(old->children, panel.id, &Object::id);
            if (panel.type != &panelType() || was == old->children.end() || was->type != panel.type) continue;
            const auto differs = [&](const char* property) {
                return panel.get(property) != was->get(property);
            };
            const bool moves = differs("position") || differs("rotation") || differs("wrap_radius");
            movesAPanel |= moves;
            movesADrapedPanel |= moves && was->isSet("drape");
            setsADrape |= differs("drape");
        }
        if (movesADrapedPanel && !setsADrape) forgetDrape(*garment);
        const FramePtr frame =
            movesAPanel || setsADrape ? nullptr : lastFrameAtRest(before, playhead, frameAt);
        if (const ObjectFrame* part = frame ? frame->find(old->id) : nullptr)
            captureDrape(*old, *garment, *part);
        removeStaleGrabs(*old, after);
        restart =
            std::max(restart, isWhollyDraped(*after.find(old->id)) ? Restart::FromDrape : Restart::FromFlat);
    }
    return restart;
}

}  // namespace kinetake::drafting
