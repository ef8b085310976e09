#include "views/dialogs/export_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

#include "model/io/files/files.h"
#include "views/render/core/scene_camera.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/icons.h"
#include "views/widgets/messages.h"
#include "views/widgets/progress.h"
#include "views/widgets/text.h"

namespace kinetake {

ExportDialog::ExportDialog(ExportContext context, QWidget* parent)
    : QDialog(parent),
      context_(std::move(context)),
      objects_(choiceBox("object")),
      formats_(choiceBox("format")),
      frames_(choiceBox("frames")),
      first_(wholeNumberBox("first", tr("First frame"), 0, context_.last->index, 0)),
      last_(wholeNumberBox("last", tr("Last frame"), 0, context_.last->index, 0)),
      path_(new QLineEdit),
      formatHint_(plainLabel({}, "hint")),
      summary_(plainLabel({}, "hint")) {
    setWindowTitle(tr("Export"));
    frames_->addItems({tr("All that are recorded"), tr("The one at the playhead"), tr("A range")});
    frames_->setAccessibleName(tr("Frames"));
    for (QSpinBox* field : {first_, last_}) {
        field->setKeyboardTracking(false);
        field->setMinimumWidth(72);
    }
    path_->setObjectName("path");
    path_->setAccessibleName(tr("File"));
    formatHint_->setWordWrap(true);
    formatHint_->setAlignment(Qt::AlignTop);
    formatHint_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);

    auto* range = new QHBoxLayout;
    range->setSpacing(8);
    range->addWidget(frames_, 1);
    range->addWidget(first_);
    range->addWidget(plainLabel("–"));
    range->addWidget(last_);
    auto* file = new QHBoxLayout;
    file->setSpacing(8);
    file->addWidget(path_, 1);
    file->addWidget(choose);
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(14);
    form->addRow(tr("Object"), objects_);
    form->addRow(tr("Format"), formats_);
    form->addRow(QString(), formatHint_);
    form->addRow(frames_->accessibleName(), range);
    form->addRow(path_->accessibleName(), file);
    form->addRow(QString(), summary_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    start->setObjectName("export");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(10);
    column->addLayout(form);
    column->addStretch();
    column->addWidget(buttons);
    start->setDefault(true);
    setMinimumWidth(560);

    path_->setText(QDir(context_.folder).filePath("export"));
    listObjects();
    if (!hasObjects()) return;
    listFormats();

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(objects_, &QComboBox::activated, this, &ExportDialog::listFormats);
    connect(formats_, &QComboBox::activated, this, &ExportDialog::showFrames);
    connect(frames_, &QComboBox::activated, this, &ExportDialog::showFrames);
    connect(first_, &QSpinBox::valueChanged, this, [this](int first) {
        last_->setValue(std::max(first, last_->value()));
        showFrames();
    });
    connect(last_, &QSpinBox::valueChanged, this, [this](int last) {
        first_->setValue(std::min(last, first_->value()));
        showFrames();
    });
    connect(path_, &QLineEdit::textEdited, this, [this] { namedByPerson_ = true; });
    connect(path_, &QLineEdit::editingFinished, this, &ExportDialog::followTypedExtension);
    connect(path_, &QLineEdit::textChanged, start,
            [start](const QString& path) { start->setEnabled(!path.trimmed().isEmpty()); });
}

bool ExportDialog::hasObjects() const {
    return objects_->count() > 0;
}

const ExportFormat& ExportDialog::format() const {
    return exportFormats().at(formats_->currentData().toUInt());
}

void ExportDialog::listObjects() {
    const Scene& scene = *context_.source.scene;
    const Object* parent = scene.parentOf(context_.selected);
    for (const Object* object : scene.objects()) {
        const auto fits = [&](const ExportFormat& format) {
            return exportablePart(*context_.last, object->id, format);
        };
        if (std::ranges::none_of(exportFormats(), fits)) continue;
        objects_->addItem(typeIcon(*object->type), toQt(object->name), object->id);
        // A body stands for its system, and a source for its smoke.
        if (object->id == context_.selected || object == parent)
            objects_->setCurrentIndex(objects_->count() - 1);
    }
    if (hasObjects()) objects_->addItem(typeIcon(sceneType()), tr("The whole scene"), sceneId);
}

void ExportDialog::listFormats() {
    const QVariant chosen = formats_->currentData();
    formats_->clear();
    for (unsigned k = 0; k < exportFormats().size(); ++k) {
        const ExportFormat& format = exportFormats()[k];
        const ObjectId object = objects_->currentData().toUInt();
        if (object == sceneId ? !format.holdsScene : !exportablePart(*context_.last, object, format))
            continue;
        formats_->addItem(QString("%1 (%2)").arg(translated(format.label), toQt(format.extension)), k);
    }
    formats_->setCurrentIndex(std::max(0, formats_->findData(chosen)));
    showFrames();
}

void ExportDialog::showFrames() {
    const int frames = frames_->currentIndex();
    if (frames != Range) {
        const QSignalBlocker firstQuiet(first_), lastQuiet(last_);
        first_->setValue(frames == ThisFrame ? static_cast<int>(context_.playhead) : 0);
        last_->setValue(frames == ThisFrame ? first_->value() : last_->maximum());
    }
    first_->setEnabled(frames == Range);
    last_->setEnabled(frames == Range);
    formatHint_->setText(translated(format().help));

    const SceneSettings settings = context_.source.scene->settings();
    const QLocale locale;
    summary_->setText(tr("From %1 s to %2 s, at %3 frames a second. Metres, with Y up.")
                          .arg(locale.toString(settings.timeOf(first_->value()), 'f', 2),
                               locale.toString(settings.timeOf(last_->value()), 'f', 2),
                               locale.toString(settings.fps)));
    fitFileName();
}

/// Gives the name its format's extension, and the place for the frame's number if it needs one.
void ExportDialog::fitFileName() {
    const QString typed = path_->text().trimmed();
    const qsizetype nameStart = typed.lastIndexOf('/') + 1;
    QString name = typed.mid(nameStart);
    for (const ExportFormat& other : exportFormats()) {
        if (name.endsWith(toQt(other.extension), Qt::CaseInsensitive)) name.chop(std::ssize(other.extension));
    }
    if (!namedByPerson_ || name.isEmpty())
        name = objects_->currentText().replace(QRegularExpression(R"([/\\#]|^\.)"), "_");
    if (!format().oneFramePerFile) name.remove(QRegularExpression("_##+$"));
    if (format().oneFramePerFile && first_->value() < last_->value() && !isSequencePath(name.toStdString()))
        name += "_####";
    path_->setText(typed.left(nameStart) + name + toQt(format().extension));
}

void ExportDialog::followTypedExtension() {
    const std::string extension = extensionOf(path_->text().trimmed().toStdString());
    for (int row = 0; row < formats_->count(); ++row) {
        if (exportFormats().at(formats_->itemData(row).toUInt()).extension == extension)
            formats_->setCurrentIndex(row);
    }
    showFrames();
}

void ExportDialog::browse() {
    const QString filter = QString("%1 (*%2)").arg(translated(format().label), toQt(format().extension));
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), path_->text(), filter, nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty()) return;
    namedByPerson_ = true;
    path_->setText(path);
    followTypedExtension();
}

