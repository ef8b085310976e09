#pragma once

#include <QStyledItemDelegate>

namespace kinetake {

/// For a list that goes on changing while one of its names is edited.
class RenameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Only once. Qt does it at every change to the row, which would undo the typing or drop the selection.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (editor->property("filled").toBool()) return;
        editor->setProperty("filled", true);
        QStyledItemDelegate::setEditorData(editor, index);
    }
};

}  // namespace kinetake
