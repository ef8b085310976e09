#include "views/render/plots/chart.h"

#include <QPainter>
#include <array>

#include "model/core/round_numbers.h"
#include "model/document/qt_text.h"
#include "views/render/core/debug_draw.h"

namespace kinetake {
namespace {

constexpr double chartPadding = 8;

/// Keeps, of the points in each column of pixels, the first, the highest, the lowest and the last. The
/// picture is the same, and its cost is bounded by its width.
QPolygonF thinnedByColumn(const QPolygonF& line) {
    QPolygonF kept;
    for (auto first = line.begin(); first != line.end();) {
        const auto end = std::find_if(first, line.end(), [&](QPointF point) {
            return std::floor(point.x()) != std::floor(first->x());
        });
        const auto [top, bottom] =
            std::minmax_element(first, end, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        for (const auto point : {first, std::min(top, bottom), std::max(top, bottom), end - 1}) {
            if (kept.isEmpty() || kept.back() != *point) kept << *point;
        }
        first = end;
    }
    return kept;
}

}  // namespace

Chart::Axis Chart::Axis::covering(double low, double high, double mostSteps) {
    if (low > high) return {};
    // Rounding noise on a constant is not worth magnifying.
    const double size = std::max(std::abs(low), std::abs(high));
    if (high - low <= std::max(size * 1e-13, 1e-290)) {
        const double room = size > 1e-290 ? size / 10 : 1;
        low -= room;
        high += room;
    }
    const double step = roundedUp((high - low) / std::max(mostSteps, 2.0));
    const double margin = (high - low) * 0.06;
    return {low == 0 ? 0 : low - margin, high + margin, step};
}

std::vector<double> Chart::Axis::ticks() const {
    std::vector<double> found;
    const double first = std::ceil(low / step);
    for (int k = 0; k < 200 && (first + k) * step <= high + step * 1e-9; ++k)
        found.push_back((first + k) * step + 0.0);
    return found;
}

QString Chart::Axis::label(double value) const {
    const double digits = std::log10(std::max(std::abs(low), std::abs(high)) / step) + 2;
    return formatNumber(value, std::clamp(static_cast<int>(digits), 5, 15));
}

Chart::Chart(const Plot& plot, QSizeF size, const QFont& font, const ChartColors& colors)
    : plot_(plot), size_(size), font_(font), colors_(colors) {
    // Far beyond any real value, and far enough from overflowing for the arithmetic of an axis.
    constexpr double largest = 1e290;
    Aabb bounds;
    for (const Series& series : plot.series) {
        for (const QPointF& point : series.points) {
            const Vec3 values{point.x(), heightOf(point.y()), 0};
            if (std::abs(values.x) < largest && std::abs(values.y) < largest) bounds.extend(values);
        }
    }
    const QFontMetricsF metrics(font);
    area_ = QRectF({}, size).adjusted(0, metrics.height() + chartPadding, -2 * chartPadding,
                                      -metrics.height() - chartPadding);
    y_ = Axis::covering(bounds.low().y, bounds.high().y,
                        std::min(area_.height() / (1.5 * metrics.height()), 9.0));
    if (plot.logarithmic) y_ = {std::floor(y_.low), std::ceil(y_.high), std::max(y_.step, 1.0)};
    double widest = metrics.horizontalAdvance("000");
    for (const double tick : y_.ticks()) widest = std::max(widest, metrics.horizontalAdvance(yLabel(tick)));
    area_.setLeft(widest + 2 * chartPadding);

    const double columns = area_.width() / metrics.horizontalAdvance("00000000000");
    if (plot.isAgainstTime()) {
        const double end = std::max({plot.duration, bounds.high().x, 1e-3});
        x_ = {0, end, roundedUp(end / std::max(columns, 2.0))};
    } else {
        x_ = Axis::covering(bounds.low().x, bounds.high().x, columns);
    }
}

double Chart::heightOf(double value) const {
    return plot_.logarithmic ? std::log10(std::abs(value)) : value;
}

QString Chart::yLabel(double tick) const {
    return plot_.logarithmic ? formatNumber(std::pow(10.0, tick), 4) : y_.label(tick);
}

std::optional<QPointF> Chart::place(QPointF values) const {
    const double across = x_.fractionOf(values.x()), up = y_.fractionOf(heightOf(values.y()));
    if (!(std::abs(across) < 100 && std::abs(up) < 100)) return {};
    return QPointF(area_.left() + across * area_.width(), area_.bottom() - up * area_.height());
}

double Chart::xAt(double pixel) const {
    return x_.low + (pixel - area_.left()) / area_.width() * (x_.high - x_.low);
}

QColor Chart::colourOf(const Series& series) const {
    // From Okabe and Ito's set, which people with any kind of colour blindness can tell apart.
    static constexpr std::array<QRgb, 6> onDark{0x56b4e9, 0xe69f00, 0x2fc49a, 0xcc79a7, 0xf0e442, 0xef7a38};
    static constexpr std::array<QRgb, 6> onLight{0x0072b2, 0xd55e00, 0x009e73, 0xb0568c, 0xb88200, 0x404040};
    QColor colour((colors_.isDark() ? onDark : onLight)[series.colour % onDark.size()]);
    if (series.takeColor) {
        // With its hue kept, but never lost against the paper.
        constexpr float darkestOnDark = 0.55F, lightestOnLight = 0.45F;
        const QColor own = Rgba::of(*series.takeColor).toQt();
        colour.setHslF(own.hslHueF(), own.hslSaturationF(),
                       colors_.isDark() ? std::max(own.lightnessF(), darkestOnDark)
                                        : std::min(own.lightnessF(), lightestOnLight));
    }
    if (series.ghost) colour.setAlphaF(0.75F);
    return colour;
}

QPen Chart::penFor(const Series& series) const {
    QPen pen(colourOf(series), series.ghost ? 1.3 : 1.7, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (series.ghost) pen.setDashPattern({4, 3});
    return pen;
}

QString Chart::nameOf(const Series& series) const {
    const bool compares = std::ranges::any_of(plot_.series, &Series::ghost);
    const QString name = ChannelText::tr("%1: %2").arg(series.subject, series.quantity);
    return compares ? name + " · " + series.takeName : name;
}

void Chart::paint(QPainter& painter) const {
    painter.save();
    painter.setFont(font_);
    painter.fillRect(QRectF({}, size_), colors_.paper);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    painter.setClipRect(area_.adjusted(-2, -2, 2, 2));
    for (const bool ghosts : {true, false}) {
        for (const Series& series : plot_.series) {
            if (series.ghost == ghosts) paintCurve(painter, series);
        }
    }
    painter.restore();
}

void Chart::paintAxes(QPainter& painter) const {
    const QFontMetricsF metrics(font_);
    QColor faint = colors_.line;
    faint.setAlphaF(0.55F);
    const auto rule = [&](QLineF line, double tick) {
        painter.setPen(tick == 0 ? colors_.line : faint);
        painter.drawLine(line.toLine());
        painter.setPen(colors_.dimText);
    };
    for (const double tick : y_.ticks()) {
        const double y = area_.bottom() - y_.fractionOf(tick) * area_.height();
        rule({area_.left(), y, area_.right(), y}, tick);
        painter.drawText(QRectF(0, y - metrics.height() / 2, area_.left() - chartPadding, metrics.height()),
                         Qt::AlignRight | Qt::AlignVCenter, yLabel(tick));
    }
    const QRectF below(0, area_.bottom() + 3, size_.width() - chartPadding, metrics.height());
    const double titleLeft = below.right() - metrics.horizontalAdvance(plot_.xTitle) - chartPadding;
    double takenUpTo = 0;
    for (const double tick : x_.ticks()) {
        const double x = pixelOf(tick), half = metrics.horizontalAdvance(x_.label(tick)) / 2;
        rule({x, area_.top(), x, area_.bottom()}, tick);
        if (x - half < takenUpTo || x + half > titleLeft) continue;
        painter.drawText(QPointF(x - half, below.top() + metrics.ascent()), x_.label(tick));
        takenUpTo = x + half + chartPadding;
    }
    painter.setPen(colors_.text);
    painter.drawText(below, Qt::AlignRight | Qt::TextSingleLine, plot_.xTitle);
}

void Chart::paintLegend(QPainter& painter) const {
    constexpr double swatch = 18, gap = 6;
    const QFontMetricsF metrics(font_);
    const double middle = area_.top() / 2;
    double x = area_.left(), entriesLeft = static_cast<double>(plot_.series.size());
    for (const Series& series : plot_.series) {
        // What all the curves share need not crowd out what tells them apart.
        const bool sharesSubject =
            plot_.series.size() > 2 && std::ranges::all_of(plot_.series, [&](const Series& other) {
                return other.subject == series.subject && !other.ghost;
            });
        const QString name = metrics.elidedText(sharesSubject ? series.quantity : nameOf(series),
                                                sharesSubject ? Qt::ElideRight : Qt::ElideMiddle,
                                                (area_.right() - x) / entriesLeft-- - swatch - 3 * gap);
        painter.setPen(penFor(series));
        painter.drawLine(QLineF(x, middle, x + swatch, middle));
        painter.setPen(series.ghost ? colors_.dimText : colors_.text);
        painter.drawText(QPointF(x + swatch + gap, middle + metrics.capHeight() / 2), name);
        x += swatch + 4 * gap + metrics.horizontalAdvance(name);
    }
}

void Chart::paintCurve(QPainter& painter, const Series& series) const {
    painter.setPen(penFor(series));
    QPolygonF line;
    const auto finishLine = [&] {
        if (plot_.isAgainstTime()) line = thinnedByColumn(line);
        if (line.size() == 1) painter.drawEllipse(line.front(), 1, 1);
        // Qt fills a wide line as one shape, whose cost grows much faster than its length.
        constexpr qsizetype piece = 64;
        for (qsizetype first = 0; first + 1 < line.size(); first += piece) {
            painter.drawPolyline(&line[first], static_cast<int>(std::min(piece + 1, line.size() - first)));
        }
        line.clear();
    };
    for (const QPointF& values : series.points) {
        const std::optional<QPointF> point = place(values);
        if (!point) {
            finishLine();
        } else if (line.isEmpty() || (*point - line.back()).manhattanLength() >= 0.5) {
            line << *point;
        }
    }
    finishLine();
}

}  // namespace kinetake
