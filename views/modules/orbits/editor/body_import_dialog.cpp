#include "views/modules/orbits/editor/body_import_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QTableWidget>

#include "model/engine/engine.h"
#include "model/solvers/orbits/orbits_types.h"
#include "views/modules/orbits/render/orbits_render.h"
#include "views/viewport/scene_view.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/progress.h"
#include "views/widgets/text.h"
#include "views/widgets/theme.h"

namespace kinetake {

namespace {

RenderModules previewModules() {
    static const RenderModule bodies = orbitsRenderModule();
    return {&bodies, 1};
}

}  // namespace

BodyImportDialog::BodyImportDialog(BodyImport guess, std::shared_ptr<const std::string> text, ScenePtr scene,
                                   std::shared_ptr<Assets> assets, QWidget* parent)
    : QDialog(parent),
      import_(std::move(guess)),
      text_(std::move(text)),
      scene_(std::move(scene)),
      assets_(std::move(assets)),
      preview_(new SceneView(previewModules())),
      summary_(plainLabel({}, "heading")),
      note_(plainLabel({}, "hint")),
      rows_(new QTableWidget(0, 9)),
      destination_(choiceBox("destination")),
      units_(choiceBox("units")),
      addSun_(new QCheckBox(tr("Add a sun of mass 1 at the origin"))),
      asObjects_(new QCheckBox(tr("Make each row an object that can be edited"))) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(toQt(import_.path)).fileName()));
    preview_->setAccessibleName(tr("Preview"));
    preview_->setMinimumSize(320, 260);
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    note_->setObjectName("note");
    note_->setWordWrap(true);
    rows_->setAccessibleName(tr("The bodies as they were read"));
    rows_->setHorizontalHeaderLabels({tr("Name"), tr("Mass"), tr("Radius"), "x", "y", "z", "vx", "vy", "vz"});
    rows_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    rows_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    rows_->horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    rows_->verticalHeader()->hide();
    rows_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    rows_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    rows_->setSelectionMode(QAbstractItemView::NoSelection);
    rows_->setTabKeyNavigation(false);
    rows_->setShowGrid(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("import");
    accept_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addWidget(summary_);
    side->addLayout(buildChoices());
    side->addWidget(note_);
    side->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setSpacing(14);
    grid->addWidget(preview_, 0, 0);
    grid->addLayout(side, 0, 1);
    grid->addWidget(rows_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 340);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(1, 1);
    resize(QSize(960, 660).boundedTo(screen()->availableSize() - QSize(40, 60)));
    refresh();
    accept_->setFocus();
}

QFormLayout* BodyImportDialog::buildChoices() {
    constexpr double daysPerYear = 365.25;
    destination_->addItem(tr("A new star system"), sceneId);
    for (const Object* system : scene_->objectsOfType(orbitsType()))
        destination_->addItem(toQt(system->name), system->id);
    units_->addItem(tr("Any in which G is 1"), 1.0);
    units_->addItem(tr("au, days, solar masses"), orbits::solarGravitation);
    units_->addItem(tr("au, years, solar masses"), orbits::solarGravitation * daysPerYear * daysPerYear);
    units_->addItem(tr("Metres, seconds, kilograms"), orbits::siGravitation);
    units_->addItem(tr("Kilometres, seconds, kilograms"), orbits::siGravitation * 1e-9);
    units_->setCurrentIndex(std::max(0, units_->findData(import_.gravitation)));
    addSun_->setObjectName("add_sun");
    addSun_->setChecked(import_.addSun);
    asObjects_->setObjectName("as_objects");
    asObjects_->setChecked(import_.asObjects);
    asObjects_->setToolTip(
        plainToolTip(tr("Otherwise the scene refers to the file, and reads it each time it runs.")));

    auto* form = new QFormLayout;
    form->addRow(tr("Add to"), destination_);
    form->addRow(tr("Units"), units_);
    form->addRow(addSun_);
    form->addRow(asObjects_);
    for (QComboBox* box : {destination_, units_})
        connect(box, &QComboBox::currentIndexChanged, this, &BodyImportDialog::refresh);
    for (QCheckBox* box : {addSun_, asObjects_})
        connect(box, &QCheckBox::toggled, this, &BodyImportDialog::refresh);
    return form;
}

Camera BodyImportDialog::camera() const {
    return preview_->camera();
}

void BodyImportDialog::refresh() {
    import_.system = destination_->currentData().toUInt();
    const bool fresh = import_.system == sceneId;
    units_->setEnabled(fresh);
    addSun_->setEnabled(fresh);
    import_.gravitation = units_->currentData().toDouble();
    import_.addSun = fresh && addSun_->isChecked();
    import_.asObjects = asObjects_->isChecked();

    const Status status = preview();
    accept_->setEnabled(static_cast<bool>(status));
    note_->setStyleSheet(status ? QString() : "color: " + theme().danger.name());
    if (!status) note_->setText(sentence(status.error().message));
}

Status BodyImportDialog::preview() {
    auto scene = std::make_shared<Scene>();
    if (import_.system != sceneId) scene->root.children.push_back(*scene_->find(import_.system));
    std::optional<ImportedBodies> imported;
    FramePtr frame;
    Status status = runWithProgress(this, tr("Placing the bodies…"), [&](JobControl& /*control*/) -> Status {
        KT_ASSIGN(imported, importBodies(*scene, import_, *text_));
        KT_ASSIGN(const Engine engine, Engine::create(scene, assets_));
        frame = std::make_shared<const Frame>(engine.publish());
        return {};
    });
    if (imported) listRows(imported->table);
    preview_->setContent(frame ? scene : nullptr, frame);
    preview_->frameAll();
    return status;
}

void BodyImportDialog::listRows(const orbits::BodyTable& table) {
    constexpr int mostListed = 200;
    const auto count = static_cast<int>(table.bodies.size());
    const QString number = locale().toString(count);
    summary_->setText(
        table.form == orbits::TableForm::States ? tr("Bodies from positions and velocities: %1").arg(number)
        : table.form == orbits::TableForm::Horizons ? tr("Bodies from JPL Horizons: %1").arg(number)
                                                    : tr("Bodies from orbital elements: %1").arg(number));
    QStringList notes, unused;
    if (table.form == orbits::TableForm::Horizons)
        notes << tr("It is taken at its first date, in the file's own axes and origin.");
    for (const std::string& heading : table.unusedColumns) unused << toQt(heading);
    if (!unused.isEmpty()) notes << tr("Columns that are not used: %1.").arg(unused.mid(0, 12).join(", "));
    constexpr std::size_t mostWarnings = 5;
    for (const Message& warning :
         std::span(table.warnings).first(std::min(table.warnings.size(), mostWarnings)))
        notes << sentence(warning);
    if (count > mostListed) notes << tr("The first %1 rows are listed.").arg(mostListed);
    note_->setText(notes.join('\n'));
    asObjects_->setEnabled(table.bodies.size() <= mostRowsAsObjects);

    rows_->setRowCount(std::min(count, mostListed));
    for (int row = 0; row < rows_->rowCount(); ++row) {
        const auto& [id, mass, radius, position, velocity, traits] =
            table.bodies[static_cast<std::size_t>(row)];
        rows_->setItem(row, 0, new QTableWidgetItem(toQt(table.names[static_cast<std::size_t>(row)])));
        int column = 1;
        for (const double value :
             {mass, radius, position.x, position.y, position.z, velocity.x, velocity.y, velocity.z}) {
            auto* item = new QTableWidgetItem(locale().toString(value, 'g', 5));
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            rows_->setItem(row, column++, item);
        }
    }
}

}  // namespace kinetake
