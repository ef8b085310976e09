#include "model/solvers/smoke/smoke_setup.h"

namespace kinetake::smoke {
namespace {

/// What the guided method uses where the boundary method has properties.
constexpr double guidedAttraction = 4, guidedReach = 0.25, guidedDrive = 0.1;
constexpr double guidedDamping = 1, boundaryDamping = 2;
/// In box widths per second; and as a fraction of a path's speed, which throws smoke out of its bends.
constexpr double minDriftSpeed = 0.15, driftPerPathSpeed = 0.3;

double cellSizeOf(const SmokeSettings& settings) {
    return largestComponent(settings.size) / static_cast<double>(settings.resolution);
}

Cell cellsOf(const SmokeSettings& settings) {
    return componentMax((settings.size / cellSizeOf(settings) + Vec3{0.5, 0.5, 0.5}).as<int>(),
                        Cell{1, 1, 1});
}

Domain domainOf(const SmokeSettings& settings) {
    const Cell cells = cellsOf(settings);
    const double cellSize = cellSizeOf(settings);
    return {MacGrid(cells, settings.boundary == SmokeBoundary::Open),
            settings.position - cells.as<double>() * (cellSize / 2), cellSize};
}

class Checker {
public:
    Checker(const Setup& smoke, const Object& child, std::vector<Warning>& warnings)
        : smoke_(smoke), child_(child), warnings_(warnings) {}

    void check(const SmokeSourceSettings& source) {
        const Vec3 centre = source.position.at(source.start);
        if (!Aabb::around(centre, source.radius.at(source.start)).intersects(domainAabb()))
            warnOfBeingOutside();
    }

    void check(const SmokePathSettings& path) {
        const PointList points = path.points.at(path.start);
        if (points.size() < 2)
            warn({"\"%1\" needs at least two points to lead the smoke anywhere"_tr, child_.name});
        if (!points.empty()) checkBounds(Aabb::of(points));
    }

    void check(const Setup::Target& target) {
        const Mesh& mesh = target.shape->mesh();
        const Transform transform = target.transformAt(target.start);
        std::vector<Vec3> vertices;
        vertices.reserve(mesh.vertices.size());
        for (const Vec3& vertex : mesh.vertices) vertices.push_back(transform.point(vertex));
        const Aabb bounds = Aabb::of(vertices);
        if (!checkBounds(bounds)) return;

        const double cell = smoke_.domain.cellSize;
        double volume = 0, area = 0;
        for (const auto& [a, b, c] : mesh.triangles) {
            const Vec3 normal = cross(vertices[b] - vertices[a], vertices[c] - vertices[a]) / 2;
            volume += dot(normal, vertices[a] - bounds.centre()) / 3;
            area += length(normal);
        }
        const auto hasInterior = [&] {
            const Voxels voxels =
                target.shape->voxelise(smoke_.domain.toCells() * transform, smoke_.domain.box());
            return std::ranges::find(voxels.kinds, CellKind::Interior) != voxels.kinds.end();
        };
        if (smallestComponent(bounds.size()) < cell ||
            (2 * std::abs(volume) < cell * area && !hasInterior())) {
            warn(
                {"\"%1\" is thinner than a cell of \"%2\" (%3 m), so the smoke will look thicker; raise the resolution or enlarge the target"_tr,
                 child_.name, smoke_.name, std::round(cell * 1e5) / 1e5});
        }
    }

private:
    Aabb domainAabb() const {
        return {smoke_.domain.lowCorner, smoke_.domain.toWorld(smoke_.domain.cells.as<double>())};
    }
    void warn(Message message) { warnings_.push_back({child_.id, std::move(message)}); }
    void warnOfBeingOutside() {
        warn({"\"%1\" is outside the box of \"%2\", where it has no effect"_tr, child_.name, smoke_.name});
    }

    /// Returns whether any of it is in the box.
    bool checkBounds(const Aabb& bounds) {
        if (!bounds.intersects(domainAabb())) {
            warnOfBeingOutside();
            return false;
        }
        if (largestComponent(componentMax(domainAabb().low() - bounds.low(),
                                          bounds.high() - domainAabb().high())) > smoke_.domain.cellSize) {
            warn({"part of \"%1\" is outside the box of \"%2\", where no smoke can reach it"_tr, child_.name,
                  smoke_.name});
        }
        return true;
    }

