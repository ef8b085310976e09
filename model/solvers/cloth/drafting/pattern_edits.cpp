#include "model/solvers/cloth/drafting/pattern_edits.h"

#include <numeric>
#include <set>

#include "model/geometry/aabb.h"
#include "model/pattern/pattern_objects.h"
#include "model/scene/edits.h"
#include "model/solvers/cloth/garment_types.h"

namespace kinetake::drafting {
namespace {

constexpr double layoutGap = 0.08;

Vec3 reflected(Vec3 point) {
    return {0 - point.x, point.y, point.z};
}

bool isOnAxis(const Outline& outline, std::size_t corner) {
    return outline.mirroredCorner(corner) == corner;
}

/// Gives every list that names this panel's edges the new numbers of each. A seam left with no edge goes.
void renumberEdges(Scene& scene, ObjectId id, FunctionRef<Indices(std::uint32_t)> numbersOf) {
    const auto renumber = [&](Object& holder, const std::string& property) {
        Indices edges;
        for (const std::uint32_t edge : holder.value<Indices>(property))
            std::ranges::copy(numbersOf(edge), std::back_inserter(edges));
        holder.setValue(property, edges);
        return !edges.empty();
    };
    Object& panel = *scene.find(id);
    for (const char* property : {"pinned_edges", "elastic_edges"}) renumber(panel, property);
    std::vector<ObjectId> emptied;
    for (Object& seam : scene.find(scene.parentOf(id)->id)->children) {
        for (const std::string side : {"a", "b"}) {
            if (seam.type == &seamType() && seam.value<std::string>(side) == panel.name &&
                !renumber(seam, side + "_edges"))
                emptied.push_back(seam.id);
        }
    }
    for (const ObjectId seam : emptied) removeObject(scene, seam);
}

Status checkPanelIn(const Scene& scene, ObjectId id) {
    KT_ASSIGN(const Panel panel, panelOf(*scene.find(id), *scene.parentOf(id)));
    return checkPanel(panel);
}

Status store(Scene& scene, ObjectId id, const Outline& outline) {
    setOutline(*scene.find(id), outline);
    return checkPanelIn(scene, id);
}

/// An edit of one edge, or of the corner at which it starts. `isImage` says that it is the mirrored edit.
using EdgeEdit = FunctionRef<void(ObjectId panel, Outline& outline, std::size_t number, bool isImage)>;

Status editWithImage(Scene& scene, ObjectId id, std::size_t number, bool isCorner, EdgeEdit edit) {
    fixLayout(*scene.find(scene.parentOf(id)->id));
    KT_ASSIGN(Outline outline, outlineOf(*scene.find(id)));
    if (number >= outline.size()) return badInput("the outline has no edge %1"_tr, number);
    const Object* twin = mirrorTwinOf(scene, *scene.find(id));
    const ObjectId twinId = twin ? twin->id : sceneId;
    const std::size_t image = isCorner ? outline.mirroredCorner(number) : outline.mirroredEdge(number);
    // The higher number first, since an edit may change the numbers after its own.
    if (twinId == id && image > number) edit(id, outline, image, true);
    edit(id, outline, number, false);
    if (twinId == id && image < number) edit(id, outline, image, true);
    KT_TRY(store(scene, id, outline));
    if (twinId == id || twinId == sceneId) return {};
    KT_ASSIGN(Outline other, outlineOf(*scene.find(twinId)));
    edit(twinId, other, image, true);
    return store(scene, twinId, other);
}

Object seamObject(const Scene& scene, const EdgeRun& a, const EdgeRun& b) {
    const std::string &first = scene.find(a.panel)->name, &second = scene.find(b.panel)->name;
    const auto nameOf = [](const std::string& panel, const EdgeRun& run) {
        return panel + ':' + std::to_string(run.edges.front());
    };
    Object seam{.name = nameOf(first, a) + " + " + nameOf(second, b), .type = &seamType()};
    seam.setValue("a", first);
    seam.setValue("a_edges", a.edges);
    seam.setValue("b", second);
    seam.setValue("b_edges", b.edges);
    return seam;
}

/// The panel that stands as this one's mirror image in the plane x = 0, which may be itself. A symmetric
/// sleeve is its own twin in the pattern, but its seams are mirrored by the other sleeve's.
const Object* oppositeOf(const Object& panel, const Object& garment) {
    constexpr double sameCorner = 1e-4, samePlace = 0.02;
    const PointList image = Outline::straight(panel.value<PointList>("outline")).mirrored().corners;
    const auto found = std::ranges::find_if(garment.children, [&](const Object& other) {
        return other.type == &panelType() &&
               length(other.value<Vec3>("position") - reflected(panel.value<Vec3>("position"))) < samePlace &&
               std::ranges::equal(other.value<PointList>("outline"), image,
                                  [](Vec3 a, Vec3 b) { return length(a - b) < sameCorner; });
    });
    return found == garment.children.end() ? nullptr : &*found;
}

/// Moves its holes and fold lines, as children that a mirror image gets copies of.
void transformChild(Object& child, const Transform& transform) {
    if (child.type == &foldLineType()) {
        auto points = child.value<PointList>("points");
        for (Vec3& point : points) point = transform.point(point);
        child.setValue("points", points);
    } else if (Result<Outline> hole = child.type == &holeType() ? outlineOf(child) : Error(); hole) {
        if (transform.linear().determinant() < 0) {
            for (EdgeShape& shape : hole->shapes) shape = shape.mirrored().reversed();
        }
        for (Vec3& corner : hole->corners) corner = transform.point(corner);
        setOutline(child, *hole);
    }
}

const Transform reflection = Transform::from({}, {}, {-1, 1, 1});

Result<ObjectId> addInnerShape(Scene& scene, ObjectId panel, Object shape, const Aabb& bounds) {
    const ObjectId id = addObject(scene, shape, panel).id;
    const Object* twin = mirrorTwinOf(scene, *scene.find(panel));
    // One that lies across the axis of a symmetric panel is its own image.
    if (twin && (twin->id != panel || bounds.low().x * bounds.high().x > 0)) {
        transformChild(shape, reflection);
        addObject(scene, std::move(shape), twin->id);
    }
    KT_TRY(checkPanelIn(scene, panel));
    return id;
}

}  // namespace

const Object* mirrorTwinOf(const Scene& scene, const Object& panel) {
    const std::size_t corners = panel.value<PointList>("outline").size();
    if (panel.value<bool>("symmetric")) return corners % 2 == 0 ? &panel : nullptr;
    for (const Object& other : scene.parentOf(panel.id)->children) {
        if (other.type != &panelType() || other.value<PointList>("outline").size() != corners) continue;
        if (other.name == panel.value<std::string>("mirror_of") ||
            other.value<std::string>("mirror_of") == panel.name)
            return &other;
    }
    return nullptr;
}

Result<ObjectId> addPanel(Scene& scene, ObjectId garment, const std::string& name,
                          std::vector<Vec3> corners) {
    // Until it is placed, it stands well in front of a body, at the height where it was drawn.
    constexpr double ahead = 0.6;
    if (corners.size() < 3) return badInput("its outline needs at least 3 corners"_tr);
    fixLayout(*scene.find(garment));
    if (signedArea(corners) < 0) std::reverse(corners.begin() + 1, corners.end());
    const Vec3 centre = Aabb::of(corners).centre();
    for (Vec3& corner : corners) corner -= centre;
    Object panel{.name = name, .type = &panelType()};
    panel.setValue("layout", centre);
    panel.setValue("position", Vec3{centre.x, std::max(centre.y, Aabb::of(corners).high().y), ahead});
    const ObjectId id = addObject(scene, std::move(panel), garment).id;
    KT_TRY(store(scene, id, Outline::straight(std::move(corners))));
    return id;
}

Result<ObjectId> addHole(Scene& scene, ObjectId panel, const std::string& name, std::vector<Vec3> corners) {
    Object hole{.name = name, .type = &holeType()};
    const Aabb bounds = Aabb::of(corners);
    setOutline(hole, Outline::straight(std::move(corners)));
    return addInnerShape(scene, panel, std::move(hole), bounds);
}

Result<ObjectId> addFoldLine(Scene& scene, ObjectId panel, const std::string& name,
                             std::vector<Vec3> points) {
    Object line{.name = name, .type = &foldLineType()};
    const Aabb bounds = Aabb::of(points);
    line.setValue("points", std::move(points));
    return addInnerShape(scene, panel, std::move(line), bounds);
}

Status moveCorner(Scene& scene, ObjectId panel, std::size_t corner, Vec3 place) {
    const bool isSymmetric = scene.find(panel)->value<bool>("symmetric");
    return editWithImage(scene, panel, corner, true,
                         [&](ObjectId, Outline& outline, std::size_t number, bool isImage) {
                             outline.corners[number] = isImage ? reflected(place) : place;
                             if (isSymmetric && isOnAxis(outline, number)) outline.corners[number].x = 0;
                         });
}

Status moveEdge(Scene& scene, ObjectId panel, std::size_t edge, Vec3 shift) {
    const bool isSymmetric = scene.find(panel)->value<bool>("symmetric");
    return editWithImage(scene, panel, edge, false,
                         [&](ObjectId, Outline& outline, std::size_t number, bool isImage) {
                             for (const std::size_t corner : {number, (number + 1) % outline.size()}) {
                                 if (isSymmetric && isOnAxis(outline, corner)) {
                                     outline.corners[corner].y += isImage ? 0 : shift.y;
                                 } else {
                                     outline.corners[corner] += isImage ? reflected(shift) : shift;
                                 }
                             }
                         });
}

Status setEdgeLength(Scene& scene, ObjectId panel, std::size_t edge, double metres) {
    KT_ASSIGN(const Outline outline, outlineOf(*scene.find(panel)));
    if (edge >= outline.size() || outline.trace(edge).length() == 0)
        return badInput("the outline has no edge %1"_tr, edge);
    std::size_t fixed = edge, moved = (edge + 1) % outline.size();
    const Vec3 chord = outline.corners[moved] - outline.corners[fixed];
    if (std::abs(chord.y) > std::abs(chord.x) ? chord.y > 0 : chord.x < 0) std::swap(fixed, moved);
    if (scene.find(panel)->value<bool>("symmetric") && isOnAxis(outline, moved)) std::swap(fixed, moved);
    const Vec3 start = outline.corners[fixed];
    return moveCorner(scene, panel, moved,
                      start + (outline.corners[moved] - start) * (metres / outline.trace(edge).length()));
}

Status resizePanel(Scene& scene, ObjectId panel, std::size_t axis, double metres) {
    fixLayout(*scene.find(scene.parentOf(panel)->id));
    const Object* twin = mirrorTwinOf(scene, *scene.find(panel));
    for (const ObjectId id : std::set{panel, twin ? twin->id : panel}) {
        KT_ASSIGN(Outline outline, outlineOf(*scene.find(id)));
        const Aabb bounds = Aabb::of(outline.polygon());
        if (!(bounds.size()[axis] > 0)) return badInput("its outline needs at least 3 corners"_tr);
        const double fixed = axis == 0 ? bounds.centre().x : bounds.high().y;
        const auto scaled = [&](Vec3 point) {
            point[axis] = std::lerp(fixed, point[axis], metres / bounds.size()[axis]);
            return point;
        };
        const Outline before = outline;
        for (Vec3& corner : outline.corners) corner = scaled(corner);
        for (std::size_t edge = 0; edge < outline.size(); ++edge) {
            for (auto* points : {&outline.shapes[edge].controls, &outline.shapes[edge].through}) {
                for (Vec3& point : *points)
                    point = outline.toChord(edge, scaled(before.fromChord(edge, point)));
            }
        }
        KT_TRY(store(scene, id, outline));
    }
    return {};
}

Status moveInnerPoint(Scene& scene, ObjectId shape, std::size_t point, Vec3 place) {
    Object& object = *scene.find(shape);
    const char* property = object.type == &holeType() ? "outline" : "points";
    auto points = object.value<PointList>(property);
    points.at(point) = place;
    object.setValue(property, points);
    return checkPanelIn(scene, scene.parentOf(shape)->id);
}

void setGrain(Scene& scene, ObjectId panel, double degrees) {
    if (const Object* twin = mirrorTwinOf(scene, *scene.find(panel)))
        scene.find(twin->id)->setValue("grain", 0 - degrees);
    scene.find(panel)->setValue("grain", degrees);
}

Status shapeEdge(Scene& scene, ObjectId panel, std::size_t edge, const EdgeShape& shape) {
    return editWithImage(scene, panel, edge, false,
                         [&](ObjectId, Outline& outline, std::size_t number, bool isImage) {
                             outline.shapes[number] = isImage ? shape.mirrored() : shape;
                         });
}

Status splitEdge(Scene& scene, ObjectId panel, std::size_t edge, double fraction) {
    return editWithImage(
        scene, panel, edge, false, [&](ObjectId id, Outline& outline, std::size_t number, bool isImage) {
            outline.split(number, isImage ? 1 - fraction : fraction);
            renumberEdges(scene, id, [&](std::uint32_t old) {
                return old == number ? Indices{old, old + 1} : Indices{old + (old > number ? 1 : 0)};
            });
        });
}

Status removeCorner(Scene& scene, ObjectId panel, std::size_t corner) {
    KT_ASSIGN(const Outline before, outlineOf(*scene.find(panel)));
    const Object* twin = mirrorTwinOf(scene, *scene.find(panel));
    const bool isSymmetric = twin && twin->id == panel;
    if (before.size() < (isSymmetric ? 6U : 4U)) return badInput("its outline needs at least 3 corners"_tr);
    if (twin && (corner == 0 || (isSymmetric && isOnAxis(before, corner))))
        return badInput("mirroring needs this corner; stop mirroring the panel first"_tr);
    return editWithImage(
        scene, panel, corner, true, [&](ObjectId id, Outline& outline, std::size_t number, bool) {
            // The edge before the corner takes the place of both.
            outline.shapes[(number + outline.size() - 1) % outline.size()] = {};
            outline.corners.erase(outline.corners.begin() + static_cast<std::ptrdiff_t>(number));
            outline.shapes.erase(outline.shapes.begin() + static_cast<std::ptrdiff_t>(number));
            renumberEdges(scene, id, [&](std::uint32_t old) {
                return old == number ? Indices{} : Indices{old - (old > number ? 1 : 0)};
            });
        });
}

Status addDart(Scene& scene, ObjectId panel, std::size_t edge, double fraction, double width, double depth,
               const std::string& name) {
    KT_ASSIGN(const Outline before, outlineOf(*scene.find(panel)));
    const double half = edge < before.size() ? width / 2 / before.trace(edge).length() : 1;
    constexpr double margin = 0.02;
    if (!(half < 0.5 - margin)) return badInput("the dart is wider than its edge"_tr);
    const double centre = std::clamp(fraction, half + margin, 1 - half - margin);
    return editWithImage(
        scene, panel, edge, false, [&](ObjectId id, Outline& outline, std::size_t number, bool isImage) {
            const double middle = isImage ? 1 - centre : centre,
                         inward = signedArea(outline.polygon()) < 0 ? -depth : depth;
            outline.split(number, middle + half);
            outline.split(number, (middle - half) / (middle + half));
            outline.shapes[number + 1] = {};
            const Vec3 along = outline.endOf(number + 1) - outline.corners[number + 1];
            outline.split(number + 1, 0.5);
            outline.corners[number + 2] += normalized(leftOf(along)) * inward;
            renumberEdges(scene, id, [&](std::uint32_t old) {
                return old == number ? Indices{old, old + 3} : Indices{old + (old > number ? 3 : 0)};
            });
            const auto leg = static_cast<std::uint32_t>(number + 1);
            Object seam = seamObject(scene, {id, {leg}}, {id, {leg + 1}});
            seam.name = name;
            addObject(scene, std::move(seam), scene.parentOf(id)->id);
        });
}

void toggleEdge(Scene& scene, ObjectId panel, std::size_t edge, const char* property) {
    const auto edges = scene.find(panel)->value<Indices>(property);
    const bool adds = std::ranges::count(edges, edge) == 0;
    // It changes no outline, so nothing can be refused.
    static_cast<void>(
        editWithImage(scene, panel, edge, false, [&](ObjectId id, Outline&, std::size_t number, bool) {
            auto own = scene.find(id)->value<Indices>(property);
            std::erase(own, number);
            if (adds) own.push_back(static_cast<std::uint32_t>(number));
            scene.find(id)->setValue(property, own);
        }));
}

Status unfoldPanel(Scene& scene, ObjectId id, std::size_t edge) {
    stopMirroring(scene, id);
    fixLayout(*scene.find(scene.parentOf(id)->id));
    KT_ASSIGN(const Outline half, outlineOf(*scene.find(id)));
    if (edge >= half.size() || !half.shapes[edge].isStraight())
        return badInput("only a straight edge can be a fold"_tr);
    Vec3 up = normalized(half.endOf(edge) - half.corners[edge]);
    if (up.y < 0) up = -up;
    const Vec3 middle = (half.corners[edge] + half.endOf(edge)) / 2;
    const Transform toAxis = Transform({-leftOf(up), up, {0, 0, 1}}, middle).inverse();
    Outline whole = half.unfolded(edge);
    for (Vec3& corner : whole.corners) corner = toAxis.point(corner);
    renumberEdges(scene, id, [&](std::uint32_t old) {
        return old == edge
                   ? Indices{}
                   : Indices{static_cast<std::uint32_t>((old + half.size() - edge - 1) % half.size())};
    });
    Object& panel = *scene.find(id);
    panel.setValue("symmetric", true);
    panel.setValue("layout", panel.value<Vec3>("layout") + middle);
    panel.setValue("position", panel.placement().transformAt(0).point(middle));
    setDrape(panel, {});
    for (Object& child : panel.children) transformChild(child, toAxis);
    for (Object child : std::vector(panel.children)) {
        transformChild(child, reflection);
        addObject(scene, std::move(child), id);
    }
    return store(scene, id, whole);
}

Result<ObjectId> mirrorPanel(Scene& scene, ObjectId id) {
    const ObjectId garment = scene.parentOf(id)->id;
    fixLayout(*scene.find(garment));
    const Object& original = *scene.find(id);
    KT_ASSIGN(const Outline outline, outlineOf(original));
    Object image = original;
    const std::string linked = mirrorTwinOf(scene, original) ? "" : original.name;
    setOutline(image, outline.mirrored());
    setDrape(image, {});
    for (Object& child : image.children) transformChild(child, reflection);
    for (const char* property : {"pinned_edges", "elastic_edges"}) {
        auto edges = image.value<Indices>(property);
        for (std::uint32_t& edge : edges)
            edge = static_cast<std::uint32_t>(outline.mirroredEdge(edge % outline.size()));
        image.setValue(property, edges);
    }
    if (image.isSet("grain")) image.setValue("grain", 0 - image.value<double>("grain"));
    image.setValue("position", reflected(image.value<Vec3>("position")));
    image.setValue("rotation", -reflected(image.value<Vec3>("rotation")) + Vec3{});
    image.unset("mirror_of");
    // To the right of all that is there.
    KT_ASSIGN(const Pattern pattern, patternOf(*scene.find(garment)));
    const std::vector<Vec3> origins = layoutOf(*scene.find(garment), pattern);
    double right = -infinity;
    for (std::size_t k = 0; k < origins.size(); ++k)
        right = std::max(right, origins[k].x + Aabb::of(pattern.panels[k].outline.polygon()).high().x);
    image.setValue("layout", Vec3{right + layoutGap + Aabb::of(outline.polygon()).high().x,
                                  image.value<Vec3>("layout").y, 0});
    Object& added = addObject(scene, std::move(image), garment);
    added.setValue("mirror_of", linked);
    return added.id;
}

void stopMirroring(Scene& scene, ObjectId panel) {
    const Object* twin = mirrorTwinOf(scene, *scene.find(panel));
    for (const ObjectId id : {panel, twin ? twin->id : panel}) {
        scene.find(id)->unset("symmetric");
        scene.find(id)->unset("mirror_of");
    }
}

const Object* seamAt(const Scene& scene, const Object& panel, std::size_t edge) {
    for (const Object& seam : scene.parentOf(panel.id)->children) {
        for (const std::string side : {"a", "b"}) {
            if (seam.type != &seamType() || seam.value<std::string>(side) != panel.name) continue;
            if (std::ranges::count(seam.value<Indices>(side + "_edges"), edge) > 0) return &seam;
        }
    }
    return nullptr;
}

void putInOrder(Indices& edges, std::size_t count) {
    std::ranges::sort(edges);
    std::size_t first = 0, widest = edges.front() + count - edges.back();
    for (std::size_t k = 1; k < edges.size(); ++k) {
        if (edges[k] - edges[k - 1] <= widest) continue;
        widest = edges[k] - edges[k - 1];
        first = k;
    }
    std::rotate(edges.begin(), edges.begin() + static_cast<std::ptrdiff_t>(first), edges.end());
}

Result<ObjectId> sew(Scene& scene, EdgeRun a, EdgeRun b) {
    const ObjectId garment = scene.parentOf(a.panel)->id;
    std::vector<EdgeRun> images;
    for (EdgeRun* run : {&a, &b}) {
        const Object& panel = *scene.find(run->panel);
        const std::size_t count = panel.value<PointList>("outline").size();
        putInOrder(run->edges, count);
        const Object* twin = oppositeOf(panel, *scene.find(garment));
        if (!twin) continue;
        EdgeRun& image = images.emplace_back(EdgeRun{twin->id, {run->edges.rbegin(), run->edges.rend()}});
        for (std::uint32_t& edge : image.edges) edge = static_cast<std::uint32_t>(count - 1 - edge);
    }
    const ObjectId id = addObject(scene, seamObject(scene, a, b), garment).id;
    const auto isFree = [&](const EdgeRun& run) {
        return std::ranges::none_of(run.edges, [&](std::uint32_t edge) {
            return seamAt(scene, *scene.find(run.panel), edge) != nullptr;
        });
    };
    if (images.size() == 2 && std::ranges::all_of(images, isFree))
        addObject(scene, seamObject(scene, images[0], images[1]), garment);
    KT_ASSIGN(const Pattern pattern, patternOf(*scene.find(garment)));
    KT_TRY(checkPattern(pattern));
    return id;
}

std::vector<Vec3> layoutOf(const Object& garment, const Pattern& pattern) {
    std::vector<Vec3> origins;
    std::vector<Panel> loose;
    std::vector<std::size_t> looseNumbers;
    Aabb taken;
    for (const Panel& panel : pattern.panels) {
        const Object& object = *std::ranges::find(garment.children, panel.id, &Object::id);
        origins.push_back(object.value<Vec3>("layout"));
        if (panel.outline.size() == 0) continue;
        if (object.isSet("layout")) {
            taken.extend(Aabb::of(panel.outline.polygon()).transformed(Transform::from(origins.back(), {})));
        } else {
            loose.push_back({.outline = panel.outline});
            looseNumbers.push_back(origins.size() - 1);
        }
    }
    const Vec3 corner = taken.empty() ? Vec3{} : Vec3{taken.high().x + layoutGap, taken.high().y, 0};
    const std::vector<Vec3> rows = arrangeInRows(loose, layoutGap);
    for (std::size_t k = 0; k < rows.size(); ++k) origins[looseNumbers[k]] = corner + rows[k];
    return origins;
}

void fixLayout(Object& garment) {
    const Result<Pattern> pattern = patternOf(garment);
    if (!pattern) return;
    const std::vector<Vec3> origins = layoutOf(garment, *pattern);
    for (std::size_t k = 0; k < origins.size(); ++k)
        std::ranges::find(garment.children, pattern->panels[k].id, &Object::id)
            ->setValue("layout", origins[k]);
}

}  // namespace kinetake::drafting
