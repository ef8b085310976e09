#include "views/tools/transform/transform_gesture.h"

#include <QLocale>
#include <QPainter>

#include "model/scene/relevance.h"
#include "model/scene/traits.h"
#include "views/render/core/ground_grid.h"
#include "views/tools/overlay_shapes.h"
#include "views/tools/rounding.h"
#include "views/tools/transform/rotations.h"
#include "views/tools/viewport.h"
#include "views/viewport/picking.h"

namespace kinetake {
namespace {

constexpr double snapDegrees = 15, snapFactor = 0.1;
/// Only clears the error of binary arithmetic from sums such as 0.1 + 0.2.
constexpr double roundingNoise = 1e-10;

double snapped(double value, double step) {
    return std::round(value / step) * step;
}

const Descriptor* pointListOf(const Object& object) {
    const auto found = std::ranges::find(object.type->properties, Handle::Points, &Descriptor::handle);
    return found == object.type->properties.end() || !object.isSet(found->name) ? nullptr : &*found;
}

void collectMovable(const Viewport& viewport, const Object& object, bool chosen,
                    std::vector<const Object*>& found) {
    if (isLocked(object)) return;
    chosen = chosen || (object.id != sceneId && viewport.document().isSelected(object.id));
    if (chosen && (object.type->has(Trait::Positioned) || pointListOf(object))) found.push_back(&object);
    for (const Object& child : object.children) collectMovable(viewport, child, chosen, found);
}

std::vector<const Object*> movableSelection(const Viewport& viewport) {
    std::vector<const Object*> found;
    collectMovable(viewport, viewport.document().scene()->root, false, found);
    return found;
}

/// A garment's origin is often far from it, at the feet of the figure that wore it, so a mesh uses its
/// middle.
Vec3 middleOfSubject(const Object& object, const Frame& frame, double time) {
    const ObjectFrame* part = frame.find(object.id);
    const auto* mesh = part ? std::get_if<MeshGeometry>(&part->geometry) : nullptr;
    if (mesh && !mesh->rest->vertices.empty()) {
        return object.placement().transformAt(time).point(Aabb::of(mesh->rest->vertices).centre());
    }
    if (object.type->has(Trait::Positioned)) return object.value<Vec3>("position", time);
    return Aabb::of(object.value<PointList>(pointListOf(object)->name, time)).centre();
}

VertexTransformer* transformerOfSelection(const Viewport& viewport) {
    auto* transformer = viewport.tool<VertexTransformer>();
    return transformer && transformer->middleOfVertices() ? transformer : nullptr;
}

QString labelOf(TransformKind kind) {
    if (kind == TransformKind::Move) return TransformGesture::tr("Move");
    return kind == TransformKind::Rotate ? TransformGesture::tr("Rotate") : TransformGesture::tr("Scale");
}

QString amountText(double value) {
    return QLocale().toString(value + 0.0, 'g', 5);
}

}  // namespace

std::optional<Transform> pivotOfSelection(const Viewport& viewport, TransformKind kind) {
    if (const VertexTransformer* vertices = transformerOfSelection(viewport))
        return Transform::from(*vertices->middleOfVertices(), {});
    const std::vector<const Object*> subjects = movableSelection(viewport);
    if (subjects.empty()) return {};
    const double time = viewport.simulation().time();
    Aabb all, chosen;
    for (const Object* object : subjects) {
        const Vec3 middle = middleOfSubject(*object, *viewport.shot().frame, time);
        all.extend(middle);
        if (viewport.document().isSelected(object->id)) chosen.extend(middle);
    }
    const Object* active = viewport.document().scene()->find(viewport.document().selection().back());
    const Vec3 rotation = kind == TransformKind::Scale ? active->placement().rotation.at(time) : Vec3{};
    return Transform::from((chosen.empty() ? all : chosen).centre(), rotation);
}

TransformGesture::TransformGesture(Viewport& viewport, TransformKind kind, const Transform& pivot,
                                   AxisLock lock, std::optional<QPointF> startPixel)
    : viewport_(viewport),
      kind_(kind),
      pivot_(pivot),
      lock_(lock),
      edit_(viewport, labelOf(kind)),
      vertices_(transformerOfSelection(viewport)),
      time_(viewport.simulation().time()),
      started_(startPixel),
      startPixel_(startPixel.value_or(viewport.rect().center())),
      pixel_(startPixel_) {
    if (vertices_) {
        vertices_->beginTransform();
        return;
    }
    for (const Object* object : movableSelection(viewport)) {
        subjects_.push_back({object->id, {}, object->type, object->properties});
    }
}

void TransformGesture::drag(const Pointer& pointer) {
    if (!std::exchange(started_, true)) startPixel_ = pixel_ = pointer.pixel;
    if (const auto centre = viewport_.projection().toScreen(pivot_.origin())) {
        const QPointF a = pixel_ - *centre, b = pointer.pixel - *centre;
        sweptDegrees_ +=
            std::atan2(a.y() * b.x() - a.x() * b.y(), QPointF::dotProduct(a, b)) / radiansPerDegree;
    }
    pixel_ = pointer.pixel;
    modifiers_ = pointer.modifiers;
    apply();
}

void TransformGesture::key(const QKeyEvent& event) {
    const QString text = event.text();
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        viewport_.finishGesture();
        return;
    }
    if (event.key() >= Qt::Key_X && event.key() <= Qt::Key_Z) {
        const AxisLock wanted{event.key() - Qt::Key_X, event.modifiers().testFlag(Qt::ShiftModifier) &&
                                                           kind_ != TransformKind::Rotate};
        lock_ = lock_ == wanted ? AxisLock() : wanted;
    } else if (event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down) {
        const bool more = event.key() == Qt::Key_Up || event.key() == Qt::Key_Right;
        stepTypedNumber((more ? 1 : -1) * (event.modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1));
    } else if (event.key() == Qt::Key_Backspace) {
        typed_.chop(1);
    } else if (text == "-" && !typed_.endsWith('e')) {
        typed_ = typed_.startsWith('-') ? typed_.mid(1) : '-' + typed_;
    } else if (text.size() == 1 && QString("0123456789.,e-").contains(text)) {
        typed_ += text;
    } else {
        return;
    }
    apply();
}

