#pragma once

#include <QCoreApplication>

#include "views/tools/property_drag.h"
#include "views/tools/tool.h"

namespace kinetake {

/// The properties that ask to be dragged: a vector as an arrow, and each point of a list as a knob.
/// They show for the selection, and an arrow also for any object with a marker.
class HandleTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(HandleTool)

public:
    struct Knob {
        ObjectId object = sceneId;
        const Descriptor* property = nullptr;
        std::size_t index = 0;  ///< In a list of points.
        Vec3 place;
        QPointF pixel;
        Vec3 base;             ///< Where an arrow starts.
        double fullValue = 1;  ///< The size of vector that an arrow of the full length stands for.

        bool isSameAs(const Knob& other) const {
            return object == other.object && property == other.property && index == other.index;
        }
    };

    using Tool::Tool;

    std::vector<Knob> knobs() const;

    bool hover(const Pointer& pointer) override;
    void leave() override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(Overlay& overlay) override;

private:
    void addKnobs(const Object& object, bool selected, std::vector<Knob>& knobs) const;
    std::optional<Knob> knobAt(QPointF pixel) const;
    Value draggedValue(const Object& object, QPointF pixel) const;

    std::optional<Knob> hot_;  ///< While it is dragged, as it was at the press.
    QPointF pressPixel_;
    std::optional<PropertyDrag> edit_;
};

}  // namespace kinetake
