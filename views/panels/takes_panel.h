#pragma once

#include <QWidget>

#include "model/playback/take_list_model.h"
#include "views/widgets/workbench.h"

class QLabel;
class QListView;

namespace kinetake {

/// Lists a project's takes, to switch to, compare with, name or delete.
class TakesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TakesPanel(Workbench& bench);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* addCommand(const QString& text, const QString& iconName, const QKeySequence& keys,
                        void (TakesPanel::*run)());
    void followTakes();
    void forgetHistory();
    void enableCommands();
    void announceFork();
    const TakeRow* chosen() const;
    bool isRenaming() const;

    void switchToChosen();
    void ghostChosen();
    void renameChosen();
    void deleteChosen();
    void toggleComparing();

    Workbench& bench_;
    SimulationModel& simulation_;
    TakeListModel* takes_;
    QListView* list_;
    QLabel* hint_;
    QLabel* total_;
    QAction *switch_, *ghost_, *rename_, *delete_, *compare_;
    TakeId current_ = 0, previous_ = 0, newest_ = 0;
};

}  // namespace kinetake