void TransformGesture::stepTypedNumber(double steps) {
    const bool scaling = kind_ == TransformKind::Scale;
    const double step = kind_ == TransformKind::Move ? gridSpacing(viewport_.projection().camera())
                        : scaling                    ? snapFactor
                                                     : snapDegrees;
    const double number = rounded(typedNumber().value_or(scaling ? 1 : 0) + steps * step, roundingNoise);
    if (!scaling || number > 0) typed_ = QString::number(number, 'g', 10);
}

bool TransformGesture::snaps() const {
    return viewport_.isSnapping() != modifiers_.testFlag(Qt::ControlModifier);
}

std::optional<double> TransformGesture::typedNumber() const {
    // The longest start that is a number, so that "1e" on the way to "1e-3" doesn't jump back to the mouse.
    for (QString text = QString(typed_).replace(',', '.'); !text.isEmpty(); text.chop(1)) {
        bool valid = false;
        if (const double number = text.toDouble(&valid); valid && std::isfinite(number)) return number;
    }
    return {};
}

Vec3 TransformGesture::translation() const {
    const Projection& projection = viewport_.projection();
    const Vec3 centre = pivot_.origin();
    if (const auto number = typedNumber())
        return pivot_.axis(lock_.allows(0) ? 0 : lock_.allows(1) ? 1 : 2) * *number;

    const Ray from = projection.rayAt(startPixel_), to = projection.rayAt(pixel_);
    Vec3 moved = projection.toWorld(pixel_, centre) - projection.toWorld(startPixel_, centre);
    if (lock_.axis) {
        const Vec3 axis = pivot_.axis(*lock_.axis);
        if (lock_.plane) {
            const auto a = from.intersectPlane(centre, axis), b = to.intersectPlane(centre, axis);
            if (a && b) moved = *b - *a;
        } else if (const auto a = from.closestAlong(centre, axis), b = to.closestAlong(centre, axis);
                   a && b) {
            moved = axis * (*b - *a);
        }
    }
    for (std::size_t k = 0; k < 3; ++k) {
        if (!lock_.allows(k)) moved[k] = 0;
        if (snaps()) moved[k] = snapped(moved[k], gridSpacing(projection.camera()));
    }
    return rounded(moved, projection.metresPerPixel(centre));
}

