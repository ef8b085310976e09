#pragma once

#include <QDialog>

#include "views/widgets/action_registry.h"

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace kinetake {

/// Lists every action with its shortcut, and changes them.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(ActionRegistry& actions, QWidget* parent);

private:
    void assign(const QKeySequence& shortcut);
    void showShortcuts();
    void filter(const QString& typed);

    ActionRegistry& actions_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
    QLabel* note_;
};

}  // namespace kinetake
