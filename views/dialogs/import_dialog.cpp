#include "views/dialogs/import_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QThreadPool>

#include "model/animation/rig.h"
#include "model/catalog/insertion.h"
#include "views/dialogs/import_preview.h"
#include "views/dialogs/part_list.h"
#include "views/viewport/mesh_defects.h"
#include "views/widgets/clip_choice.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/icons.h"
#include "views/widgets/number_field.h"
#include "views/widgets/progress.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr int findingRole = Qt::UserRole;

QStringList choiceLabels(const char* property) {
    QStringList labels;
    for (const Choice& choice : typeForRole(PartRole::Collider)->find(property)->choices)
        labels << translated(choice.label);
    return labels;
}

QString lengthText(double metres) {
    return metres < 1 ? formatQuantity(metres * 100, "cm", 3) : formatQuantity(metres, "m", 3);
}

QIcon colourDot(const QColor& colour) {
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(6, 6, 20, 20);
    QIcon both(dot);
    both.addPixmap(dot, QIcon::Selected);
    return both;
}

void addFieldPair(QFormLayout& form, const QString& label, const char* id, QWidget* field, QWidget* aside) {
    field->setObjectName(id);
    field->setAccessibleName(label);
    field->setFixedWidth(104);
    auto* pair = new QHBoxLayout;
    pair->setSpacing(8);
    pair->addWidget(field);
    pair->addWidget(aside, 1);
    form.addRow(label, pair);
}

}  // namespace

Result<ImportSource> readImportSource(QWidget* parent, const std::string& path, const ScenePtr& scene,
                                      const std::shared_ptr<Assets>& sceneAssets) {
    const QString title = ImportDialog::tr("Reading %1…").arg(QFileInfo(toQt(path)).fileName());
    return readWithProgress<ImportSource>(parent, title, [=](JobControl& control) -> Result<ImportSource> {
        ImportSource source;
        KT_ASSIGN(source.file, source.assets->mesh(path));
        if (control.stop) return cancelled();
        source.surfaces = placedSurfacesOf(*scene, *sceneAssets);
        source.guessAlone = guessImport(path, *source.file);
        source.guessInScene = guessImportAmong(source.guessAlone, *source.file, source.surfaces);
        source.warnings = source.assets->warnings(path);
        return source;
    });
}

ImportDialog::ImportDialog(const ImportSource& source, const Scene& scene, bool replaceable, QWidget* parent)
    : QDialog(parent),
      source_(source),
      import_(replaceable ? source.guessAlone : source.guessInScene),
      preview_(new ImportPreview),
      parts_(new PartList(*source.file, import_.roles)),
      size_(plainLabel({}, "hint")),
      findings_(new QListWidget),
      advice_(plainLabel({}, "hint")),
      newProject_(new QCheckBox(tr("Start a new project with it"), this)) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(toQt(import_.path)).fileName()));
    const bool sceneEmpty = scene.root.children.empty();
    newProject_->setObjectName("new_project");
    newProject_->setChecked(replaceable);
    newProject_->setHidden(sceneEmpty);
    preview_->setAccessibleName(tr("Preview"));
    preview_->setMinimumSize(320, 320);
    size_->setObjectName("size");
    size_->setWordWrap(true);
    findings_->setObjectName("findings");
    findings_->setAccessibleName(tr("Mesh defects"));
    findings_->setWordWrap(true);
    findings_->setIconSize({16, 16});
    findings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    advice_->setWordWrap(true);
    advice_->setAlignment(Qt::AlignTop);
    advice_->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    // More than a few would squeeze the settings, so they get a column of their own.
    constexpr int mostPartsAboveSettings = 5, partsColumnWidth = 380;
    const bool manyParts = parts_->topLevelItemCount() > mostPartsAboveSettings;
    if (manyParts) {
        parts_->setFixedWidth(partsColumnWidth);
    } else {
        parts_->setFixedHeight(32 + 28 * std::max(parts_->topLevelItemCount(), 2));
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->addWidget(newProject_);
    foot->addWidget(buttons, 1);

    auto* side = new QWidget;
    side->setFixedWidth(440);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(8);
    if (!manyParts) column->addWidget(parts_);
    column->addLayout(buildSettings());
    column->addSpacing(4);
    column->addWidget(plainLabel(findings_->accessibleName(), "heading"));
    column->addWidget(findings_, 1);
    column->addWidget(advice_);
    column->addLayout(foot);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    if (manyParts) row->addWidget(parts_);
    row->addWidget(preview_, 1);
    row->addWidget(side);
    resize(QSize(manyParts ? 1300 : 1040, 690).boundedTo(screen()->availableSize() - QSize(40, 60)));

    connect(parts_, &PartList::rolesChanged, this, [this] {
        import_.roles = parts_->roles();
        refresh(false);
    });
    connect(parts_, &PartList::itemSelectionChanged, this, &ImportDialog::showMarks);
    connect(findings_, &QListWidget::itemSelectionChanged, this, &ImportDialog::lookAtFinding);
    connect(newProject_, &QCheckBox::toggled, this, &ImportDialog::guessAgain);
    refresh(true);
    accept_->setDefault(true);
    accept_->setFocus();
}

