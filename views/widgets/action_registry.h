#pragma once

#include <QAction>
#include <QCoreApplication>
#include <QKeySequence>
#include <QString>
#include <functional>
#include <vector>

class QMenu;
class QToolBar;

namespace kinetake {

/// In the order of the menu bar and the toolbars; actions in no menu stand in the middle of a toolbar.
enum class Menu { File, Edit, Add, None, Object, View, Playback, Window, Help };

enum class Bar {
    None,
    Main,   ///< Under the menus.
    Tools,  ///< Beside the viewport: what the mouse does.
    View,   ///< Above the viewport: how it draws.
};

/// Where an action is shown.
struct ActionPlace {
    Menu menu = Menu::None;
    /// From 0 to 99, top to bottom. A line parts each ten from the next; equals keep their order.
    int order = 50;
    Bar bar = Bar::None;
    QString submenu;  ///< Its translated title; actions with the same title share it.
};

struct ActionSpec {
    QString id;  ///< Such as "file.open". Never translated: changed shortcuts are saved under it.
    QString text;
    QString icon;  ///< A name in resources/icons.
    QKeySequence shortcut;
    ActionPlace place;
};

/// Every action of a window. Menus, toolbars, the command palette and the shortcut list are made from it.
class ActionRegistry {
    Q_DECLARE_TR_FUNCTIONS(ActionRegistry)

public:
    struct Entry {
        QString id;
        QAction* action = nullptr;
        ActionPlace place;
        QList<QKeySequence> defaultShortcuts;
    };

    explicit ActionRegistry(QWidget& window) : window_(window) {}

    QAction* add(const ActionSpec& spec, const std::function<void()>& run);
    /// A checkable action. `run` is called for a person's changes, not for `setChecked`.
    QAction* addToggle(const ActionSpec& spec, bool checked, const std::function<void(bool)>& run);
    /// Lists an action that was made elsewhere; the shortcuts that it has are its defaults.
    QAction* adopt(const QString& id, QAction* action, const ActionPlace& place);

    const std::vector<Entry>& entries() const { return entries_; }
    std::vector<Entry> entriesInShownOrder() const;
    /// Null if there is none.
    QAction* find(const QString& id) const;

    void fill(QMenu& menu, Menu which) const;
    void fill(QToolBar& bar, Bar which) const;

    /// Keeps it for later runs too, and takes it from the action that had it, which is returned.
    QAction* changeShortcut(const QString& id, const QKeySequence& shortcut);
    void resetShortcuts();

    static QString title(Menu menu);
    /// Such as "File › Export".
    static QString pathOf(const ActionPlace& place);

private:
    QWidget& window_;
    std::vector<Entry> entries_;
};

}  // namespace kinetake
