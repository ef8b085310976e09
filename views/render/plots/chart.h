#pragma once

#include <QFont>
#include <QRectF>
#include <optional>
#include <vector>

#include <QColor>
#include "views/render/plots/series.h"

class QPainter;
class QPen;

namespace kinetake {

/// What a plot shows.
struct Plot {
    std::vector<Series> series;
    QString xTitle;
    double duration = 0;
    bool logarithmic = false;  ///< Of the magnitudes, up the page.

    bool isAgainstTime() const {
        return series.empty() || series.front().curve.x.source == Channel::Source::Time;
    }
};

/// By default, those of the dark theme.
struct ChartColors {
    QColor paper{24, 26, 31}, line{66, 70, 80}, text{228, 231, 237}, dimText{150, 156, 168};

    bool isDark() const { return paper.lightnessF() < 0.5; }
};

/// A plot laid out in a rectangle. It refers to the plot, whose points may change under it.
class Chart {
public:
    Chart(const Plot& plot, QSizeF size, const QFont& font, const ChartColors& colors = {});

    /// The axes, the legend and the curves.
    void paint(QPainter& painter) const;

    QRectF area() const { return area_; }
    /// Nothing for a point that can't be drawn.
    std::optional<QPointF> place(QPointF values) const;
    double xAt(double pixel) const;
    double pixelOf(double x) const { return area_.left() + x_.fractionOf(x) * area_.width(); }

    QColor colourOf(const Series& series) const;
    QString nameOf(const Series& series) const;

private:
    struct Axis {
        double low = 0, high = 1, step = 1;

        static Axis covering(double low, double high, double mostSteps);
        double fractionOf(double value) const { return (value - low) / (high - low); }
        std::vector<double> ticks() const;
        QString label(double value) const;
    };

    QPen penFor(const Series& series) const;
    double heightOf(double value) const;
    QString yLabel(double tick) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Series& series) const;

    const Plot& plot_;
    QSizeF size_;
    QFont font_;
    ChartColors colors_;
    Axis x_, y_;
    QRectF area_;
};

}  // namespace kinetake
