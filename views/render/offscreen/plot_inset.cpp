#include "views/render/offscreen/plot_inset.h"

#include "model/document/qt_text.h"

#include <QPainter>

namespace kinetake {

Result<PlotInset> PlotInset::read(const PlotChoice& choice, const ExportSource& source,
                                  const ExportSource* ghost, FunctionRef<bool()> goesOn) {
    if (choice.curves.empty())
        return badInput("the scene has no plot; choose one in the Plots dock, or set plot_y"_tr);
    const Scene& scene = *source.scene;
    KT_ASSIGN(const FramePtr first, source.frame(0));
    PlotInset inset;
    Plot& plot = inset.plot_ = {
        {}, ChannelText(choice.curves.front().x, scene, first.get()).withUnit(), 0, choice.logarithmic};
    for (const ExportSource* take : {&source, ghost}) {
        if (!take) continue;
        const std::size_t begin = plot.series.size();
        for (const Curve& curve : choice.curves) {
            const ChannelText text(curve.y, scene, first.get());
            plot.series.push_back({curve, 0, take == ghost, take->scene->settings().fps,
                                   static_cast<int>(plot.series.size() - begin),
                                   translated(take == ghost ? "ghost"_tr : "this take"_tr), text.subject,
                                   text.withUnit()});
        }
        FramePtr frame;
        for (FrameIndex index = 0; index < take->frameCount; ++index) {
            if (!goesOn()) return cancelled();
            const FramePtr previous = frame;
            KT_ASSIGN(frame, take->frame(index));
            for (Series& series : std::span(plot.series).subspan(begin))
                series.readNext(scene, [&](FrameIndex wanted, bool /*whole*/) {
                    return wanted == index ? frame : previous;
                });
        }
    }
    return inset;
}

void PlotInset::paint(Overlay& overlay) const {
    const QSizeF whole = overlay.shot.projection.size();
    const QRectF room = overlay.addCard(Qt::BottomRightCorner, {0.42 * whole.width(), 0.3 * whole.height()});
    Plot soFar = plot_;
    const Chart chart(soFar, room.size(), overlay.painter.font());
    for (Series& series : soFar.series)
        series.points.resize(
            std::min(series.points.size(),
                     static_cast<std::size_t>(std::llround(overlay.shot.frame->time * series.fps)) + 1));
    overlay.painter.translate(room.topLeft());
    chart.paint(overlay.painter);
}

}  // namespace kinetake
