#include "model/solvers/smoke/obstacles.h"

#include <utility>

#include "model/geometry/weld.h"
#include "model/sim/collision_surface.h"

namespace kinetake::smoke {

/// Where a triangle crosses a line of cell centres.
struct Obstacles::Crossing {
    std::size_t axis;
    Cell face;     ///< The cell after it on that line; up to one cell outside the box.
    double place;  ///< Along the line, with the centres at whole numbers.
    Vec3 normal;
    Vec3 displacement;  ///< In cells, over the step.

    /// Calls `visit` for every crossing of these triangles, whose vertices are in cells.
    static void forEach(const MacGrid& grid, const std::vector<Triangle>& triangles,
                        const std::vector<Vec3>& vertices, const std::vector<Vec3>& displacements,
                        FunctionRef<void(const Crossing&)> visit) {
        // Lines run just off the centres, so that none meets an edge of a mesh built on round numbers.
        constexpr Vec3 centre{0.5 + 1.234567e-5, 0.5 + 2.718281e-5, 0.5 + 1.618033e-5};
        for (const auto& [i, j, k] : triangles) {
            const Vec3 a = vertices[i] - centre, b = vertices[j] - centre, c = vertices[k] - centre;
            const Vec3 normal = cross(b - a, c - a);
            const CellBox near = grid.box().under(Aabb::of(std::array{a, b, c}));
            for (std::size_t axis = 0; axis < 3; ++axis) {
                if (!(std::abs(normal[axis]) > 0)) continue;
                near.spanning(axis, 0, 1).forEach([&](Cell line) {
                    const Vec3 p = line.as<double>();
                    const Vec3 weights = Vec3{cross(b - p, c - p)[axis], cross(c - p, a - p)[axis],
                                              cross(a - p, b - p)[axis]} /
                                         normal[axis];
                    if (!(weights.x >= 0 && weights.y >= 0 && weights.z >= 0)) return;
                    const double place = dot(weights, Vec3{a[axis], b[axis], c[axis]});
                    line[axis] =
                        static_cast<int>(std::clamp<double>(std::ceil(place), -1, grid.cells[axis] + 1));
                    visit({axis, line, place, normal,
                           displacements[i] * weights.x + displacements[j] * weights.y +
                               displacements[k] * weights.z});
                });
            }
        }
    }
};

namespace {

/// Whether every edge is walked as often one way as the other.
bool isClosed(const Mesh& mesh) {
    const std::vector<VertexIndex> welded = weldRepresentatives(mesh.vertices, 0);
    std::vector<std::uint64_t> forward, backward;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint64_t from = welded[triangle[k]], to = welded[triangle[(k + 1) % 3]];
            if (from != to)
                (from < to ? forward : backward).push_back(std::min(from, to) << 32 | std::max(from, to));
        }
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    return forward == backward;
}

/// Where a line along z enters (+1) or leaves (-1) a closed surface.
struct Passage {
    int x, y, z, change;

    friend auto operator<=>(const Passage&, const Passage&) = default;
};

Passage passageAt(Cell face, Vec3 normal) {
    return {face.x, face.y, face.z, normal.z < 0 ? 1 : -1};
}

std::vector<Cell> cellsBetween(std::vector<Passage> passages) {
    std::ranges::sort(passages);
    std::vector<Cell> cells;
    int depth = 0;
    for (std::size_t k = 0; k + 1 < passages.size(); ++k) {
        const Passage &here = passages[k], &next = passages[k + 1];
        depth = here.x == next.x && here.y == next.y ? depth + here.change : 0;
        for (int z = here.z; depth > 0 && z < next.z; ++z) cells.push_back({here.x, here.y, z});
    }
    return cells;
}

}  // namespace

const Obstacles::MeshProperties& Obstacles::propertiesOf(const std::shared_ptr<const Mesh>& mesh) {
    if (!properties_.contains(mesh)) properties_[mesh] = {Aabb::of(mesh->vertices), isClosed(*mesh)};
    return properties_[mesh];
}

