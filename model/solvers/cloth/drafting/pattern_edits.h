#pragma once

#include "model/core/function_ref.h"
#include "model/pattern/pattern.h"
#include "model/scene/scene.h"

// What the Pattern dock does to a scene. Each edit keeps the edge numbers in seams right, and is made to the
// panel's mirror image too. One that would leave an outline crossing itself is refused.

namespace kinetake::drafting {

/// The panel itself if it is symmetric, or else the one that it is linked to; null if there is none.
const Object* mirrorTwinOf(const Scene& scene, const Object& panel);

/// From corners in the Pattern dock's plane, running either way.
Result<ObjectId> addPanel(Scene& scene, ObjectId garment, const std::string& name, std::vector<Vec3> corners);
Result<ObjectId> addHole(Scene& scene, ObjectId panel, const std::string& name, std::vector<Vec3> corners);
Result<ObjectId> addFoldLine(Scene& scene, ObjectId panel, const std::string& name, std::vector<Vec3> points);

Status moveCorner(Scene& scene, ObjectId panel, std::size_t corner, Vec3 place);
/// Moves both of its corners by this much.
Status moveEdge(Scene& scene, ObjectId panel, std::size_t edge, Vec3 shift);
/// Moves its lower end along it, or its right one if it is level.
Status setEdgeLength(Scene& scene, ObjectId panel, std::size_t edge, double metres);
/// Scales its corners along X (0) about its middle, or along Y (1) from its top, to this width or height.
Status resizePanel(Scene& scene, ObjectId panel, std::size_t axis, double metres);
/// Of a hole or a fold line, and of no mirror image.
Status moveInnerPoint(Scene& scene, ObjectId shape, std::size_t point, Vec3 place);
void setGrain(Scene& scene, ObjectId panel, double degrees);
Status shapeEdge(Scene& scene, ObjectId panel, std::size_t edge, const EdgeShape& shape);
Status splitEdge(Scene& scene, ObjectId panel, std::size_t edge, double fraction);
Status removeCorner(Scene& scene, ObjectId panel, std::size_t corner);
/// Cuts a V into the edge at this fraction of its length, and sews it shut.
Status addDart(Scene& scene, ObjectId panel, std::size_t edge, double fraction, double width, double depth,
               const std::string& name);
/// Adds the edge to `pinned_edges` or `elastic_edges`, or takes it out.
void toggleEdge(Scene& scene, ObjectId panel, std::size_t edge, const char* property);

/// Doubles the panel about a straight edge, which becomes its Y axis, and keeps it symmetric from then on.
Status unfoldPanel(Scene& scene, ObjectId panel, std::size_t edge);
/// A mirror image, which is linked to it.
Result<ObjectId> mirrorPanel(Scene& scene, ObjectId panel);
void stopMirroring(Scene& scene, ObjectId panel);

struct EdgeRun {
    ObjectId panel = sceneId;
    Indices edges;
};

/// In the order in which an outline of `count` edges runs, starting after the longest gap between them.
void putInOrder(Indices& edges, std::size_t count);
/// Where both runs have mirror images that are still free, those are sewn too.
Result<ObjectId> sew(Scene& scene, EdgeRun a, EdgeRun b);
/// The seam that holds this edge; null if it is free.
const Object* seamAt(const Scene& scene, const Object& panel, std::size_t edge);

/// Where each panel of a garment lies in the Pattern dock. Those with no `layout` lie in rows beside the
/// rest.
std::vector<Vec3> layoutOf(const Object& garment, const Pattern& pattern);
/// Writes that into the panels, so that an edit to one moves no other.
void fixLayout(Object& garment);

}  // namespace kinetake::drafting
