#pragma once

#include <QDialog>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "model/frame/frame.h"
#include "model/geometry/mesh_report.h"
#include "model/io/import/file_assets.h"
#include "model/io/import/mesh_import.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace kinetake {

class NumberField;
class PartList;
class SceneView;

/// A mesh file that has been read, with a first guess at how to import it.
struct ImportSource {
    std::shared_ptr<FileAssets> assets = std::make_shared<FileAssets>();
    std::shared_ptr<const MeshFile> file;
    std::vector<Message> warnings;
    MeshImport guess;
};

/// Shows progress, and offers Cancel, if the file is large.
Result<ImportSource> readImportSource(QWidget* parent, const std::string& path);

/// Chooses what a mesh file's parts become, beside a picture of the outcome.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `scene` is the open one; `replaceable` says that it is only an example.
    ImportDialog(const ImportSource& source, const Scene& scene, bool replaceable, QWidget* parent);

    std::vector<Object> objects() const { return importedObjects(import_, *source_.file); }
    Aabb bounds() const { return importBounds(import_, *source_.file); }
    bool startsNewProject() const;

private:
    QFormLayout* buildSettings();
    QComboBox* addChoice(QFormLayout& form, const char* id, const QString& label, const QStringList& options,
                         int current, const std::function<void(int)>& choose);
    void refresh(bool reframe);
    void showPreview();
    void showMarks();
    void analyseCloth();
    void showReport(std::optional<MeshReport> report);
    void lookAtFinding();

    ImportSource source_;
    MeshImport import_;
    MeshGeometry cloth_;
    std::optional<MeshReport> report_;
    int analysis_ = 0;  ///< Counts them, so that a late answer to an earlier one is dropped.
    bool analysing_ = false;

    SceneView* preview_;
    PartList* parts_;
    QLabel* size_;
    NumberField* height_ = nullptr;
    // These three stay null in a program without cloth.
    NumberField* weld_ = nullptr;
    QPushButton* suggestedWeld_ = nullptr;
    QComboBox* support_ = nullptr;
    QListWidget* findings_;
    QLabel* advice_;
    QCheckBox* newProject_;
    QPushButton* accept_ = nullptr;
};

}  // namespace kinetake
