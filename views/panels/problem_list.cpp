#include "views/panels/problem_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "model/document/document.h"
#include "views/panels/locate_file.h"
#include "views/widgets/icons.h"

namespace kinetake {
namespace {

/// Adds the icons, which the model knows nothing of.
class ProblemDelegate : public QStyledItemDelegate {
public:
    ProblemDelegate(const ProblemListModel& problems, QObject* parent)
        : QStyledItemDelegate(parent), problems_(problems) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Problem* problem = problems_.rowAt(index);
        if (!problem) return;
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon =
            problem->stopsSimulation ? icon("error", &Theme::danger) : icon("warning", &Theme::warning);
    }

private:
    const ProblemListModel& problems_;
};

QString noProblemsText() {
    return QObject::tr("Nothing is wrong with this scene.");
}

}  // namespace

ProblemList::ProblemList(Workbench& bench)
    : bench_(bench), problems_(new ProblemListModel(bench.document(), bench.simulation(), this)) {
    setObjectName("problems");
    setItemDelegate(new ProblemDelegate(*problems_, this));
    setModel(problems_);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(6, 4, 6, 4);
    connect(this, &QListView::clicked, this, &ProblemList::selectObject);
    connect(this, &QListView::activated, this, &ProblemList::activate);
    connect(problems_, &ProblemListModel::refreshed, this, &ProblemList::describeIfEmpty);
    describeIfEmpty();
}

void ProblemList::selectObject(const QModelIndex& index) {
    const Problem* problem = problems_->rowAt(index);
    if (problem && problem->object != sceneId && bench_.document().scene()->find(problem->object))
        bench_.document().select({problem->object});
}

void ProblemList::activate(const QModelIndex& index) {
    if (!problems_->rowAt(index)) return;
    // A copy, since the rows change as files are found.
    const Problem problem = *problems_->rowAt(index);
    selectObject(index);
    if (!problem.missingFile.empty()) locateMissingFile(bench_, problem);
}

void ProblemList::describeIfEmpty() {
    setAccessibleDescription(problems_->rows().empty() ? noProblemsText() : QString());
}

void ProblemList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!problems_->rows().empty()) return;
    QStyleOptionViewItem line;
    initViewItemOption(&line);
    line.features = QStyleOptionViewItem::HasDisplay | QStyleOptionViewItem::HasDecoration;
    line.icon = icon("check", &Theme::good);
    line.text = noProblemsText();
    line.rect = {0, 0, viewport()->width(),
                 style()->sizeFromContents(QStyle::CT_ItemViewItem, &line, {}, this).height()};
    QPainter painter(viewport());
    style()->drawControl(QStyle::CE_ItemViewItem, &line, &painter, this);
}

}  // namespace kinetake
