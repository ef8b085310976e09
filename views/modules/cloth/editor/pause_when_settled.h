#pragma once

#include <QObject>

#include "model/playback/simulation_model.h"

namespace kinetake {

/// Watches a cloth as the simulation plays, and pauses once it has stopped moving, or clearly never will.
/// Anything that a person does to the playback ends the watch.
class PauseWhenSettled : public QObject {
public:
    /// It looks from this time on.
    PauseWhenSettled(SimulationModel& simulation, ObjectId cloth, double from);

    bool isWatching() const { return watching_; }

private:
    void look();

    SimulationModel& simulation_;
    ObjectId cloth_;
    double from_;
    FrameIndex latest_;
    FramePtr stillSince_;
    bool watching_ = true;
};

}  // namespace kinetake
