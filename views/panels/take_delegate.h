#pragma once

#include "model/playback/take_list_model.h"
#include "views/widgets/rename_delegate.h"

namespace kinetake {

/// Draws a take's name, its figures, what sets it apart, a strip that shows where it branched, and the button
/// that makes it the ghost.
class TakeDelegate : public RenameDelegate {
public:
    TakeDelegate(const TakeListModel& takes, QObject* parent) : RenameDelegate(parent), takes_(takes) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    const TakeListModel& takes_;
};

}  // namespace kinetake
