#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "views/modules/cloth/editor/pattern/pattern_canvas.h"

class QActionGroup;
class QLabel;
class QToolBar;

namespace kinetake {

class NumberField;

/// The Pattern dock's content: its tools, the canvas, and fields for typed lengths.
class PatternDock : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PatternDock)

public:
    explicit PatternDock(Workbench& bench);

private:
    struct Field {
        QLabel* label;
        NumberField* number;
    };

    QToolBar* buildToolBar();
    Field addField(QLayout& row, const char* id, const QString& name,
                   Status (PatternDock::*apply)(Scene&, double) const);
    Status applyLength(Scene& scene, double metres) const;
    Status applyWidth(Scene& scene, double metres) const;
    Status applyHeight(Scene& scene, double metres) const;
    Vec3 activeSize() const;
    void refresh();

    PatternCanvas* canvas_;
    QActionGroup* modes_;
    std::vector<QAction*> needPanel_;
    Field length_{}, width_{}, height_{};
    QLabel* hint_;
    bool isDraggingField_ = false;
};

}  // namespace kinetake
