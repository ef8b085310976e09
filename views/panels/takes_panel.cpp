#include "views/panels/takes_panel.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include "views/widgets/buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/messages.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/rename_delegate.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

enum TakeRole {
    IdRole = Qt::UserRole,
    DetailRole,
    DifferenceRole,
    ForkShareRole,
    LengthShareRole,
    CurrentRole,
    GhostRole
};

double secondsIn(const TakeSummary& take, FrameIndex frames) {
    return static_cast<double>(std::max<FrameIndex>(frames - 1, 0)) / take.fps;
}

QString sizeText(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

/// A take's name, its figures, what sets it apart, and a strip that shows where it branched.
class TakeRow : public RenameDelegate {
public:
    std::function<void()> ghostClicked;
    std::function<void(TakeId, const QString&)> renamed;

    using RenameDelegate::RenameDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {120, 3 * option.fontMetrics.height() + 2 * margin + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& colours = theme();
        const bool current = index.data(CurrentRole).toBool(), ghost = index.data(GhostRole).toBool();
        const bool selected = option.state & QStyle::State_Selected;
        painter->save();
        if (selected) painter->fillRect(option.rect, colours.selection);
        if (current)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colours.accent);

        QRect line = firstLine(option);
        const auto write = [&](int role, const QColor& colour, bool bold, int spared) {
            QFont font = option.font;
            font.setBold(bold);
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              QFontMetrics(font).elidedText(index.data(role).toString(), Qt::ElideRight,
                                                            line.width() - spared));
            line.translate(0, line.height() + 1);
        };
        write(Qt::DisplayRole, colours.text, current, ghostButton(option).width());
        write(DetailRole, colours.dimText, false, 0);
        write(DifferenceRole, colours.dimText, false, 0);

        const auto strip = [&](double from, double to, const QColor& colour) {
            painter->fillRect(
                QRectF(line.left() + from * line.width(), line.top() + 4, (to - from) * line.width(), 3),
                colour);
        };
        const double fork = index.data(ForkShareRole).toDouble();
        strip(0, fork, colours.line);
        strip(fork, std::max(index.data(LengthShareRole).toDouble(), fork + 0.01),
              current ? colours.accent : colours.dimText);
        if (ghost || !current) {
            painter->setOpacity(ghost || selected ? 1 : 0.55);
            icon("ghost", ghost ? &Theme::accent : &Theme::dimText)
                .paint(painter, ghostButton(option).adjusted(4, 4, -4, -4));
        }
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(firstLine(option).adjusted(-4, -3, 4, 3));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        if (const QString name = editor->property("text").toString(); name != index.data().toString())
            renamed(index.data(IdRole).toInt(), name);
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& option,
                     const QModelIndex& /*index*/) override {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        if (!mouse || event->type() != QEvent::MouseButtonRelease || mouse->button() != Qt::LeftButton ||
            !ghostButton(option).contains(mouse->position().toPoint())) {
            return false;
        }
        ghostClicked();
        return true;
    }

private:
    static constexpr int margin = 7;

    static QRect firstLine(const QStyleOptionViewItem& option) {
        return {option.rect.left() + margin + 4, option.rect.top() + margin,
                option.rect.width() - 2 * margin - 4, option.fontMetrics.height()};
    }

    static QRect ghostButton(const QStyleOptionViewItem& option) {
        constexpr int side = 26;
        return {option.rect.right() - side - 2, option.rect.top() + 2, side, side};
    }
};

/// The labels of the properties that differ and change the simulation.
QStringList differingProperties(const Object& a, const Object& b) {
    QStringList labels;
    for (const Descriptor& descriptor : a.type->properties) {
        const std::string& name = descriptor.name;
        if (descriptor.effect != Effect::Display &&
            (a.get(name) != b.get(name) || a.isSet(name) != b.isSet(name))) {
            labels << translated(descriptor.label);
        }
    }
    return labels;
}

}  // namespace

