#include "views/dialogs/picture_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "model/sim/camera_type.h"
#include "views/render/core/scene_camera.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

QCheckBox* optionBox(const char* id, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    return box;
}

QLayout* pairOfBoxes(QWidget* first, const QString& between, QWidget* second) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(first, 1);
    row->addWidget(plainLabel(between, "hint"));
    row->addWidget(second, 1);
    return row;
}

}  // namespace

PictureDialog::PictureDialog(const Shot& onShow, PlotChoice plot, FrameIndex recordedFrames,
                             FrameIndex lastFrame, QWidget* parent)
    : QDialog(parent),
      onShow_(onShow),
      plot_(std::move(plot)),
      recordedFrames_(recordedFrames),
      output_(choiceBox("output",
                        {tr("This frame (PNG)"), tr("A picture for each frame (PNG)"), tr("Video (MP4)"),
                         tr("Video for editing (ProRes MOV)"), tr("Video for the web (WebM)")})),
      preset_(choiceBox("preset")),
      camera_(choiceBox("camera")),
      mode_(choiceBox("mode", {tr("Points"), tr("Lines"), tr("Fill")})),
      width_(wholeNumberBox("width", tr("Width"), 16, longestPictureSide, 1920)),
      height_(wholeNumberBox("height", tr("Height"), 16, longestPictureSide, 1080)),
      first_(wholeNumberBox("first", tr("First frame"), 0, lastFrame, 0)),
      last_(wholeNumberBox("last", tr("Last frame"), 0, lastFrame,
                           recordedFrames > 1 ? recordedFrames - 1 : lastFrame)),
      grid_(optionBox("grid", tr("Draw the grid"))),
      transparent_(optionBox("transparent", tr("Transparent background"))),
      turntable_(optionBox("turntable", tr("Turntable: go once round the scene"))),
      withPlot_(optionBox("plot", tr("Include the plot"))),
      withGhost_(optionBox("ghost", tr("Include the ghost take"))),
      summary_(plainLabel({}, "hint")) {
    setWindowTitle(tr("Render"));
    setMinimumWidth(420);

    camera_->addItem(tr("The viewport's view"), sceneId);
    for (const Object* camera : onShow.scene->objectsOfType(cameraType()))
        camera_->addItem(toQt(camera->name), camera->id);
    if (const Object* active = activeCamera(*onShow.scene))
        camera_->setCurrentIndex(camera_->findData(active->id));
    mode_->setCurrentIndex(static_cast<int>(onShow.mode));
    grid_->setChecked(onShow.grid);
    summary_->setWordWrap(true);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(2 * summary_->fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* render = buttons->addButton(tr("Render…"), QDialogButtonBox::AcceptRole);
    render->setObjectName("render");
    render->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 16);
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(9);
    form->addRow(tr("Output"), output_);
    form->addRow(tr("Frames"), pairOfBoxes(first_, "–", last_));
    addSizeRows(*form);
    form->addRow(tr("Camera"), camera_);
    form->addRow(tr("Mode"), mode_);
    for (QCheckBox* box : {grid_, transparent_, turntable_, withPlot_, withGhost_})
        form->addRow(QString(), box);
    withPlot_->setEnabled(!plot_.curves.empty());
    withGhost_->setEnabled(onShow.ghost != nullptr);
    withGhost_->setChecked(onShow.ghost != nullptr);
    form->addRow(summary_);
    form->addRow(buttons);

    connect(output_, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
    for (QSpinBox* box : {width_, height_, first_, last_})
        connect(box, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
    refresh();
}

void PictureDialog::addSizeRows(QFormLayout& form) {
    preset_->addItem(tr("HD"), QSize(1280, 720));
    preset_->addItem(tr("Full HD"), QSize(1920, 1080));
    preset_->addItem(tr("4K"), QSize(3840, 2160));
    preset_->addItem(tr("Square"), QSize(1080, 1080));
    preset_->addItem(tr("Portrait"), QSize(1080, 1920));
    preset_->setPlaceholderText(tr("Custom"));
    connect(preset_, &QComboBox::activated, this, [this] {
        const QSize size = preset_->currentData().toSize();
        width_->setValue(size.width());
        height_->setValue(size.height());
    });
    form.addRow(tr("Size"), preset_);
    form.addRow(tr("Pixels"), pairOfBoxes(width_, "×", height_));
}

PictureDialog::Output PictureDialog::output() const {
    return static_cast<Output>(output_->currentIndex());
}

bool PictureDialog::includesGhost() const {
    return withGhost_->isChecked();
}

PictureRequest PictureDialog::request() const {
    const FrameIndex shown = onShow_.frame->index;
    const auto [first, last] = std::minmax({first_->value(), last_->value()});
    PictureRequest request{
        .frames = output() == Output::Picture ? FrameRange{shown, shown} : FrameRange{first, last},
        .size = {width_->value(), height_->value()},
        .mode = static_cast<DrawMode>(mode_->currentIndex()),
        .grid = grid_->isChecked(),
        .transparent = transparent_->isEnabled() && transparent_->isChecked(),
        .turntable = turntable_->isEnabled() && turntable_->isChecked(),
        .plot = withPlot_->isChecked() ? std::optional(plot_) : std::nullopt,
        .camera = camera_->currentData().toUInt(),
        .assets = onShow_.assets};
    // H.264 keeps its colours for squares of four pixels.
    if (output() >= Output::Mp4) request.size = {width_->value() / 2 * 2, height_->value() / 2 * 2};
    if (request.camera == sceneId) request.view = onShow_.projection.camera();
    return request;
}

void PictureDialog::refresh() {
    const bool single = output() == Output::Picture;
    first_->setEnabled(!single);
    last_->setEnabled(!single);
    turntable_->setEnabled(!single);
    transparent_->setEnabled(output() != Output::Mp4);
    preset_->setCurrentIndex(preset_->findData(QSize(width_->value(), height_->value())));

    const PictureRequest wanted = request();
    const double seconds = static_cast<double>(wanted.frames->count()) / onShow_.scene->settings().fps;
    QString text = single ? tr("Frame %1, at %2 × %3.").arg(wanted.frames->first)
                          : tr("%1 frames, lasting %2 s, at %3 × %4.")
                                .arg(wanted.frames->count())
                                .arg(locale().toString(seconds, 'f', 2));
    text = text.arg(wanted.size.width()).arg(wanted.size.height());
    if (wanted.frames->last >= std::max<FrameIndex>(recordedFrames_, 1))
        text += '\n' + tr("Frames that are not recorded yet are simulated first.");
    summary_->setText(text);
}

}  // namespace kinetake
