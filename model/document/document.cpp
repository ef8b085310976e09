#include "model/document/document.h"

#include <QUndoStack>
#include <filesystem>
#include <set>

#include "model/document/opening.h"
#include "model/document/project_assets.h"
#include "model/io/files/files.h"
#include "model/io/files/sequence.h"
#include "model/io/scene/input_files.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"
#include "model/io/scene/unpack.h"
#include "model/scene/traits.h"
#include "model/scene/validation.h"

namespace kinetake {
namespace {

/// Each step holds a whole scene, so this bounds the memory of a long day's work.
constexpr int maxUndoSteps = 2000;
constexpr qint64 mergeWindowMs = 1000;

}  // namespace

/// The one kind of undo step: a swap of scenes.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, ScenePtr before, ScenePtr after, QString mergeKey = {},
         bool mayJoin = false)
        : QUndoCommand(label),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)),
          mergeKey_(std::move(mergeKey)),
          mayJoin_(mayJoin) {}

    void undo() override { swapTo(before_); }
    void redo() override { swapTo(after_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (!next.mayJoin_ || next.mergeKey_ != mergeKey_) return false;
        after_ = next.after_;
        setObsolete(*after_ == *before_);
        return true;
    }

private:
    void swapTo(const ScenePtr& scene) {
        // Undoing in the middle of a gesture drops what the gesture has done so far.
        if (document_.gesture_) document_.gesture_->before = scene;
        document_.setScene(scene);
    }

    Document& document_;
    ScenePtr before_, after_;
    QString mergeKey_;
    bool mayJoin_;
};

Document::Document(QObject* parent)
    : QObject(parent),
      scene_(std::make_shared<const Scene>()),
      assets_(std::make_shared<ProjectAssets>()),
      undoStack_(new QUndoStack(this)) {
    undoStack_->setUndoLimit(maxUndoSteps);
    connect(undoStack_, &QUndoStack::cleanChanged, this, &Document::updateModified);
}

Document::~Document() {
    undoStack_->disconnect(this);
}

std::shared_ptr<Assets> Document::assets() const {
    return assets_;
}

Status Document::edit(const QString& label, Change change, const QString& mergeKey) {
    const auto infallible = [&](Scene& scene) {
        change(scene);
        return Status();
    };
    return tryEdit(label, infallible, mergeKey);
}

Status Document::tryEdit(const QString& label, FallibleChange change, const QString& mergeKey) {
    auto edited = std::make_shared<Scene>(*scene_);
    KT_TRY(change(*edited));
    if (*edited == *scene_) return {};
    KT_TRY(validate(*edited));
    for (const auto& [owner, filter] : filters_) filter(*scene_, *edited);
    if (gesture_) {
        if (gesture_->label.isEmpty()) gesture_->label = label;
        setScene(std::move(edited));
        return {};
    }
    const bool quick = sinceEdit_.isValid() && !sinceEdit_.hasExpired(mergeWindowMs);
    sinceEdit_.start();
    undoStack_->push(new Step(*this, label, scene_, std::move(edited), mergeKey, quick));
    return {};
}

void Document::addEditFilter(QObject& owner, EditFilter filter) {
    filters_.emplace(&owner, std::move(filter));
    connect(&owner, &QObject::destroyed, this, [this](const QObject* gone) { filters_.erase(gone); });
}

void Document::beginGesture() {
    endGesture();
    gesture_ = Gesture{scene_};
}

void Document::endGesture() {
    if (!gesture_) return;
    const Gesture ended = *std::exchange(gesture_, std::nullopt);
    if (*ended.before != *scene_) undoStack_->push(new Step(*this, ended.label, ended.before, scene_));
    updateModified();
    Q_EMIT gestureEnded();
}

void Document::cancelGesture() {
    if (!gesture_) return;
    setScene(gesture_->before);
    endGesture();
}

void Document::setScene(ScenePtr scene) {
    if (scene == scene_) return;
    const ScenePtr old = std::exchange(scene_, std::move(scene));
    bool deselected = std::erase_if(selection_, [&](ObjectId id) { return !scene_->find(id); }) > 0;
    if (vertexSelection_.object != sceneId) {
        // Vertex numbers mean nothing in another mesh.
        const auto meshOf = [&](const Scene& holder) {
            const Object* object = holder.find(vertexSelection_.object);
            return object && object->type->has(Trait::MeshSource)
                       ? std::optional(
                             std::pair(object->value<std::string>("mesh"), object->value<Names>("part")))
                       : std::nullopt;
        };
        if (meshOf(*scene_) != meshOf(*old)) {
            vertexSelection_ = {};
            deselected = true;
        }
    }
    Q_EMIT sceneChanged();
    if (deselected) Q_EMIT selectionChanged();
    if (gesture_) updateModified();
}

void Document::updateModified() {
    const bool modified = !undoStack_->isClean() || (gesture_ && gesture_->before != scene_);
    if (std::exchange(modified_, modified) != modified) Q_EMIT stateChanged();
}

bool Document::isSelected(ObjectId id) const {
    return std::ranges::find(selection_, id) != selection_.end();
}