TakesPanel::TakesPanel(Workbench& bench)
    : bench_(bench),
      simulation_(bench.simulation()),
      list_(new QListWidget),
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
    auto* row = new TakeRow(list_);
    row->ghostClicked = [this] { ghostChosen(); };
    row->renamed = [this](TakeId id, const QString& name) {
        if (const Status named = simulation_.renameTake(id, name); !named) {
            // Not from within the editor, which the dialog would close a second time.
            QTimer::singleShot(0, this, [this, named] {
                bench_.showError(tr("The take could not be renamed."), named.error());
            });
        }
    };
    list_->setObjectName("takes");
    list_->setAccessibleName(tr("Takes"));
    list_->setItemDelegate(row);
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

    soon_.setSingleShot(true);
    soon_.setInterval(300);
    connect(&soon_, &QTimer::timeout, this, &TakesPanel::refresh);
    const auto refreshSoon = [this] {
        if (isVisible() && !soon_.isActive()) soon_.start();
    };
    connect(&simulation_, &SimulationModel::recordingChanged, this, refreshSoon);
    connect(&bench.document(), &Document::sceneChanged, this, refreshSoon);
    connect(&bench.document(), &Document::opened, this, [this] {
        list_->clear();
        refresh();
        previous_ = 0;
        newest_ = takes_.empty() ? 0 : takes_.back().id;
    });
    connect(&simulation_, &SimulationModel::takesChanged, this, [this] {
        refresh();
        announceFork();
    });
    connect(list_, &QListWidget::currentRowChanged, this, &TakesPanel::enableCommands);
    connect(list_, &QListWidget::itemActivated, this, &TakesPanel::switchToChosen);
    refresh();
    newest_ = takes_.empty() ? 0 : takes_.back().id;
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
    refresh();
}

const TakeSummary* TakesPanel::chosen() const {
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < takes_.size() ? &takes_[row] : nullptr;
}

QString TakesPanel::differenceFromCurrent(const TakeSummary& take) const {
    if (take.id == current_) {
        if (simulation_.recordedFrames() >= simulation_.outdatedEnd()) return tr("Current");
        return tr("Outdated from %1")
            .arg(formatQuantity(secondsIn(take, simulation_.recordedFrames()), "s", 3));
    }
    const auto current = std::ranges::find(takes_, current_, &TakeSummary::id);
    if (current == takes_.end()) return {};
    std::map<ObjectId, const Object*> unmatched;
    for (const Object* object : current->scene->objects()) unmatched[object->id] = object;

    QStringList differences = differingProperties(take.scene->root, current->scene->root);
    for (const Object* object : take.scene->objects()) {
        const auto match = unmatched.extract(object->id);
        if (!match || match.mapped()->type != object->type) {
            if (object->type->affectsSimulation()) differences << tr("With “%1”").arg(toQt(object->name));
        } else if (const QStringList labels = differingProperties(*object, *match.mapped());
                   !labels.isEmpty()) {
            differences << tr("%1: %2").arg(toQt(object->name), labels.join(tr(", ")));
        }
    }
    for (const auto& [id, object] : unmatched) {
        if (object->type->affectsSimulation()) differences << tr("Without “%1”").arg(toQt(object->name));
    }
    constexpr qsizetype mostNamed = 12;
    return differences.isEmpty() ? tr("The same scene") : differences.mid(0, mostNamed).join(" · ");
}

