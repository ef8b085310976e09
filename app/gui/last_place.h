#pragma once

#include <QObject>
#include <QTimer>

namespace kinetake {

class Document;
class SimulationModel;
class Workbench;

/// Keeps the open project, the playhead and the selection in the settings, for the next start.
class LastPlace : public QObject {
public:
    LastPlace(const Document& document, const SimulationModel& simulation);
    ~LastPlace() override;

    /// False if nothing was open, or it is no longer there.
    static bool restore(Workbench& bench);

private:
    void store() const;

    const Document& document_;
    const SimulationModel& simulation_;
    QTimer storing_;  ///< Soon after each change, since a crash calls no destructor.
};

}  // namespace kinetake
