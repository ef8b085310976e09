#include "views/modules/smoke/render/volume_layer.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include "views/modules/smoke/render/grid_debug_draw.h"
#include "views/modules/smoke/render/ray_marcher.h"

namespace kinetake {
namespace {

class VolumeLayer : public RenderLayer {
    Q_DECLARE_TR_FUNCTIONS(VolumeLayer)

public:
    void drawTransparent(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        fastestArrow_.reset();
        if (shot.ghost) {
            for (const ObjectFrame* part : farthestFirst(shot, *shot.ghost))
                marcher().draw(pass, *shot.shown(*part), *DensityGrid::of(*part), true);
        }
        for (const ObjectFrame* part : farthestFirst(shot, *shot.frame)) {
            const Object& object = *shot.shown(*part);
            const DensityGrid smoke = *DensityGrid::of(*part);
            if (shot.mode == DrawMode::Fill) {
                marcher().draw(pass, object, smoke, false);
            } else if (shot.mode == DrawMode::Points) {
                pass.draw(cellDots(smoke, SmokeLighting::of(object, shot.frame->time), shot.colorOf(object),
                                   shot.projection));
            } else {
                const VelocitySlice slice(*part, smoke, object.value<double>("slice"), shot.projection);
                pass.draw(slice.debugDraw);
                fastestArrow_ = slice.fastest;
            }
        }
        if (marcher_) marcher_->dropUnused();
    }

    void paint(Overlay& overlay) override {
        if (!fastestArrow_) return;
        QPainter& painter = overlay.painter;
        const double line = painter.fontMetrics().height();
        const QRectF card = overlay.addCard(Qt::BottomRightCorner, {150, 2 * line + 16});
        QLinearGradient gradient(card.topLeft(), card.topRight());
        for (const double fraction : {0.0, 0.5, 1.0})
            gradient.setColorAt(fraction, VelocitySlice::colorOf(fraction).toQt());
        painter.fillRect(card.adjusted(0, line + 4, 0, -line - 4), gradient);
        painter.setPen(overlay.shot.ink());
        painter.drawText(card, Qt::AlignLeft | Qt::AlignTop, tr("Air speed"));
        painter.drawText(card, Qt::AlignLeft | Qt::AlignBottom, QLocale().toString(0));
        painter.drawText(card, Qt::AlignRight | Qt::AlignBottom,
                         tr("%1 m/s").arg(QLocale().toString(*fastestArrow_, 'f', 2)));
    }

private:
    RayMarcher& marcher() { return marcher_ ? *marcher_ : marcher_.emplace(); }

    static std::vector<const ObjectFrame*> farthestFirst(const Shot& shot, const Frame& frame) {
        std::vector<const ObjectFrame*> parts;
        for (const ObjectFrame& part : frame.objects) {
            if (DensityGrid::of(part) && shownSmoke(shot, part)) parts.push_back(&part);
        }
        std::ranges::sort(parts, {}, [&](const ObjectFrame* part) {
            return -shot.projection.depthOf(part->bounds().centre());
        });
        return parts;
    }

    std::optional<RayMarcher> marcher_;
    std::optional<double> fastestArrow_;
};

}  // namespace

std::unique_ptr<RenderLayer> makeVolumeLayer() {
    return std::make_unique<VolumeLayer>();
}

}  // namespace kinetake