void TakesPanel::refresh() {
    const bool moved = simulation_.currentTake() != current_;
    if (moved) previous_ = std::exchange(current_, simulation_.currentTake());
    takes_ = simulation_.takes();
    double longest = bench_.document().scene()->settings().duration;
    std::uint64_t bytes = 0;
    for (const TakeSummary& take : takes_) {
        longest = std::max({longest, secondsIn(take, take.frames), 1 / take.fps});
        bytes += take.bytes;
    }
    // Each take keeps its row, since it may be being renamed.
    const QSignalBlocker quiet(list_);
    const auto idAt = [&](int row) { return list_->item(row)->data(IdRole).toInt(); };
    for (int row = list_->count() - 1; row >= 0; --row) {
        if (std::ranges::find(takes_, idAt(row), &TakeSummary::id) == takes_.end())
            delete list_->takeItem(row);
    }
    const bool renaming = list_->isPersistentEditorOpen(list_->currentItem());
    const bool toCurrent = !renaming && (moved || !list_->currentItem());
    const auto count = static_cast<int>(takes_.size());
    for (int row = 0; row < count; ++row) {
        const TakeSummary& take = takes_[row];
        const double seconds = secondsIn(take, take.frames), fork = secondsIn(take, take.forkFrame);
        const QString detail = formatQuantity(seconds, "s", 3) + " · " + sizeText(take.bytes);
        const QString difference = differenceFromCurrent(take);
        QStringList about{take.name, detail, difference, toQt(take.path)};
        if (take.forkFrame > 0) about.insert(2, tr("Branches at %1").arg(formatQuantity(fork, "s", 3)));
        if (row == list_->count() || idAt(row) != take.id) list_->insertItem(row, QString());
        QListWidgetItem& item = *list_->item(row);
        item.setData(IdRole, take.id);
        item.setFlags(item.flags() | Qt::ItemIsEditable);
        item.setText(take.name);
        item.setToolTip(plainToolTip(about.join('\n')));
        item.setData(Qt::AccessibleDescriptionRole, about.join('\n'));
        item.setData(DetailRole, detail);
        item.setData(DifferenceRole, difference);
        item.setData(ForkShareRole, fork / longest);
        item.setData(LengthShareRole, seconds / longest);
        item.setData(CurrentRole, take.id == current_);
        item.setData(GhostRole, take.id == simulation_.ghostTake());
        if (toCurrent && take.id == current_) list_->setCurrentRow(row);
    }
    while (list_->count() > count) delete list_->takeItem(count);
    total_->setText(count == 0 ? QString() : sizeText(bytes));
    hint_->setText(
        count == 0 ? tr("Play the scene to record a take.")
        : count == 1
            ? tr("Scrub back, change something and play: a new take branches there, and this one is kept.")
            : tr("Double-click a take to go back to it, or click its ghost to compare."));
    enableCommands();
}

void TakesPanel::enableCommands() {
    const TakeSummary* take = chosen();
    const bool isGhost = take && take->id == simulation_.ghostTake();
    switch_->setEnabled(take &&
                        (take->id != current_ || simulation_.recordedFrames() < simulation_.outdatedEnd()));
    ghost_->setEnabled(take && (take->id != current_ || isGhost));
    ghost_->setChecked(isGhost);
    rename_->setEnabled(take);
    delete_->setEnabled(take);
    compare_->setEnabled(takes_.size() > 1 || simulation_.ghostTake() != 0);
    compare_->setChecked(simulation_.ghostTake() != 0);
}

void TakesPanel::announceFork() {
    if (takes_.empty() || takes_.back().id != current_ || std::exchange(newest_, current_) >= current_)
        return;
    const auto old = std::ranges::find(takes_, previous_, &TakeSummary::id);
    if (old == takes_.end()) return;
    bench_.notify(
        tr("Recording “%1”. “%2” is kept in Takes; %3 compares them.")
            .arg(takes_.back().name, old->name, compare_->shortcut().toString(QKeySequence::NativeText)));
}

void TakesPanel::switchToChosen() {
    if (!chosen()) return;
    const TakeId id = chosen()->id;
    // The two trade places, so that the comparison goes on.
    if (id == simulation_.ghostTake()) simulation_.setGhostTake(id == current_ ? 0 : current_);
    if (const Status switched = simulation_.switchToTake(id); !switched) {
        bench_.showError(tr("The take's scene could not be brought back."), switched.error());
    }
}

void TakesPanel::ghostChosen() {
    if (!ghost_->isEnabled()) return;
    simulation_.setGhostTake(chosen()->id == simulation_.ghostTake() ? 0 : chosen()->id);
}

void TakesPanel::toggleComparing() {
    TakeId other = 0;
    for (const TakeSummary& take : takes_) {
        if (take.id != current_ && (other == 0 || other != previous_)) other = take.id;
    }
    simulation_.setGhostTake(simulation_.ghostTake() == 0 ? other : 0);
}

void TakesPanel::renameChosen() {
    list_->editItem(list_->currentItem());
}

void TakesPanel::deleteChosen() {
    if (!chosen()) return;
    const TakeSummary take = *chosen();
    MessageDialog question(
        this, tr("Delete “%1”?").arg(take.name),
        tr("This frees %1 and can't be undone. The scene stays as it is.").arg(sizeText(take.bytes)));
    question.setStandardButtons(QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Discard)->setText(tr("&Delete"));
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Discard) return;
    if (const Status deleted = simulation_.deleteTake(take.id); !deleted) {
        bench_.showError(tr("The take could not be deleted."), deleted.error());
    }
}

}  // namespace kinetake
