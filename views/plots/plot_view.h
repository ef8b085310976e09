#pragma once

#include <QPixmap>
#include <QWidget>
#include <optional>

#include "model/playback/simulation_model.h"
#include "views/render/plots/chart.h"

namespace kinetake {

/// Shows a plot with the playhead on it. Hovering reads values, and dragging scrubs.
class PlotView : public QWidget {
    Q_OBJECT

public:
    PlotView(const Plot& plot, SimulationModel& simulation);

    /// Call it after the plot has changed.
    void redraw();
    /// The lines of the label at the mouse; empty if there is none.
    QStringList readout() const;
    /// Twice as sharp as a screen, and without the playhead.
    QImage picture() const;

    QSize minimumSizeHint() const override { return {200, 80}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Chart& chart() const;
    bool hasPoints() const;
    std::optional<double> timeUnderMouse() const;
    void paintMarks(QPainter& painter, double time, const QColor& colour) const;
    void paintReadout(QPainter& painter) const;

    const Plot& plot_;
    SimulationModel& simulation_;
    mutable std::optional<Chart> chart_;
    QPixmap drawn_;  ///< The chart, kept while only the playhead or the mouse moves.
    std::optional<QPointF> mouse_;
};

}  // namespace kinetake
