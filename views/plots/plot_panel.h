#pragma once

#include <QTimer>
#include <QWidget>
#include <vector>

#include "model/playback/simulation_model.h"
#include "views/render/plots/chart.h"
#include "views/render/plots/plot_choice.h"
#include "views/widgets/workbench.h"

class QComboBox;
class QSpinBox;
class QToolButton;

namespace kinetake {

class PlotView;

/// Chooses what to plot, and reads it from the current take and the ghost, a little at a time.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotPanel(Workbench& bench);

    const Plot& plot() const { return plot_; }
    PlotChoice choice() const { return {curves(), plot_.logarithmic}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildControls();
    /// Does nothing while the objects and quantities are the same, unless `force` is set.
    void updateChoices(bool force = false);
    void restoreChoice();
    void followSelection();
    void takeChoice();
    std::vector<Curve> curves() const;
    void rebuildSeries();
    void saveChoice() const;
    FrameIndex framesFor(const Series& series) const;
    void trimAndRead();
    /// False once there is nothing left to read.
    bool readSome();
    bool readAll();
    void saveAs(const QString& filter, const QString& extension, const std::function<std::string()>& content);
    void savePicture();
    void saveTable();

    Workbench& bench_;
    SimulationModel& simulation_;
    Plot plot_;
    PlotView* view_;
    QComboBox *object_ = nullptr, *y_ = nullptr, *x_ = nullptr;
    QSpinBox* element_ = nullptr;
    QToolButton *keep_ = nullptr, *clear_ = nullptr, *logarithmic_ = nullptr;
    QAction *savePicture_ = nullptr, *saveTable_ = nullptr;

    Curve chosen_;
    std::vector<Curve> kept_;
    bool chosenByUser_ = false;            ///< Only then is the choice saved with the project.
    std::vector<Channel> listedChannels_;  ///< Of the chosen object.
    std::vector<std::pair<ObjectId, std::string>> listedObjects_;
    FrameIndex ghostFrames_ = 0;
    QTimer reading_, drawing_;
};

}  // namespace kinetake
