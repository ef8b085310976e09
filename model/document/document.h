#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QString>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/core/function_ref.h"
#include "model/scene/assets.h"
#include "model/scene/scene.h"

class QUndoStack;

namespace kinetake {

class InputFiles;
class ProjectAssets;

/// Some vertices of one object's mesh.
struct VertexSelection {
    ObjectId object = sceneId;
    Indices vertices;  ///< Ascending.

    friend bool operator==(const VertexSelection&, const VertexSelection&) = default;
};

/// What tells one version of a project's file from another.
struct DiskStamp {
    std::int64_t modified = 0, size = 0;
    friend bool operator==(const DiskStamp&, const DiskStamp&) = default;
};

/// The open project: its scene, history, selection and file. The scene is always valid.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = FunctionRef<void(Scene&)>;
    using FallibleChange = FunctionRef<Status(Scene&)>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const ScenePtr& scene() const { return scene_; }
    /// Serves the scene's paths, from the disk, the examples or an opened take.
    std::shared_ptr<Assets> assets() const;
    ProjectAssets& projectAssets() const { return *assets_; }
    QUndoStack& undoStack() const { return *undoStack_; }

    /// One undo step, named by `label`. A change that leaves the scene invalid is refused, and one that
    /// leaves it equal is no step. Edits with the same `mergeKey` in quick succession, as from a wheel, are
    /// one step.
    Status edit(const QString& label, Change change, const QString& mergeKey = {});
    /// The same for a change that can itself refuse, such as `renameObject`.
    Status tryEdit(const QString& label, FallibleChange change, const QString& mergeKey = {});

    /// Lets a feature complete every edit, as part of the same undo step, for as long as `owner` lives.
    using EditFilter = std::function<void(const Scene& before, Scene& after)>;
    void addEditFilter(QObject& owner, EditFilter filter);

    /// Every edit until `endGesture` is one undo step, named by the first of them.
    void beginGesture();
    void endGesture();
    /// Ends the gesture with the scene as it was before, and no step.
    void cancelGesture();
    bool inGesture() const { return gesture_.has_value(); }

    /// In the order of selecting, so the last is the active one. Objects that go are dropped from it.
    const std::vector<ObjectId>& selection() const { return selection_; }
    bool isSelected(ObjectId id) const;
    void select(std::vector<ObjectId> ids);
    const VertexSelection& vertexSelection() const { return vertexSelection_; }
    void selectVertices(VertexSelection selection);

    /// Keeps one of the scene's own display properties, such as `view_eye`, for the next save. Looking round
    /// is no edit: it makes no undo step, no signal and no modified mark. `opened` is the time to read them.
    void setViewValue(const std::string& property, Value value);
    /// The scene with those values, as it would be saved.
    Scene sceneWithView() const;

    /// Starts an untitled project.
    void reset(Scene scene = {});
    /// Opens a project, a take or "example:ID". The last two are untitled. On failure nothing changes.
    Status open(const std::string& path);
    /// Opens a scene as unsaved changes to the project at `path`, which may be empty.
    void recover(Scene scene, std::string path, std::string origin, std::shared_ptr<ProjectAssets> assets);
    /// Needs a path. It overwrites, so ask `changedOnDisk` first.
    Status save();
    Status saveAs(const std::string& path);

    /// The project's file; empty while it is untitled.
    const std::string& path() const { return path_; }
    /// What was opened: a project, a take or "example:ID". Empty for a new project.
    const std::string& origin() const { return origin_; }
    /// For the title bar: the file's or the example's name, or "Untitled".
    QString title() const;
    bool isModified() const { return modified_; }
    /// Whether another program has written the project's file since it was opened or saved.
    bool changedOnDisk() const;
    /// Of the file that the scene came from or was last saved to; nothing if there was none.
    const std::optional<DiskStamp>& diskStamp() const { return stamp_; }
    /// For recovered work, which was made from the file as it was then.
    void setDiskStamp(std::optional<DiskStamp> stamp) { stamp_ = stamp; }
    /// The files that the scene reads. It reads any that it has not yet.
    InputFiles inputFiles() const;

    /// The paths in the scene at which there is no file.
    std::vector<std::string> missingFiles() const;
    /// Points everything that names one file at another, or at a take's key, as one undo step.
    Status relocate(const std::string& from, const std::string& to);

Q_SIGNALS:
    /// After every edit, undo, redo and opening.
    void sceneChanged();
    /// Of objects or of vertices.
    void selectionChanged();
    /// Another project replaces this one, so its ids name other objects. It comes before `sceneChanged`.
    void replaced();
    /// Another project has replaced this one. It comes after `sceneChanged`.
    void opened();
    void saved();
    /// The path, the title or the modified mark.
    void stateChanged();
    void gestureEnded();

private:
    class Step;
    struct Gesture {
        ScenePtr before;
        QString label;
    };

    static std::optional<DiskStamp> stampOf(const std::string& path);
    void setScene(ScenePtr scene);
    void replace(Scene scene, std::string path, std::string origin, std::shared_ptr<ProjectAssets> assets);
    void updateModified();

    ScenePtr scene_;
    std::shared_ptr<ProjectAssets> assets_;
    QUndoStack* undoStack_;
    std::optional<Gesture> gesture_;
    std::multimap<const QObject*, EditFilter> filters_;
    QElapsedTimer sinceEdit_;
    std::vector<ObjectId> selection_;
    VertexSelection vertexSelection_;
    std::map<std::string, Value> view_;
    std::string path_, origin_;
    std::optional<DiskStamp> stamp_;
    bool modified_ = false;
};

}  // namespace kinetake
