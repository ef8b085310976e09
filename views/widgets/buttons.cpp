#include "views/widgets/buttons.h"

#include <QToolButton>

namespace kinetake {

QToolButton* smallButton(const QIcon& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setProperty("role", "small");
    button->setIcon(icon);
    button->setIconSize({16, 16});
    button->setFixedSize(20, 22);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({18, 18});
    return button;
}

}  // namespace kinetake
