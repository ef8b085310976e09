#include "views/modules/smoke/editor/smoke_menu.h"

#include <QColorDialog>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMenu>

#include "model/catalog/presets.h"
#include "model/playback/simulation_model.h"
#include "model/solvers/smoke/smoke_types.h"
#include "views/modules/smoke/editor/smoke_edits.h"
#include "views/modules/smoke/editor/smoke_picking.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/file_reading.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// Its entries outlive it, and the scene may change before one is chosen: so they copy it, and it holds an
/// id.
class SmokeMenu {
    Q_DECLARE_TR_FUNCTIONS(SmokeMenu)

public:
    SmokeMenu(Viewport& viewport, ObjectId smoke) : viewport_(&viewport), smoke_(smoke) {}

    void addPathEntries(QMenu& menu, const PathHit& hit) const {
        auto points = viewport_->document().scene()->find(hit.object)->value<PointList>("points", now());
        const bool removable = points.size() > 2;
        if (hit.corner) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(*hit.corner));
        } else {
            const Vec3 point = rounded(hit.point, viewport_->projection().metresPerPixel(hit.point));
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(hit.after) + 1, point);
        }
        const QString label = hit.corner ? tr("Remove Path Point") : tr("Add Path Point");
        add(menu, label, [*this, label, path = hit.object, points] {
            viewport_->report(viewport_->simulation().setNow(label, {{path, "points", points}}));
            viewport_->document().select({path});
        })->setEnabled(removable || !hit.corner);
        menu.addSeparator();
    }

    void addEntries(QMenu& menu, const Object& smoke) const {
        const bool emitting = isEmitting(smoke, now());
        const QString emission = emitting ? tr("Stop Emitting") : tr("Start Emitting");
        add(menu, emission, [*this, emission, emitting] {
            editTiming(emission, [&](Scene& scene, double time) {
                emitting ? stopEmitting(*scene.find(smoke_), time) : startEmitting(scene, smoke_, time);
            });
        });
        const std::vector<ShapeChoice> shapes = shapesOf(smoke, now());
        add(menu, tr("Release the Shape"), [*this] {
            editTiming(tr("Release the Shape"),
                       [&](Scene& scene, double time) { releaseShapes(*scene.find(smoke_), time); });
        })->setEnabled(std::ranges::any_of(shapes, &ShapeChoice::held));
        addTargets(*menu.addMenu(tr("Target")), shapes);
        addColours(*menu.addMenu(tr("Smoke Colour")), smoke.value<Vec3>("color", now()));
        menu.addSeparator();
        addSwitch(menu, smoke, "use_attraction", tr("Attraction"), tr("Switch Attraction"));
        addSwitch(menu, smoke, "use_drive", tr("Drive"), tr("Switch Drive"));
        addSwitch(menu, smoke, "use_swirl", tr("Swirl"), tr("Switch Swirl"));
    }

