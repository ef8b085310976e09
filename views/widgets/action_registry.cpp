#include "views/widgets/action_registry.h"

#include <QCoreApplication>
#include <QMenu>
#include <QSettings>
#include <QTextDocument>
#include <QToolBar>
#include <algorithm>
#include <map>

#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr int ordersInGroup = 10;

QString shortcutSetting(const QString& id) {
    return "shortcuts/" + id;
}

void showShortcutInToolTip(QAction& action) {
    QString tip = withoutMenuMarks(action.text());
    if (!action.shortcut().isEmpty())
        tip += "  (" + action.shortcut().toString(QKeySequence::NativeText) + ')';
    if (!action.statusTip().isEmpty()) tip += '\n' + action.statusTip();
    action.setToolTip(Qt::mightBeRichText(tip) ? plainToolTip(tip) : tip);
}

}  // namespace

QAction* ActionRegistry::add(const ActionSpec& spec, const std::function<void()>& run) {
    auto* action = new QAction(icon(spec.icon), spec.text, &window_);
    action->setShortcut(spec.shortcut);
    if (run) QObject::connect(action, &QAction::triggered, &window_, run);
    return adopt(spec.id, action, spec.place);
}

QAction* ActionRegistry::addToggle(const ActionSpec& spec, bool checked,
                                   const std::function<void(bool)>& run) {
    QAction* action = add(spec, {});
    action->setCheckable(true);
    action->setChecked(checked);
    QObject::connect(action, &QAction::triggered, &window_, run);
    return action;
}

QAction* ActionRegistry::adopt(const QString& id, QAction* action, const ActionPlace& place) {
    entries_.push_back({id, action, place, action->shortcuts()});
    action->setObjectName(id);
    if (const QVariant saved = QSettings().value(shortcutSetting(id)); saved.isValid()) {
        action->setShortcut(QKeySequence(saved.toString(), QKeySequence::PortableText));
    }
    showShortcutInToolTip(*action);
    QObject::connect(action, &QAction::changed, action, [action] { showShortcutInToolTip(*action); });
    if (action->shortcutContext() == Qt::WindowShortcut) window_.addAction(action);
    return action;
}

std::vector<ActionRegistry::Entry> ActionRegistry::entriesInShownOrder() const {
    std::vector<Entry> sorted = entries_;
    std::ranges::stable_sort(
        sorted, {}, [](const Entry& entry) { return std::pair(entry.place.menu, entry.place.order); });
    return sorted;
}

QAction* ActionRegistry::find(const QString& id) const {
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    return found == entries_.end() ? nullptr : found->action;
}

void ActionRegistry::fill(QMenu& menu, Menu which) const {
    std::map<QString, QMenu*> submenus;
    std::map<QMenu*, int> lastGroup;
    const auto beginGroup = [&](QMenu* target, int order) {
        const int group = order / ordersInGroup;
        if (std::exchange(lastGroup[target], group) != group && !target->isEmpty()) target->addSeparator();
    };
    for (const Entry& entry : entriesInShownOrder()) {
        if (entry.place.menu != which) continue;
        QMenu* target = &menu;
        if (!entry.place.submenu.isEmpty()) {
            QMenu*& submenu = submenus[withoutMenuMarks(entry.place.submenu)];
            if (!submenu) {
                beginGroup(&menu, entry.place.order);
                submenu = menu.addMenu(entry.place.submenu);
            }
            target = submenu;
        }
        beginGroup(target, entry.place.order);
        target->addAction(entry.action);
    }
}

void ActionRegistry::fill(QToolBar& bar, Bar which) const {
    std::optional<std::pair<Menu, int>> lastGroup;
    for (const Entry& entry : entriesInShownOrder()) {
        if (entry.place.bar != which) continue;
        const std::pair group(entry.place.menu, entry.place.order / ordersInGroup);
        if (lastGroup && group != lastGroup) bar.addSeparator();
        lastGroup = group;
        bar.addAction(entry.action);
    }
}

QAction* ActionRegistry::changeShortcut(const QString& id, const QKeySequence& shortcut) {
    QSettings settings;
    QAction* previousOwner = nullptr;
    for (const Entry& entry : entries_) {
        QList<QKeySequence> shortcuts = entry.action->shortcuts();
        if (entry.id == id) {
            shortcuts = {shortcut};
        } else if (!shortcut.isEmpty() && shortcuts.removeAll(shortcut) > 0) {
            previousOwner = entry.action;
        } else {
            continue;
        }
        entry.action->setShortcuts(shortcuts);
        settings.setValue(shortcutSetting(entry.id), entry.action->shortcut().toString());
    }
    return previousOwner;
}

void ActionRegistry::resetShortcuts() {
    QSettings().remove("shortcuts");
    for (const Entry& entry : entries_) entry.action->setShortcuts(entry.defaultShortcuts);
}

QString ActionRegistry::pathOf(const ActionPlace& place) {
    return withoutMenuMarks(title(place.menu) +
                            (place.submenu.isEmpty() ? QString() : " › " + place.submenu));
}

QString ActionRegistry::title(Menu menu) {
    switch (menu) {
        case Menu::File:
            return tr("&File");
        case Menu::Edit:
            return tr("&Edit");
        case Menu::Add:
            return tr("&Add");
        case Menu::Object:
            return tr("&Object");
        case Menu::View:
            return tr("&View");
        case Menu::Playback:
            return tr("&Playback");
        case Menu::Window:
            return tr("&Window");
        case Menu::Help:
            return tr("&Help");
        default:
            return {};
    }
}

}  // namespace kinetake
