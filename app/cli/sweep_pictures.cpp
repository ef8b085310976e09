#include "app/cli/sweep_pictures.h"

#include "app/cli/console.h"
#include "model/io/scene/take_file.h"
#include "views/catalog/render_modules.h"
#include "views/render/core/scene_camera.h"
#include "views/render/offscreen/offscreen_renderer.h"
#include "views/render/offscreen/picture_sinks.h"
#include "views/render/view_hints.h"

#include <QGuiApplication>
#include <QPainter>

namespace kinetake::cli {
namespace {

Status savePng(const QImage& image, const std::string& path) {
    KT_ASSIGN(const auto sink, openPngs(path, 0));
    KT_TRY(sink->add(image, 0));
    return sink->commit();
}

Result<Shot> lastShotOf(const std::string& takePath) {
    KT_ASSIGN(const TakeFile take, readTakeFile(takePath));
    Shot shot{.scene = take.scene, .pixelRatio = 0.8};
    KT_ASSIGN(shot.frame, take.reader->frame(take.reader->frameCount() - 1));
    KT_ASSIGN(shot.assets, take.reader->files());
    shot.history.frame = [reader = take.reader](FrameIndex index) {
        return reader->frame(index).value_or(nullptr);
    };
    shot.viewHints = viewHintsOf(renderModules(), *shot.scene, *shot.frame);
    return shot;
}

}  // namespace

Status savePlot(const Plot& plot, const std::string& path) {
    constexpr QSize page(960, 540);
    QImage image(page * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    {
        QPainter painter(&image);
        const Chart chart(plot, page, QGuiApplication::font());
        chart.paint(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const Series& series : plot.series) {
            painter.setBrush(chart.colourOf(series));
            for (const QPointF& values : series.points) {
                if (const std::optional<QPointF> point = chart.place(values))
                    painter.drawEllipse(*point, 3.5, 3.5);
            }
        }
    }
    return savePng(image, path);
}

Status saveContactSheet(const std::vector<SheetEntry>& entries, const std::string& path) {
    constexpr QSize tile(400, 400);
    constexpr int captionHeight = 40;
    ViewHints all;
    for (const SheetEntry& entry : entries) {
        KT_ASSIGN(const Shot shot, lastShotOf(entry.takePath));
        all.bounds.extend(shot.viewHints.bounds);
    }
    const int count = static_cast<int>(entries.size()),
              columns = count <= 4 ? count : static_cast<int>(std::ceil(std::sqrt(count)));
    QImage sheet(columns * tile.width(), (count + columns - 1) / columns * (tile.height() + captionHeight),
                 QImage::Format_RGB32);
    sheet.fill(ChartColors().paper);
    KT_ASSIGN(const auto renderer, OffscreenRenderer::create(renderModules()));
    QPainter painter(&sheet);
    painter.setPen(ChartColors().text);
    for (int k = 0; k < count; ++k) {
        if (interrupted()) return cancelled();
        KT_ASSIGN(Shot shot, lastShotOf(entries[k].takePath));
        shot.history.revision = static_cast<std::uint64_t>(k);
        const Object* lens = activeCamera(*shot.scene);
        const Camera camera =
            lens ? viewThrough(*lens, *shot.scene, *shot.frame, shot.viewHints)
                 : constrained(savedView(*shot.scene).value_or(framingView(all, 1)), shot.viewHints);
        shot.projection = Projection(camera, QSizeF(tile) / shot.pixelRatio);
        KT_ASSIGN(const QImage picture, renderer->render(shot));
        const QPoint corner(k % columns * tile.width(), k / columns * (tile.height() + captionHeight));
        painter.drawImage(corner, picture);
        painter.drawText(QRect(corner + QPoint(0, tile.height()), QSize(tile.width(), captionHeight)),
                         Qt::AlignCenter | Qt::TextWordWrap, entries[k].caption);
    }
    painter.end();
    return savePng(sheet, path);
}

}  // namespace kinetake::cli