private:
    double now() const { return viewport_->simulation().time(); }

    /// The action runs once the menu has closed, since some open a dialog.
    QAction* add(QMenu& menu, const QString& text, std::function<void()> action) const {
        QAction* entry = menu.addAction(text);
        QObject::connect(entry, &QAction::triggered, viewport_, std::move(action), Qt::QueuedConnection);
        return entry;
    }

    static void tick(QAction* action, bool checked) {
        action->setCheckable(true);
        action->setChecked(checked);
    }

    void editTiming(const QString& label, FunctionRef<void(Scene&, double)> change) const {
        viewport_->report(viewport_->simulation().editLive(label, [&](Scene& scene, const LiveTick& live) {
            if (scene.find(smoke_)) change(scene, live.from);
        }));
    }

    void set(const QString& label, const char* property, const Value& value) const {
        viewport_->report(viewport_->simulation().setNow(label, {{smoke_, property, value}}));
    }

    /// `setNow` would recolour the whole of a paused take.
    void changeColour(Vec3 value) const {
        const QString label = tr("Change Smoke Colour");
        if (viewport_->simulation().playhead() == 0) return set(label, "color", value);
        viewport_->report(viewport_->simulation().editLive(label, [&](Scene& scene, const LiveTick& live) {
            if (Object* smoke = scene.find(smoke_)) smoke->recordChange("color", live.from, live.to, value);
        }));
    }

    void addSwitch(QMenu& menu, const Object& smoke, const char* property, const QString& text,
                   const QString& label) const {
        const bool on = smoke.value<bool>(property, now());
        tick(add(menu, text, [*this, label, property, on] { set(label, property, !on); }), on);
    }

    void addTargets(QMenu& menu, const std::vector<ShapeChoice>& shapes) const {
        for (const ShapeChoice& shape : shapes) {
            const auto hold = [*this, id = shape.object->id] {
                editTiming(tr("Change Target"), [&](Scene& scene, double time) {
                    if (scene.find(id)) holdShape(scene, id, time);
                });
            };
            tick(add(menu, escapedForMenu(toQt(shape.object->name)), hold), shape.held);
        }
        menu.addSeparator();
        add(menu, tr("From a Mesh File…"), [*this] { holdMeshFromFile(); });
    }

    void holdMeshFromFile() const {
        const QString path =
            chooseFileToOpen(viewport_, tr("Choose a Shape for the Smoke"), meshFileFilter());
        if (path.isEmpty()) return;
        Assets& assets = *viewport_->document().assets();
        Object target{.name = QFileInfo(path).completeBaseName().toStdString(), .type = &smokeTargetType()};
        target.setValue("mesh", path.toStdString());
        // Read first, so that the simulation doesn't wait for a large file, and a bad one changes nothing.
        if (const Status read =
                readAhead(viewport_, viewport_->document().assets(), path.toStdString(), Kind::MeshPath);
            !read) {
            if (read.error().fault != Fault::Cancelled) viewport_->report(read.error());
            return;
        }
        editTiming(tr("Change Target"), [&](Scene& scene, double time) {
            target.setValue("start", time);
            if (const Result<ObjectId> added = addPreset(scene, target, smoke_, assets))
                holdShape(scene, *added, time);
        });
    }

    void addColours(QMenu& menu, Vec3 current) const {
        const std::array<std::pair<QString, Vec3>, 7> colours{
            {{tr("White"), std::get<Vec3>(smokeType().find("color")->fallback.constant)},
             {tr("Soot"), {0.2, 0.2, 0.22}},
             {tr("Ember"), {1, 0.45, 0.2}},
             {tr("Gold"), {1, 0.82, 0.4}},
             {tr("Jade"), {0.4, 0.9, 0.62}},
             {tr("Sky blue"), {0.55, 0.85, 1}},
             {tr("Violet"), {0.75, 0.55, 1}}}};
        for (const auto& colour : colours) {
            QPixmap swatch(14, 14);
            swatch.fill(Rgba::of(colour.second).toQt());
            add(menu, colour.first, [*this, value = colour.second] { changeColour(value); })->setIcon(swatch);
        }
        menu.addSeparator();
        add(menu, tr("Other…"), [*this, current] {
            const QColor chosen =
                QColorDialog::getColor(Rgba::of(current).toQt(), viewport_, tr("Smoke Colour"));
            if (!chosen.isValid()) return;
            changeColour(rounded(Vec3{chosen.redF(), chosen.greenF(), chosen.blueF()}, 0.004));
        });
    }

    Viewport* viewport_;
    ObjectId smoke_;
};

}  // namespace

void addSmokeEntries(QMenu& menu, Viewport& viewport, const Pointer& pointer) {
    const Object* smoke = smokeMeant(viewport.shot(), pointer.ray);
    if (!smoke) return;
    const SmokeMenu entries(viewport, smoke->id);
    if (const auto path = pickSmokePath(viewport.shot(), pointer.pixel)) entries.addPathEntries(menu, *path);
    entries.addEntries(menu, *smoke);
}

}  // namespace kinetake
