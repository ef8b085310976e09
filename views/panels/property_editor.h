#pragma once

#include <QScrollArea>
#include <set>
#include <vector>

#include "model/scene/scene.h"
#include "views/widgets/workbench.h"

class QLabel;
class QVBoxLayout;

namespace kinetake {

class PropertyRow;

/// The properties that the selected objects share, or the scene's own. It is made from descriptors alone.
class PropertyEditor : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertyEditor(Workbench& bench);

private:
    struct Section {
        QWidget* heading = nullptr;
        std::vector<PropertyRow*> rows;
    };

    void followDocument();
    void rebuild();
    void addHeader(QVBoxLayout& column);
    QVBoxLayout* addSection(QVBoxLayout& column, Phrase title);
    void refresh();
    void refreshKeyedRows();

    Workbench& bench_;
    std::vector<std::pair<ObjectId, const ObjectType*>> subjects_;
    std::vector<Section> sections_;
    std::set<std::string> foldedSections_;
    QLabel* name_ = nullptr;
};

}  // namespace kinetake
