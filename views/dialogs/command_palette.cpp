#include "views/dialogs/command_palette.h"

#include <QApplication>
#include <QDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <QMenu>
#include <QRegularExpression>
#include "model/document/document.h"
#include "model/io/files/examples.h"
#include "views/dialogs/recent_files.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

struct PaletteEntry {
    QIcon sign;
    QString name;
    QString place;  ///< Such as its menu.
    QString alias;  ///< Its id, so that English finds it in any language.
    QString keys;
    std::function<void()> run;  ///< Empty for a command that can't be used now.
};

PaletteEntry entryOfAction(QAction* action, const QString& name, const QString& place, const QString& id) {
    PaletteEntry entry{action->icon(), name, place, id,
                       action->shortcut().toString(QKeySequence::NativeText)};
    if (action->isEnabled()) entry.run = [action] { action->trigger(); };
    return entry;
}

/// Such as "Colour Cloth By: Strain". One with nothing to choose is listed by itself.
void addChoicesOfMenu(std::vector<PaletteEntry>& entries, QMenu& menu, const QString& place) {
    // Most fill themselves as they open.
    Q_EMIT menu.aboutToShow();
    const QString title = withoutMenuMarks(menu.title());
    if (menu.isEmpty()) entries.push_back({menu.icon(), title, place});
    for (QAction* choice : menu.actions()) {
        if (choice->isSeparator()) continue;
        const QString name = withoutMenuMarks(choice->text().section('\t', 0, 0));
        entries.push_back(entryOfAction(choice, QObject::tr("%1: %2").arg(title, name), place, {}));
    }
}

std::vector<PaletteEntry> paletteEntries(Workbench& bench) {
    std::vector<PaletteEntry> entries;
    for (const auto& [id, action, place, defaults] : bench.actions().entriesInShownOrder()) {
        if (!action->isVisible() || id == "help.palette") continue;
        if (!action->menu()) {
            entries.push_back(
                entryOfAction(action, withoutMenuMarks(action->text()), ActionRegistry::pathOf(place), id));
        } else if (place.menu != Menu::None && id != "file.recent") {
            // A toolbar's menu only repeats commands, and the recent projects follow below.
            addChoicesOfMenu(entries, *action->menu(), ActionRegistry::pathOf(place));
        }
    }
    for (const Example& example : examples()) {
        entries.push_back({icon("gallery"), translated(example.title), QObject::tr("Example"),
                           toQt(example.id), toQt(example.id),
                           [&bench, &example] { bench.open(toQt(example.path())); }});
    }
    for (const QString& path : recentFiles()) {
        entries.push_back(
            {icon("open"), QFileInfo(path).fileName(), QObject::tr("Recent"), {}, {}, [&bench, path] {
                 bench.open(path);
             }});
    }
    for (const Object* object : bench.document().scene()->objects()) {
        entries.push_back({typeIcon(*object->type),
                           toQt(object->name),
                           QObject::tr("Select"),
                           {},
                           {},
                           [&bench, id = object->id] { bench.document().select({id}); }});
    }
    return entries;
}

class CommandPalette : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CommandPalette)

public:
    explicit CommandPalette(Workbench& bench)
        : QDialog(&bench.window(), Qt::Popup), entries_(paletteEntries(bench)) {
        setObjectName("palette");
        setAttribute(Qt::WA_StyledBackground);
        query_->setProperty("role", "large");
        query_->setPlaceholderText(tr("Find a command, an example or an object"));
        query_->setAccessibleName(query_->placeholderText());
        query_->addAction(icon("search", &Theme::dimText), QLineEdit::LeadingPosition);
        list_->setAccessibleName(tr("Matches"));
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        // The arrows choose in it while the typing goes on.
        list_->setFocusProxy(query_);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->setColumnWidth(1, 170);
        list_->setColumnWidth(2, 110);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(8, 8, 8, 8);
        column->addWidget(query_);
        column->addWidget(list_);
        resize(620, 400);
        move(bench.window().mapToGlobal(QPoint((bench.window().width() - width()) / 2, 80)));

        connect(query_, &QLineEdit::textChanged, this, &CommandPalette::search);
        connect(query_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        search({});
        query_->setFocus();
    }

    void runChoice(Workbench& bench) const {
        const QTreeWidgetItem* item = list_->currentItem();
        if (!item) return;
        const PaletteEntry& entry = entries_[item->data(0, Qt::UserRole).toUInt()];
        entry.run ? entry.run() : bench.notify(tr("“%1” can't be used at the moment.").arg(entry.name));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        const int count = list_->topLevelItemCount();
        if (step == 0 || count == 0) {
            QDialog::keyPressEvent(event);
            return;
        }
        list_->setCurrentItem(list_->topLevelItem((list_->currentIndex().row() + step + count) % count));
    }

private:
    void search(const QString& typed) {
        constexpr std::size_t mostShown = 500;
        std::vector<std::pair<int, uint>> ranked;
        for (uint k = 0; k < entries_.size(); ++k) {
            const PaletteEntry& entry = entries_[k];
            const int score = std::max({matchScore(typed, entry.name), matchScore(typed, entry.alias),
                                        matchScore(typed, entry.place + ' ' + entry.name) / 2});
            // Among equals, what can be used comes first.
            if (score > 0) ranked.emplace_back(-2 * score + (entry.run ? 0 : 1), k);
        }
        std::ranges::sort(ranked);
        ranked.resize(std::min(ranked.size(), mostShown));
        list_->clear();
        for (const auto& [rank, k] : ranked) {
            auto* item = new QTreeWidgetItem(list_, {entries_[k].name, entries_[k].place, entries_[k].keys});
            item->setIcon(0, entries_[k].sign.isNull() ? icon("blank") : entries_[k].sign);
            item->setData(0, Qt::UserRole, k);
            if (!entries_[k].run) item->setForeground(0, theme().dimText);
            item->setForeground(1, theme().dimText);
            item->setForeground(2, theme().dimText);
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    std::vector<PaletteEntry> entries_;
    QLineEdit* query_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

}  // namespace

int matchScore(const QString& typed, const QString& name) {
    const QString wanted = typed.simplified().toCaseFolded(), text = name.toCaseFolded();
    if (wanted.isEmpty()) return 2;
    if (text == wanted) return 100;
    static const QRegularExpression breaks(R"([\W_]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = wanted.split(breaks, Qt::SkipEmptyParts),
                      own = text.split(breaks, Qt::SkipEmptyParts);
    const bool leads = text.startsWith(wanted);
    if (words.empty()) return text.contains(wanted) ? 40 : 0;
    if (std::ranges::all_of(words, [&](const QString& word) { return own.contains(word); }))
        return leads ? 95 : 90;
    if (leads) return 80;
    const QString spaced = ' ' + own.join(' ');
    if (std::ranges::all_of(words, [&](const QString& word) { return spaced.contains(' ' + word); }))
        return 60;
    if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); })) return 40;
    // Initials. Letters from anywhere would match almost any long name.
    QString initials;
    for (const QString& word : own) initials += word.front();
    return initials.contains(words.join("")) ? 2 : 0;
}

void showCommandPalette(Workbench& bench) {
    CommandPalette palette(bench);
    if (palette.exec() == QDialog::Accepted) palette.runChoice(bench);
}

}  // namespace kinetake
