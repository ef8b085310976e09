#include "views/panels/problem_banner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include "model/document/document.h"
#include "views/panels/locate_file.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {

ProblemBanner::ProblemBanner(Workbench& bench)
    : bench_(bench),
      problems_(new ProblemListModel(bench.document(), bench.simulation(), this)),
      text_(plainLabel({})),
      fixButton_(new QPushButton) {
    setObjectName("problem_banner");
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(38, 6, 8, 6);
    row->addWidget(text_, 1);
    row->addWidget(fixButton_);
    connect(fixButton_, &QPushButton::clicked, this, [this] {
        if (!problem_.missingFile.empty()) {
            locateMissingFile(bench_, Problem(problem_));
        } else if (bench_.document().scene()->find(problem_.object)) {
            bench_.document().select({problem_.object});
        }
    });
    connect(problems_, &ProblemListModel::refreshed, this, &ProblemBanner::refresh);
    hide();
    QMetaObject::invokeMethod(this, &ProblemBanner::refresh, Qt::QueuedConnection);
}

void ProblemBanner::refresh() {
    const std::vector<Problem>& problems = problems_->rows();
    problem_ = problems.empty() ? Problem() : problems.front();
    text_->setText(problem_.text);
    fixButton_->setText(problem_.missingFile.empty() ? tr("Select the Object") : tr("Locate…"));
    fixButton_->setVisible(problem_.object != sceneId);
    setVisible(problem_.stopsSimulation);
}

void ProblemBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor tint = theme().danger;
    tint.setAlphaF(0.2F);
    painter.fillRect(rect(), tint);
    icon("error", &Theme::danger).paint(&painter, {12, height() / 2 - 9, 18, 18});
}

}  // namespace kinetake
