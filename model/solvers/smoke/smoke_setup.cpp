#include "model/solvers/smoke/smoke_setup.h"
#include "model/scene/traits.h"
#include "model/solvers/smoke/lettering.h"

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

    void check(const Setup::Source& source) {
        const Aabb bounds = source.shape ? source.bounds : Aabb::around({}, source.radius.at(source.start));
        if (source.surfaceId == sceneId &&
            !bounds.transformed(source.transformAt(source.start)).intersects(domainAabb()))
            warnOfBeingOutside();
    }

    void check(const SmokePathSettings& path) {
        const PointList points = path.points.at(path.start);
        if (points.size() < 2)
            warn({"\"%1\" needs at least two points to lead the smoke anywhere"_tr, child_.name});
        if (!points.empty()) checkBounds(Aabb::of(points));
    }

    void check(const Setup::Target& target) {
        const Mesh& mesh = target.voxeliser->mesh();
        const Transform transform = target.transformAt(target.start);
        std::vector<Vec3> vertices;
        vertices.reserve(mesh.vertices.size());
        for (const Vec3& vertex : mesh.vertices) vertices.push_back(transform.point(vertex));
        const Aabb bounds = Aabb::of(vertices);
        // Lettering is made of slabs, whose area says nothing, and its thin strokes are meant to be filled.
        if (!checkBounds(bounds) || target.shape == TargetShape::Text) return;

        const double cell = smoke_.domain.cellSize;
        double volume = 0, area = 0;
        for (const auto& [a, b, c] : mesh.triangles) {
            const Vec3 normal = cross(vertices[b] - vertices[a], vertices[c] - vertices[a]) / 2;
            volume += dot(normal, vertices[a] - bounds.centre()) / 3;
            area += length(normal);
        }
        const auto hasInterior = [&] {
            const Voxels voxels =
                target.voxeliser->voxelise(smoke_.domain.toCells() * transform, smoke_.domain.box());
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
        const Setup::Target& known = earlier->targets[k];
        if (known.id == target.id && static_cast<const MeshSource&>(known) == target &&
            known.shape == target.shape && known.text == target.text && known.font == target.font)
            target.voxeliser = known.voxeliser;
    }
    if (target.voxeliser) return target;
    KT_ASSIGN(Mesh mesh, meshOfTarget(object, assets));
    target.voxeliser = std::make_shared<const Voxeliser>(std::move(mesh));
    return target;
}

Result<Setup::Source> readSource(const Object& object, const SolverSetup& setup, const Setup* earlier) {
    Setup::Source source{object.settings<SmokeSourceSettings>(), object.id};
    if (const Object* surface = setup.scene.findByName(source.surface)) {
        if (!surface->type->has(Trait::Surface))
            return badInput("\"%1\" has no surface to emit from"_tr, surface->name).in(object, "surface");
        source.surfaceId = surface->id;
        return source;
    }
    if (source.mesh.empty()) return source;
    for (const Setup::Source& known :
         earlier ? std::span(earlier->sources) : std::span<const Setup::Source>()) {
        if (known.shape && static_cast<const MeshSource&>(known) == source) source.shape = known.shape;
    }
    if (!source.shape) {
        Result<Mesh> mesh = loadMesh(setup.assets, source);
        if (!mesh) return mesh.error().in(object);
        source.shape = std::make_shared<const Voxeliser>(*std::move(mesh));
    }
    source.bounds = Aabb::of(source.shape->mesh().vertices);
    return source;
}

/// With their frames and checkpoints.
double channelFieldsOf(const Object& smoke) {
    constexpr double colorFields = 16, fireFields = 11, velocityFields = 9;
    const auto emits = [&](const char* property) {
        return std::ranges::any_of(smoke.children, [&](const Object& child) {
            return child.type == &smokeSourceType() && child.isSet(property);
        });
    };
    return (emits("emit_color") ? colorFields : 0) + (emits("fuel") ? fireFields : 0) +
           (smoke.value<bool>("record_velocity") ? velocityFields : 0);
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
            KT_ASSIGN(smoke.sources.emplace_back(), readSource(child, setup, earlier));
            check(smoke.sources.back());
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
        add({.mesh = target.voxeliser,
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

Result<Mesh> meshOfTarget(const Object& target, Assets& assets) {
    const auto settings = target.settings<SmokeTargetSettings>();
    const bool isText = settings.shape == TargetShape::Text;
    if (!isText && settings.mesh.empty())
        return badInput("a target needs a mesh, or the shape \"text\""_tr).in(target, "mesh");
    Result<Mesh> mesh = isText ? letteringOf(settings.text, settings.font) : loadMesh(assets, settings);
    if (!mesh) return isText ? mesh.error().in(target, "text") : mesh.error().in(target);
    return mesh;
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
                  (flowFields + channelFieldsOf(*object) + (alone ? 0 : obstacleFields) +
                   (shaped ? shapeControlFields : 0));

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
