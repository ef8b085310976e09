#pragma once

#include <QPointF>
#include <QString>
#include <vector>

#include "model/core/function_ref.h"
#include "model/playback/take_summary.h"
#include "views/render/plots/channel.h"

namespace kinetake {

struct Curve {
    Channel x, y;

    friend bool operator==(const Curve&, const Curve&) = default;
};

/// A curve as one take has it.
struct Series {
    Curve curve;
    TakeId take = 0;
    bool ghost = false;
    double fps = 60;
    int colour = 0;  ///< Its place in the palette.
    QString takeName, subject, quantity;
    /// While two takes of one curve are compared, the colour that this one has in the viewport.
    std::optional<Vec3> takeColor;
    /// Point k is from frame k. A value that the frame lacks is NaN.
    std::vector<QPointF> points;

    /// Gives a frame, or only its diagnostics; null if there is none.
    using FrameReader = FunctionRef<FramePtr(FrameIndex index, bool whole)>;
    /// Reads the next frame, if it can.
    bool readNext(const Scene& scene, FrameReader read);
};

/// One row for each point that has both values, in the layout that spreadsheets and data frames group by.
std::string seriesToCsv(const std::vector<Series>& all);

}  // namespace kinetake
