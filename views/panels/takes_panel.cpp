#include "views/panels/takes_panel.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListView>
#include <QToolButton>

#include "model/playback/simulation_model.h"
#include "views/panels/take_delegate.h"
#include "views/widgets/buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/messages.h"
#include "views/widgets/text.h"

namespace kinetake {

TakesPanel::TakesPanel(Workbench& bench)
    : bench_(bench),
      simulation_(bench.simulation()),
      takes_(new TakeListModel(bench.document(), bench.simulation(), this)),
      list_(new QListView),
      hint_(plainLabel({}, "hint")),
      total_(plainLabel({}, "hint")),
      switch_(addCommand(tr("Switch to This Take"), "check", {}, &TakesPanel::switchToChosen)),
      ghost_(addCommand(tr("Show as a Ghost"), "ghost", {}, &TakesPanel::ghostChosen)),
      rename_(addCommand(tr("Rename Take"), "rename", Qt::Key_F2, &TakesPanel::renameChosen)),
      delete_(addCommand(tr("Delete Take…"), "delete", QKeySequence::Delete, &TakesPanel::deleteChosen)),
      compare_(bench.actions().addToggle({"playback.compare",
                                          tr("Compare with the Previous Take"),
                                          "ghost",
                                          {"Ctrl+G"},
                                          {Menu::Playback, 80}},
                                         false, [this](bool) { toggleComparing(); })) {
    ghost_->setCheckable(true);
    list_->setObjectName("takes");
    list_->setAccessibleName(tr("Takes"));
    list_->setItemDelegate(new TakeDelegate(*takes_, list_));
    list_->setModel(takes_);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->installEventFilter(this);
    hint_->setWordWrap(true);
    hint_->setContentsMargins(10, 8, 10, 8);

    auto* commands = new QHBoxLayout;
    commands->setContentsMargins(6, 2, 10, 4);
    commands->setSpacing(0);
    for (QAction* action : {switch_, ghost_, rename_, delete_}) commands->addWidget(actionButton(action));
    commands->addWidget(total_, 1, Qt::AlignRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(commands);
    column->addWidget(list_, 1);
    column->addWidget(hint_);

    connect(takes_, &TakeListModel::refreshed, this, &TakesPanel::followTakes);
    connect(takes_, &TakeListModel::renameFailed, this, [this](const Error& error) {
        // Not from within the editor, which the dialog would close a second time.
        QTimer::singleShot(0, this,
                           [this, error] { bench_.showError(tr("The take could not be renamed."), error); });
    });
    connect(&simulation_, &SimulationModel::takesChanged, this, &TakesPanel::announceFork);
    connect(&bench.document(), &Document::opened, this, &TakesPanel::forgetHistory);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &TakesPanel::enableCommands);
    connect(list_, &QListView::activated, this, [this] {
        // The Return that ends a renaming also reaches the list, if a row has gone since it began.
        if (!isRenaming()) switchToChosen();
    });
    followTakes();
    forgetHistory();
}

QAction* TakesPanel::addCommand(const QString& text, const QString& iconName, const QKeySequence& keys,
                                void (TakesPanel::*run)()) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, run);
    list_->addAction(action);
    return action;
}

// In the list these keys are about takes, and not the window's shortcuts for objects.
bool TakesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
    const QKeySequence pressed(static_cast<QKeyEvent*>(event)->keyCombination());
    for (QAction* action : {rename_, delete_}) {
        if (action->shortcut() != pressed) continue;
        event->accept();
        if (event->type() == QEvent::KeyPress) action->trigger();
        return true;
    }
    return false;
}

void TakesPanel::showEvent(QShowEvent* /*event*/) {
    takes_->setLive(true);
}

void TakesPanel::hideEvent(QHideEvent* /*event*/) {
    takes_->setLive(false);
}

const TakeRow* TakesPanel::chosen() const {
    return takes_->rowAt(list_->currentIndex());
}