    const Setup& smoke_;
    const Object& child_;
    std::vector<Warning>& warnings_;
};

Result<Setup::Target> readTarget(const Object& object, Assets& assets, const Setup* earlier) {
    Setup::Target target{object.settings<SmokeTargetSettings>(), object.id};
    for (std::size_t k = 0; earlier && k < earlier->targets.size(); ++k) {
        if (static_cast<const MeshSource&>(earlier->targets[k]) == target)
            target.shape = earlier->targets[k].shape;
    }
    if (target.shape) return target;
    Result<Mesh> mesh = loadMesh(assets, target);
    if (!mesh) return mesh.error().in(object);
    target.shape = std::make_shared<const Voxeliser>(*std::move(mesh));
    return target;
}

double gigabytes(double bytes) {
    return std::ceil(bytes / 1e8) / 10;
}

}  // namespace

Result<Setup> Setup::read(const Object& object, const SolverSetup& setup, const Setup* earlier) {
    Setup smoke{object.id, object.name, object.settings<SmokeSettings>()};
    smoke.domain = domainOf(smoke.settings);
    for (const Object& child : object.children) {
        smoke.children.push_back(child.id);
        const auto check = [&](const auto& settings) {
            if (earlier && std::ranges::find(earlier->children, child.id) != earlier->children.end()) return;
            Checker(smoke, child, setup.warnings).check(settings);
        };
        if (child.type == &smokeSourceType()) {
            check(smoke.sources.emplace_back(child.settings<SmokeSourceSettings>()));
        } else if (child.type == &smokePathType()) {
            check(smoke.paths.emplace_back(child.settings<SmokePathSettings>()));
        } else if (child.type == &smokeStirType()) {
            smoke.stirs.push_back(child.settings<SmokeStirSettings>());
        } else if (child.type == &smokeTargetType()) {
            KT_ASSIGN(smoke.targets.emplace_back(), readTarget(child, setup.assets, earlier));
            check(smoke.targets.back());
        }
    }
    return smoke;
}

ShapeControl Setup::controlBetween(double from, double to) const {
    const double middle = (from + to) / 2;
    ShapeControl control{.driftSpeed = minDriftSpeed * domain.width()};
    const auto add = [&](ControlShape shape, bool guided, double drive, double stirring) {
        control.shapes.push_back(std::move(shape));
        control.guided = control.guided || guided;
        control.drive = std::max(control.drive, drive);
        control.stirring = std::max(control.stirring, stirring);
    };
    for (const Target& target : targets) {
        if (!target.activeAt(middle)) continue;
        const bool guided = target.method == ShapeMethod::Guided;
        add({.mesh = target.shape,
             .before = target.transformAt(from),
             .now = target.transformAt(to),
             .attraction = guided ? guidedAttraction : target.attraction.at(to),
             .reach = guided ? guidedReach : target.reach.at(to)},
            guided, guided ? guidedDrive : target.drive.at(to), guided ? target.stirring.at(to) : 0);
    }
    for (const SmokePathSettings& path : paths) {
        if (!path.activeAt(middle)) continue;
        add({.points = path.points.at(to),
             .radius = path.radius.at(to),
             .speed = path.speed.at(to),
             .attraction = guidedAttraction,
             .reach = guidedReach},
            true, 0, 0);
        control.driftSpeed = std::max(control.driftSpeed, driftPerPathSpeed * std::abs(path.speed.at(to)));
    }
    control.damping = control.guided ? guidedDamping : boundaryDamping;
    return control;
}

Status checkMemory(const Scene& scene, double available) {
    // In fields: the flow with its frames and checkpoints, the multigrid levels, and the control fields while
    // they are built.
    constexpr double flowFields = 24, obstacleFields = 12, shapeControlFields = 7;
    double needed = 0;
    const bool alone = std::ranges::count_if(scene.root.children, [](const Object& o) {
                           return o.type->affectsSimulation();
                       }) == 1;
    for (const Object* object : scene.objectsOfType(smokeType())) {
        const auto settings = object->settings<SmokeSettings>();
        const Vec3 padded = cellsOf(settings).as<double>() + Vec3{5, 4, widestVector};
        const bool shaped = std::ranges::any_of(object->children, [](const Object& child) {
            return child.type == &smokeTargetType() || child.type == &smokePathType();
        });
        needed += padded.x * padded.y * padded.z * sizeof(float) *
                  (flowFields + (alone ? 0 : obstacleFields) + (shaped ? shapeControlFields : 0));

        if (settings.resolution > largestSmokeResolution) {
            return badInput("%1 cells a side would need %2 GB of memory; the most is %3 cells"_tr,
                            settings.resolution, gigabytes(needed), largestSmokeResolution)
                .in(*object, "resolution");
        }
        if (needed > available) {
            return badInput("%1 cells a side would need %2 GB of memory, and only %3 GB can be used here"_tr,
                            settings.resolution, gigabytes(needed), std::floor(available / 1e8) / 10)
                .in(*object, "resolution");
        }
    }
    return {};
}

}  // namespace kinetake::smoke
