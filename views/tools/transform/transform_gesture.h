#pragma once

#include <QCoreApplication>
#include <optional>
#include <vector>

#include "views/tools/property_drag.h"
#include "views/tools/tool.h"

namespace kinetake {

enum class TransformKind { Move, Rotate, Scale };

/// What a transform is held to: one axis, the plane across one, or nothing.
struct AxisLock {
    std::optional<std::size_t> axis;
    bool plane = false;

    bool allows(std::size_t other) const { return !axis || (other == *axis) != plane; }
    friend bool operator==(const AxisLock&, const AxisLock&) = default;
};

/// What a family's tool also is, if it can transform the selected vertices. They then take the place of the
/// selected objects.
class VertexTransformer {
public:
    /// The transform in the world, taken to a fraction of its amount.
    using PartialTransform = FunctionRef<Transform(double fraction)>;

    virtual ~VertexTransformer() = default;

    /// Nothing if no vertices of its own are selected.
    virtual std::optional<Vec3> middleOfVertices() const = 0;
    /// If it can't, it says why, and ignores the calls that follow.
    virtual void beginTransform() = 0;
    /// From where they were at the beginning.
    virtual void transform(PartialTransform partial) = 0;
    virtual void finishTransform() = 0;
    virtual void cancelTransform() = 0;
};

/// The middle of the selection, with the world's axes or, for scaling, the active object's own.
/// Nothing if no selected object can be transformed.
std::optional<Transform> pivotOfSelection(const Viewport& viewport, TransformKind kind);

/// Moves, turns or scales the selected vertices, or objects and their children, by the mouse or by a typed
/// number.
class TransformGesture {
    Q_DECLARE_TR_FUNCTIONS(TransformGesture)

public:
    /// With no starting pixel, as from a menu, it starts where the mouse comes into the viewport.
    TransformGesture(Viewport& viewport, TransformKind kind, const Transform& pivot, AxisLock lock,
                     std::optional<QPointF> startPixel);

    void drag(const Pointer& pointer);
    /// X, Y and Z lock, digits type and the arrows step. Enter finishes the viewport's gesture, which may
    /// destroy this.
    void key(const QKeyEvent& event);
    void finish() { vertices_ ? vertices_->finishTransform() : edit_.finish(); }
    void cancel() { vertices_ ? vertices_->cancelTransform() : edit_.cancel(); }

    QString hint() const;
    void paint(Overlay& overlay) const;

private:
    void stepTypedNumber(double steps);
    void apply();
    bool snaps() const;
    std::optional<double> typedNumber() const;
    Vec3 translation() const;
    double angle() const;
    double factor() const;
    Vec3 rotationAxis() const;
    Vec3 stretchBy(double times) const;
    void transformVertices();
    void moveAll(PropertyDrag::Assignments& assignments);
    void rotateAll(PropertyDrag::Assignments& assignments);
    void scaleAll(PropertyDrag::Assignments& assignments);

    Viewport& viewport_;
    TransformKind kind_;
    Transform pivot_;
    AxisLock lock_;
    PropertyDrag edit_;
    VertexTransformer* vertices_;  ///< Null unless vertices are selected.
    double time_;
    std::vector<Object> subjects_;  ///< As they were at the start, without their children.

    bool started_;
    QPointF startPixel_, pixel_;
    Qt::KeyboardModifiers modifiers_;
    double sweptDegrees_ = 0;  ///< Anticlockwise about the pivot on the screen, through any number of turns.
    QString typed_, amount_;
};

}  // namespace kinetake
