#pragma once

#include <QDialog>

#include "views/render/offscreen/picture_export.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace kinetake {

/// Asks how to draw a picture, a sequence or a video. The caller asks for the file, and does the work.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    enum class Output { Picture, Sequence, Video };

    /// `onShow` is what the viewport shows now.
    PictureDialog(const Shot& onShow, FrameIndex recordedFrames, FrameIndex lastFrame, QWidget* parent);

    Output output() const;
    /// All but the path and the progress.
    PictureRequest request() const;

private:
    void addSizeRows(QFormLayout& form);
    void refresh();

    Shot onShow_;
    FrameIndex recordedFrames_;
    QComboBox *output_, *preset_, *camera_, *mode_;
    QSpinBox *width_, *height_, *first_, *last_;
    QCheckBox* grid_;
    QLabel* summary_;
};

}  // namespace kinetake
