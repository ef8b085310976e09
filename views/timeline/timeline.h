#pragma once

#include <QWidget>

#include "views/timeline/timeline_edits.h"

class QBoxLayout;
class QComboBox;

namespace kinetake {

class NumberField;
class TrackView;

/// The transport buttons over the tracks. It registers the Playback menu's actions.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workbench& bench);

private:
    void addTransport(QBoxLayout& row);
    void addRangeActions(QBoxLayout& row);
    void addFields(QBoxLayout& row);
    void playTowards(double direction);
    void showTransport();
    void showFigures();

    Workbench& bench_;
    SimulationModel& simulation_;
    TimelineEdits edits_;
    TrackView* tracks_;
    QAction* play_ = nullptr;
    QAction* reverse_ = nullptr;
    QAction* loop_ = nullptr;
    QAction* clearLoop_ = nullptr;
    QComboBox* speed_ = nullptr;
    NumberField* frame_ = nullptr;
    NumberField* duration_ = nullptr;
};

}  // namespace kinetake
