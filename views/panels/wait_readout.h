#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace kinetake {

class SimulationModel;

/// Progress and Cancel in the status bar, while the picture has been waiting for the solver for some time.
class WaitReadout : public QWidget {
    Q_OBJECT

public:
    explicit WaitReadout(SimulationModel& simulation);

private:
    void refresh();

    SimulationModel& simulation_;
    QTimer pacing_;
    QElapsedTimer waited_;
    QLabel* text_;
    QProgressBar* bar_;
    QToolButton* cancel_;
};

}  // namespace kinetake