bool TakesPanel::isRenaming() const {
    return list_->isPersistentEditorOpen(list_->currentIndex());
}

/// The takes that a project is opened with are not announced.
void TakesPanel::forgetHistory() {
    previous_ = 0;
    newest_ = takes_->rows().empty() ? 0 : takes_->rows().back().id();
}

void TakesPanel::followTakes() {
    const bool moved = simulation_.currentTake() != current_;
    if (moved) previous_ = std::exchange(current_, simulation_.currentTake());
    const QModelIndex current = takes_->indexOf(current_);
    if (current.isValid() && !isRenaming() && (moved || !chosen()))
        list_->selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);

    const int count = takes_->rowCount();
    std::uint64_t bytes = 0;
    for (const TakeRow& row : takes_->rows()) bytes += row.take.bytes;
    total_->setText(count == 0 ? QString() : formatBytes(bytes));
    hint_->setText(
        count == 0 ? tr("Play the scene to record a take.")
        : count == 1
            ? tr("Scrub back, change something and play: a new take branches there, and this one is kept.")
            : tr("Double-click a take to go back to it, or click its ghost to compare."));
    enableCommands();
}

void TakesPanel::enableCommands() {
    const TakeRow* row = chosen();
    switch_->setEnabled(row && (!row->isCurrent || simulation_.recordedFrames() < simulation_.outdatedEnd()));
    ghost_->setEnabled(row && (!row->isCurrent || row->isGhost));
    ghost_->setChecked(row && row->isGhost);
    rename_->setEnabled(row);
    delete_->setEnabled(row);
    compare_->setEnabled(takes_->rowCount() > 1 || simulation_.ghostTake() != 0);
    compare_->setChecked(simulation_.ghostTake() != 0);
}

void TakesPanel::announceFork() {
    const std::vector<TakeRow>& rows = takes_->rows();
    if (rows.empty() || !rows.back().isCurrent || std::exchange(newest_, current_) >= current_) return;
    const TakeRow* old = takes_->rowAt(takes_->indexOf(previous_));
    if (!old) return;
    bench_.notify(tr("Recording “%1”. “%2” is kept in Takes; %3 compares them.")
                      .arg(rows.back().take.name, old->take.name,
                           compare_->shortcut().toString(QKeySequence::NativeText)));
}

void TakesPanel::switchToChosen() {
    if (!chosen()) return;
    const TakeId id = chosen()->id();
    // The two trade places, so that the comparison goes on.
    if (id == simulation_.ghostTake()) simulation_.setGhostTake(id == current_ ? 0 : current_);
    if (const Status switched = simulation_.switchToTake(id); !switched) {
        bench_.showError(tr("The take's scene could not be brought back."), switched.error());
    }
}

void TakesPanel::ghostChosen() {
    if (chosen()) takes_->setData(list_->currentIndex(), !chosen()->isGhost, TakeListModel::ghostRole);
}

void TakesPanel::toggleComparing() {
    TakeId other = 0;
    for (const TakeRow& row : takes_->rows()) {
        if (!row.isCurrent && (other == 0 || other != previous_)) other = row.id();
    }
    simulation_.setGhostTake(simulation_.ghostTake() == 0 ? other : 0);
}

void TakesPanel::renameChosen() {
    if (chosen()) list_->edit(list_->currentIndex());
}

void TakesPanel::deleteChosen() {
    if (!chosen()) return;
    const TakeSummary take = chosen()->take;
    MessageDialog question(
        this, tr("Delete “%1”?").arg(take.name),
        tr("This frees %1 and can't be undone. The scene stays as it is.").arg(formatBytes(take.bytes)));
    question.setStandardButtons(QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Discard)->setText(tr("&Delete"));
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Discard) return;
    if (const Status deleted = simulation_.deleteTake(take.id); !deleted) {
        bench_.showError(tr("The take could not be deleted."), deleted.error());
    }
}

}  // namespace kinetake
