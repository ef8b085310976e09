#include "views/dialogs/shortcuts_dialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr int keysColumn = 2;

QString actionIdOf(const QTreeWidgetItem& item) {
    return item.data(0, Qt::UserRole).toString();
}

}  // namespace

ShortcutsDialog::ShortcutsDialog(ActionRegistry& actions, QWidget* parent)
    : QDialog(parent),
      actions_(actions),
      list_(new QTreeWidget),
      keys_(new QKeySequenceEdit),
      note_(plainLabel(tr("Choose a command, then click the box and press its new keys."), "hint")) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Find a command or a key"));
    search->setAccessibleName(search->placeholderText());
    search->addAction(icon("search", &Theme::dimText), QLineEdit::LeadingPosition);
    list_->ensurePolished();
    list_->setAccessibleName(windowTitle());
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    list_->setRootIsDecorated(false);
    list_->setColumnWidth(0, 270);
    list_->setColumnWidth(1, 170);
    for (const ActionRegistry::Entry& entry : actions.entriesInShownOrder()) {
        if (entry.action->menu()) continue;
        auto* item = new QTreeWidgetItem(
            list_, {withoutMenuMarks(entry.action->text()), ActionRegistry::pathOf(entry.place)});
        item->setData(0, Qt::UserRole, entry.id);
        item->setForeground(1, theme().dimText);
    }
    keys_->setAccessibleName(tr("Shortcut"));
    auto* remove = new QPushButton(tr("Remove"));
    remove->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);

    auto* change = new QHBoxLayout;
    change->addWidget(keys_, 1);
    change->addWidget(remove);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(list_, 1);
    column->addWidget(note_);
    column->addLayout(change);
    column->addSpacing(6);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    resize(640, 580);

    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::filter);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::showShortcuts);
    connect(keys_, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& typed) {
        if (!typed.isEmpty()) assign(typed[0]);
    });
    connect(remove, &QPushButton::clicked, this, [this] { assign({}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        actions_.resetShortcuts();
        showShortcuts();
    });
    list_->setCurrentItem(list_->topLevelItem(0));
}

void ShortcutsDialog::assign(const QKeySequence& shortcut) {
    const QAction* previousOwner = actions_.changeShortcut(actionIdOf(*list_->currentItem()), shortcut);
    note_->setText(
        previousOwner
            ? tr("“%1” had that shortcut, and has lost it.").arg(withoutMenuMarks(previousOwner->text()))
            : tr("Changed."));
    showShortcuts();
}

void ShortcutsDialog::showShortcuts() {
    for (QTreeWidgetItemIterator item(list_); *item; ++item) {
        (*item)->setText(keysColumn,
                         QKeySequence::listToString(actions_.find(actionIdOf(**item))->shortcuts(),
                                                    QKeySequence::NativeText));
    }
    const QSignalBlocker quiet(keys_);
    keys_->setKeySequence(actions_.find(actionIdOf(*list_->currentItem()))->shortcut());
}

void ShortcutsDialog::filter(const QString& typed) {
    for (QTreeWidgetItemIterator item(list_); *item; ++item) {
        const QString line = (*item)->text(0) + ' ' + (*item)->text(1) + ' ' + (*item)->text(keysColumn);
        (*item)->setHidden(!line.contains(typed.trimmed(), Qt::CaseInsensitive));
    }
}

}  // namespace kinetake
