#include "views/panels/property_editor.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "model/playback/simulation_model.h"
#include "views/panels/property_row.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// Whether one editor can serve both, although they belong to different types.
bool editsAlike(const Descriptor& a, const Descriptor* b) {
    return b && !b->hidden && a.kind == b->kind && a.unit == b->unit && a.targetType == b->targetType &&
           std::ranges::equal(a.choices, b->choices, {}, &Choice::name, &Choice::name);
}

}  // namespace

PropertyEditor::PropertyEditor(Workbench& bench) : bench_(bench) {
    setObjectName("properties");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    setFocusPolicy(Qt::ClickFocus);
    setMinimumWidth(250);
    connect(&bench.document(), &Document::selectionChanged, this, &PropertyEditor::followDocument);
    connect(&bench.document(), &Document::sceneChanged, this, &PropertyEditor::followDocument);
    connect(&bench.simulation(), &SimulationModel::frameChanged, this, &PropertyEditor::refreshKeyedRows);
    followDocument();
}

void PropertyEditor::followDocument() {
    const Document& document = bench_.document();
    decltype(subjects_) subjects;
    for (const ObjectId id : document.selection()) {
        const Object* object = document.scene()->find(id);
        if (object && id != sceneId) subjects.emplace_back(id, object->type);
    }
    if (subjects.empty()) subjects.emplace_back(sceneId, &sceneType());
    if (subjects != subjects_) {
        subjects_ = std::move(subjects);
        rebuild();
    }
    refresh();
}

void PropertyEditor::rebuild() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 4, 4, 10);
    column->setSpacing(0);
    addHeader(*column);

    std::vector<ObjectId> ids;
    ids.reserve(subjects_.size());
    for (const auto& subject : subjects_) ids.push_back(subject.first);
    sections_.clear();
    std::map<std::string, std::pair<std::size_t, QVBoxLayout*>> byTitle;
    for (const Descriptor& descriptor : subjects_.back().second->properties) {
        const auto shares = [&](const auto& subject) {
            return editsAlike(descriptor, subject.second->find(descriptor.name));
        };
        if (!std::ranges::all_of(subjects_, shares)) continue;
        auto& [place, body] = byTitle[descriptor.section.english()];
        if (!body) {
            place = sections_.size();
            body = addSection(*column, descriptor.section);
        }
        body->addWidget(sections_[place].rows.emplace_back(new PropertyRow(bench_, descriptor, ids)));
    }
    column->addStretch();

    // The old page may be what asked for this, from inside one of its own handlers.
    QWidget* old = widget();
    QWidget* focused =
        old && old->isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr;
    if (focused) focused->clearFocus();
    if (old) takeWidget()->deleteLater();
    setWidget(page);
}

void PropertyEditor::addHeader(QVBoxLayout& column) {
    const ObjectType& type = *subjects_.back().second;
    const bool alike =
        std::ranges::all_of(subjects_, [&](const auto& subject) { return subject.second == &type; });
    auto* sign = new QToolButton;
    sign->setIcon(icon(alike ? typeIconName(type) : "type-other", &Theme::accent));
    sign->setIconSize({24, 24});
    sign->setFocusPolicy(Qt::NoFocus);
    sign->setAttribute(Qt::WA_TransparentForMouseEvents);
    name_ = plainLabel({}, "heading");
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* help = plainLabel(alike ? translated(type.help) : tr("The properties that they share."), "hint");
    help->setWordWrap(true);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 0, 8);
    grid->setHorizontalSpacing(6);
    grid->addWidget(sign, 0, 0, 2, 1, Qt::AlignTop);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(help, 1, 1);
    column.addLayout(grid);
}

QVBoxLayout* PropertyEditor::addSection(QVBoxLayout& column, Phrase title) {
    auto* heading = new QToolButton;
    heading->setProperty("role", "section");
    heading->setText(' ' + translated(title));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({14, 14});
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setCheckable(true);
    auto* body = new QWidget;
    column.addWidget(heading);
    column.addWidget(body);
    const auto unfold = [this, heading, body, name = std::string(title.english())](bool open) {
        heading->setIcon(icon(open ? "chevron-down" : "chevron-right", &Theme::dimText));
        body->setVisible(open);
        if (open) {
            foldedSections_.erase(name);
        } else {
            foldedSections_.insert(name);
        }
    };
    heading->setChecked(!foldedSections_.contains(title.english()));
    unfold(heading->isChecked());
    connect(heading, &QToolButton::toggled, body, unfold);
    sections_.push_back({heading});

    auto* rows = new QVBoxLayout(body);
    rows->setContentsMargins(2, 0, 0, 8);
    rows->setSpacing(3);
    return rows;
}

void PropertyEditor::refresh() {
    const Object& active = *bench_.document().scene()->find(subjects_.back().first);
    name_->setText(subjects_.size() > 1   ? tr("%1 objects").arg(subjects_.size())
                   : active.id == sceneId ? translated(active.type->label)
                                          : toQt(active.name));
    for (const Section& section : sections_) {
        for (PropertyRow* row : section.rows) row->refresh();
        section.heading->setHidden(std::ranges::all_of(section.rows, &QWidget::isHidden));
    }
}

void PropertyEditor::refreshKeyedRows() {
    for (const Section& section : sections_) {
        for (PropertyRow* row : section.rows) {
            if (row->isKeyed()) row->refresh();
        }
    }
}

}  // namespace kinetake
