#include <QMainWindow>
#include <QMenu>
#include <algorithm>

#include "model/catalog/presets.h"
#include "model/document/document.h"
#include "model/io/import/scene_import.h"
#include "model/scene/edits.h"
#include "model/scene/relevance.h"
#include "model/scene/traits.h"
#include "model/sim/camera_type.h"
#include "model/sim/collider.h"
#include "views/tools/viewport.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/file_reading.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

/// A wind is everywhere, so its marker may as well be where a person is looking.
void placeMarkerInView(Object& object, const Viewport& viewport) {
    if (!object.type->has(Trait::Positioned) || object.type->find("position")->effect != Effect::Display ||
        !object.type->affectsSimulation())
        return;
    const QPointF pixel(0.12 * viewport.width(), 0.5 * viewport.height());
    Vec3 place = viewport.projection().toWorld(pixel, viewport.camera().target);
    for (std::size_t axis = 0; axis < 3; ++axis) place[axis] = std::round(place[axis] * 100) / 100;
    object.setValue("position", place);
}

/// New objects are named in the window's language, as is any parent that came with them.
Status translateNewNames(Scene& scene, const Scene& before, ObjectId added, const Preset& preset) {
    for (const Object* object : std::as_const(scene).objects()) {
        if (before.find(object->id) || (object->id == added && preset.needsMesh())) continue;
        const Phrase label = object->id == added ? preset.label : object->type->label;
        const std::string word = translated(label).toStdString();
        if (word == label.english()) continue;
        std::string name = word;
        for (int number = 2; scene.findByName(name); ++number) name = word + ' ' + std::to_string(number);
        KT_TRY(renameObject(scene, object->id, name));
    }
    return {};
}

void widenViewTo(const Object& object, Viewport& viewport) {
    if (!object.type->has(Trait::Positioned) || namesMesh(object) || !object.type->affectsSimulation())
        return;
    const auto place = object.value<Vec3>("position");
    const std::optional<QPointF> pixel = viewport.projection().toScreen(place);
    if (pixel && viewport.rect().contains(pixel->toPoint())) return;
    Aabb both = viewport.shot().viewHints.bounds;
    both.extend(Aabb::around(place, 0.5));
    viewport.frameBounds(both);
}

/// Garments that are already there and hang round a new mannequin are put on it.
void dressMannequin(Scene& scene, ObjectId mannequin, Assets& assets) {
    const ObjectType* cloth = typeForRole(PartRole::Cloth);
    if (!cloth || scene.objectsOfType(*cloth).empty()) return;
    const std::vector<PlacedSurface> surfaces = placedSurfacesOf(scene, assets);
    for (const PlacedSurface& surface : surfaces) {
        if (surface.object.id == mannequin) fitGarments(scene, garmentsOn(*surface.mesh, surfaces));
    }
}

void addFromPreset(Workbench& bench, const Preset& preset) {
    Document& document = bench.document();
    if (preset.object.type == &cameraType()) {
        // At the origin it would look out from inside the scene.
        bench.actions().find("view.add_camera")->trigger();
        return;
    }
    const QString label = translated(preset.label);
    Object object = preset.object;
    if (preset.needsMesh()) {
        const QString path =
            chooseFileToOpen(&bench.window(), QObject::tr("Choose a Mesh: %1").arg(label), meshFileFilter());
        if (path.isEmpty()) return;
        // The import dialog knows about cloth and colliders, which are what stands at the top of a scene.
        if (object.type->parentType.empty() && !object.type->has(Trait::Holdable)) {
            bench.open(path);
            return;
        }
        object.setValue("mesh", path.toStdString());
    }
    if (namesMesh(object)) {
        const Status read =
            readAhead(&bench.window(), document.assets(), object.value<std::string>("mesh"), Kind::MeshPath);
        if (!read) return bench.showError(QObject::tr("“%1” could not be added.").arg(label), read.error());
    }
    placeMarkerInView(object, bench.viewport());
    const ObjectId near = document.selection().empty() ? sceneId : document.selection().back();
    const bool isMannequin = object.type == &mannequinType();
    ObjectId added = sceneId;
    const Status done = document.tryEdit(QObject::tr("Add %1").arg(label), [&](Scene& scene) -> Status {
        KT_ASSIGN(added, addPreset(scene, object, near, *document.assets()));
        if (isMannequin) dressMannequin(scene, added, *document.assets());
        return translateNewNames(scene, *document.scene(), added, preset);
    });
    if (done) {
        document.select({added});
        if (isMannequin) return bench.viewport().frameSelection();
        widenViewTo(*document.scene()->find(added), bench.viewport());
    } else {
        bench.showError(QObject::tr("“%1” could not be added.").arg(label), done.error());
    }
}

}  // namespace

void adding(Workbench& bench) {
    for (const Preset& preset : presets()) {
        const QString label = translated(preset.label);
        const ActionSpec spec{"add." + toQt(preset.id),
                              preset.needsMesh() ? QObject::tr("%1 from a mesh…").arg(label) : label,
                              typeIconName(*preset.object.type),
                              {},
                              {Menu::Add, 10, Bar::None, translated(preset.family)}};
        bench.actions()
            .add(spec, [&bench, preset] { addFromPreset(bench, preset); })
            ->setStatusTip(translated(preset.object.type->help));
    }

    auto* menu = new QMenu(withoutMenuMarks(ActionRegistry::title(Menu::Add)), &bench.window());
    menu->setIcon(icon("add"));
    bench.actions().fill(*menu, Menu::Add);
    menu->menuAction()->setPriority(QAction::HighPriority);
    bench.actions().adopt("add.button", menu->menuAction(), {Menu::None, 0, Bar::Main});
    bench.actions().add({"add.menu", QObject::tr("Add an Object…"), "add", {"Shift+A"}, {}},
                        [menu] { menu->popup(QCursor::pos()); });
}

}  // namespace kinetake::features
