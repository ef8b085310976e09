#include "views/modules/rigid/editor/connect_tool.h"

#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/solvers/rigid/rigid_types.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/placing.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace kinetake {
namespace {

Vec3 nearestAxisTo(Vec3 direction) {
    Vec3 axis;
    axis[largestAxis(componentAbs(direction))] = 1;
    return axis;
}

}  // namespace

const Object* ConnectTool::firstBody() const {
    const Object* body =
        viewport().toolMode() == tool_mode::connect ? viewport().document().scene()->find(first_) : nullptr;
    return body && body->type == &rigidBodyType() ? body : nullptr;
}

const Object* ConnectTool::bodyAt(const Pointer& pointer) const {
    const std::optional<SurfaceHit> hit = pickSurface(viewport().shot(), pointer.ray);
    const Object* object = hit ? viewport().document().scene()->find(hit->object) : nullptr;
    return object && object->type == &rigidBodyType() ? object : nullptr;
}

ConnectTool::Anchor ConnectTool::anchorAt(const Pointer& pointer) const {
    constexpr double snapPixels = 12;
    const Projection& projection = viewport().projection();
    const Object* second = bodyAt(pointer);
    const Vec3 centre = (second ? second : firstBody())->positionAt(0);
    const double pixel = projection.metresPerPixel(centre);
    Vec3 place = rounded(placeInWorkingPlane(projection, pointer.pixel, centre), 5 * pixel);
    // Near a centre, or nearly in line with it, is meant exactly.
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (std::abs(place[axis] - centre[axis]) < snapPixels * pixel) place[axis] = centre[axis];
    }
    return {second && second->id != first_ ? second->id : sceneId, place};
}

bool ConnectTool::hover(const Pointer& /*pointer*/) {
    if (viewport().toolMode() != tool_mode::connect) first_ = sceneId;
    if (firstBody()) viewport().updateOverlay();
    return viewport().toolMode() == tool_mode::connect;
}

QString ConnectTool::hint() const {
    return firstBody()
               ? tr("Click the place of the joint: on a second body, or anywhere to hold it to the world.")
               : tr("Click the rigid body to be held.");
}

void ConnectTool::release(const Pointer& pointer) {
    if (firstBody()) {
        const Anchor anchor = anchorAt(pointer);
        offerKinds(std::exchange(first_, sceneId), anchor, pointer.pixel);
    } else if (const Object* body = bodyAt(pointer)) {
        first_ = body->id;
        viewport().document().select({first_});
        // Joints are placed among the bodies as they start.
        viewport().simulation().pause();
        viewport().simulation().seek(0);
    }
    viewport().updateOverlay();
}

void ConnectTool::offerKinds(ObjectId body, const Anchor& anchor, QPointF pixel) {
    auto* menu = new QMenu(&viewport());
    menu->setObjectName("connection_kinds");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const ObjectType& type, const std::string& kind, Phrase label) {
        menu->addAction(typeIcon(type), translated(label), this,
                        [=, this] { add(body, anchor, kind, translated(label)); });
    };
    for (const Choice& kind : jointType().find("kind")->choices) offer(jointType(), kind.name, kind.label);
    menu->addSeparator();
    offer(springType(), "", springType().label);
    menu->popup(viewport().mapToGlobal(pixel.toPoint()));
}

void ConnectTool::add(ObjectId body, const Anchor& anchor, const std::string& kind, const QString& label) {
    Document& document = viewport().document();
    const Object *first = document.scene()->find(body), *second = document.scene()->find(anchor.body);
    if (!first || !second) return;
    Object connection{.name = label.toLower().toStdString(),
                      .type = kind.empty() ? &springType() : &jointType()};
    connection.setValue("a", first->name);
    if (anchor.body != sceneId) connection.setValue("b", second->name);
    connection.setValue("position", anchor.place);
    const Vec3 span = first->positionAt(0) - (anchor.body == sceneId ? anchor.place : second->positionAt(0));
    if (kind.empty()) {
        connection.setValue("rest_length", rounded(length(span), 1e-3));
    } else {
        connection.setValue("kind", kind);
    }
    if (kind == "hinge") connection.setValue("axis", nearestAxisTo(viewport().projection().forward()));
    if (kind == "slider")
        connection.setValue("axis", span == Vec3{} ? nearestAxisTo(viewport().projection().right())
                                                   : rounded(normalized(span), 1e-4));
    addAndSelect(viewport(), tr("Add %1").arg(label),
                 [&](Scene& scene) { return addObject(scene, connection).id; });
}

bool ConnectTool::wantsKey(const QKeyEvent& event) const {
    return firstBody() && event.key() == Qt::Key_Escape;
}

void ConnectTool::key(const QKeyEvent& /*event*/) {
    first_ = sceneId;
    viewport().updateOverlay();
}

void ConnectTool::paint(Overlay& overlay) {
    if (!firstBody() || !viewport().pointer()) return;
    paintRubberBand(overlay, {firstBody()->positionAt(0), anchorAt(*viewport().pointer()).place});
}

}  // namespace kinetake
