#include "views/modules/cloth/editor/shape_edit.h"

#include "model/document/document.h"
#include "model/playback/simulation_model.h"
#include "model/solvers/cloth/cloth_types.h"
#include "views/modules/cloth/editor/starting_shape.h"
#include "views/tools/viewport.h"
#include "views/widgets/progress.h"

namespace kinetake {
namespace {

const MeshGeometry& geometryIn(const Frame& frame, ObjectId id) {
    return std::get<MeshGeometry>(frame.find(id)->geometry);
}

template <class To, class From>
std::vector<Vector3<To>> convertedPoints(const std::vector<Vector3<From>>& points) {
    std::vector<Vector3<To>> converted(points.size());
    std::ranges::transform(points, converted.begin(),
                           [](Vector3<From> point) { return point.template as<To>(); });
    return converted;
}

/// Whether cloth that starts as it is in this frame would find its surroundings as they are in it.
bool canBeTheStart(const Frame& frame, const Frame* first, const Scene& scene) {
    if (frame.index == 0) return true;
    return first && std::ranges::all_of(frame.objects, [&](const ObjectFrame& part) {
               const auto* mesh = std::get_if<MeshGeometry>(&part.geometry);
               const Object* object = scene.find(part.id);
               if (!mesh || !object) return true;
               if (object->type == &clothType())
                   return object->placement().transformAt(frame.time) == object->placement().transformAt(0);
               return first->find(part.id) && mesh->transform == geometryIn(*first, part.id).transform &&
                      mesh->positions == geometryIn(*first, part.id).positions;
           });
}

ScenePtr startingFrom(const Frame& frame, const ScenePtr& scene) {
    if (frame.index == 0) return scene;
    auto started = std::make_shared<Scene>(*scene);
    for (const Object* each : scene->objectsOfType(clothType())) startFromFrame(*started, each->id, frame);
    return started;
}

}  // namespace

std::unique_ptr<ShapeEdit> ShapeEdit::begin(Viewport& viewport, ObjectId cloth, ShapeMode mode) {
    SimulationModel& simulation = viewport.simulation();
    simulation.pause();
    if (!viewport.isUpToDate() || !viewport.shot().frame->find(cloth)) {
        Q_EMIT viewport.notice(tr("The cloth is still being set up. Try again in a moment."));
        return nullptr;
    }
    if (!canBeTheStart(*viewport.shot().frame, simulation.frameAt(0).get(), *viewport.document().scene())) {
        simulation.seek(0);
        Q_EMIT viewport.notice(tr(
            "Shaping changes how the cloth starts, and other things have moved since. Here is the first frame."));
        return nullptr;
    }
    return std::make_unique<ShapeEdit>(viewport, cloth, mode);
}

ShapeEdit::ShapeEdit(Viewport& viewport, ObjectId cloth, ShapeMode mode)
    : viewport_(viewport),
      cloth_(cloth),
      mode_(mode),
      frame_(viewport.shot().frame),
      scene_(startingFrom(*frame_, viewport.document().scene())),
      mesh_(convertedPoints<double>(geometryIn(*frame_, cloth).positions),
            geometryIn(*frame_, cloth).rest->triangles),
      wanted_(mesh_.positions()) {
    constexpr int showingMs = 16;
    QObject::connect(&showing_, &QTimer::timeout, &showing_, [this] {
        if (const auto positions = job_ ? job_->takeProgress() : std::nullopt) show(*positions);
    });
    showing_.start(showingMs);
    viewport_.setPreview(frame_);
}

ShapeEdit::~ShapeEdit() {
    if (job_) job_->stop();
}

void ShapeEdit::select(const Indices& vertices, double softRadius, bool movesPins) {
    selection_ = mesh_.softSelection(vertices, softRadius);
    if (movesPins) freed_ = vertices;
}

void ShapeEdit::transform(VertexTransformer::PartialTransform partial) {
    const Transform whole = partial(1);
    std::vector<cloth::ShapeGoal> goals;
    goals.reserve(selection_.size());
    for (const auto [vertex, weight] : selection_) {
        // Cloth can't stretch to a falloff, so there the weight weakens the pull instead.
        const bool isWhole = mode_ == ShapeMode::AsCloth || weight == 1;
        const Vec3 from = mesh_.positions()[vertex];
        goals.push_back({vertex, wanted_[vertex] = (isWhole ? whole : partial(weight)).point(from), weight});
    }
    pull(goals);
}

void ShapeEdit::smooth(int passes) {
    if (mode_ == ShapeMode::AsCloth)
        wanted_ = convertedPoints<double>(geometryIn(*viewport_.shot().frame, cloth_).positions);
    for (int pass = 0; pass < passes; ++pass) mesh_.smooth(selection_, wanted_);
    std::vector<cloth::ShapeGoal> goals;
    goals.reserve(selection_.size());
    for (const auto [vertex, weight] : selection_) goals.push_back({vertex, wanted_[vertex], weight});
    pull(goals);
}

void ShapeEdit::pull(const std::vector<cloth::ShapeGoal>& goals) {
    if (mode_ == ShapeMode::RestShape) return show({{cloth_, convertedPoints<float>(wanted_)}});
    if (!job_) job_ = ShapingJob::start(scene_, viewport_.document().assets(), cloth_, freed_);
    job_->setGoals(goals);
}

void ShapeEdit::show(const cloth::ClothPositions& positions) {
    auto frame = std::make_shared<Frame>(*frame_);
    for (ObjectFrame& part : frame->objects) {
        if (positions.contains(part.id))
            std::get<MeshGeometry>(part.geometry).positions = positions.at(part.id);
    }
    viewport_.setPreview(std::move(frame));
}

Status ShapeEdit::writeRestShape(Object& object) const {
    auto rest = object.value<PointList>("rest_positions");
    if (rest.empty()) {
        KT_ASSIGN(Mesh mesh, loadMesh(*viewport_.document().assets(), object.meshSource()));
        rest = std::move(mesh.vertices);
    }
    if (rest.size() != wanted_.size()) return badInput("the file has changed since this frame was made"_tr);
    const Transform toWorld = object.placement().transformAt(0);
    for (Vec3& point : rest) point = toWorld.point(point);
    mesh_.transferEdit(wanted_, rest);
    object.setValue("rest_positions", inOwnSpace(object, convertedPoints<float>(rest), 0));
    if (object.isSet("start_shape"))
        object.setValue("start_shape", inOwnSpace(object, convertedPoints<float>(wanted_), 0));
    return {};
}

void ShapeEdit::finish(const QString& label) {
    if (wanted_ == mesh_.positions() && !job_) return cancel();
    cloth::ClothPositions positions{{cloth_, convertedPoints<float>(wanted_)}};
    if (job_) {
        Result<cloth::ClothPositions> shaped = readWithProgress<cloth::ClothPositions>(
            viewport_.window(), tr("Shaping…"),
            [job = job_](JobControl& control) { return job->finish(control.stop); });
        if (!shaped && shaped.error().fault != Fault::Cancelled) viewport_.report(shaped.error());
        if (!shaped || shaped->empty()) return cancel();
        positions = *std::move(shaped);
    }
    showing_.stop();
    auto first = std::make_shared<Frame>(*frame_);
    first->index = 0;
    first->time = 0;
    frame_ = std::move(first);
    show(positions);

    const bool edited = viewport_.report(viewport_.document().tryEdit(label, [&](Scene& scene) -> Status {
        scene = *scene_;
        if (mode_ == ShapeMode::RestShape) return writeRestShape(*scene.find(cloth_));
        for (const auto& [id, points] : positions)
            scene.find(id)->setValue("start_shape", inOwnSpace(*scene.find(id), points, 0));
        return {};
    }));
    if (!edited) return cancel();
    viewport_.simulation().seek(0);
    viewport_.endPreview();
}

void ShapeEdit::cancel() {
    showing_.stop();
    viewport_.setPreview(nullptr);
}

}  // namespace kinetake
