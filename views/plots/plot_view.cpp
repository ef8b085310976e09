#include "views/plots/plot_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "views/widgets/quantity_text.h"
#include "views/widgets/theme.h"

namespace kinetake {
namespace {

ChartColors themeColors() {
    return {theme().sunken, theme().line, theme().text, theme().dimText};
}

std::optional<QPointF> valuesAt(const Series& series, double time) {
    const auto frame = static_cast<std::size_t>(std::llround(time * series.fps));
    if (frame >= series.points.size() || !std::isfinite(series.points[frame].y())) return {};
    return series.points[frame];
}

}  // namespace

PlotView::PlotView(const Plot& plot, SimulationModel& simulation) : plot_(plot), simulation_(simulation) {
    setObjectName("plot");
    setAccessibleName(tr("Plot"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&simulation, &SimulationModel::frameChanged, this, qOverload<>(&QWidget::update));
}

void PlotView::redraw() {
    chart_.reset();
    drawn_ = {};
    update();
}

const Chart& PlotView::chart() const {
    if (!chart_) chart_.emplace(plot_, size(), font(), themeColors());
    return *chart_;
}

bool PlotView::hasPoints() const {
    return std::ranges::any_of(plot_.series, [](const Series& series) { return !series.points.empty(); });
}

bool PlotView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) redraw();
    if (event->type() == QEvent::Leave) {
        mouse_.reset();
        update();
    }
    return QWidget::event(event);
}

std::optional<double> PlotView::timeUnderMouse() const {
    if (!mouse_ || !hasPoints()) return {};
    if (plot_.isAgainstTime()) {
        const double fps = plot_.series.front().fps;
        return std::round(std::clamp(chart().xAt(mouse_->x()), 0.0, chart().xAt(chart().area().right())) *
                          fps) /
               fps;
    }
    std::optional<double> time;
    double nearest = infinity;
    for (const Series& series : plot_.series) {
        for (std::size_t frame = 0; frame < series.points.size(); ++frame) {
            const std::optional<QPointF> point = chart().place(series.points[frame]);
            const double distance =
                point ? QPointF::dotProduct(*point - *mouse_, *point - *mouse_) : infinity;
            if (distance >= nearest) continue;
            nearest = distance;
            time = static_cast<double>(frame) / series.fps;
        }
    }
    return time;
}

QStringList PlotView::readout() const {
    const std::optional<double> time = timeUnderMouse();
    if (!time) return {};
    QStringList lines{formatQuantity(*time, "s", 5)};
    for (const Series& series : plot_.series) {
        const std::optional<QPointF> values = valuesAt(series, *time);
        if (!values) continue;
        const QString value = formatNumber(values->y());
        lines << (plot_.isAgainstTime()
                      ? tr("%1 = %2").arg(chart().nameOf(series), value)
                      : tr("%1 = %2 at %3").arg(chart().nameOf(series), value, formatNumber(values->x())));
    }
    return lines;
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!hasPoints()) {
        painter.fillRect(rect(), theme().sunken);
        painter.setPen(theme().dimText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         plot_.series.empty()
                             ? tr("Add something that moves, and its figures can be plotted here.")
                             : tr("Play the scene, and the plot grows as it is recorded."));
        return;
    }
    if (drawn_.isNull() || drawn_.devicePixelRatio() != devicePixelRatio()) {
        drawn_ = QPixmap(size() * devicePixelRatio());
        drawn_.setDevicePixelRatio(devicePixelRatio());
        QPainter onto(&drawn_);
        chart().paint(onto);
    }
    painter.drawPixmap(0, 0, drawn_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter, simulation_.time(), theme().accent);
    if (const std::optional<double> time = timeUnderMouse()) {
        paintMarks(painter, *time, theme().dimText);
        paintReadout(painter);
    }
}

void PlotView::paintMarks(QPainter& painter, double time, const QColor& colour) const {
    if (plot_.isAgainstTime()) {
        const double x = chart().pixelOf(time);
        painter.setPen(QPen(colour, 1.2));
        painter.drawLine(QLineF(x, chart().area().top(), x, chart().area().bottom()));
    }
    for (const Series& series : plot_.series) {
        const std::optional<QPointF> values = valuesAt(series, time);
        const std::optional<QPointF> point = values ? chart().place(*values) : std::nullopt;
        if (!point) continue;
        painter.setPen(QPen(chart().colourOf(series), 1.5));
        painter.setBrush(series.ghost ? theme().sunken : chart().colourOf(series));
        painter.drawEllipse(*point, 3.2, 3.2);
    }
}

void PlotView::paintReadout(QPainter& painter) const {
    constexpr double inset = 7, offset = 14;
    const QString text = readout().join('\n');
    QRectF box = painter.boundingRect(QRectF(), Qt::AlignLeft, text).adjusted(0, 0, 2 * inset, 2 * inset);
    const bool fitsOnTheRight = mouse_->x() + offset + box.width() < width();
    box.moveTo(fitsOnTheRight ? mouse_->x() + offset : std::max(mouse_->x() - offset - box.width(), 0.0),
               std::max(std::min(mouse_->y() - box.height() / 2, height() - box.height() - 2), 2.0));
    painter.setPen(theme().line);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(inset, inset, 0, 0), Qt::AlignLeft, text);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    update();
    if (!(event->buttons() & Qt::LeftButton)) return;
    if (const std::optional<double> time = timeUnderMouse())
        simulation_.seek(std::llround(*time * plot_.series.front().fps));
}

QImage PlotView::picture() const {
    constexpr QSize page(960, 540);
    constexpr int sharpness = 2;
    QImage image(page * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    QPainter painter(&image);
    Chart(plot_, page, font(), themeColors()).paint(painter);
    return image;
}

}  // namespace kinetake
