#pragma once

#include <QDialog>
#include <QString>

#include "model/io/export/export.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace kinetake {

/// What an export starts from.
struct ExportContext {
    ExportSource source;
    FramePtr last;  ///< The source's last frame, which shows what there is to export.
    ObjectId selected = sceneId;
    FrameIndex playhead = 0;
    QString folder;
};

/// Chooses an object, a format, frames and a file, and exports. It stays open if that fails or is cancelled.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(ExportContext context, QWidget* parent);

    /// False if the recording holds nothing that any format takes.
    bool hasObjects() const;
    ExportRequest request() const;

    void accept() override;

private:
    enum Frames { AllFrames, ThisFrame, Range };

    const ExportFormat& format() const;
    void listObjects();
    void listFormats();
    void showFrames();
    void fitFileName();
    void followTypedExtension();
    void browse();
    bool mayReplace(const ExportRequest& request);

    ExportContext context_;
    QComboBox *objects_, *formats_, *frames_;
    QSpinBox *first_, *last_;
    QLineEdit* path_;
    QLabel *formatHint_, *summary_;
    bool namedByPerson_ = false;
};

}  // namespace kinetake