std::vector<Obstacles::Body> Obstacles::rigidBodiesIn(const CollisionSurfaces& surfaces, double from,
                                                      double to) {
    std::erase_if(properties_, [](const auto& entry) { return entry.first.use_count() == 1; });
    const Aabb grid = Aabb{{}, domain_.cells.as<double>()}.grown(1);
    std::vector<Body> bodies;
    for (const auto& surface : surfaces) {
        if (!surface->isRigid()) continue;
        Body body{surface->shape == AnalyticShape::Plane ? nullptr : surface->mesh,
                  domain_.toCells() * surface->transformAt(from),
                  domain_.toCells() * surface->transformAt(to), surface->isSheet};
        const bool reaches = body.mesh ? propertiesOf(body.mesh).bounds.transformed(body.now).intersects(grid)
                                       : grid.transformed(body.now.inverse()).low().y < 0;
        if (reaches) bodies.push_back(std::move(body));
    }
    return bodies;
}

bool Obstacles::update(const CollisionSurfaces& surfaces, double from, double to) {
    std::vector<Body> bodies = rigidBodiesIn(surfaces, from, to);
    const bool wasMoving = moving_;
    moving_ = !std::ranges::all_of(surfaces, &CollisionSurface::isRigid) ||
              std::ranges::any_of(bodies, [](const Body& body) { return body.before != body.now; });
    if (!moving_ && !wasMoving && bodies == bodies_) return false;

    bodies_ = std::move(bodies);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        faces_[axis].clear();
        clothFaces_[axis].clear();
    }
    sweeps_.clear();
    solid_.clear();
    // Solids come last, so that their velocity counts where cloth lies on them.
    for (const auto& surface : surfaces) {
        if (!surface->isRigid() && surface->isSheet) addDeforming(*surface, from, to);
    }
    faces_ = clothFaces_;
    for (const auto& surface : surfaces) {
        if (!surface->isRigid() && !surface->isSheet) addDeforming(*surface, from, to);
    }
    for (const Body& body : bodies_) addRigid(body, domain_.cellSize / (to - from));
    return true;
}

void Obstacles::addDeforming(const CollisionSurface& surface, double from, double to) {
    const double seconds = to - from, velocityPerCell = domain_.cellSize / seconds;
    const Transform toCells = domain_.toCells();
    // A prediction is least wrong at the step's start.
    std::vector<Vec3> vertices = surface.positionsAt(surface.isPredicted ? from : to);
    std::vector<Vec3> displacements = surface.velocitiesBetween(from, to);
    for (Vec3& vertex : vertices) vertex = toCells.point(vertex);
    for (Vec3& displacement : displacements) displacement = toCells.direction(displacement * seconds);
    const auto forEachCrossing = [&](FunctionRef<void(const Crossing&)> visit) {
        Crossing::forEach(domain_, surface.mesh->triangles, vertices, displacements, visit);
    };
    if (!surface.isSheet && propertiesOf(surface.mesh).closed) {
        std::vector<Passage> passages;
        forEachCrossing([&](const Crossing& crossing) {
            if (crossing.axis == 2) passages.push_back(passageAt(crossing.face, crossing.normal));
        });
        // Its inside has no velocity of its own, and the crossings below replace that of its outermost faces.
        addSolidCells(cellsBetween(std::move(passages)), {}, velocityPerCell);
    }
    forEachCrossing([&](const Crossing& crossing) {
        addCrossing(crossing, velocityPerCell, surface.isSheet ? clothFaces_ : faces_);
    });
}

void Obstacles::addRigid(const Body& body, double velocityPerCell) {
    if (!body.mesh) {
        const Transform toPlane = body.now.inverse();
        std::vector<Cell> below;
        domain_.box().grown(1).forEach([&](Cell cell) {
            if (toPlane.point(centreOf(cell)).y < 0) below.push_back(cell);
        });
        addSolidCells(below, body, velocityPerCell);
        return;
    }
    std::vector<Vec3> vertices, displacements;
    for (const Vec3& vertex : body.mesh->vertices) {
        vertices.push_back(body.now.point(vertex));
        displacements.push_back(vertices.back() - body.before.point(vertex));
    }
    const bool closed = !body.isSheet && propertiesOf(body.mesh).closed;
    std::vector<Passage> passages;
    Crossing::forEach(domain_, body.mesh->triangles, vertices, displacements, [&](const Crossing& crossing) {
        addCrossing(crossing, velocityPerCell, faces_);
        if (closed && crossing.axis == 2) passages.push_back(passageAt(crossing.face, crossing.normal));
    });
    addSolidCells(cellsBetween(std::move(passages)), body, velocityPerCell);
}

