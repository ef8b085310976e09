#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QScreen>

#include "model/catalog/catalog.h"
#include "model/io/files/files.h"
#include "model/io/pattern/pattern_file.h"
#include "model/pattern/pattern_objects.h"
#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/scene/traits.h"
#include "model/sim/collider.h"
#include "views/modules/cloth/editor/pattern/pattern_dialogs.h"
#include "views/modules/cloth/editor/pattern/pattern_view.h"
#include "views/tools/viewport.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/progress.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

Result<PatternFile> readPatternWithProgress(QWidget* parent, const QString& path, const std::string& size) {
    return readWithProgress<PatternFile>(
        parent, QObject::tr("Reading %1…").arg(QFileInfo(path).fileName()),
        [file = path.toStdString(), size](JobControl& /*control*/) { return readPatternFile(file, size); });
}

class PatternImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PatternImportDialog)

public:
    PatternImportDialog(const QString& path, const PatternFile& file, bool lacksBody, QWidget* parent)
        : QDialog(parent) {
        setObjectName("pattern_import");
        setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
        summary_->setObjectName("summary");
        notes_->setObjectName("note");
        for (QLabel* label : {summary_, notes_}) {
            label->setWordWrap(true);
            label->setFixedWidth(280);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
        accept_->setObjectName("import");
        accept_->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* side = new QFormLayout;
        side->setVerticalSpacing(10);
        side->addRow(summary_);
        if (!file.sizes.empty()) {
            QComboBox* sizes = choiceBox("size");
            for (const std::string& size : file.sizes) sizes->addItem(toQt(size));
            sizes->setCurrentText(toQt(file.size));
            side->addRow(tr("Size"), sizes);
            connect(sizes, &QComboBox::currentTextChanged, this, [this, path](const QString& size) {
                display(readPatternWithProgress(this, path, size.toStdString()));
            });
        }
        side->addRow(mannequin_);
        mannequin_->setObjectName("add_mannequin");
        mannequin_->setChecked(lacksBody && file.isPlaced);
        mannequin_->setVisible(lacksBody);
        side->addRow(notes_);
        auto* grid = new QGridLayout(this);
        grid->setSpacing(14);
        grid->addWidget(preview_, 0, 0);
        grid->addLayout(side, 0, 1);
        grid->addWidget(buttons, 1, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        resize(QSize(960, 600).boundedTo(screen()->availableSize() - QSize(40, 60)));
        display(file);
    }

    const Object& garment() const { return *preview_->content().garment; }
    bool addsMannequin() const { return mannequin_->isChecked(); }

private:
    void display(const Result<PatternFile>& file) {
        accept_->setEnabled(static_cast<bool>(file));
        if (!file) {
            preview_->setContent({}, nullptr);
            notes_->setText(sentence(file.error().message));
            return;
        }
        const auto scene = std::make_shared<Scene>();
        const ObjectId id = addObject(*scene, garmentOf(file->pattern, findTypeWith)).id;
        preview_->setContent({scene, id}, nullptr);
        preview_->frameAll();
        Vec3 largest;
        for (const PatternLayout::Piece& piece : preview_->content().pieces)
            largest = componentMax(largest, Aabb::of(piece.polygon).size());
        summary_->setText(
            tr("Panels: %1. Seams: %2.").arg(file->pattern.panels.size()).arg(file->pattern.seams.size()));
        QStringList notes{tr("The widest panel is %1, and the tallest %2.")
                              .arg(centimetres(largest.x), centimetres(largest.y))};
        if (!file->isPlaced)
            notes << tr(
                "This kind of file holds no seams. Place the panels and sew them in the Pattern dock.");
        for (const Message& warning : file->warnings) notes << sentence(warning);
        notes_->setText(notes.join("\n\n"));
    }

    PatternView* preview_ = new PatternView;
    QLabel* summary_ = plainLabel({}, "heading");
    QLabel* notes_ = plainLabel({}, "hint");
    QCheckBox* mannequin_ = new QCheckBox(tr("Add a mannequin to wear it"));
    QPushButton* accept_ = nullptr;
};

}  // namespace

bool importPatternWithDialog(Workbench& bench, const QString& path) {
    Document& document = bench.document();
    const QString name = QFileInfo(path).fileName();
    const auto refuse = [&](const Error& error) {
        bench.showError(QObject::tr("“%1” could not be imported.").arg(name), error);
        return false;
    };
    const Result<PatternFile> file = readPatternWithProgress(&bench.window(), path, {});
    if (!file) return refuse(file.error());
    bench.simulation().pause();
    // An example that was only there as a welcome makes way.
    const bool replaces = isBuiltInPath(document.origin()) && !document.isModified();
    const bool hasBody =
        !replaces && std::ranges::any_of(document.scene()->objects(), [](const Object* object) {
            return object->type->has(Trait::Rigged);
        });
    PatternImportDialog dialog(path, *file, !hasBody, &bench.window());
    if (dialog.exec() != QDialog::Accepted) return false;
    if (replaces) document.reset();
    ObjectId added = sceneId;
    const Status done = document.edit(QObject::tr("Import %1").arg(name), [&](Scene& scene) {
        if (dialog.addsMannequin()) addObject(scene, {.type = &mannequinType()});
        added = addObject(scene, dialog.garment()).id;
    });
    if (!done) return refuse(done.error());
    bench.simulation().seek(0);
    document.select({added});
    bench.viewport().frameSelection();
    return true;
}

}  // namespace kinetake
