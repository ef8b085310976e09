#include "views/panels/status_readout.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "model/playback/simulation_model.h"
#include "views/widgets/icons.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {

StatusReadout::StatusReadout(SimulationModel& simulation)
    : simulation_(simulation), problems_(new QToolButton) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    problems_->setObjectName("status_problems");
    problems_->setProperty("role", "small");
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setToolTip(tr("Show the problems"));
    problems_->setAccessibleName(problems_->toolTip());
    row->addWidget(problems_);
    frame_ = addFigure("status_frame", tr("Frame %1 of %2").arg(8888).arg(8888));
    time_ = addFigure("status_time", "888.88 s");
    speed_ = addFigure("status_speed", tr("Solver: %1× real time").arg("8.88"));
    speed_->setToolTip(tr("Simulated seconds for each second of computing"));
    connect(problems_, &QToolButton::clicked, this, &StatusReadout::problemsClicked);

    // Nobody reads sixty figures a second, and each costs a layout.
    pacing_.setSingleShot(true);
    pacing_.setInterval(80);
    connect(&pacing_, &QTimer::timeout, this, &StatusReadout::refresh);
    const auto schedule = [this] {
        if (!pacing_.isActive()) pacing_.start();
    };
    for (const auto signal : {&SimulationModel::frameChanged, &SimulationModel::recordingChanged,
                              &SimulationModel::problemsChanged}) {
        connect(&simulation, signal, this, schedule);
    }
    connect(&simulation, &SimulationModel::transportChanged, this, schedule);
    refresh();
}

QLabel* StatusReadout::addFigure(const QString& name, const QString& widest) {
    QLabel* figure = plainLabel({});
    figure->setObjectName(name);
    figure->setMinimumWidth(fontMetrics().horizontalAdvance(widest) + 24);
    layout()->addWidget(figure);
    return figure;
}

void StatusReadout::refresh() {
    frame_->setText(tr("Frame %1 of %2").arg(simulation_.playhead()).arg(simulation_.lastFrame()));
    time_->setText(locale().toString(simulation_.time(), 'f', 2) + " s");
    const double factor = simulation_.realTimeFactor();
    speed_->setText(
        factor > 0 ? tr("Solver: %1× real time")
                         .arg(formatNumber(factor < 100 ? factor : std::round(factor), 2 + (factor >= 10)))
                   : tr("Solver: idle"));

    const bool stopped = simulation_.error().has_value();
    const std::size_t count = simulation_.warnings().size() + (stopped ? 1 : 0);
    if (problems_->text() != QString::number(count) || stopped != problems_->property("stopped").toBool()) {
        problems_->setProperty("stopped", stopped);
        problems_->setIcon(stopped ? icon("error", &Theme::danger) : icon("warning", &Theme::warning));
        problems_->setText(QString::number(count));
        problems_->setVisible(count > 0);
    }
}

}  // namespace kinetake