bool ImportDialog::startsNewProject() const {
    return newProject_->isChecked();
}

PlacedSurfaces ImportDialog::surfaces() const {
    return startsNewProject() ? PlacedSurfaces() : source_.surfaces;
}

Aabb ImportDialog::sceneBounds() const {
    Aabb all = bounds();
    for (const PlacedSurface& surface : surfaces()) {
        if (!surface.isFloor() && surface.object.isVisible()) all.extend(Aabb::of(surface.mesh->vertices));
    }
    return all;
}

std::vector<ObjectId> ImportDialog::importInto(Scene& scene) const {
    if (import_.fit) fitGarments(scene, garments_);
    return insertObjects(scene, importedObjects(import_, *source_.file));
}

QStringList ImportDialog::notes() const {
    QStringList notes;
    if (clip_) notes << clipNote_->text();
    for (const PlacedSurface* garment : garments_) {
        if (import_.fit) notes << tr("“%1” is now fitted to it.").arg(toQt(garment->object.name));
    }
    return notes;
}

void ImportDialog::guessAgain() {
    const MeshImport& guess = startsNewProject() ? source_.guessAlone : source_.guessInScene;
    import_.units = guess.units;
    import_.up = guess.up;
    import_.scale = guess.scale;
    import_.centred = guess.centred;
    import_.shared = guess.shared;
    refresh(true);
}

QComboBox* ImportDialog::addChoice(QFormLayout& form, const char* id, const QString& label,
                                   const QStringList& options, const std::function<void(int)>& choose) {
    auto* box = choiceBox(id, options);
    form.addRow(label, box);
    connect(box, &QComboBox::activated, this, choose);
    return box;
}

QFormLayout* ImportDialog::buildSettings() {
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(5);
    units_ = addChoice(*form, "units", tr("Units"), choiceLabels("units"), [this](int index) {
        import_.units = static_cast<LengthUnit>(index);
        import_.scale = 1;
        refresh(true);
    });
    height_ = new NumberField({.unit = "m", .hardRange = {1e-3, 1e4}, .softRange = {0.1, 3}});
    height_->setToolTip(tr("Type the real height to scale it, if no unit fits."));
    addFieldPair(*form, tr("Height"), "height", height_, size_);
    connect(height_, &NumberField::edited, this, [this](double height) {
        import_.scale = std::clamp(
            QString::number(import_.scale * height / bounds().size().y, 'g', 5).toDouble(), 1e-6, 1e6);
        refresh(true);
    });
    up_ = addChoice(*form, "up", tr("Up axis"), choiceLabels("up"), [this](int index) {
        import_.up = static_cast<UpAxis>(index);
        refresh(true);
    });
    place_ = addChoice(*form, "place", tr("Place"),
                       {tr("Where the file has it"), tr("Centred, above the ground")}, [this](int index) {
                           const auto place = static_cast<Place>(index);
                           import_.centred = place == Place::Centred;
                           import_.shared.reset();
                           if (place == Place::Shared)
                               import_.shared = placementShared(*referenceSurface(surfaces()));
                           refresh(true);
                       });
    // Its names may be of any length.
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (source_.file->rig && !source_.file->rig->clips.empty()) addClipSettings(*form);
    if (typeForRole(PartRole::Cloth)) addClothSettings(*form);
    return form;
}

void ImportDialog::addClipSettings(QFormLayout& form) {
    clip_ = addChoice(form, "clip", tr("Clip"), {}, [this](int index) {
        import_.clip = clip_->itemData(index).toString().toStdString();
        refresh(false);
    });
    clip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    listClips(*clip_, source_.file->rig.get());
    clipNote_ = plainLabel({}, "hint");
    clipNote_->setObjectName("clip_note");
    clipNote_->setWordWrap(true);
    clipNote_->setAlignment(Qt::AlignTop);
    clipNote_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    form.addRow(QString(), clipNote_);
}

