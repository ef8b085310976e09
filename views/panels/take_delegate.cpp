#include "views/panels/take_delegate.h"

#include <QMouseEvent>
#include <QPainter>

#include "views/widgets/icons.h"

namespace kinetake {
namespace {

constexpr int takeMargin = 7;

QRect nameRect(const QStyleOptionViewItem& option) {
    return {option.rect.left() + takeMargin + 4, option.rect.top() + takeMargin,
            option.rect.width() - 2 * takeMargin - 4, option.fontMetrics.height()};
}

QRect ghostButtonRect(const QStyleOptionViewItem& option) {
    constexpr int side = 26;
    return {option.rect.right() - side - 2, option.rect.top() + 2, side, side};
}

}  // namespace

QSize TakeDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {120, 3 * option.fontMetrics.height() + 2 * takeMargin + 10};
}

void TakeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const TakeRow& row = *takes_.rowAt(index);
    const Theme& colours = theme();
    const bool selected = option.state & QStyle::State_Selected;
    painter->save();
    if (selected) painter->fillRect(option.rect, colours.selection);
    if (row.isCurrent)
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colours.accent);

    QRect line = nameRect(option);
    const auto write = [&](const QString& text, const QColor& colour, bool bold, int reservedWidth) {
        QFont font = option.font;
        font.setBold(bold);
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(text, Qt::ElideRight, line.width() - reservedWidth));
        line.translate(0, line.height() + 1);
    };
    write(row.take.name, colours.text, row.isCurrent, ghostButtonRect(option).width());
    write(row.figures, colours.dimText, false, 0);
    write(row.difference, colours.dimText, false, 0);

    const auto strip = [&](double from, double to, const QColor& colour) {
        painter->fillRect(
            QRectF(line.left() + from * line.width(), line.top() + 4, (to - from) * line.width(), 3), colour);
    };
    strip(0, row.forkFraction, colours.line);
    strip(row.forkFraction, std::max(row.endFraction, row.forkFraction + 0.01),
          row.isCurrent ? colours.accent : colours.dimText);
    if (row.isGhost || !row.isCurrent) {
        painter->setOpacity(row.isGhost || selected ? 1 : 0.55);
        icon("ghost", row.isGhost ? &Theme::accent : &Theme::dimText)
            .paint(painter, ghostButtonRect(option).adjusted(4, 4, -4, -4));
    }
    painter->restore();
}

void TakeDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    editor->setGeometry(nameRect(option).adjusted(-4, -3, 4, 3));
}

bool TakeDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                               const QModelIndex& index) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || event->type() != QEvent::MouseButtonRelease || mouse->button() != Qt::LeftButton ||
        !ghostButtonRect(option).contains(mouse->position().toPoint())) {
        return false;
    }
    model->setData(index, !index.data(TakeListModel::ghostRole).toBool(), TakeListModel::ghostRole);
    return true;
}

}  // namespace kinetake
