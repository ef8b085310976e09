#pragma once

#include <QTimer>
#include <QWidget>
#include <vector>

#include "model/playback/simulation_model.h"
#include "views/widgets/workbench.h"

class QLabel;
class QListWidget;

namespace kinetake {

/// Lists a project's takes, to switch to, compare with, name or delete.
class TakesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TakesPanel(Workbench& bench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QAction* addCommand(const QString& text, const QString& iconName, const QKeySequence& keys,
                        void (TakesPanel::*run)());
    void refresh();
    void enableCommands();
    void announceFork();
    const TakeSummary* chosen() const;
    QString differenceFromCurrent(const TakeSummary& take) const;

    void switchToChosen();
    void ghostChosen();
    void renameChosen();
    void deleteChosen();
    void toggleComparing();

    Workbench& bench_;
    SimulationModel& simulation_;
    QListWidget* list_;
    QLabel* hint_;
    QLabel* total_;
    QAction *switch_, *ghost_, *rename_, *delete_, *compare_;
    QTimer soon_;
    std::vector<TakeSummary> takes_;
    TakeId current_ = 0, previous_ = 0, newest_ = 0;
};

}  // namespace kinetake