ExportRequest ExportDialog::request() const {
    return {objects_->currentData().toUInt(),
            QDir(context_.folder).absoluteFilePath(path_->text()).toStdString(),
            FrameRange{first_->value(), last_->value()}};
}

bool ExportDialog::mayReplace(const ExportRequest& request) {
    const FrameIndex last = format().oneFramePerFile ? request.frames->last : request.frames->first;
    for (FrameIndex k = request.frames->first; k <= last; ++k) {
        const QFileInfo file(toQt(format().oneFramePerFile ? numberedPath(request.path, k) : request.path));
        if (file.exists()) return confirmReplacing(this, file.filePath(), last > request.frames->first);
    }
    return true;
}

void ExportDialog::accept() {
    followTypedExtension();
    ExportRequest job = request();
    job.cameraPose = poseOfCamera;
    if (!mayReplace(job)) return;
    const QString title = tr("Exporting %1…").arg(QFileInfo(toQt(job.path)).fileName());
    std::vector<Message> warnings;
    job.warn = [&](const Message& warning) { warnings.push_back(warning); };
    const Status status = runWithProgress(this, title, [&](JobControl& control) {
        job.progress = [&](FrameIndex done, FrameIndex total) {
            control.progress = static_cast<double>(done) / static_cast<double>(total);
            return !control.stop;
        };
        return exportObject(context_.source, job);
    });
    if (status) {
        showWarnings(this, tr("It was exported, with a warning."), warnings);
        QDialog::accept();
    } else {
        showErrorDialog(this, tr("It could not be exported."), status.error());
    }
}

}  // namespace kinetake