Vec3 TransformGesture::rotationAxis() const {
    return lock_.axis ? pivot_.axis(*lock_.axis) : -viewport_.projection().forward();
}

double TransformGesture::angle() const {
    if (const auto number = typedNumber()) return *number;
    const double degrees =
        dot(rotationAxis(), viewport_.projection().forward()) > 0 ? -sweptDegrees_ : sweptDegrees_;
    return snaps() ? snapped(degrees, snapDegrees) : rounded(degrees, 0.1);
}

double TransformGesture::factor() const {
    constexpr double smallest = 1e-3, shortestLever = 20;
    if (const auto number = typedNumber()) return *number > 0 ? *number : 1;
    const QPointF centre = viewport_.projection().toScreen(pivot_.origin()).value_or(QPointF());
    const double before = pixelsBetween(startPixel_, centre);
    const double ratio = 1 + (pixelsBetween(pixel_, centre) - before) / std::max(before, shortestLever);
    return snaps() ? std::max(snapped(ratio, snapFactor), snapFactor)
                   : std::max(rounded(ratio, smallest), smallest);
}

void TransformGesture::moveAll(PropertyDrag::Assignments& assignments) {
    const Vec3 moved = translation();
    for (const Object& object : subjects_) {
        if (object.type->has(Trait::Positioned)) {
            assignments.push_back({object.id, "position",
                                   rounded(object.value<Vec3>("position", time_) + moved, roundingNoise)});
        }
        if (const Descriptor* list = pointListOf(object)) {
            auto points = object.value<PointList>(list->name, time_);
            for (Vec3& point : points) point = rounded(point + moved, roundingNoise);
            assignments.push_back({object.id, list->name, std::move(points)});
        }
    }
}

void TransformGesture::rotateAll(PropertyDrag::Assignments& assignments) {
    constexpr double longestStride = 45, mostStrides = 1000;
    const double degrees = angle();
    const Transform turn = rotationAbout(rotationAxis(), degrees);
    // In strides, so that a typed 540 is one and a half turns rather than a half.
    const int strides = static_cast<int>(std::min(std::abs(degrees) / longestStride, mostStrides)) + 1;
    for (const Object& object : subjects_) {
        if (object.type->has(Trait::Positioned)) {
            const Vec3 arm = object.value<Vec3>("position", time_) - pivot_.origin();
            assignments.push_back(
                {object.id, "position", rounded(pivot_.origin() + turn.direction(arm), roundingNoise)});
        }
        if (!object.type->has(Trait::Rotatable)) continue;
        Vec3 angles = object.value<Vec3>("rotation", time_);
        const Transform before = Transform::from({}, angles);
        for (int k = 1; k <= strides; ++k) {
            angles = eulerAnglesOf(rotationAbout(rotationAxis(), degrees * k / strides) * before, angles);
        }
        assignments.push_back({object.id, "rotation", rounded(angles, 1e-6)});
    }
}

void TransformGesture::scaleAll(PropertyDrag::Assignments& assignments) {
    const double times = factor();
    const Vec3 stretch = stretchBy(times);
    const Transform spread = pivot_ * Transform::from({}, {}, stretch) * pivot_.inverse();
    for (const Object& object : subjects_) {
        if (object.type->has(Trait::Positioned)) {
            assignments.push_back(
                {object.id, "position",
                 rounded(spread.point(object.value<Vec3>("position", time_)), roundingNoise)});
        }
        for (const char* property : {"scale", "size", "radius"}) {
            if (!object.type->find(property) ||
                (isBareSphere(object) && property != std::string_view("radius")))
                continue;
            Value size = object.get(property).at(time_);
            if (auto* sides = std::get_if<Vec3>(&size))
                *sides = rounded(componentProduct(*sides, stretch), roundingNoise);
            if (auto* radius = std::get_if<double>(&size)) *radius = rounded(*radius * times, roundingNoise);
            assignments.push_back({object.id, property, std::move(size)});
            break;
        }
    }
}

