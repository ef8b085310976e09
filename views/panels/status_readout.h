#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace kinetake {

class SimulationModel;

/// The status bar's figures: problems, frame, time and real-time factor.
class StatusReadout : public QWidget {
    Q_OBJECT

public:
    explicit StatusReadout(SimulationModel& simulation);

Q_SIGNALS:
    void problemsClicked();

private:
    QLabel* addFigure(const QString& name, const QString& widest);
    void refresh();

    SimulationModel& simulation_;
    QTimer pacing_;
    QToolButton* problems_;
    QLabel* frame_;
    QLabel* time_;
    QLabel* speed_;
};

}  // namespace kinetake