void Document::select(std::vector<ObjectId> ids) {
    std::set<ObjectId> unused;
    for (const Object* object : scene_->objects()) unused.insert(object->id);
    std::erase_if(ids, [&](ObjectId id) { return unused.erase(id) == 0; });
    if (ids == selection_) return;
    selection_ = std::move(ids);
    if (!isSelected(vertexSelection_.object)) vertexSelection_ = {};
    Q_EMIT selectionChanged();
}

void Document::selectVertices(VertexSelection selection) {
    Indices& vertices = selection.vertices;
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    if (vertices.empty() || !scene_->find(selection.object)) selection = {};
    if (selection == vertexSelection_) return;
    vertexSelection_ = std::move(selection);
    Q_EMIT selectionChanged();
}

void Document::setViewValue(const std::string& property, Value value) {
    const Descriptor* descriptor = sceneType().find(property);
    if (descriptor && descriptor->check({value})) view_[property] = std::move(value);
}

Scene Document::sceneWithView() const {
    Scene scene = *scene_;
    for (const auto& [property, value] : view_) scene.root.setValue(property, value);
    return scene;
}

void Document::replace(Scene scene, std::string path, std::string origin,
                       std::shared_ptr<ProjectAssets> assets) {
    const bool hadGesture = std::exchange(gesture_, std::nullopt).has_value();
    scene_ = std::make_shared<const Scene>(std::move(scene));
    assets_ = std::move(assets);
    path_ = std::move(path);
    origin_ = std::move(origin);
    stamp_ = stampOf(path_);
    selection_.clear();
    vertexSelection_ = {};
    view_.clear();
    Q_EMIT replaced();
    undoStack_->clear();
    // Clearing a stack that is empty leaves it unclean, as recovering made it.
    undoStack_->setClean();
    updateModified();
    if (hadGesture) Q_EMIT gestureEnded();
    Q_EMIT sceneChanged();
    Q_EMIT selectionChanged();
    Q_EMIT stateChanged();
    Q_EMIT opened();
}

void Document::reset(Scene scene) {
    replace(std::move(scene), {}, {}, std::make_shared<ProjectAssets>());
}

Status Document::open(const std::string& path) {
    KT_ASSIGN(ReadProject project, readProject(path));
    replace(std::move(project.scene), std::move(project.path), std::move(project.origin),
            std::move(project.assets));
    return {};
}

void Document::recover(Scene scene, std::string path, std::string origin,
                       std::shared_ptr<ProjectAssets> assets) {
    replace(std::move(scene), std::move(path), std::move(origin), std::move(assets));
    undoStack_->resetClean();
}

Status Document::save() {
    return saveAs(path_);
}

Status Document::saveAs(const std::string& path) {
    if (path.empty()) return badInput("the project has no file yet"_tr);
    if (isTakePath(path)) return badInput("a project's name can't end in .take"_tr).in(path);
    endGesture();
    const std::string target = absolutePathOf(path);
    Scene scene = sceneWithView();
    KT_TRY(unpackFiles(scene, *assets_, target));
    KT_TRY(writeSceneFile(scene, target));
    path_ = origin_ = target;
    stamp_ = stampOf(path_);
    undoStack_->setClean();
    Q_EMIT saved();
    Q_EMIT stateChanged();
    return {};
}

QString Document::title() const {
    if (origin_.empty()) return tr("Untitled");
    return QString::fromStdString(isBuiltInPath(origin_) ? origin_.substr(builtInScheme.size())
                                                         : stemOf(origin_));
}

std::optional<DiskStamp> Document::stampOf(const std::string& path) {
    std::error_code problem;
    const auto size = std::filesystem::file_size(path, problem);
    if (problem) return {};
    return DiskStamp{std::filesystem::last_write_time(path, problem).time_since_epoch().count(),
                     static_cast<std::int64_t>(size)};
}

bool Document::changedOnDisk() const {
    const std::optional<DiskStamp> now = stampOf(path_);
    return now && now != stamp_;
}

InputFiles Document::inputFiles() const {
    return {*scene_, *assets_};
}

std::vector<std::string> Document::missingFiles() const {
    std::set<std::string> missing;
    Scene scene = *scene_;
    static_cast<void>(visitPaths(scene, [&](const Object&, const Descriptor& descriptor, std::string& path) {
        std::error_code problem;
        if (!isBuiltInPath(path) && !path.starts_with(packedScheme) &&
            !std::filesystem::exists(path, problem) &&
            (descriptor.kind != Kind::CachePath || numbersOfSequence(path).empty())) {
            missing.insert(path);
        }
        return Status();
    }));
    return {missing.begin(), missing.end()};
}

Status Document::relocate(const std::string& from, const std::string& to) {
    return tryEdit(tr("Relocate File"), [&](Scene& scene) {
        return visitPaths(scene,
                          [&](const Object&, const Descriptor& descriptor, std::string& path) -> Status {
                              if (path != from) return {};
                              path = to.starts_with(packedScheme) ? to : absolutePathOf(to);
                              return assets_->check(descriptor.kind, path);
                          });
    });
}

}  // namespace kinetake
