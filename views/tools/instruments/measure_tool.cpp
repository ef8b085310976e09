#include "views/tools/instruments/measure_tool.h"

#include "model/scene/edits.h"
#include "model/sim/instruments.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/placing.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"
#include "views/widgets/text.h"

#include <QKeyEvent>

namespace kinetake {

MeasureTool::End MeasureTool::endAt(const Pointer& pointer) const {
    const Shot& shot = viewport().shot();
    if (const std::optional<BodyHit> hit = pickBody(shot, pointer.pixel))
        return {hit->object->name, hit->pose.origin()};
    Vec3 near = shot.projection.camera().target;
    near.z = 0;
    if (!ends_.empty()) near = ends_.back().place;
    const double pixel = shot.projection.metresPerPixel(near);
    Vec3 place = rounded(placeInWorkingPlane(shot.projection, pointer.pixel, near), 5 * pixel);
    // Nearly level or upright is meant exactly.
    for (std::size_t axis = 0; axis < 3 && !ends_.empty(); ++axis) {
        if (std::abs(place[axis] - near[axis]) < 6 * pixel) place[axis] = near[axis];
    }
    return {{}, place};
}

bool MeasureTool::hover(const Pointer& /*pointer*/) {
    if (!ends_.empty()) viewport().updateOverlay();
    if (std::exchange(mode_, viewport().toolMode()) != viewport().toolMode()) ends_.clear();
    return mode_ == tool_mode::ruler || mode_ == tool_mode::protractor;
}

QString MeasureTool::hint() const {
    if (mode_ == tool_mode::ruler) return tr("Click both ends. An end on a body follows it.");
    return tr("Click one arm, the vertex and the other arm. A point on a body follows it.");
}

void MeasureTool::release(const Pointer& pointer) {
    ends_.push_back(endAt(pointer));
    viewport().updateOverlay();
    const ObjectType& type = mode_ == tool_mode::ruler ? rulerType() : protractorType();
    Object instrument{.name = translated(type.label).toLower().toStdString(), .type = &type};
    const std::vector<const char*> followers = followersOf(instrument);
    if (ends_.size() < followers.size()) return;

    PointList points;
    for (const End& end : std::exchange(ends_, {})) {
        instrument.setValue(followers[points.size()], end.followed);
        points.push_back(end.place);
    }
    instrument.setValue("points", points);
    addAndSelect(viewport(), tr("Add %1").arg(translated(type.label)),
                 [&](Scene& scene) { return addObject(scene, instrument).id; });
}

bool MeasureTool::wantsKey(const QKeyEvent& event) const {
    return !ends_.empty() && event.key() == Qt::Key_Escape;
}

void MeasureTool::key(const QKeyEvent& /*event*/) {
    ends_.clear();
    viewport().updateOverlay();
}

void MeasureTool::paint(Overlay& overlay) {
    if (ends_.empty() || mode_ != viewport().toolMode() || !viewport().pointer()) return;
    PointList points(ends_.size() + 1, endAt(*viewport().pointer()).place);
    std::ranges::transform(ends_, points.begin(), &End::place);
    paintRubberBand(overlay, points);
}

}  // namespace kinetake