Vec3 TransformGesture::stretchBy(double times) const {
    return {lock_.allows(0) ? times : 1, lock_.allows(1) ? times : 1, lock_.allows(2) ? times : 1};
}

void TransformGesture::transformVertices() {
    const Vec3 moved = translation();
    const double degrees = angle(), times = factor();
    const Transform toPivot = pivot_.inverse();
    vertices_->transform([&](double fraction) {
        if (kind_ == TransformKind::Move) return Transform::from(moved * fraction, {});
        const Transform own = kind_ == TransformKind::Rotate
                                  ? rotationAbout(rotationAxis(), degrees * fraction)
                                  : Transform::from({}, {}, stretchBy(1 + (times - 1) * fraction));
        return pivot_ * own * toPivot;
    });
}

void TransformGesture::apply() {
    const Vec3 moved = translation();
    amount_ = kind_ == TransformKind::Move
                  ? tr("%1, %2, %3 m").arg(amountText(moved.x), amountText(moved.y), amountText(moved.z))
              : kind_ == TransformKind::Rotate ? amountText(angle()) + "°"
                                               : "×" + amountText(factor());
    viewport_.updateOverlay();
    if (vertices_) return transformVertices();

    PropertyDrag::Assignments assignments;
    if (kind_ == TransformKind::Move) moveAll(assignments);
    if (kind_ == TransformKind::Rotate) rotateAll(assignments);
    if (kind_ == TransformKind::Scale) scaleAll(assignments);
    // What the gesture has left as it was must get no keys.
    const Scene& scene = *viewport_.document().scene();
    std::erase_if(assignments, [&](const SimulationModel::Assignment& assignment) {
        const Object* object = scene.find(assignment.object);
        if (!object) return true;
        const Property& property = object->get(assignment.property);
        return property.keys.empty() && property.constant == assignment.value;
    });
    edit_.assign(std::move(assignments));
}

QString TransformGesture::hint() const {
    return tr(
        "X, Y or Z locks an axis, and with Shift a plane. Type a number or use the arrows. Ctrl snaps. Esc cancels.");
}

void TransformGesture::paint(Overlay& overlay) const {
    const Projection& projection = overlay.shot.projection;
    QPainter& painter = overlay.painter;
    const std::optional<QPointF> centre = projection.toScreen(pivot_.origin());
    if (!centre) return;
    for (std::size_t k = 0; k < 3 && lock_.axis; ++k) {
        const auto step = projection.toScreen(pivot_.origin() +
                                              pivot_.axis(k) * projection.metresPerPixel(pivot_.origin()));
        if (!lock_.allows(k) || !step || pixelsBetween(*step, *centre) < 0.01) continue;
        const QPointF reach =
            (*step - *centre) * (projection.size().width() * 2 / pixelsBetween(*step, *centre));
        painter.setPen(QPen(Rgba::of(axisColors[k], 0.85).toQt(), 1.2));
        painter.drawLine(*centre - reach, *centre + reach);
    }
    if (kind_ != TransformKind::Move) {
        painter.setPen(QPen(overlay.shot.ink(), 1, Qt::DashLine));
        painter.drawLine(*centre, pixel_);
        paintKnob(painter, *centre, Rgba::of(selectionColor).toQt(), 3);
    }
    if (!amount_.isEmpty()) {
        paintTag(painter, pixel_ + QPointF(4, 18), typed_.isEmpty() ? amount_ : typed_ + "  →  " + amount_);
    }
}

}  // namespace kinetake
