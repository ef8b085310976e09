#include "views/widgets/buttons.h"

#include <QCoreApplication>
#include <QMenu>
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

void opensMenuAtOnce(QToolButton& button) {
    button.setPopupMode(QToolButton::InstantPopup);
    // The menu swallows the event that would tell the button that the mouse has left.
    QObject::connect(
        button.defaultAction()->menu(), &QMenu::aboutToHide, &button,
        [&button] {
            QEvent left(QEvent::Leave);
            button.setAttribute(Qt::WA_UnderMouse, false);
            QCoreApplication::sendEvent(&button, &left);
        },
        Qt::QueuedConnection);
}

}  // namespace kinetake
