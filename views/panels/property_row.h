#pragma once

#include <QWidget>
#include <vector>

#include "views/panels/value_editor.h"
#include "views/widgets/workbench.h"

class QLabel;
class QToolButton;

namespace kinetake {

/// One property of some objects: its label, editor, reset button and key diamond.
class PropertyRow : public QWidget, private EditTarget {
    Q_OBJECT

public:
    PropertyRow(Workbench& bench, const Descriptor& descriptor, std::vector<ObjectId> objects);

    void refresh();
    /// Whether it shows something else at another time.
    bool isKeyed() const { return keyed_; }

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Descriptor& descriptor() const override { return descriptor_; }
    Document& document() const override { return bench_.document(); }
    const Object& activeObject() const override;
    void change(const std::function<void(Value&)>& alter) override;

    bool objectsExist() const;
    Value valueOf(const Object& object) const;
    bool hasKeyAtPlayhead() const;
    void changeObjects(const QString& label, const std::function<void(Scene&, Object&)>& alter);
    void toggleKey();
    void reset();
    void report(const Status& outcome);

    Workbench& bench_;
    const Descriptor& descriptor_;
    std::vector<ObjectId> objects_;
    QLabel* label_;
    ValueEditor* editor_;
    QToolButton* reset_;
    QToolButton* key_;
    bool keyed_ = false;
    std::optional<std::pair<bool, bool>> shownKeyState_;
};

}  // namespace kinetake
