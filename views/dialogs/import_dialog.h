#pragma once

#include <QDialog>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "model/frame/frame.h"
#include "model/geometry/mesh_report.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/scene_import.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace kinetake {

class ImportPreview;
class NumberField;
class PartList;

/// A mesh file that has been read, with a first guess at how to import it.
struct ImportSource {
    std::shared_ptr<FileAssets> assets = std::make_shared<FileAssets>();
    std::shared_ptr<const MeshFile> file;
    std::vector<Message> warnings;
    std::vector<PlacedSurface> surfaces;  ///< What the open scene has.
    MeshImport guessAlone, guessInScene;
};

/// Shows progress, and offers Cancel, if the file is large.
Result<ImportSource> readImportSource(QWidget* parent, const std::string& path, const ScenePtr& scene,
                                      const std::shared_ptr<Assets>& sceneAssets);

/// Chooses what a mesh file's parts become, beside a picture of the outcome.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `scene` is the open one; `replaceable` says that it is only an example.
    ImportDialog(const ImportSource& source, const Scene& scene, bool replaceable, QWidget* parent);

    /// Returns the new objects.
    std::vector<ObjectId> importInto(Scene& scene) const;
    /// What it decided that a person might not expect, as sentences; often none.
    QStringList notes() const;
    /// Of the file and of the surfaces that it joins.
    Aabb sceneBounds() const;
    bool startsNewProject() const;

private:
    enum class Place { AsInFile, Centred, Shared };

    Aabb bounds() const { return importBounds(import_, *source_.file); }
    /// None, if it starts a new project.
    PlacedSurfaces surfaces() const;
    QFormLayout* buildSettings();
    void addClipSettings(QFormLayout& form);
    void addClothSettings(QFormLayout& form);
    void guessAgain();
    void showChoices();
    QComboBox* addChoice(QFormLayout& form, const char* id, const QString& label, const QStringList& options,
                         const std::function<void(int)>& choose);
    void refresh(bool reframe);
    void showMarks();
    void analyseCloth();
    void showReport(std::optional<MeshReport> report);
    void lookAtFinding();

    ImportSource source_;
    MeshImport import_;
    std::vector<const PlacedSurface*> garments_;  ///< Those of the scene that its collider stands inside.
    bool supportChosen_ = false;                  ///< Until then, the support follows the other choices.
    std::optional<MeshReport> report_;
    int analysis_ = 0;  ///< Counts them, so that a late answer to an earlier one is dropped.
    bool analysing_ = false;

    ImportPreview* preview_;
    PartList* parts_;
    QLabel* size_;
    NumberField* height_ = nullptr;
    QComboBox *units_ = nullptr, *up_ = nullptr, *place_ = nullptr;
    // These two stay null for a file without clips.
    QComboBox* clip_ = nullptr;
    QLabel* clipNote_ = nullptr;
    // These five stay null in a program without cloth.
    NumberField* weld_ = nullptr;
    QPushButton* suggestedWeld_ = nullptr;
    QComboBox* support_ = nullptr;
    QCheckBox *fit_ = nullptr, *proxy_ = nullptr;
    QListWidget* findings_;
    QLabel* advice_;
    QCheckBox* newProject_;
    QPushButton* accept_ = nullptr;
};

}  // namespace kinetake