void ImportDialog::addClothSettings(QFormLayout& form) {
    support_ = addChoice(form, "support", tr("Support"),
                         {tr("Colliders only"), tr("Pin its top"), tr("Add a floor")}, [this](int index) {
                             import_.support = static_cast<Support>(index);
                             supportChosen_ = true;
                             showMarks();
                         });
    fit_ = new QCheckBox;
    fit_->setObjectName("fit");
    fit_->setToolTip(tr("Before the first frame, a garment that is too tight grows until nothing crosses."));
    form.addRow(tr("Fit"), fit_);
    connect(fit_, &QCheckBox::clicked, this, [this](bool on) {
        import_.fit = on;
        supportChosen_ = true;
    });
    proxy_ = new QCheckBox;
    proxy_->setObjectName("proxy");
    proxy_->setToolTip(tr(
        "This mesh is too fine to play live. A coarser copy carries it, and only that copy is kept from crossing."));
    form.addRow(tr("Proxy"), proxy_);
    connect(proxy_, &QCheckBox::clicked, this, [this](bool on) { import_.proxy = on; });

    const Descriptor& weld = *typeForRole(PartRole::Cloth)->find("weld");
    weld_ = new NumberField({.unit = "mm",
                             .hardRange = {0, weld.hardRange.high * 1000},
                             .softRange = {0, weld.softRange.high * 1000}});
    weld_->setToolTip(translated(weld.help));
    suggestedWeld_ = new QPushButton;
    suggestedWeld_->setObjectName("suggested_weld");
    suggestedWeld_->setProperty("role", "field");
    suggestedWeld_->setAutoDefault(false);
    addFieldPair(form, translated(weld.label), "weld", weld_, suggestedWeld_);
    const auto setWeld = [this](double metres) {
        import_.weld = metres;
        weld_->setValue(metres * 1000);
        analyseCloth();
    };
    connect(weld_, &NumberField::edited, this,
            [setWeld](double millimetres) { setWeld(millimetres / 1000); });
    connect(suggestedWeld_, &QPushButton::clicked, this,
            [this, setWeld] { setWeld(report_->suggestedWeld); });
}

void ImportDialog::showChoices() {
    const bool hasCloth = import_.uses(PartRole::Cloth), hasSolid = import_.uses(PartRole::Collider);
    units_->setCurrentIndex(static_cast<int>(import_.units));
    up_->setCurrentIndex(static_cast<int>(import_.up));
    place_->removeItem(static_cast<int>(Place::Shared));
    if (const PlacedSurface* reference = referenceSurface(surfaces()))
        place_->addItem(tr("In the same space as “%1”").arg(toQt(reference->object.name)));
    place_->setCurrentIndex(static_cast<int>(import_.shared    ? Place::Shared
                                             : import_.centred ? Place::Centred
                                                               : Place::AsInFile));
    if (clip_) {
        clip_->setEnabled(hasSolid);
        clip_->setCurrentIndex(clip_->findData(toQt(import_.clip)));
        clipNote_->setText(!hasSolid ? tr("The file is animated, but only a collider plays a clip.")
                           : import_.clip.empty()
                               ? tr("The file is animated, but no clip is chosen.")
                               : tr("It plays “%1” in a loop. Its properties offer every clip of the file.")
                                     .arg(toQt(import_.clip)));
    }
    if (!support_) return;
    weld_->setEnabled(hasCloth);
    support_->setEnabled(hasCloth);
    support_->setCurrentIndex(static_cast<int>(import_.support));
    fit_->setEnabled(hasCloth || !garments_.empty());
    fit_->setChecked(import_.fit);
    const double proxyEdge = proxyEdgeLengthFor(import_, *source_.file);
    proxy_->setEnabled(proxyEdge > 0);
    proxy_->setChecked(import_.proxy && proxyEdge > 0);
    proxy_->setText(proxyEdge > 0
                        ? tr("Simulate a copy with %1 edges, to play live").arg(lengthText(proxyEdge))
                        : tr("Not needed: it plays live"));
    const QString worn = garments_.size() == 1 ? toQt(garments_.front()->object.name) : QString();
    constexpr int nameWidth = 130;
    fit_->setText(garments_.empty() ? tr("Let it out to clear the body")
                  : worn.isEmpty()
                      ? tr("Unpin the garments and let them out")
                      : tr("Unpin “%1” and let it out")
                            .arg(escapedForMenu(fontMetrics().elidedText(worn, Qt::ElideMiddle, nameWidth))));
}

void ImportDialog::refresh(bool reframe) {
    const Aabb box = bounds();
    const Vec3 size = box.empty() ? Vec3() : box.size();
    size_->setText(tr("%1 wide, %2 deep").arg(lengthText(size.x), lengthText(size.z)));
    if (import_.scale != 1)
        size_->setText(tr("%1; scaled by %2").arg(size_->text(), formatNumber(import_.scale, 2)));
    height_->setValue(QString::number(size.y, 'g', 3).toDouble());
    height_->setEnabled(size.y > 0);
    if (!supportChosen_) guessSupport(import_, *source_.file, surfaces());
    garments_.clear();
    if (std::ranges::any_of(surfaces(), &PlacedSurface::isCloth))
        garments_ = garmentsOn(importedMesh(import_, *source_.file, PartRole::Collider), surfaces());
    showChoices();
    accept_->setEnabled(!box.empty());
    preview_->showImport(import_, *source_.file, *source_.assets, surfaces());
    if (reframe && !box.empty()) preview_->frameBounds(sceneBounds());
    analyseCloth();
}

