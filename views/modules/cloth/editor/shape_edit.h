#pragma once

#include <QCoreApplication>
#include <QTimer>

#include "model/solvers/cloth/shaping/shaping_mesh.h"
#include "views/modules/cloth/editor/shaping_job.h"
#include "views/tools/transform/transform_gesture.h"

namespace kinetake {

enum class ShapeMode {
    AsCloth,    ///< The cloth follows, and keeps its lengths. Its starting shape changes.
    RestShape,  ///< The vertices go where they are put, and the cloth is cut to that.
};

/// One gesture that reshapes a cloth with time stopped. The viewport shows it as a preview, and `finish`
/// makes it one undo step.
class ShapeEdit {
    Q_DECLARE_TR_FUNCTIONS(ShapeEdit)

public:
    /// From the frame on show, which becomes the start. Null, with a notice, if that can't be.
    static std::unique_ptr<ShapeEdit> begin(Viewport& viewport, ObjectId cloth, ShapeMode mode);
    ShapeEdit(Viewport& viewport, ObjectId cloth, ShapeMode mode);
    ShapeEdit(const ShapeEdit&) = delete;
    ShapeEdit& operator=(const ShapeEdit&) = delete;
    ~ShapeEdit();

    ObjectId cloth() const { return cloth_; }
    /// What `transform` and `smooth` act on. Pins among the first such choice move too, if `movesPins`.
    void select(const Indices& vertices, double softRadius, bool movesPins);
    const std::vector<cloth::WeightedVertex>& selection() const { return selection_; }

    void transform(VertexTransformer::PartialTransform partial);
    void smooth(int passes);
    void finish(const QString& label);
    void cancel();

private:
    void pull(const std::vector<cloth::ShapeGoal>& goals);
    void show(const cloth::ClothPositions& positions);
    Status writeRestShape(Object& object) const;

    Viewport& viewport_;
    ObjectId cloth_;
    ShapeMode mode_;
    FramePtr frame_;  ///< As it was on show.
    ScenePtr scene_;  ///< Which starts from that frame.
    cloth::ShapingMesh mesh_;
    std::vector<cloth::WeightedVertex> selection_;
    Indices freed_;
    std::vector<Vec3> wanted_;  ///< Of every vertex.
    std::shared_ptr<ShapingJob> job_;
    QTimer showing_;
};

}  // namespace kinetake
