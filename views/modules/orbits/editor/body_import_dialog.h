#pragma once

#include <QDialog>
#include <memory>

#include "model/scene/assets.h"
#include "model/solvers/orbits/body_import.h"
#include "views/render/core/camera.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QTableWidget;

namespace kinetake {

class SceneView;

/// Shows the bodies of a table as they were read, in a list and in space, before they enter the scene.
class BodyImportDialog : public QDialog {
    Q_OBJECT

public:
    BodyImportDialog(BodyImport guess, std::shared_ptr<const std::string> text, ScenePtr scene,
                     std::shared_ptr<Assets> assets, QWidget* parent);

    const BodyImport& import() const { return import_; }
    /// As the preview has it.
    Camera camera() const;

private:
    QFormLayout* buildChoices();
    void refresh();
    Status preview();
    void listRows(const orbits::BodyTable& table);

    BodyImport import_;
    std::shared_ptr<const std::string> text_;
    ScenePtr scene_;
    std::shared_ptr<Assets> assets_;

    SceneView* preview_;
    QLabel *summary_, *note_;
    QTableWidget* rows_;
    QComboBox *destination_, *units_;
    QCheckBox *addSun_, *asObjects_;
    QPushButton* accept_ = nullptr;
};

}  // namespace kinetake