void Obstacles::addCrossing(const Crossing& crossing, double velocityPerCell, BlockedFaces& faces) {
    const std::size_t axis = crossing.axis;
    if (domain_.freeFaces(axis).contains(crossing.face)) {
        faces[axis].push_back({static_cast<std::uint32_t>(domain_.index(crossing.face)),
                               static_cast<float>(crossing.displacement[axis] * velocityPerCell)});
    }
    // Along a line that grazes the surface, the crossing races ahead of any real movement.
    if (std::abs(crossing.normal[axis]) < 0.5 * length(crossing.normal)) return;
    const double earlier =
        crossing.place - dot(crossing.displacement, crossing.normal) / crossing.normal[axis];
    if (!std::isfinite(earlier)) return;
    const int now = crossing.face[axis];
    const int before = static_cast<int>(std::clamp<double>(std::ceil(earlier), -1, domain_.cells[axis] + 1));
    if (before == now) return;
    Sweep sweep{CellBox{}.joined(crossing.face).spanning(axis, std::min(before, now), std::max(before, now)),
                crossing.face};
    if (now < before) --sweep.ahead[axis];
    sweeps_.push_back(sweep);
}

void Obstacles::addSolidCells(const std::vector<Cell>& cells, const Body& body, double velocityPerCell) {
    if (cells.empty()) return;
    solid_.resize(domain_.fieldSize());
    for (const Cell& cell : cells) solid_[domain_.index(cell)] = 1;
    const bool still = body.before == body.now;
    const Transform toBefore = body.before * body.now.inverse();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const CellBox free = domain_.freeFaces(axis);
        const auto block = [&](Cell face) {
            if (!free.contains(face)) return;
            const Vec3 point = faceCentre(face, axis);
            const double displacement = still ? 0 : (point - toBefore.point(point))[axis];
            faces_[axis].push_back({static_cast<std::uint32_t>(domain_.index(face)),
                                    static_cast<float>(displacement * velocityPerCell)});
        };
        for (const Cell& cell : cells) {
            Cell next = cell;
            ++next[axis];
            block(cell);
            if (!isSolid(next)) block(next);
        }
    }
}

void Obstacles::pushSmoke(Density& density) const {
    if (!moving_) return;
    for (const Sweep& sweep : sweeps_) {
        const bool staysInBox = domain_.box().contains(sweep.ahead);
        if (!staysInBox && !domain_.open) continue;
        float pushed = 0;
        sweep.passed.within(density.box).forEach([&](Cell cell) {
            pushed += std::exchange(density.values[domain_.index(cell)], 0);
        });
        if (pushed == 0 || !staysInBox) continue;
        density.values[domain_.index(sweep.ahead)] += pushed;
        density.box = density.box.joined(sweep.ahead);
    }
    if (!solid_.empty()) evictFromSolids(density);
}

void Obstacles::evictFromSolids(Density& density) const {
    constexpr std::array<Cell, 6> directions{
        {{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    const auto nearestAir = [&](Cell cell) {
        for (int steps = 1; steps < largestComponent(domain_.cells); ++steps) {
            for (const Cell& direction : directions) {
                const Cell other = cell + direction * steps;
                if (domain_.box().contains(other) && !isSolid(other)) return other;
            }
        }
        return cell;
    };
    const CellBox before = density.box;
    before.forEach([&](Cell cell) {
        const std::ptrdiff_t index = domain_.index(cell);
        if (solid_[index] == 0 || density.values[index] == 0) return;
        const Cell air = nearestAir(cell);
        const float evicted = std::exchange(density.values[index], 0);
        density.values[domain_.index(air)] += evicted;
        density.box = density.box.joined(air);
    });
}

}  // namespace kinetake::smoke
