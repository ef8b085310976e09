#include "views/tools/bodies/bone_actions.h"

#include <QMainWindow>
#include <QMenu>

#include "model/animation/rig_names.h"
#include "model/document/document.h"
#include "model/scene/traits.h"
#include "model/sim/collider.h"
#include "views/tools/bodies/bone_tool.h"
#include "views/tools/viewport.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

/// The selected colliders, or every one if none is selected.
std::vector<const Object*> chosenBodies(const Document& document) {
    std::vector<const Object*> all, selected;
    for (const Object* object : document.scene()->objects()) {
        const bool isShape = object->type->has(Trait::MeshSource) && !object->isSet("mesh");
        if (!object->type->has(Trait::Rigged) || isShape) continue;
        all.push_back(object);
        if (document.isSelected(object->id)) selected.push_back(object);
    }
    return selected.empty() ? all : selected;
}

void setBonesIgnored(Object& body, const Names& bones, bool ignored) {
    auto names = body.value<Names>("ignored_bones");
    for (const std::string& bone : bones) {
        const bool listed = std::ranges::find(names, bone) != names.end();
        if (ignored && !listed) names.push_back(bone);
        if (!ignored) std::erase(names, bone);
    }
    body.setValue("ignored_bones", names);
}

void leaveOutHands(Workbench& bench) {
    Document& document = bench.document();
    std::map<ObjectId, Names> hands;
    QStringList found;
    for (const Object* body : chosenBodies(document)) {
        const std::shared_ptr<const Rig> rig = rigOf(*body, *document.assets());
        for (const std::string& bone : rig ? handBones(*rig) : Names()) {
            hands[body->id].push_back(bone);
            found << toQt(bone);
        }
    }
    if (hands.empty()) {
        return bench.notify(QObject::tr(
            "No bone is named as a hand. If the body has bones, right-click a hand to leave its bone out."));
    }
    const Status done = document.edit(QObject::tr("Leave out the hands"), [&](Scene& scene) {
        for (const auto& [id, bones] : hands) setBonesIgnored(*scene.find(id), bones, true);
    });
    if (bench.viewport().report(done))
        bench.notify(QObject::tr("Cloth now passes through: %1").arg(found.join(", ")));
}

void toggleBone(Workbench& bench, const BoneTool::BoneHit& hit) {
    const bool leavesOut = hit.ignoredAs.empty();
    bench.viewport().report(bench.document().edit(
        leavesOut ? QObject::tr("Leave out a bone") : QObject::tr("Include a bone"), [&](Scene& scene) {
            setBonesIgnored(*scene.find(hit.body), {leavesOut ? hit.bone : hit.ignoredAs}, leavesOut);
        }));
}

void addBoneEntries(Workbench& bench, QMenu& menu) {
    const Viewport& view = bench.viewport();
    const std::optional<BoneTool::BoneHit> hit =
        view.pointer() ? view.tool<BoneTool>()->boneAt(*view.pointer()) : std::nullopt;
    if (!hit) return;
    menu.addSeparator();
    menu.addAction(bench.actions().find("body.ignore_hands"));
    const QString text = hit->ignoredAs.empty()
                             ? QObject::tr("Leave Out the Bone “%1”").arg(toQt(hit->bone))
                             : QObject::tr("Include the Bone “%1”").arg(toQt(hit->ignoredAs));
    menu.addAction(escapedForMenu(text), &menu, [&bench, hit = *hit] { toggleBone(bench, hit); });
    if (QAction* all = bench.actions().find("body.include_all"); all->isEnabled()) menu.addAction(all);
}

}  // namespace

void addBoneActions(Workbench& bench) {
    Document& document = bench.document();
    bench.viewport().addTool<BoneTool>(ToolPriority::Surfaces);
    QAction* hands = bench.actions().add(
        {"body.ignore_hands", QObject::tr("Leave Out the Hands"), {}, {}, {Menu::Object, 25}},
        [&bench] { leaveOutHands(bench); });
    hands->setStatusTip(QObject::tr("Lets cloth pass through a body's hands, whose fingers would hook it."));
    QAction* all = bench.actions().add(
        {"body.include_all", QObject::tr("Include Every Bone"), {}, {}, {Menu::Object, 26}},
        [&bench, &document] {
            const std::vector<const Object*> bodies = chosenBodies(document);
            bench.viewport().report(document.edit(QObject::tr("Include every bone"), [&](Scene& scene) {
                for (const Object* body : bodies) scene.find(body->id)->unset("ignored_bones");
            }));
        });
    const auto refresh = [&document, hands, all] {
        const std::vector<const Object*> bodies = chosenBodies(document);
        hands->setEnabled(!bodies.empty());
        all->setEnabled(
            std::ranges::any_of(bodies, [](const Object* body) { return body->isSet("ignored_bones"); }));
    };
    QObject::connect(&document, &Document::sceneChanged, &bench.window(), refresh);
    QObject::connect(&document, &Document::selectionChanged, &bench.window(), refresh);
    QObject::connect(&bench.viewport(), &Viewport::menuOpening, &bench.window(),
                     [&bench](QMenu* menu) { addBoneEntries(bench, *menu); });
    refresh();
}

}  // namespace kinetake
