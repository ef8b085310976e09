#pragma once

#include <QIcon>
#include <QString>

class QAction;
class QToolButton;

namespace kinetake {

/// An icon alone. The name is its tooltip, and what a screen reader says.
QToolButton* smallButton(const QIcon& icon, const QString& name);
QToolButton* actionButton(QAction* action);
/// For a button whose action has a menu.
void opensMenuAtOnce(QToolButton& button);

}  // namespace kinetake
