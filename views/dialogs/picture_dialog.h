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
    enum class Output { Picture, Sequence, Mp4, Mov, Webm };

    /// `onShow` is what the viewport shows now, and `plot` what the Plots dock does.
    PictureDialog(const Shot& onShow, PlotChoice plot, FrameIndex recordedFrames, FrameIndex lastFrame,
                  QWidget* parent);

    Output output() const;
    bool includesGhost() const;
    /// All but the path, the ghost and the progress.
    PictureRequest request() const;

private:
    void addSizeRows(QFormLayout& form);
    void refresh();

    Shot onShow_;
    PlotChoice plot_;
    FrameIndex recordedFrames_;
    QComboBox *output_, *preset_, *camera_, *mode_;
    QSpinBox *width_, *height_, *first_, *last_;
    QCheckBox *grid_, *transparent_, *turntable_, *withPlot_, *withGhost_;
    QLabel* summary_;
};

}  // namespace kinetake