void ImportDialog::showMarks() {
    DebugDraw marks;
    const Mesh& whole = source_.file->mesh;
    const Transform transform = importTransform(import_, *source_.file);
    for (const std::size_t part : parts_->selectedParts()) {
        Aabb box;
        for (const std::uint32_t triangle : source_.file->parts[part].triangles) {
            for (const VertexIndex vertex : whole.triangles[triangle])
                box.extend(transform.point(whole.vertices[vertex]));
        }
        if (!box.empty()) marks.box(box.low(), box.high(), Rgba::of(theme().accent), 1.5);
    }
    if (preview_->cloth().rest && import_.support == Support::PinnedTop) {
        for (const VertexIndex vertex : topVertices(*preview_->cloth().rest))
            marks.dot(preview_->cloth().rest->vertices[vertex], Rgba::of(theme().accent), 7);
    }
    if (report_) {
        const QList<QListWidgetItem*> chosen = findings_->selectedItems();
        const QVariant only = chosen.empty() ? QVariant() : chosen.front()->data(findingRole);
        const std::span<const MeshFinding> all = report_->findings;
        markDefects(marks, preview_->cloth(), only.isValid() ? all.subspan(only.toUInt(), 1) : all);
    }
    preview_->setMarks(std::move(marks));
}

void ImportDialog::analyseCloth() {
    ++analysis_;
    showReport({});
    if (!preview_->cloth().rest || std::exchange(analysing_, true)) return;
    QThreadPool::globalInstance()->start(
        [dialog = QPointer(this), number = analysis_, mesh = preview_->cloth().rest, weld = import_.weld] {
            const auto deliver = [dialog, number, report = reportOn(*mesh, weld)] {
                if (!dialog) return;
                dialog->analysing_ = false;
                number == dialog->analysis_ ? dialog->showReport(report) : dialog->analyseCloth();
            };
            QMetaObject::invokeMethod(qApp, deliver, Qt::QueuedConnection);
        });
}

void ImportDialog::showReport(std::optional<MeshReport> report) {
    findings_->clear();
    report_ = std::move(report);
    const auto addLine = [&](const QIcon& sign, const QString& text) {
        return new QListWidgetItem(sign, text, findings_);
    };
    const bool weldable = report_ && report_->suggestedWeld > import_.weld;
    if (suggestedWeld_) {
        suggestedWeld_->setEnabled(weldable);
        suggestedWeld_->setText(
            weldable ? tr("Close its seams (%1)").arg(formatQuantity(report_->suggestedWeld * 1000, "mm", 2))
                     : tr("No open seams"));
    }
    if (!report_) {
        addLine(icon("info", &Theme::dimText),
                preview_->cloth().rest ? tr("Looking at the cloth…")
                                       : tr("No part is cloth, and a collider may have any shape."));
    } else if (report_->findings.empty()) {
        addLine(icon("check", &Theme::good), tr("None: the cloth's mesh is clean."));
    }
    for (std::size_t k = 0; report_ && k < report_->findings.size(); ++k) {
        const MeshFinding& finding = report_->findings[k];
        addLine(colourDot(defectColor(finding.defect)), translated(finding.summary()))
            ->setData(findingRole, static_cast<uint>(k));
    }
    const QString folder = QFileInfo(toQt(import_.path)).absolutePath() + '/';
    for (const Message& warning : source_.warnings) {
        QString text = sentence(warning);
        addLine(icon("warning", &Theme::warning), text.remove(folder));
    }
    advice_->setText(report_ && !report_->findings.empty()
                         ? tr("Click a line to see where it is, and what helps.")
                         : QString());
    showMarks();
}

void ImportDialog::lookAtFinding() {
    const QList<QListWidgetItem*> chosen = findings_->selectedItems();
    if (report_ && !chosen.empty() && chosen.front()->data(findingRole).isValid()) {
        const MeshFinding& finding = report_->findings.at(chosen.front()->data(findingRole).toUInt());
        advice_->setText(sentence(finding.advice()));
        Aabb region{finding.place, finding.place};
        for (const std::uint32_t triangle : finding.triangles) {
            for (const VertexIndex vertex : preview_->cloth().rest->triangles[triangle])
                region.extend(preview_->cloth().rest->vertices[vertex]);
        }
        preview_->frameBounds(region.grown(0.06 * largestComponent(report_->bounds.size())));
    }
    showMarks();
}

}  // namespace kinetake
